//! Checks on the project itself: the shape of the source, and the code that the docs show.

mod docs;
mod layers;
mod source;
