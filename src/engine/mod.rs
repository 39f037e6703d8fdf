//! The rules of the games, and nothing else: no files, no clocks, no screens.
//!
//! A [`Game`] is a pure state machine, so a [`Record`] of its setup, its [`Seed`] and the
//! player's actions is enough to play it again exactly. [`maze`] is Helo itself, and
//! [`magic`] is one of the games that run in [`live`] time.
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

pub(crate) mod destiny;
mod dice;
mod game;
pub mod live;
pub mod magic;
pub mod maze;
mod record;
pub(crate) mod scroller;

pub(crate) use dice::Dice;
pub use dice::{BadSeed, Seed};
pub use game::{Game, Outcome};
pub use record::{Diverged, Record};

/// An array of `$body` for each game, with `$game` standing for its type. This is the one list of
/// games: the stores, the command line and the game centre are all built from it.
macro_rules! each_game {
    ($game:ident => $body:expr) => {
        $crate::engine::each_game!($game => $body;
            maze::Maze, magic::Magic, destiny::Battle, scroller::Runner, scroller::Jet, scroller::Hop)
    };
    ($game:ident => $body:expr; $($module:ident::$name:ident),+) => {
        [$({
            type $game = $crate::engine::$module::$name;
            $body
        }),+]
    };
}
pub(crate) use each_game;

mod sealed {
    /// Keeps the engine's traits closed to other crates, so that they can grow.
    pub trait Sealed {}
}

/// `base` with each value that `changes` has put in place of its own, table by table.
pub(crate) fn overlay(mut base: toml::Table, changes: toml::Table) -> toml::Table {
    for (key, change) in changes {
        let value = match (base.remove(&key), change) {
            (Some(toml::Value::Table(inner)), toml::Value::Table(changes)) => {
                overlay(inner, changes).into()
            }
            (_, change) => change,
        };
        base.insert(key, value);
    }
    base
}
