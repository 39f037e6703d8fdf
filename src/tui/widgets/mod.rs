//! Small parts with state of their own, shared by screens.

mod banner;
mod dials;
mod field;
mod list;

pub use banner::Banner;
pub use dials::{Dial, Dials, Turn};
pub use field::Field;
pub use list::{List, Pick};
