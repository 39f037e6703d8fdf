//! Pictures and sprites, as data. Nothing here draws on a screen.

pub mod backdrops;
mod picture;
pub mod sheet;
pub mod tile;

pub(crate) use picture::picture;
pub use picture::{Bitmap, Picture};
