//! What every front end does alike: start, resume, save, finish and rank a game.
//!
//! A [`Session`] is a game being played, and touches nothing outside itself. The [`Clerk`] does
//! all its paperwork with the store. Both work for any [`Playable`] game; [`maze`] adds what only
//! Helo has.

mod clerk;
mod finish;
pub mod maze;
mod playback;
mod saves;
mod session;
#[cfg(test)]
pub mod tests;

pub use clerk::Clerk;
pub use finish::{Receipt, Standing, Unranked};
pub use playback::Playback;
pub use saves::{Listed, Place};
pub use session::{Fresh, Session};

use crate::engine::{Game, Record};

/// What the shared pieces need to know about a game, beyond its rules.
pub trait Playable: Game {
    /// Where a win with this record would be ranked.
    fn category(record: &Record<Self>) -> Result<Category, Unranked>;

    /// Text that is equal for two records exactly if their players can race each other.
    fn course(record: &Record<Self>) -> String;

    /// How far the game has got, in a few words, for a list of saves.
    fn progress(&self) -> String;
}

/// The tables that a game competes in.
pub struct Category {
    pub rules: &'static str,
    pub difficulty: u32,
}
