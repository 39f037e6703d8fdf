//! Remembers which games have been assisted, so that loading a save does not clear the flag.

use std::collections::BTreeSet;

use super::{GameInfo, Session};
use crate::store::{Id, RankFlag};

/// The ids of the games that have been assisted during this run.
///
/// Without this, a player could save, take a hint, and then load the save to clear the flag.
#[derive(Default)]
pub struct AssistedGames(BTreeSet<Id>);

impl AssistedGames {
    /// Remembers the session's game, if it is assisted.
    pub fn remember<G: GameInfo>(&mut self, session: &Session<G>) {
        if session.has_flag(RankFlag::Assisted) {
            self.0.insert(session.id());
        }
    }

    /// Flags the session as assisted, if its game was assisted earlier in this run.
    pub fn apply<G: GameInfo>(&self, session: &mut Session<G>) {
        if self.0.contains(&session.id()) {
            session.add_flag(RankFlag::Assisted);
        }
    }
}
