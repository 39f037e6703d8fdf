//! The [`Game`] trait, which every game implements, and the types that go with it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Seed;
use super::sealed::Sealed;

/// A game in progress.
///
/// A game is a pure state machine: the same setup, seed and actions always give the same game. To
/// play one:
///
/// 1. Call [`start`](Self::start) with a setup and a seed.
/// 2. Look at the [`view`](Self::view), choose an action, and pass it to [`act`](Self::act).
/// 3. Repeat until [`outcome`](Self::outcome) returns `Some`.
///
/// This trait is sealed, so it cannot be implemented outside Helo.
pub trait Game: Sealed + Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The name that identifies the game in stored files.
    const NAME: &'static str;

    /// The latest version of the game's rules. New games use this version.
    ///
    /// It must be raised whenever the same record would play out differently, or the numbers in a
    /// named rule set change. A [`Record`](super::Record) is always played under the version that
    /// it was made with, so the engine must keep every earlier version working.
    const RULES_VERSION: u32 = 1;

    /// Everything that is chosen before the game starts, including every number in its rules.
    type Setup: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;

    /// Something that the player does. It is printed and parsed as a short word.
    type Action: GameAction;

    /// Something that happened as a result of an action.
    type Event: Send + Sync;

    /// The error for an action that is not allowed.
    type Refusal: Error;

    /// The part of the game that the player is allowed to see.
    type View<'a>;

    /// The part of the game that changes during play, as plain data for a save file. A snapshot is
    /// not checked until it is passed to [`restore`](Self::restore).
    type Snapshot: Serialize + DeserializeOwned;

    /// The error for a snapshot that no real game could have produced.
    type Impossible: Error;

    /// Starts a game under the latest rules.
    fn start(setup: &Self::Setup, seed: Seed) -> Self {
        Self::start_version(Self::RULES_VERSION, setup, seed)
    }

    /// Starts a game under the rules of `version`, which is from 1 to `RULES_VERSION`.
    #[doc(hidden)]
    fn start_version(version: u32, setup: &Self::Setup, seed: Seed) -> Self;

    /// Plays one action, and returns the events that it caused.
    ///
    /// # Errors
    ///
    /// Returns a refusal if the action is not allowed. The game is then left unchanged.
    fn act(&mut self, action: impl Into<Self::Action>) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Returns a single action with the same effect as `first` followed by `second`, if there is
    /// one. For example, two waits make one longer wait. Records use this to stay short.
    fn joined(first: Self::Action, second: Self::Action) -> Option<Self::Action> {
        first.merge(second)
    }

    /// Returns how the game ended, or `None` if it is still being played.
    fn outcome(&self) -> Option<Outcome>;

    /// Returns what the player is allowed to see. Screens, text mode and bots use only this.
    fn view(&self) -> Self::View<'_>;

    /// Returns the current state of the game, for saving.
    fn snapshot(&self) -> Self::Snapshot;

    /// Continues a game from a snapshot, under the latest rules.
    ///
    /// # Errors
    ///
    /// Fails if the snapshot is not a possible state for a game with this setup and seed.
    fn restore(
        setup: &Self::Setup,
        seed: Seed,
        snapshot: Self::Snapshot,
    ) -> Result<Self, Self::Impossible> {
        Self::restore_version(Self::RULES_VERSION, setup, seed, snapshot)
    }

    /// Like [`restore`](Self::restore), but under the rules of `version`.
    #[doc(hidden)]
    fn restore_version(
        version: u32,
        setup: &Self::Setup,
        seed: Seed,
        snapshot: Self::Snapshot,
    ) -> Result<Self, Self::Impossible>;
}

/// What records and replays need from a game's action type.
///
/// The default methods are right for a game that is played in turns.
pub trait GameAction:
    Copy + Debug + PartialEq + Send + Sync + Display + FromStr<Err: Display>
{
    /// Returns a single action with the same effect as `self` followed by `next`, if there is one.
    fn merge(self, _next: Self) -> Option<Self> {
        None
    }

    /// Returns true if `self` is the start of the longer action `other`, as a short wait is the
    /// start of a long one.
    fn is_start_of(self, other: Self) -> bool {
        self == other
    }

    /// Returns true if this action changes a rule instead of playing the game.
    fn is_rule_change(self) -> bool {
        false
    }

    /// Returns how many steps of a replay this action lasts. A step is one turn, or one tick in a
    /// real-time game.
    fn steps(self) -> u32 {
        1
    }

    /// Returns an action that plays only the first `count` steps of this one. A replay uses it to
    /// stop in the middle of a long action.
    fn first_steps(self, _count: u32) -> Self {
        self
    }
}

/// The result of a finished game: whether it was won, and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    won: bool,
    score: i64,
}

impl Outcome {
    pub(crate) const fn new(won: bool, score: i64) -> Self {
        Self { won, score }
    }

    /// Returns true if the player won.
    pub const fn is_win(self) -> bool {
        self.won
    }

    /// Returns the final score.
    pub const fn score(self) -> i64 {
        self.score
    }
}
