//! Recording a finished game, so that its result is never lost and never counted twice.
//!
//! A result has to reach the player's profile and the score table. Either may be locked by another
//! process, or be in a database that is down. So finishing has three stages:
//!
//! 1. [`PlayerStore::queue_result`] writes the game's replay to the *outbox*, a folder on this
//!    machine. It waits for no lock and no database.
//! 2. [`PlayerStore::close_game`] ends the kept game, and stores the replay and the ghost.
//! 3. [`PlayerStore::deliver_result`] pays the player and enters the score. Only when everything
//!    has been written does it remove the replay from the outbox.
//!
//! Whatever stays in the outbox after a crash, a stuck lock, a full disk or an outage is
//! [retried](super::outbox) later. That is safe, because every step can be repeated: a profile
//! remembers which games it was paid for, and the score table recognises a score that it already
//! has.
//!
//! The order of the steps matters throughout. A copy of a game is removed only after the next copy
//! has been written.

use chrono::NaiveDate;

use super::entry_name::EntryName;
use super::ownership::is_stale;
use super::ranking::{flag_if_edited, score_of};
use super::{FinishResult, GameInfo, PlayerStore, Session, Unranked};
use crate::store::{FileKind, Id, RankFlag, Saved, Score, StoreResult};

/// A finished game between the stages.
#[derive(Clone)]
pub struct QueuedResult<G: GameInfo> {
    pub(super) replay: Saved<G>,
    /// The name of the game's entry in the outbox. `None` if it did not need one.
    pub(super) outbox_name: Option<String>,
    /// The autosave id of the session that finished the game, if it is known.
    pub(super) session: Option<Id>,
    /// True if a script played the game on a server.
    pub(super) is_hosted_script: bool,
    /// True if the game was read from the outbox, and so may be anybody's.
    pub(super) is_retry: bool,
    /// The date of a daily map that counts as practice only until the store confirms that this is
    /// the player's first try.
    unconfirmed_day: Option<NaiveDate>,
    /// True if the game is on a daily map, but does not count for that day.
    pub(super) is_daily_practice: bool,
    pub(super) ownership: Ownership,
    /// True if its replay or its ghost could not be stored.
    pub(super) is_replay_pending: bool,
}

/// Whether the session that finished a game still owned it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ownership {
    /// The store has not been asked yet, or has not answered.
    Unknown,
    Owned,
    TakenOver,
}

impl<G: GameInfo> QueuedResult<G> {
    fn new(replay: Saved<G>, session: Option<Id>, is_hosted_script: bool) -> Self {
        Self {
            replay,
            outbox_name: None,
            session,
            is_hosted_script,
            is_retry: false,
            unconfirmed_day: None,
            is_daily_practice: false,
            ownership: Ownership::Unknown,
            is_replay_pending: false,
        }
    }

    /// Prepares the replay that is in the outbox as `name` for the second stage.
    pub(super) fn from_outbox(name: &str, mut replay: Saved<G>) -> Self {
        // The entry is an ordinary file, which could have been edited while it waited.
        flag_if_edited(&mut replay);
        let EntryName { session, is_hosted_script } = EntryName::parse(name);
        Self {
            outbox_name: Some(name.into()),
            is_retry: true,
            ..Self::new(replay, session, is_hosted_script)
        }
    }

    /// Returns the game's row for the score table, or the reason why it has none.
    pub(super) fn score(&self) -> Result<Score, Unranked> {
        if self.ownership == Ownership::TakenOver {
            return Err(Unranked::TakenOver);
        }
        score_of(&self.replay, self.is_hosted_script)
    }
}

impl PlayerStore {
    /// Records a game that has just ended, by running the stages one after the other.
    pub fn finish<G: GameInfo>(&self, session: &Session<G>) -> FinishResult {
        self.deliver_result(self.close_game(self.queue_result(session)))
    }

