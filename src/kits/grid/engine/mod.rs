//! What the rules of games on a grid have in common.

mod position;

pub(crate) use position::Offset;
pub use position::{BadDirection, Direction, Position};
