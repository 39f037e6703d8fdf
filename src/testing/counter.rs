//! The smallest game that can be stored, for tests of the layers that know no real game.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use crate::model::sealed::Sealed;
use crate::model::{Game, GameAction, Outcome, Seed};
use crate::store::StoredGame;

/// Counts up from its setup, and never ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Counter(u32);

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

    fn start_version(_: u32, first: &u32, _: Seed) -> Self {
        Self(*first)
    }

    fn act(&mut self, _: impl Into<Increment>) -> Result<Vec<()>, Infallible> {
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

    fn restore_version(_: u32, _: &u32, _: Seed, count: u32) -> Result<Self, Infallible> {
        Ok(Self(count))
    }
}
