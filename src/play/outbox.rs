//! Retrying the writes that are waiting in the outbox.
//!
//! The outbox is one folder on this machine, shared by all players and all games. It holds three
//! kinds of entry, which may have been left by this run or by an earlier one:
//!
//! - the replays of [finished games](super::finish) that have not been fully delivered;
//! - [finished matches](super::match_results) that have not been fully delivered;
//! - [autosaves](super::autosave) that could not be written.

use std::sync::atomic::Ordering;

use super::finish::QueuedResult;
use super::{GameInfo, PlayerStore, RankResult};
use crate::store::FileKind;

impl PlayerStore {
    /// Returns the names of the entries in the outbox. A run that records nothing sees none.
    pub fn outbox_names(&self) -> Vec<String> {
        if self.is_recording { self.base_store.outbox.names() } else { Vec::new() }
    }

    /// Returns true if something has been left in the outbox since the last call. The caller should
    /// then arrange for [`flush_outbox`](Self::flush_outbox) to be called.
    pub fn take_flush_request(&self) -> bool {
        self.needs_flush.swap(false, Ordering::Relaxed)
    }

    /// Notes that something has been left in the outbox.
    pub(super) fn request_flush(&self) {
        self.needs_flush.store(true, Ordering::Relaxed);
        self.has_used_outbox.store(true, Ordering::Relaxed);
    }

    /// Delivers the waiting entries of every game. Returns true if all of them were delivered.
    pub fn flush_outbox(&self) -> bool {
        self.base_store.outbox.write_held_entries();
        let mut is_all_delivered = self.flush_matches();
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
            let Ok(saved) = self.base_store.outbox.get::<G>(&name) else { continue };

            if saved.kind == FileKind::Save {
                self.deliver_autosave(&name, &saved);
            } else {
                let queued = self.close_game(QueuedResult::from_outbox(&name, saved));
                let result = self.deliver_result(queued);
                if matches!(result.ranking, RankResult::Pending | RankResult::Unrecorded) {
                    // The score table is still unavailable, so the rest would fail too.
                    return false;
                }
            }
            is_all_delivered &= !self.base_store.outbox.contains(&name);
        }
        is_all_delivered
    }

    /// Makes a last attempt to deliver what this run has left in the outbox, before it ends.
    pub fn flush_before_exit(&self) {
        if self.has_used_outbox.load(Ordering::Relaxed) {
            self.flush_outbox();
        }
    }
}
