//! What every game is: a state machine that a setup and a seed start and that actions drive.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Seed;
use super::sealed::Sealed;

/// A game in progress. The same setup, seed and actions always give the same game.
pub trait Game: Sealed + Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name in stored files.
    const NAME: &'static str;
    /// The latest version of the game's rules. New games are played by it.
    ///
    /// Raise it when the same record would play out differently, or when the numbers in a named
    /// rule set change. A [`Record`](super::Record) remembers its version, and is always played by
    /// that one, so the engine must keep every earlier version working.
    const RULES_VERSION: u32 = 1;

    /// All that is settled before the game starts, with every number that it uses.
    type Setup: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// Something that the player does. It prints and parses as a short word.
    type Action: GameAction;
    /// Something that happened because of an action.
    type Event;
    /// Why an action was not taken.
    type Refusal: Error;
    /// What the player may see.
    type View<'a>;
    /// The changing part of the game as plain data, which nothing has checked.
    type Snapshot: Serialize + DeserializeOwned;
    /// Why a snapshot is no possible game.
    type Impossible: Error;

    /// Starts a game under the latest rules.
    fn start(setup: &Self::Setup, seed: Seed) -> Self {
        Self::start_version(Self::RULES_VERSION, setup, seed)
    }

    /// Starts a game under the rules of `version`, which is from 1 to `RULES_VERSION`.
    #[doc(hidden)]
    fn start_version(version: u32, setup: &Self::Setup, seed: Seed) -> Self;

    /// Takes one action and tells what came of it. A refusal changes nothing.
    fn act(&mut self, action: impl Into<Self::Action>) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// The one action that does what `first` and then `second` do, if there is one.
    /// It keeps a record short.
    fn joined(first: Self::Action, second: Self::Action) -> Option<Self::Action> {
        first.merge(second)
    }

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// What the player may see. Drawing, printing and bots use only this.
    fn view(&self) -> Self::View<'_>;

    /// The game as it stands, for saving.
    fn snapshot(&self) -> Self::Snapshot;

    /// Checks a snapshot and continues from it, under the latest rules.
    fn restore(
        setup: &Self::Setup,
        seed: Seed,
        snapshot: Self::Snapshot,
    ) -> Result<Self, Self::Impossible> {
        Self::restore_version(Self::RULES_VERSION, setup, seed, snapshot)
    }

    /// Checks a snapshot and continues from it, under the rules of `version`.
    #[doc(hidden)]
    fn restore_version(
        version: u32,
        setup: &Self::Setup,
        seed: Seed,
        snapshot: Self::Snapshot,
    ) -> Result<Self, Self::Impossible>;
}

/// An action of some game. The provided methods suit a game that is played in turns.
pub trait GameAction:
    Copy + Debug + PartialEq + Send + Sync + Display + FromStr<Err: Display>
{
    /// The one action that does what `self` and then `next` do, if there is one.
    fn merge(self, _next: Self) -> Option<Self> {
        None
    }

    /// How many steps of a replay this action lasts. A step is a turn, or a tick in real time.
    fn steps(self) -> u32 {
        1
    }

    /// The action that plays only the first `count` of this one's steps.
    fn first_steps(self, _count: u32) -> Self {
        self
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    won: bool,
    score: i64,
}

impl Outcome {
    pub(crate) const fn new(won: bool, score: i64) -> Self {
        Self { won, score }
    }

    /// Whether the player won.
    pub const fn is_win(self) -> bool {
        self.won
    }

    /// The final score.
    pub const fn score(self) -> i64 {
        self.score
    }
}
