//! The record of a game: its setup, its seed and its actions.
//!
//! Saves, replays, ghosts, undo and the check of a score are all this one record, played back.

use super::{Game, Seed};

/// All that is needed to play a game again.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    rules_version: u32,
    setup: G::Setup,
    seed: Seed,
    actions: Vec<G::Action>,
}

/// A record holds an action that its game refuses.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} cannot be played: {refusal}")]
pub struct Diverged {
    number: usize,
    refusal: String,
}

impl<G: Game> Record<G> {
    /// The record of a game under the latest rules, in which nothing has been done yet.
    pub fn new(setup: G::Setup, seed: Seed) -> Self {
        Self::with_version(G::RULES_VERSION, setup, seed)
    }

    /// Like [`new`](Self::new), under the rules of an earlier version.
    pub(crate) fn with_version(rules_version: u32, setup: G::Setup, seed: Seed) -> Self {
        Self { rules_version, setup, seed, actions: Vec::new() }
    }

    /// The same game from its start: the same rules version, setup and seed, and no actions.
    pub(crate) fn restarted(&self) -> Self {
        Self::with_version(self.rules_version, self.setup.clone(), self.seed)
    }

    /// The version of the rules that the game is played by.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// The setup that the game started from.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The game's seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The actions taken, in order. Refused ones are no part of a record.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// Adds an action that the game took.
    pub fn push(&mut self, action: impl Into<G::Action>) {
        let action = action.into();
        match self.actions.last_mut().and_then(|last| Some((G::joined(*last, action)?, last))) {
            Some((joined, last)) => *last = joined,
            None => self.actions.push(action),
        }
    }

    /// Whether `later` is this record, or this record played on.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let Some((&last, before)) = self.actions.split_last() else { return true };
        let next = later.actions.strip_prefix(before).and_then(|rest| rest.first());
        next.is_some_and(|&next| next == last || G::joined(last, next).is_some())
    }

    /// Forgets all but the first `count` actions.
    pub fn truncate(&mut self, count: usize) {
        self.actions.truncate(count);
    }

    /// The game before its first action.
    pub fn start(&self) -> G {
        G::start_version(self.rules_version, &self.setup, self.seed)
    }

    /// The game after its last action.
    pub fn replay(&self) -> Result<G, Diverged> {
        self.replay_with(|_| {})
    }

    /// Like [`replay`](Self::replay), showing `watch` the game at its start and after each action.
    pub fn replay_with(&self, mut watch: impl FnMut(&G)) -> Result<G, Diverged> {
        let mut game = self.start();
        watch(&game);
        for (number, &action) in (1..).zip(&self.actions) {
            game.act(action).map_err(|why| Diverged { number, refusal: why.to_string() })?;
            watch(&game);
        }
        Ok(game)
    }
}
