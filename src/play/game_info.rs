//! What the shared code needs to know about a game, beyond its rules.

use super::{PlayerStore, Scoring, Unranked};
use crate::model::Record;
use crate::store::{Cause, PlayerData, Saved, StoreResult, StoredGame, Timestamp};

/// How a game is ranked, rewarded and described in lists.
pub trait GameInfo: StoredGame {
    /// True if replaying a whole record takes long enough for a player to notice. Such a game is
    /// verified when it ends instead of when it is loaded, and keeps a limited number of ghosts.
    const IS_SLOW_TO_REPLAY: bool = false;

    /// Returns the game's settings for scores.
    fn scoring() -> Scoring;

    /// Returns the names of the score tables, one for each ranked rule set. No two games may use
    /// the same name.
    fn tables() -> Vec<&'static str>;

    /// Returns the tables that a game with this record competes in, or the reason why there are
    /// none.
    ///
    /// A game with several rules versions must compare the setup with the numbers that its rule
    /// sets had in the record's version.
    fn category(record: &Record<Self>) -> Result<Category, Unranked>;

    /// Returns text that identifies the map and the rules. One game can be the ghost in another
    /// exactly when their keys are equal.
    fn ghost_key(record: &Record<Self>) -> String;

    /// Returns a few words that identify an autosaved game in a list, such as `classic 42`.
    fn title(record: &Record<Self>) -> String;

    /// Like [`title`](Self::title), for a player who must not learn the seed yet.
    fn title_without_seed(record: &Record<Self>) -> String {
        Self::title(record)
    }

    /// Returns a few words on how far the game has got, such as `step 12, life 8`.
    fn progress(&self) -> String;

    /// Returns the setup for a new game that is like this one, under the latest rules.
    fn latest_setup(record: &Record<Self>) -> Self::Setup {
        record.setup().clone()
    }

    /// Gives the player the reward for a finished game.
    fn reward(
        _replay: &Saved<Self>,
        coins: CoinReward,
        data: &mut PlayerData,
    ) -> Result<(), Cause> {
        data.add_coins(coins.earned);
        Ok(())
    }

    /// Adds a finished game that was neither edited nor assisted to the player's lasting progress.
    /// This may be called again for the same game, and must then change nothing.
    ///
    /// Returns the names of the achievements that the game earned.
    fn record_progress(
        _store: &PlayerStore,
        _replay: &Saved<Self>,
    ) -> StoreResult<Vec<&'static str>> {
        Ok(Vec::new())
    }

    /// Called when the player is rewarded for finishing any other game, whose score earned
    /// `_coins`.
    fn on_other_game_finished(
        _coins: u64,
        _when: Timestamp,
        _data: &mut PlayerData,
    ) -> Result<(), Cause> {
        Ok(())
    }
}

/// The coins that a finished game may pay.
#[derive(Clone, Copy)]
pub struct CoinReward {
    /// What the game's score is worth.
    pub earned: u64,
    /// The most that a game with rewards of its own may pay instead, if there is a limit.
    pub limit: Option<u64>,
}

/// The score tables that a game competes in.
pub struct Category {
    /// One of [`GameInfo::tables`].
    pub table: &'static str,
    /// 0 if the game has no difficulties.
    pub difficulty: u32,
}

/// A [`GameInfo`] as a plain value, so that games of different types fit in one list.
#[derive(Clone, Copy)]
pub struct GameType {
    pub name: &'static str,
    /// See [`StoredGame::FOLDER`].
    pub folder: Option<&'static str>,
    /// Delivers this game's entries in the outbox, and returns true if all were delivered.
    pub(super) flush_outbox: fn(&PlayerStore) -> bool,
    /// See [`GameInfo::on_other_game_finished`].
    pub(super) on_other_game_finished: fn(u64, Timestamp, &mut PlayerData) -> Result<(), Cause>,
}

impl GameType {
    pub fn of<G: GameInfo>() -> Self {
        Self {
            name: G::NAME,
            folder: G::FOLDER,
            flush_outbox: PlayerStore::flush_outbox_of::<G>,
            on_other_game_finished: G::on_other_game_finished,
        }
    }
}
