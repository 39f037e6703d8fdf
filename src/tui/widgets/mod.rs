//! Small parts with state of their own, shared by screens.

mod animation;
mod banner;
mod grid;
mod list;
mod ripple;
mod steppers;

pub use animation::Animation;
pub use banner::Banner;
pub use grid::{Grid, GridCommand};
pub use list::{List, ListCommand};
pub use ripple::Ripple;
pub use steppers::{Stepper, StepperCommand, Steppers};
