//! Decides which games are only practice, because the player could have known their map.

use chrono::NaiveDate;

use super::{GameInfo, PlayerStore, Session};
use crate::store::{Id, RankFlag};

/// Says which game was a player's first try at a daily map.
#[derive(Clone, Copy)]
pub(super) struct FirstTry {
    day: NaiveDate,
    player: Id,
    game: Id,
}

impl PlayerStore {
    /// Returns true if this game is only practice.
    ///
    /// Only a player's first try at a daily map counts for that day. On a server, a later try is
    /// not ranked at all, and nor is any other game on a chosen seed. A local table takes both as
    /// ordinary games.
    ///
    /// The first call for a daily map records the game as the player's first try. Autosaving calls
    /// this too, so a player cannot get a second try by abandoning the first.
    pub fn is_practice<G: GameInfo>(&self, session: &Session<G>) -> bool {
        match (self.is_known_practice(session), session.daily()) {
            (Some(is_practice), _) => is_practice,
            (None, day) => day.is_none_or(|day| !self.claim_first_try::<G>(day, session.id())),
        }
    }

    /// Like [`is_practice`](Self::is_practice), but returns `None` if the store would have to be
    /// asked.
    pub(super) fn is_known_practice<G: GameInfo>(&self, session: &Session<G>) -> Option<bool> {
        if session.has_flag(RankFlag::Practice) {
            return Some(true);
        }
        let is_local = self.remote.is_none();
        let Some(day) = session.daily() else {
            return Some(!is_local && session.has_flag(RankFlag::ChosenSeed));
        };
        if session.has_flag(RankFlag::Reloaded) {
            return Some(true);
        }
        // At home, a look at the map is not a try yet, and `--no-record` leaves no trace.
        if is_local && (session.record().actions().is_empty() || !self.is_recording) {
            return Some(false);
        }

        let player = self.daily_player::<G>();
        let first_try = self.player().first_try?;
        (first_try.day == day && first_try.player == player).then(|| first_try.game != session.id())
    }

    /// Returns the id that a first try is recorded under. A guest is known by their address on a
    /// server, and by their name anywhere else. Each game has a daily map of its own, and so an id.
    fn daily_player<G: GameInfo>(&self) -> Id {
        let name = self.name();
        let guest = if self.remote.is_some() { self.address() } else { name.as_str() };
        let player = self.profile_id().unwrap_or(Id::hash_of(guest.as_bytes()));
        match G::FOLDER {
            Some(game) => Id::hash_of(format!("{game}/{player}").as_bytes()),
            None => player,
        }
    }

    /// Records `game` as the player's first try at the map of `day`, unless they already have one.
    /// Returns true if `game` is their first try.
    pub(super) fn claim_first_try<G: GameInfo>(&self, day: NaiveDate, game: Id) -> bool {
        let player = self.daily_player::<G>();
        // A try that cannot be recorded is not ranked, but it is not used up either.
        let Some(first_game) =
            self.warn_on_error(self.base_store.record_first_try(day, player, game))
        else {
            return false;
        };
        self.player().first_try = Some(FirstTry { day, player, game: first_game });
        first_game == game
    }
}
