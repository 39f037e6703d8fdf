//! What every front end does alike: start, resume, save, finish and rank a game.
//!
//! A [`Session`] is a game being played, and touches nothing outside itself. The [`PlayerStore`] does
//! all its paperwork with the store. Both work for any [`GameInfo`] game; [`maze`] adds what only
//! Helo has.

mod account;
mod finish;
mod limits;
mod login;
mod password;
mod playback;
mod player_store;
mod ranking;
mod saves;
mod session;
mod sound;
pub mod tables;

pub use account::{Account, PREMIUM_PRICE};
use chrono::{Datelike, NaiveDate};
pub use finish::{FinishResult, RankResult};
#[cfg(any(test, feature = "serve"))]
pub use limits::Quotas;
pub use limits::{RemotePlayer, SharedLimits, lock};
pub use login::{AutoLogin, HashedPassword, LoginProof};
pub use playback::Playback;
pub use player_store::PlayerStore;
pub use ranking::Unranked;
pub use saves::{SaveEntry, SaveLocation};
pub use session::{Assists, SeedSource, Session};
pub use sound::{MusicId, SoundId};

use crate::games::destiny::engine::BattleReport;
use crate::games::each_game;
use crate::model::{Game, Record, Seed};

/// What the shared pieces need to know about a game, beyond its rules.
pub trait GameInfo: Game {
    /// Whether playing a record again takes long enough to be felt.
    const IS_LONG: bool = false;
    /// Whether a lost game has a score worth ranking.
    const RANKS_LOSSES: bool = false;
    /// Whether the best game on each course is kept, to be raced.
    const HAS_GHOSTS: bool = true;
    /// The highest difficulty that has a table, or 0 if the game has no difficulties.
    const HARDEST: u32 = 0;
    /// How much of a ranked score pays a coin.
    const POINTS_PER_COIN: u64 = 10;

    /// The names of its sets of rules that are ranked. No two games share one.
    fn tables() -> Vec<&'static str>;

    /// A score as people read it.
    fn points(score: i64) -> String {
        score.to_string()
    }
    /// Where a win with this record would be ranked.
    fn category(record: &Record<Self>) -> Result<Category, Unranked>;

    /// Text that is equal for two records exactly if their players can race each other.
    fn ghost_key(record: &Record<Self>) -> String;

    /// Which game it is, in a few words, for a game that has no name.
    fn title(record: &Record<Self>) -> String;

    /// How far the game has got, in a few words, for a list of saves.
    fn progress(&self) -> String;

    /// What it is rewarded by, if it is a battle. Any other game is paid by its score.
    fn report(&self, _seed: Seed) -> Option<BattleReport> {
        None
    }
}

/// The tables that a game competes in.
pub struct Category {
    pub rules: &'static str,
    pub difficulty: u32,
}

impl PlayerStore {
    /// Delivers what waits in the outbox, of every game. Returns whether nothing has to wait on.
    pub fn flush_outbox(&self) -> bool {
        !each_game!(G => self.empty_outbox::<G>()).contains(&false)
    }
}

pub fn plainly(why: impl ToString) -> String {
    why.to_string()
}

/// The seed of the daily map: the date, as in 20240420.
pub fn daily_seed(date: NaiveDate) -> Seed {
    let year = u64::from(date.year().unsigned_abs());
    Seed::new(year * 10_000 + u64::from(date.month() * 100 + date.day()))
}

/// `text` with a capital first letter.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
