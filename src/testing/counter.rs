//! A minimal game, for testing code that must not depend on any real game.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use crate::model::sealed::Sealed;
use crate::model::{Game, GameAction, Outcome, Seed};
use crate::store::StoredGame;

/// A game whose state is one number. It starts at the number in its setup, and never ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Counter(u32);

/// The only action, which adds one to the count. It is written as `+`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Increment;

impl GameAction for Increment {}

impl fmt::Display for Increment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("+")
    }
}

impl FromStr for Increment {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        if word == "+" { Ok(Self) } else { Err("the only action is +") }
    }
}

impl Sealed for Counter {}

impl StoredGame for Counter {}

impl Game for Counter {
    const NAME: &'static str = "counter";
    type Setup = u32;
    type Action = Increment;
    type Event = ();
    type Refusal = Infallible;
    type View<'a> = u32;
    type Snapshot = u32;
    type Impossible = Infallible;

    fn start_version(_version: u32, initial_count: &u32, _seed: Seed) -> Self {
        Self(*initial_count)
    }

    fn act(&mut self, _action: impl Into<Increment>) -> Result<Vec<()>, Infallible> {
        self.0 += 1;
        Ok(Vec::new())
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn view(&self) -> u32 {
        self.0
    }

    fn snapshot(&self) -> u32 {
        self.0
    }

    fn restore_version(
        _version: u32,
        _setup: &u32,
        _seed: Seed,
        count: u32,
    ) -> Result<Self, Infallible> {
        Ok(Self(count))
    }
}
