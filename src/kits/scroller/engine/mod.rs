//! One small physics engine for side-scrolling games.
//!
//! A [`World`] plays any [`Rules`]. Those hold a [`course`] of tiles, and the [`thing`]s that stand
//! on it. In a tick the [`player`] moves, then the [`actors`], and then whatever is in [`contact`] acts.

mod actors;
mod contact;
mod course;
mod physics;
pub mod pilot;
mod player;
mod rules;
mod thing;
mod world;

pub use actors::Actor;
#[cfg(test)]
pub use course::Piece;
pub use course::{Layout, TILE, Tile};
pub use rules::{Dial, Rules};
pub use thing::{Power, Role};
pub use world::{State, World};

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Shot,
    Collected,
    Gained(Power),
    GainedLife,
    /// An enemy was hit, and lives.
    Hit,
    Killed,
    LostShield,
    LostLife,
    Checkpoint,
    /// The level of this number comes next.
    Level(usize),
    Won,
    Lost,
}
