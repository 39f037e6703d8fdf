//! Small parts with state of their own, shared by screens.

mod banner;
mod field;
mod list;

pub use banner::Banner;
pub use field::Field;
pub use list::{List, Pick};
