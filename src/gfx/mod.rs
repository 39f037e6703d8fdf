//! Pictures and sprites, as data. Nothing here knows what a terminal is.

pub mod sheet;
