//! A small physics engine for side-scrolling games.
//!
//! A game is defined by its [`Rules`], which hold the player's numbers, a [`course`] of tiles, and
//! the kinds of [`thing`] that the course contains. A [`World`] is one game in progress, and an
//! [`Actor`] is one thing in that world. Start reading at [`world`], which lists what happens in a
//! tick.
//!
//! # Units
//!
//! All arithmetic is in integers, so that a recorded game replays exactly on any machine.
//!
//! - Time is in ticks. There are 30 in a second.
//! - Positions are in fixed-point *units*. There are 300 in a pixel, and a [`TILE`] is 4 pixels
//!   square. `y` grows downward, so a jump has a negative velocity.
//! - Speeds are in units per tick. One unit per tick equals a tenth of a pixel per second, so the
//!   speeds in a rules file need no conversion.
//!
//! # Collisions
//!
//! The player and the actors are axis-aligned boxes, positioned by the middle of their bottom edge.
//!
//! - Against solid tiles, a box is *swept* along one axis at a time. See [`physics`].
//! - The player lands on a platform actor if their feet crossed its top during the tick.
//! - All other [`contact`] is a test of whether two boxes overlap at the end of the tick.

mod actor_movement;
mod actors;
mod camera;
mod contact;
mod course;
mod layout;
mod physics;
pub mod pilot;
mod player;
mod rules;
mod state;
mod terrain;
mod thing;
mod tile;
mod world;

pub use actors::{ActiveActor, Actor};
#[cfg(test)]
pub use course::Piece;
pub use layout::Layout;
pub use rules::{Dial, Rules};
pub use state::State;
pub use thing::{Power, Role};
pub use tile::{Cell, TILE, Tile};
pub use world::World;

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player jumped, flapped, bounced or was thrown up by a spring.
    Jumped,
    /// The player fired.
    Fired,
    CollectedCoin,
    GainedPower(Power),
    GainedLife,
    /// An enemy was hit and survived.
    Hit,
    /// An enemy was killed.
    Killed,
    /// The player's shield blocked a hit and was used up.
    LostShield,
    LostLife,
    ReachedCheckpoint,
    /// The player finished a level. This is the number of the next one, counting from 1.
    NextLevel(usize),
    Won,
    Lost,
}
