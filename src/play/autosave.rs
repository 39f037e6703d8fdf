//! Autosaves, which players know as *kept games*.
//!
//! A front end autosaves as the game is played, so that the player can quit at any time and
//! continue later. Each [`Session`] writes to a name of its own, so two windows never share a file.
//! See [`ownership`](super::ownership) for how a kept game passes from one session to the next.

use super::{GameInfo, Notice, PlayerStore, SaveEntry, Session};
use crate::store::{Collection, FileKind, Id, Saved, StoreResult};

/// How many autosaves a player keeps of each game.
const MAX_AUTOSAVES: usize = 10;

impl PlayerStore {
    /// Returns the most recent kept game that can be read.
    pub fn latest_autosave<G: GameInfo>(&self) -> Option<SaveEntry<G>> {
        self.kept_games().find(|entry| entry.saved.is_ok())
    }

    /// Iterates over the games that the player can continue, newest first.
    pub(super) fn kept_games<G: GameInfo>(&self) -> impl Iterator<Item = SaveEntry<G>> {
        let store = self.own_store();
        self.entries(self.profile_id(), Collection::Autosaves)
            .filter(move |entry| !matches!(store.claimant(&entry.name), Ok(Some(_))))
    }

    /// Stores a game in progress so that it can be continued. Returns true if it was stored.
    ///
    /// If the write fails, the game goes to the outbox instead. If another window has taken the
    /// game over, nothing is written, and the player gets a [notice](Notice::TakenOver).
    pub fn autosave<G: GameInfo>(&self, session: &Session<G>) -> bool {
        if !self.is_recording {
            return false;
        }
        // This call uses up the player's one ranked try at a daily map, even if they never finish
        // it.
        self.is_practice(session);

        let id = session.autosave_id();
        let saved = self.to_saved(session, FileKind::Save);
        match self.write_autosave(id, &saved) {
            Ok(None) => {
                // An earlier state may still be waiting there.
                self.base_store.outbox.remove(&id.to_string());
                true
            }
            Ok(Some(claimant)) => {
                if claimant != id {
                    self.add_notice(Notice::TakenOver(id));
                }
                false
            }
            Err(error) => {
                self.warn(&error);
                !error.is_not_found() && self.queue_autosave(id, &saved)
            }
        }
    }

    /// Puts an autosave in the outbox. Returns true if it is on the disk afterwards.
    fn queue_autosave<G: GameInfo>(&self, session: Id, saved: &Saved<G>) -> bool {
        let written = self.base_store.put_in_outbox(&session.to_string(), saved);
        self.request_flush();
        self.warn_on_error(written).is_some()
    }

    /// Writes the autosave of `session`, unless it has been claimed. Returns the claimant, if there
    /// is one.
    fn write_autosave<G: GameInfo>(
        &self,
        session: Id,
        saved: &Saved<G>,
    ) -> StoreResult<Option<Id>> {
        let store = self.base_store.for_profile(saved.profile);
        let name = session.to_string();

        // The claim is read second. An autosave that has just been taken over would otherwise look
        // like a new one, which replaces other copies of its game.
        let is_new = !store.contains::<G>(Collection::Autosaves, &name);
        if let Some(claimant) = store.claimant(&name)? {
            self.discard::<G>(saved.profile, Collection::Autosaves, &name);
            return Ok(Some(claimant));
        }

        self.put(Collection::Autosaves, &name, saved)?;
        if is_new {
            self.record_reload(saved, session);
            self.prune_autosaves(saved, &name);
        }
        Ok(None)
    }

    /// Moves an autosave from the outbox to its player's kept games. It is dropped if the session
    /// has written a newer one in the meantime, or is stale.
    pub(super) fn deliver_autosave<G: GameInfo>(&self, name: &str, saved: &Saved<G>) {
        let stored =
            self.base_store.for_profile(saved.profile).get::<G>(Collection::Autosaves, name);
        let is_outdated = stored.is_ok_and(|stored| stored.when >= saved.when);
        if !is_outdated {
            // Only an entry that somebody has renamed has a name that is not an id.
            let session = Id::try_from(name.to_owned()).unwrap_or(Id::hash_of(name.as_bytes()));
            match self.write_autosave(session, saved) {
                Ok(_) => {}
                // The profile has been deleted, so nobody needs the autosave.
                Err(error) if error.is_not_found() => {}
                // It stays in the outbox for the next retry.
                Err(_) => return,
            }
        }
        self.base_store.outbox.remove(name);
    }

    /// Removes the autosaves that are earlier states of the game `latest`, and then the oldest of
    /// the others if there are too many.
    ///
    /// `latest` is either an autosave or the replay of a finished game, and is stored as
    /// `latest_name`.
    pub(super) fn prune_autosaves<G: GameInfo>(&self, latest: &Saved<G>, latest_name: &str) {
        let mut superseded = Vec::new();
        let mut others = Vec::new();
        for entry in self.entries::<G>(latest.profile, Collection::Autosaves) {
            // The latest game stays, even if a clock that was set back makes it look the oldest.
            if entry.name == latest_name {
                continue;
            }
            let is_earlier_state = entry.saved.is_ok_and(|saved| {
                saved.id == latest.id && saved.record.is_prefix_of(&latest.record)
            });
            if is_earlier_state {
                superseded.push(entry.name);
            } else {
                others.push(entry.name);
            }
        }

        let is_latest_an_autosave = latest.kind == FileKind::Save;
        let max_others = MAX_AUTOSAVES - usize::from(is_latest_an_autosave);
        for name in superseded.iter().chain(others.iter().skip(max_others)) {
            self.discard::<G>(latest.profile, Collection::Autosaves, name);
        }
    }
}
