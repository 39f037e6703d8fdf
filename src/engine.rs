//! The rules of the games, for bots and tools. Nothing here uses files, clocks or the screen.
//!
//! A [`Game`] is a pure state machine. A [`Record`] of its setup, its [`Seed`] and the player's
//! actions is therefore enough to play it again exactly.
//!
//! - [`maze`] is Helo's main game, which is played in turns.
//! - [`magic`] is Magic Simulation, which is played in real time.
//! - [`live`] has the types that all real-time games share.
//!
//! This example makes one move in a maze, records the move, and replays the record:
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

pub use crate::model::{BadSeed, Diverged, Game, Outcome, Record, Seed};

pub mod live {
    //! The types that all real-time games share.
    //!
    //! Game time is counted in ticks, with [`TICKS`] of them in a second. Every action is an
    //! [`Order`], and time passes only when the game is given [`Order::Wait`]. All arithmetic uses
    //! integers. A record therefore plays back exactly on any machine, at any frame rate.

    pub use crate::model::realtime::{
        BadOrder, Button, Knob, Live, Order, OutOfRange, Point, Refusal, Stick, TICKS,
    };
}

pub mod magic {
    //! Magic Simulation: stay alive in an arena, while your powers fire automatically.
    //!
    //! This example steers to the right and lets one second pass:
    //!
    //! ```
    //! use helo::engine::live::{Live, Order};
    //! use helo::engine::magic::{Magic, Rules};
    //! use helo::engine::{Game, Seed};
    //!
    //! let mut magic = Magic::start(&Rules::default(), Seed::new(1));
    //! magic.act("r".parse::<Order<_>>()?)?;
    //! magic.act(Order::Wait(30))?;
    //! assert_eq!((magic.ticks(), magic.view().health()), (30, 100));
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use crate::games::magic::engine::{
        Breed, Dial, Event, Magic, Power, Rules, Snapshot, View, autopilot,
    };
}

pub mod maze {
    //! Helo, the maze: cross the wasteland, collect treasure and reach the exit in time.
    //!
    //! A [`Setup`] combines [`Rules`] with either a [`Difficulty`] or a [`Map`]. A setup and a seed
    //! start a [`Maze`]. On each turn the maze takes a [`Direction`] and returns a list of
    //! [`Event`]s. Its [`View`] holds everything that a player, a screen or a bot may see.
    //!
    //! This example collects the treasure (`$`) on a small map, and then walks to the exit (`>`):
    //!
    //! ```
    //! use helo::engine::maze::{Direction, Event, Maze, Rules, Setup};
    //! use helo::engine::{Game, Seed};
    //!
    //! let map = "$ >
    //!            @ ^".parse()?;
    //! let mut maze = Maze::start(&Setup::with_map(Rules::default(), map), Seed::new(1));
    //!
    //! assert_eq!(maze.act(Direction::Up)?, [Event::Treasure]);
    //! maze.act(Direction::Right)?;
    //! assert_eq!(maze.outcome().map(|outcome| outcome.score()), Some(20 + 98));
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use crate::games::maze::engine::{
        Action, BadAction, BadDifficulty, BadDirection, Cell, Change, Difficulty, Direction,
        Effect, Ending, Event, Impossible, Kind, Map, MapError, Maze, Par, Perfect, Position,
        Refusal, Rules, RulesError, Setup, Snapshot, View, Walker, autopilot, find_perfect, kinds,
        solve,
    };
}
