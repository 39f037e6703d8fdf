//! Retrying the writes that are waiting in the outbox.
//!
//! The outbox is one folder on this machine, shared by all players and all games. It holds two
//! kinds of entry, which may have been left by this run or by an earlier one:
//!
//! - the replays of [finished games](super::finish) that have not been fully delivered;
//! - [autosaves](super::autosave) that were made while the database was down.

use std::sync::atomic::Ordering;

use super::finish::QueuedResult;
use super::ranking::{flag_if_edited, payment_for, score_of};
use super::{GameInfo, PlayerStore, RankResult};
use crate::store::{Collection, FileKind, Saved};

impl PlayerStore {
    /// Returns the names of the entries in the outbox. A run that records nothing sees none.
    pub fn outbox_names(&self) -> Vec<String> {
        if self.is_recording { self.base_store.outbox_names() } else { Vec::new() }
    }

    /// Returns true if something has been left in the outbox since the last call. The caller should
    /// then arrange for [`flush_outbox`](Self::flush_outbox) to be called.
    pub fn take_flush_request(&self) -> bool {
        self.needs_flush.swap(false, Ordering::Relaxed)
    }

    /// Notes that something has been left in the outbox.
    pub(super) fn request_flush(&self) {
        self.needs_flush.store(true, Ordering::Relaxed);
    }

    /// Delivers the waiting entries of every game. Returns true if all of them were delivered.
    pub fn flush_outbox(&self) -> bool {
        let mut is_all_delivered = true;
        for game in &self.games {
            is_all_delivered &= (game.flush_outbox)(self);
        }
        is_all_delivered
    }

    /// Delivers the waiting entries of the game `G`. Returns true if all of them were delivered.
    pub(super) fn flush_outbox_of<G: GameInfo>(&self) -> bool {
        let mut is_all_delivered = true;
        for name in self.outbox_names() {
            // The entry may belong to another game, or another run may have just delivered it.
            let Ok(saved) = self.base_store.get::<G>(Collection::Outbox, &name) else { continue };

            if saved.kind == FileKind::Save {
                self.deliver_autosave(&name, &saved);
            } else {
                let result = self.deliver_result(self.requeue(&name, saved));
                if result.ranking == RankResult::Pending {
                    // The score table is still unavailable, so the rest would fail too.
                    return false;
                }
            }
            is_all_delivered &= !self.base_store.contains::<G>(Collection::Outbox, &name);
        }
        is_all_delivered
    }

    /// Prepares a replay from the outbox for delivery.
    ///
    /// The first stage of finishing may have been cut short after it wrote this entry, so its later
    /// steps are done again here.
    fn requeue<G: GameInfo>(&self, name: &str, mut replay: Saved<G>) -> QueuedResult<G> {
        // The entry is an ordinary file, which could have been edited while it waited.
        flag_if_edited(&mut replay);
        self.prune_autosaves(&replay, name);

        let score = score_of(&replay);
        let payment = match replay.profile {
            Some(_) => payment_for(&replay, score.as_ref().ok()),
            // A guest's coins last only for the run that won them, and that run has paid them.
            None => None,
        };
        let is_replay_pending = self.store_replay_and_ghost(&replay).is_err();
        QueuedResult { replay, score, payment, is_in_outbox: true, is_replay_pending }
    }
}
