//! What all front ends have in common: starting, saving, continuing, finishing and ranking a game.
//!
//! The two main types work for any game that implements [`GameInfo`]:
//!
//! - A [`Session`] is a game in progress. It lives in memory and does no I/O.
//! - A [`PlayerStore`] reads and writes everything that is stored for one player.
//!
//! The methods of `PlayerStore` are spread over several files, by topic:
//!
//! | File | Topic |
//! |---|---|
//! | `saves.rs` | games that the player saves by name or by path |
//! | `autosave.rs` | kept games, which are saved automatically during play |
//! | `ownership.rs` | continuing a kept game, which only one window may play |
//! | `finish.rs`, `delivery.rs` | recording a finished game so that its result cannot be lost |
//! | `outbox.rs` | retrying the writes that had to wait |
//! | `replays.rs` | replays and ghosts |
//! | `ranking.rs` | whether a game is ranked, and what it pays |
//! | `match_results.rs`, `ratings.rs` | finished matches between players, and their ratings |
//! | `account.rs`, `profile.rs`, `login.rs` | who is playing |
//! | `quota.rs` | how much a remote player may store |
//! | `notices.rs` | warnings for the player |

mod account;
mod assisted;
mod autosave;
mod delivery;
mod entry_name;
mod error;
mod finish;
mod game_info;
mod limits;
mod login;
mod match_results;
mod notices;
mod outbox;
mod ownership;
mod password;
mod playback;
mod player_store;
mod practice;
mod profile;
mod progress;
mod quota;
mod ranking;
mod ratings;
mod replays;
mod saves;
mod scoring;
mod seed_source;
mod session;
pub mod sound;
pub mod stats;
pub mod tables;

pub use account::{Account, PREMIUM_PRICE};
pub use assisted::AssistedGames;
use chrono::{Datelike, NaiveDate};
pub use delivery::{FinishResult, RankResult};
pub use error::{PlayError, PlayResult};
pub use game_info::{Category, CoinReward, GameInfo, GameType};
pub use limits::{Quotas, RemotePlayer, SharedLimits};
pub use login::{AutoLogin, HashedPassword, LoginProof};
pub use notices::Notice;
pub use password::is_same_password;
pub use playback::{Cursor, Playback};
pub use player_store::PlayerStore;
pub use ranking::{ASSIST_WARNING, EDITED_WARNING, UNRANKED_COINS, Unranked};
pub use ratings::{NO_RATINGS, rating_after, rating_lines};
pub use saves::{SaveEntry, SaveLocation};
pub use scoring::Scoring;
pub use seed_source::SeedSource;
pub use session::Session;
pub use sound::Sound;
pub use tables::ScoreTable;

use crate::model::Seed;

/// Returns the seed of the daily map, which is the date written as a number, such as 20240420.
pub fn daily_seed(date: NaiveDate) -> Seed {
    let year = u64::from(date.year().unsigned_abs());
    Seed::new(year * 10_000 + u64::from(date.month() * 100 + date.day()))
}

/// Parses a date that a player has typed.
pub fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    text.trim().parse().map_err(|_| "a date must look like 2024-04-20")
}

/// Returns a number with a noun in the singular or the plural, such as "1 game" or "2 games".
pub fn count_of(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Returns `text` with its first letter in upper case.
pub fn capitalise(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