    /// The first stage of finishing, which makes the result safe on this machine's disk.
    pub fn queue_result<G: GameInfo>(&self, session: &Session<G>) -> QueuedResult<G> {
        let mut replay = self.to_saved(session, FileKind::Replay);
        if session.is_unverified {
            flag_if_edited(&mut replay);
        }
        let is_scripted = replay.marks.contains(&RankFlag::Scripted);
        let is_hosted_script = is_scripted && self.remote.is_some();
        let mut queued = QueuedResult::new(replay, Some(session.autosave_id()), is_hosted_script);
        if !self.is_recording {
            queued.is_daily_practice = session.has_flag(RankFlag::Practice);
            return queued;
        }
        self.log(&format!("finished a {} game: {}", G::NAME, queued.replay.game.progress()));

        let is_practice = self.is_known_practice(session);
        queued.unconfirmed_day = session.daily().filter(|_| is_practice.is_none());
        if is_practice != Some(false) {
            queued.is_daily_practice = session.daily().is_some();
            if self.remote.is_some() || session.has_flag(RankFlag::Practice) {
                queued.replay.marks.insert(RankFlag::Practice);
            } else {
                queued.replay.daily = None;
            }
        }

        // A guest's script that is not ranked changes neither the score table nor a profile.
        if !is_scripted || queued.replay.profile.is_some() || queued.score().is_ok() {
            self.write_to_outbox(&mut queued);
        }
        queued
    }

    fn write_to_outbox<G: GameInfo>(&self, queued: &mut QueuedResult<G>) {
        let name = EntryName { session: queued.session, is_hosted_script: queued.is_hosted_script }
            .for_replay(&queued.replay);
        self.warn_on_error(self.base_store.put_in_outbox(&name, &queued.replay));
        queued.outbox_name = Some(name);
    }

    /// The second stage of finishing. It must run after the session's last autosave.
    pub fn close_game<G: GameInfo>(&self, mut queued: QueuedResult<G>) -> QueuedResult<G> {
        if !self.is_recording {
            return queued;
        }
        if let Some(day) = queued.unconfirmed_day
            && self.claim_first_try::<G>(day, queued.replay.id)
        {
            queued.is_daily_practice = false;
            queued.replay.daily = Some(day);
            queued.replay.marks.remove(&RankFlag::Practice);
            self.write_to_outbox(&mut queued);
        }

        queued.ownership = match self.check_ownership(&queued) {
            Ok(true) => Ownership::Owned,
            Ok(false) => Ownership::TakenOver,
            // The profile has been deleted, and its kept games with it.
            Err(error) if error.is_not_found() => Ownership::Owned,
            Err(error) => {
                self.warn(&error);
                return queued;
            }
        };

        if let Some(session) = queued.session {
            self.record_reload(&queued.replay, session);
        }
        if queued.replay.marks.is_empty() && self.has_reloaded_copy(&queued.replay) {
            queued.replay.marks.insert(RankFlag::Reloaded);
        }

        // A remote guest's replay belongs in the memory of their own connection.
        let is_unknown_guest =
            queued.is_retry && self.remote.is_some() && queued.replay.profile.is_none();
        if !is_unknown_guest {
            let may_be_ghost = queued.ownership == Ownership::Owned;
            queued.is_replay_pending = !self.store_replay_and_ghost(&queued.replay, may_be_ghost);
        }
        queued
    }

    /// Returns true if the session that finished a game still owned it, and ends its kept game.
    fn check_ownership<G: GameInfo>(&self, queued: &QueuedResult<G>) -> StoreResult<bool> {
        let owner = queued.replay.profile;
        let Some(session) = queued.session else {
            // The first release did not name the session, so its autosave is found by its moves.
            self.prune_autosaves(&queued.replay, "");
            return Ok(true);
        };
        if self.is_only_in_memory(queued) {
            // The autosave is the only copy on the disk. It stays, so that after a crash the player
            // can continue from just before the end.
            return Ok(!is_stale(&self.base_store.for_profile(owner), session)?);
        }
        self.end_kept_game::<G>(owner, session)
    }

    /// Returns true if the result needed the outbox, and will be lost when the program ends.
    pub(super) fn is_only_in_memory<G: GameInfo>(&self, queued: &QueuedResult<G>) -> bool {
        let outbox = &self.base_store.outbox;
        queued.outbox_name.as_ref().is_some_and(|name| outbox.is_held_in_memory(name))
    }
}
