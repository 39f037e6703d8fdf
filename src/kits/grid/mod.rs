//! What the games on a grid share: positions and directions, the size of a tile, and some art.

pub mod art;
pub mod commands;
pub mod engine;
pub mod keys;
pub mod rivals;
mod tile_size;

pub use tile_size::TileSize;

/// A kind of help that makes a game unranked.
#[derive(Clone, Copy, PartialEq)]
pub enum Assist {
    /// Shows the move that the autopilot would make.
    Hint,
    /// Lets the autopilot play.
    Auto,
    /// Takes back the last action.
    Undo,
}
