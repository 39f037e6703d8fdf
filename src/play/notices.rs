//! Notices, which are warnings for the player about things that went wrong in the background.
//!
//! A failed autosave must not interrupt play, so it leaves a notice here. The front end collects
//! the notices and shows them when it can. This file also writes the server's log.

use std::mem;

use super::{PlayerStore, lock};
use crate::store::{StoreError, StoreResult};

const OUTAGE_NOTICE: &str = "the database cannot be reached; results will be sent when it is back";

/// The notices of one player.
#[derive(Default)]
pub(super) struct Notices {
    /// Every notice so far. Old ones are remembered so that none is shown twice.
    all: Vec<String>,
    /// How many of them the front end has collected.
    taken_count: usize,
    /// True once a store error other than an outage has been reported.
    has_reported_error: bool,
}

impl PlayerStore {
    /// Returns the notices that have been added since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        let mut notices = lock(&self.notices);
        let new_notices = notices.all[notices.taken_count..].to_vec();
        notices.taken_count = notices.all.len();
        new_notices
    }

    /// Adds a notice, unless the same one has been added before.
    pub(super) fn add_notice(&self, notice: String) {
        let mut notices = lock(&self.notices);
        if !notices.all.contains(&notice) {
            self.log(&format!("was told: {notice}"));
            notices.all.push(notice);
        }
    }

    /// Returns the value in `result`. If it holds an error, this [warns](Self::warn) about that and
    /// returns `None`.
    pub(super) fn warn_on_error<T>(&self, result: StoreResult<T>) -> Option<T> {
        result.inspect_err(|error| self.warn(error)).ok()
    }

    /// Adds a notice about a store error.
    ///
    /// A database outage has a notice of its own. Of all other errors only the first is reported,
    /// because one cause, such as a full disk, makes every later write fail too.
    pub(super) fn warn(&self, error: &StoreError) {
        if error.is_outage() {
            self.add_notice(OUTAGE_NOTICE.into());
            return;
        }
        let was_reported = mem::replace(&mut lock(&self.notices).has_reported_error, true);
        if !was_reported {
            self.add_notice(format!("{error}; your games may not be recorded"));
        }
    }

    /// Reports a damaged file, if there is one. A local player gets a notice. On a server, the
    /// files belong to the operator, so the report goes to the log.
    pub fn report_damage(&self, damage: Option<String>) {
        let Some(damage) = damage else { return };
        if self.remote.is_some() {
            self.log(&format!("found that {damage}"));
        } else {
            self.add_notice(damage);
        }
    }

    /// Writes what a remote player did to the server's log. A local player is not logged.
    pub(super) fn log(&self, event: &str) {
        if let Some(remote) = &self.remote {
            (self.shared_limits.log)(&format!("{} {event}", remote.label));
        }
    }
}
