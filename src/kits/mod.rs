//! Code that some games share, but not all.

pub mod grid;
pub mod realtime;
pub mod scroller;
