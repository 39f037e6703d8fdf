//! Helo, the maze: cross the wasteland, collect treasure and reach the exit in time.
//!
//! A [`Setup`] joins [`Rules`] with a [`Difficulty`] or a [`Map`]. With a seed it starts a
//! [`Maze`], which takes a [`Direction`] each turn and answers with [`Event`]s. Its [`View`] is
//! all that a player, a screen or a bot may know.

mod action;
mod autopilot;
mod cell;
mod draft;
mod event;
mod generate;
mod grid;
mod map;
mod paths;
mod ruins;
mod rules;
mod setup;
mod sight;
mod snapshot;
mod solver;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod tours;
mod turn;
mod view;

pub use action::{Action, BadAction, Change};
pub use autopilot::autopilot;
pub use cell::{Cell, Effect, Kind, Walker, kinds};
pub(crate) use draft::RulesDraft;
pub use event::{Ending, Event, Refusal};
pub(crate) use grid::Grid;
pub use grid::{BadDirection, Direction, Position};
pub use map::{Map, MapError};
pub use rules::{Rules, RulesError};
pub use setup::{BadDifficulty, Difficulty, Setup};
pub use snapshot::{Impossible, Snapshot};
pub use solver::{Par, solve};
pub use state::Maze;
pub use view::View;

/// The most cells that a map has each way.
const MAX_SIDE: usize = 64;

/// What the dice are rolled for. These numbers are part of every seed's game: they never change.
mod purpose {
    pub const PLACING: u64 = 1;
    pub const WALLS: u64 = 2;
    pub const MUTANTS: u64 = 3;
}
