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

pub use crate::model::{BadSeed, Diverged, Game, Outcome, Record, Seed};

pub mod live {
    //! What the real-time games share: fixed ticks, whole-number geometry, and one kind of action.
    //!
    //! Time passes only by [`Order::Wait`], and no arithmetic is in floating point. So a record plays
    //! back exactly on any machine, at any frame rate.

    pub use crate::model::realtime::{
        BadOrder, Button, Knob, Live, Order, OutOfRange, Point, Refusal, Stick, TICKS,
    };
}

pub mod magic {
    //! Magic Simulation: stay alive in an arena, while your powers shoot by themselves.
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
    //! A [`Setup`] joins [`Rules`] with a [`Difficulty`] or a [`Map`]. With a seed it starts a
    //! [`Maze`], which takes a [`Direction`] each turn and answers with [`Event`]s. Its [`View`] is
    //! all that a player, a screen or a bot may know.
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
        Effect, Ending, Event, Impossible, Kind, Map, MapError, Maze, Par, Position, Refusal,
        Rules, RulesError, Setup, Snapshot, View, Walker, autopilot, kinds, solve,
    };
}
