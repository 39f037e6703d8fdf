//! Autosaves, which players know as *kept games*.
//!
//! A front end autosaves as the game is played, so that the player can quit at any time and
//! continue later. Each [`Session`] writes to a name of its own, so two windows never share a file.
//! When a session continues a kept game, the old autosave is removed only after the new one is
//! written.

use super::{GameInfo, PlayerStore, SaveEntry, Session};
use crate::store::{Collection, FileKind, Id, Saved};

/// How many autosaves a player keeps of each game.
const MAX_AUTOSAVES: usize = 10;

impl PlayerStore {
    /// Returns the most recent kept game that can be read.
    pub fn latest_autosave<G: GameInfo>(&self) -> Option<SaveEntry<G>> {
        self.entries(self.profile_id(), Collection::Autosaves).find(|entry| entry.saved.is_ok())
    }

    /// Stores a game in progress so that it can be continued. Returns true if it was stored.
    ///
    /// While the database is down, the game goes to the outbox instead.
    pub fn autosave<G: GameInfo>(&self, session: &Session<G>) -> bool {
        if !self.is_recording {
            return false;
        }
        // This call uses up the player's one ranked try at a daily map, even if they never finish
        // it.
        self.is_practice(session);

        let name = session.autosave_id().to_string();
        let saved = self.to_saved(session, FileKind::Save);
        let is_first_autosave = !self.own_store().contains::<G>(Collection::Autosaves, &name);
        if let Err(error) = self.put(Collection::Autosaves, &name, &saved) {
            self.warn(&error);
            if error.is_outage() {
                return self.queue_autosave(&name, &saved);
            }
            return false;
        }

        if is_first_autosave {
            if let Some(earlier_name) = &session.earlier_autosave {
                self.discard::<G>(saved.profile, Collection::Autosaves, earlier_name);
            }
            self.prune_autosaves(&saved, &name);
        }
        true
    }

    /// Writes an autosave to the outbox. Returns true if that worked.
    fn queue_autosave<G: GameInfo>(&self, name: &str, saved: &Saved<G>) -> bool {
        let is_queued = self.warn_on_error(self.put(Collection::Outbox, name, saved)).is_some();
        if is_queued {
            self.request_flush();
        }
        is_queued
    }

    /// Moves an autosave from the outbox to its player's kept games. If the session has written a
    /// newer autosave there in the meantime, the one in the outbox is dropped.
    pub(super) fn deliver_autosave<G: GameInfo>(&self, name: &str, saved: &Saved<G>) {
        let stored =
            self.base_store.for_profile(saved.profile).get::<G>(Collection::Autosaves, name);
        let is_outdated = stored.is_ok_and(|stored| stored.when >= saved.when);
        if !is_outdated {
            match self.put(Collection::Autosaves, name, saved) {
                Ok(()) => {}
                // The profile has been deleted, so nobody needs the autosave.
                Err(error) if error.is_not_found() => {}
                // It stays in the outbox for the next retry.
                Err(_) => return,
            }
        }
        self.prune_autosaves(saved, name);
        self.discard::<G>(None, Collection::Outbox, name);
    }

    /// Removes the autosaves of a session that has ended: its own, and the one that it continued.
    pub(super) fn discard_autosaves<G: GameInfo>(&self, session: &Session<G>, owner: Option<Id>) {
        let name = session.autosave_id().to_string();
        // The outbox goes first, because a retry would copy from there back to the kept games.
        for collection in [Collection::Outbox, Collection::Autosaves] {
            if let Some(earlier_name) = &session.earlier_autosave {
                self.discard::<G>(owner, collection, earlier_name);
            }
            self.discard::<G>(owner, collection, &name);
        }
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
