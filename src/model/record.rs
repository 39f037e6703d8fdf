//! The record of a game: its setup, its seed and its actions.

use super::{Game, GameAction, Seed};

/// Everything that is needed to play a game again exactly.
///
/// Saves, replays, ghosts, undo and the checking of scores all work by playing a record back.
///
/// A record does not run its game. Pass each action to [`Game::act`] first, and then
/// [`push`](Self::push) it if the game accepted it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    rules_version: u32,
    setup: G::Setup,
    seed: Seed,
    actions: Vec<G::Action>,
}

/// The error for a record that cannot be replayed, because the game refuses one of its actions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} cannot be played: {refusal}")]
pub struct Diverged {
    /// The position of the action in the record, counted from 1.
    number: usize,
    /// The game's reason for refusing the action.
    refusal: String,
}

impl<G: Game> Record<G> {
    /// Creates a record with no actions, for a game under the latest rules.
    pub fn new(setup: G::Setup, seed: Seed) -> Self {
        Self::with_version(G::RULES_VERSION, setup, seed)
    }

    /// Creates a record with no actions, for a game under the given version of the rules.
    pub(crate) fn with_version(rules_version: u32, setup: G::Setup, seed: Seed) -> Self {
        Self { rules_version, setup, seed, actions: Vec::new() }
    }

    /// Returns a record with the same rules version, setup and seed, but no actions.
    pub(crate) fn restarted(&self) -> Self {
        Self::with_version(self.rules_version, self.setup.clone(), self.seed)
    }

    /// Returns the version of the rules that the game is played under.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// Returns the setup that the game started from.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// Returns the game's seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Returns the actions that were played, in order. Refused actions are not recorded.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// Adds an action that the game has accepted.
    ///
    /// If the action can be [joined](Game::joined) to the previous one, the two are stored as a
    /// single action.
    pub fn push(&mut self, action: impl Into<G::Action>) {
        let action = action.into();
        if let Some(last) = self.actions.last_mut()
            && let Some(joined) = G::joined(*last, action)
        {
            *last = joined;
        } else {
            self.actions.push(action);
        }
    }

    /// Returns true if `later` has the same actions as this record, perhaps followed by more.
    pub(crate) fn is_prefix_of(&self, later: &Self) -> bool {
        let Some((&last, earlier_actions)) = self.actions.split_last() else {
            return true;
        };
        let Some(&[counterpart, ..]) = later.actions.strip_prefix(earlier_actions) else {
            return false;
        };
        last.is_start_of(counterpart)
    }

    /// Keeps the first `count` actions, and removes the rest.
    pub fn truncate(&mut self, count: usize) {
        self.actions.truncate(count);
    }

    /// Returns the game as it was before the first action.
    pub fn start(&self) -> G {
        G::start_version(self.rules_version, &self.setup, self.seed)
    }

    /// Plays every action from the start, and returns the resulting game.
    ///
    /// # Errors
    ///
    /// Fails at the first action that the game refuses.
    pub fn replay(&self) -> Result<G, Diverged> {
        self.replay_with(|_| {})
    }

    /// Like [`replay`](Self::replay), but also calls `observe` with the game at its start and after
    /// each action.
    pub fn replay_with(&self, mut observe: impl FnMut(&G)) -> Result<G, Diverged> {
        let mut game = self.start();
        observe(&game);
        for (number, &action) in (1..).zip(&self.actions) {
            if let Err(refusal) = game.act(action) {
                return Err(Diverged { number, refusal: refusal.to_string() });
            }
            observe(&game);
        }
        Ok(game)
    }
}
