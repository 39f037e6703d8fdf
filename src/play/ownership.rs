//! Makes sure that a game in progress has one owner.
//!
//! Each [`Session`] autosaves under a name of its own. That name can be [claimed](Store::claim)
//! only once, in one of two ways:
//!
//! - Another session continues the kept game, and so takes it over. It writes its own autosave
//!   first, and then claims the old one.
//! - The session finishes the game, and claims its own autosave.
//!
//! A session whose autosave has been claimed by another is *stale*. It is no longer autosaved, and
//! its result does not count. A claimed autosave is never offered to the player.

use super::{GameInfo, Notice, PlayError, PlayResult, PlayerStore, SaveEntry, SeedSource, Session};
use crate::store::{Collection, FileKind, Id, RankFlag, Saved, Store, StoreResult};

/// How many take-overs in a row are followed to find a game's latest autosave. The limit only stops
/// a circle of claims, which Helo never writes.
const MAX_TAKE_OVERS: usize = 1_000;

impl PlayerStore {
    /// Starts a session from a save or a kept game. A kept game is taken over from any window that
    /// is still playing it, as it is now and not as it was when `entry` was read.
    pub fn open_entry<G: GameInfo>(
        &self,
        entry: SaveEntry<G>,
        seeds: &mut SeedSource,
    ) -> PlayResult<Session<G>> {
        if !entry.is_kept() {
            return Ok(Session::load(entry.saved?, seeds));
        }
        if !self.is_recording {
            return Ok(Session::resume(entry.saved?, seeds));
        }
        // The game may have ended, with its result still waiting to be delivered.
        self.flush_outbox_of::<G>();

        let mut name = entry.name;
        for _ in 0..MAX_TAKE_OVERS {
            let read = self.own_store().get(Collection::Autosaves, &name);
            // The claim is read second, so that it explains an autosave that has just gone.
            match self.own_store().claimant(&name).map_err(PlayError::Load)? {
                Some(claimant) if claimant.to_string() == name => break,
                Some(claimant) => name = claimant.to_string(),
                None => {
                    let session = Session::resume(read.map_err(PlayError::Load)?, seeds);
                    match self.warn_on_error(self.take_over(&name, &session)) {
                        Some(true) => return Ok(session),
                        // Another window got in first, so look at the claim again.
                        Some(false) => {}
                        // The kept game stays as it is, so this is like loading a save.
                        None => return Ok(session.with_flag(RankFlag::Reloaded)),
                    }
                }
            }
        }
        Err(PlayError::AlreadyEnded)
    }

    /// Continues the most recent kept game, if there is one.
    pub fn continue_latest<G: GameInfo>(
        &self,
        seeds: &mut SeedSource,
    ) -> Option<PlayResult<Session<G>>> {
        Some(self.open_entry(self.latest_autosave()?, seeds))
    }

    /// Replaces the autosave `name` with that of `session`. Returns false if another session has
    /// claimed it first.
    fn take_over<G: GameInfo>(&self, name: &str, session: &Session<G>) -> StoreResult<bool> {
        let saved = self.to_saved(session, FileKind::Save);
        let new_name = session.autosave_id().to_string();
        self.put(Collection::Autosaves, &new_name, &saved)?;

        let store = self.base_store.for_profile(saved.profile);
        let is_taken_over = store.claim(name, session.autosave_id())? == session.autosave_id();
        let leftover = if is_taken_over { name } else { &new_name };
        self.discard::<G>(saved.profile, Collection::Autosaves, leftover);
        Ok(is_taken_over)
    }

    /// Gives the player a [notice](Notice::TakenOver) if `session`, an autosave id, is stale.
    pub fn warn_if_stale(&self, session: Id) {
        if self.is_recording && is_stale(&self.own_store(), session).unwrap_or(false) {
            self.add_notice(Notice::TakenOver(session));
        }
    }

    /// Ends the kept game of a session that has finished, so that nobody can continue it. Returns
    /// false if the session is stale.
    pub(super) fn end_kept_game<G: GameInfo>(
        &self,
        owner: Option<Id>,
        session: Id,
    ) -> StoreResult<bool> {
        let store = self.base_store.for_profile(owner);
        let name = session.to_string();
        // Most scripts never autosave, and need not pay for a claim.
        if !store.outbox.contains(&name) && !store.contains::<G>(Collection::Autosaves, &name) {
            return Ok(!is_stale(&store, session)?);
        }

        let claimant = store.claim(&name, session)?;
        store.outbox.remove(&name);
        self.discard::<G>(owner, Collection::Autosaves, &name);
        Ok(claimant == session)
    }

    /// If `saved` comes from a loaded save, records that its game has been played in that way.
    ///
    /// Loading a save does not take its game over. But it shows the player what lies ahead, so the
    /// original game is no longer a first attempt.
    pub(super) fn record_reload<G: GameInfo>(&self, saved: &Saved<G>, session: Id) {
        if saved.marks.contains(&RankFlag::Reloaded) {
            // At worst, a score lacks its `*`.
            _ = self.base_store.for_profile(saved.profile).claim(&reload_claim(saved), session);
        }
    }

    /// Returns true if [`record_reload`](Self::record_reload) has been called for a copy of
    /// `saved`.
    pub(super) fn has_reloaded_copy<G: GameInfo>(&self, saved: &Saved<G>) -> bool {
        let store = self.base_store.for_profile(saved.profile);
        matches!(store.claimant(&reload_claim(saved)), Ok(Some(_)))
    }
}

/// Returns true if another session has taken over the game of `session`.
pub(super) fn is_stale(store: &Store, session: Id) -> StoreResult<bool> {
    let claimant = store.claimant(&session.to_string())?;
    Ok(claimant.is_some_and(|claimant| claimant != session))
}

fn reload_claim<G: GameInfo>(saved: &Saved<G>) -> String {
    format!("{}-reloaded", saved.id)
}
