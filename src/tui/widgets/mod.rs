//! Small parts with state of their own, shared by screens.

mod banner;
mod dials;
mod field;
mod grid;
mod list;
mod ripple;
mod steps;

pub use banner::Banner;
pub use dials::{Dial, Dials, Turn};
pub use field::Field;
pub use grid::{Grid, Nudge};
pub use list::{List, Pick};
pub use ripple::Ripple;
pub use steps::Steps;
