//! What every front end does alike: start, resume, save, finish and rank a game.
//!
//! A [`Session`] is a game being played, and touches nothing outside itself. The [`PlayerStore`] does
//! all its paperwork with the store. Both work for any [`GameInfo`] game.

mod account;
mod error;
mod finish;
mod game_info;
mod limits;
mod login;
mod password;
mod playback;
mod player_store;
mod ranking;
mod saves;
mod scoring;
mod session;
pub mod sound;
pub mod tables;

pub use account::{Account, PREMIUM_PRICE};
use chrono::{Datelike, NaiveDate};
pub use error::{PlayError, PlayResult};
pub use finish::{FinishResult, RankResult};
pub use game_info::{Category, GameInfo, GameType};
#[cfg(any(test, feature = "serve"))]
pub use limits::Quotas;
pub use limits::{RemotePlayer, SharedLimits, lock};
pub use login::{AutoLogin, HashedPassword, LoginProof};
pub use playback::{Cursor, Playback};
pub use player_store::PlayerStore;
pub use ranking::Unranked;
pub use saves::{SaveEntry, SaveLocation};
pub use scoring::Scoring;
pub use session::{Assists, SeedSource, Session};
pub use sound::Sound;
pub use tables::ScoreTable;

use crate::model::Seed;

/// The seed of the daily map: the date, as in 20240420.
pub fn daily_seed(date: NaiveDate) -> Seed {
    let year = u64::from(date.year().unsigned_abs());
    Seed::new(year * 10_000 + u64::from(date.month() * 100 + date.day()))
}

/// `text` with a capital first letter.
pub fn sentence(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
