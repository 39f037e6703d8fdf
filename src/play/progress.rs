//! A player's lasting progress in a game, such as their statistics and achievements.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::account::GuestFile;
use super::finish::{Ownership, QueuedResult};
use super::ranking::check_fair_play;
use super::{GameInfo, PlayerStore};
use crate::store::{Cause, Collection, Id, Saved, StoreResult};

impl PlayerStore {
    /// Reads the progress in `G` of whoever is playing.
    pub fn progress<G: GameInfo, T: Default + DeserializeOwned>(&self) -> StoreResult<T> {
        self.own_store().progress::<G, T>()
    }

    /// Like [`progress`](Self::progress), but a failure leaves a notice and gives no progress.
    pub fn progress_or_default<G: GameInfo, T: Default + DeserializeOwned>(&self) -> T {
        self.warn_on_error(self.progress::<G, T>()).unwrap_or_default()
    }

    /// Adds `replay` to the progress of the player who played it, and returns the names of what it
    /// earned. `add` may be called more than once.
    pub fn update_progress<G: GameInfo, T: Default + Serialize + DeserializeOwned>(
        &self,
        replay: &Saved<G>,
        add: impl Fn(&mut T) -> Vec<&'static str>,
    ) -> StoreResult<Vec<&'static str>> {
        let mut names = Vec::new();
        self.update_progress_of::<G, T>(replay.profile, |progress| names = add(progress))?;
        Ok(names)
    }

    /// Changes the progress of whoever is playing. `edit` may be called more than once.
    pub fn update_own_progress<G: GameInfo, T: Default + Serialize + DeserializeOwned>(
        &self,
        edit: impl FnMut(&mut T),
    ) -> StoreResult<()> {
        self.update_progress_of::<G, T>(self.profile_id(), edit)
    }

    fn update_progress_of<G: GameInfo, T: Default + Serialize + DeserializeOwned>(
        &self,
        profile: Option<Id>,
        edit: impl FnMut(&mut T),
    ) -> StoreResult<()> {
        let damage =
            self.base_store.for_profile(profile).update_progress::<G, T>(self.now(), edit)?;
        self.report_damage(damage);
        // If this guest creates a profile, their progress goes with them.
        if profile.is_none() {
            self.player().guest.files.insert(GuestFile::new(
                G::NAME,
                Collection::Progress,
                G::NAME,
            ));
        }
        Ok(())
    }

    /// Adds a finished game to its player's progress. Returns the achievements that it earned, or
    /// `None` if this has to be retried.
    pub(super) fn record_progress<G: GameInfo>(
        &self,
        queued: &QueuedResult<G>,
    ) -> Option<Vec<&'static str>> {
        // A remote guest's progress is in the memory of their own connection.
        let is_unknown_guest =
            queued.is_retry && self.remote.is_some() && queued.replay.profile.is_none();
        match queued.ownership {
            _ if is_unknown_guest || check_fair_play(&queued.replay.marks).is_err() => {
                Some(Vec::new())
            }
            Ownership::TakenOver => Some(Vec::new()),
            Ownership::Unknown => None,
            Ownership::Owned => match G::record_progress(self, &queued.replay) {
                // The profile has been deleted.
                Err(error) if error.is_not_found() => Some(Vec::new()),
                // Trying again would not help.
                Err(error) if matches!(error.cause, Cause::NewerFormat(_)) => {
                    self.warn(&error);
                    Some(Vec::new())
                }
                result => self.warn_on_error(result),
            },
        }
    }
}
