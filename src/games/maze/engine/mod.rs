//! The rules of the maze, with no files, clocks or screens.
//!
//! A [`Setup`] combines [`Rules`] with either a [`Difficulty`] or a [`Map`]. A setup and a seed
//! start a [`Maze`], which takes a [`Direction`] each turn and returns the [`Event`]s that
//! followed. Players, screens and bots see the game only through its [`View`].
//!
//! A good order to read the files in is:
//!
//! 1. [`state`] for what a game holds, and [`turn`] for how one move changes it.
//! 2. [`cell`] for what each kind of cell does.
//! 3. [`generate`] for how a seed becomes a map.
//! 4. [`solver`] for *par*, the best score that a map allows when it has no mutants.
//! 5. [`autopilot`](mod@autopilot) for the bot.

mod action;
mod autopilot;
mod cell;
mod draft;
mod event;
mod generate;
mod grid;
mod health;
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
mod trip;
mod turn;
mod view;

pub use action::{Action, BadAction, Change};
pub use autopilot::{Advice, Goal, Risk, advise, autopilot, cost_of_move};
pub use cell::{Cell, Effect, Kind, Walker, kinds};
pub(crate) use draft::RulesDraft;
pub use event::{Ending, Event, Refusal};
pub(crate) use grid::Grid;
pub use map::{Map, MapError};
pub use rules::{Rules, RulesError};
pub use setup::{BadDifficulty, Difficulty, Setup};
pub use snapshot::{Impossible, Snapshot};
pub use solver::{Par, Perfect, find_perfect, solve};
pub(crate) use state::LOSS_SCORE;
pub use state::Maze;
pub use trip::{Trip, score_for_leaving};
pub use view::View;

pub use crate::kits::grid::engine::{BadDirection, Direction, Position};

/// The smallest width or height of a map, in cells.
const MIN_SIDE: usize = 2;
/// The largest width or height of a map, in cells.
const MAX_SIDE: usize = 64;
/// The number of cells on the largest map.
const MAX_CELLS: u32 = (MAX_SIDE * MAX_SIDE) as u32;

/// The ids of the maze's independent streams of dice rolls.
///
/// Each id is mixed into the seed, so changing one would change every seed's game.
mod dice_stream {
    /// Decides where the items and the mutants start.
    pub const PLACEMENT: u64 = 1;
    /// Decides the layout of the walls.
    pub const WALLS: u64 = 2;
    /// Decides how the mutants move.
    pub const MUTANTS: u64 = 3;
}
