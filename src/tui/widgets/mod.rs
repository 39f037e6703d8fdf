//! Reusable parts of screens, each of which keeps some state of its own.

mod animation;
mod banner;
mod grid;
pub mod help;
mod list;
mod ripple;
mod steppers;

pub use animation::Animation;
pub use banner::Banner;
pub use grid::{Grid, GridCommand};
pub use list::{List, ListCommand};
pub use ripple::Ripple;
pub use steppers::{Stepper, StepperCommand, Steppers};
