//! The rules of the games, and nothing else: no files, no clocks, no screens.
//!
//! A [`Game`] is a pure state machine, so a [`Record`] of its setup, its [`Seed`] and the
//! player's actions is enough to play it again exactly. [`maze`] is Helo itself.
//!
//! ```
//! use helo::engine::maze::{Direction, Maze, Rules, Setup};
//! use helo::engine::{Game, Record, Seed};
//!
//! let setup = Setup::generated(Rules::default(), "5".parse()?)?;
//! let mut record = Record::<Maze>::new(setup, Seed::new(42));
//! let mut maze = record.start();
//!
//! maze.act(Direction::Up)?;
//! record.push(Direction::Up);
//!
//! assert_eq!(maze.view().steps(), 1);
//! assert_eq!(record.replay()?, maze);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dice;
mod game;
pub mod maze;
mod record;

pub(crate) use dice::Dice;
pub use dice::{BadSeed, Seed};
pub use game::{Game, Outcome};
pub use record::{Diverged, Record};

mod sealed {
    /// Keeps the engine's traits closed to other crates, so that they can grow.
    pub trait Sealed {}
}
