//! Notices, which tell the player about things that happened in the background.
//!
//! A failed autosave must not interrupt play, so it leaves a notice here. The front end collects
//! the notices and shows them when it can. This file also writes the server's log.

use std::collections::BTreeSet;
use std::{fmt, mem};

use chrono::TimeDelta;

use super::PlayerStore;
use crate::store::{Id, StoreError, StoreResult, Timestamp, lock};

const OUTAGE_NOTICE: &str = "the database cannot be reached; results will be sent when it is back";

/// Failures that are further apart than this count as separate outages.
const OUTAGE_GAP: TimeDelta = TimeDelta::minutes(5);

/// Something that the player needs to be told.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    Warning(String),
    /// Another window has continued the game of the session with this autosave id.
    TakenOver(Id),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Warning(text) => text,
            Self::TakenOver(_) => {
                "this game has been continued in another window, so it no longer counts here"
            }
        })
    }
}

/// The notices of one player.
#[derive(Default)]
pub(super) struct Notices {
    /// The notices that the front end has not collected yet.
    unread: Vec<Notice>,
    /// Every notice so far, so that none is shown twice.
    given: BTreeSet<Notice>,
    /// The latest store error other than an outage.
    latest_error: Option<String>,
    /// When the database was last found to be down.
    latest_outage: Option<Timestamp>,
}

impl PlayerStore {
    /// Returns the notices that have been added since the last call.
    pub fn take_notices(&self) -> Vec<Notice> {
        mem::take(&mut lock(&self.notices).unread)
    }

    /// Adds a notice, unless the same one has been added before.
    pub(super) fn add_notice(&self, notice: Notice) {
        let mut notices = lock(&self.notices);
        if notices.given.insert(notice.clone()) {
            self.log(&format!("was told: {notice}"));
            notices.unread.push(notice);
        }
    }

    pub(super) fn add_warning(&self, text: String) {
        self.add_notice(Notice::Warning(text));
    }

    /// Returns the value in `result`. If it holds an error, this [warns](Self::warn) about that and
    /// returns `None`.
    pub(super) fn warn_on_error<T>(&self, result: StoreResult<T>) -> Option<T> {
        result.inspect_err(|error| self.warn(error)).ok()
    }

    /// Adds a notice about a store error.
    ///
    /// Each database outage is reported once. Of all other errors the player sees only the first,
    /// because one cause, such as a full disk, makes every later write fail too.
    pub(super) fn warn(&self, error: &StoreError) {
        if error.is_outage() {
            return self.warn_of_outage();
        }
        let message = error.to_string();
        let previous = lock(&self.notices).latest_error.replace(message.clone());
        match previous {
            None => self.add_warning(format!("{message}; your games may not be recorded")),
            Some(previous) if previous != message => self.log(&format!("met an error: {message}")),
            Some(_) => {}
        }
    }

    fn warn_of_outage(&self) {
        let now = self.now();
        let notice = Notice::Warning(OUTAGE_NOTICE.into());

        let mut notices = lock(&self.notices);
        let previous = notices.latest_outage.replace(now);
        if previous.is_some_and(|previous| now - previous > OUTAGE_GAP) {
            notices.given.remove(&notice);
        }
        drop(notices);
        self.add_notice(notice);
    }

    /// Reports a damaged file, if there is one. A local player gets a notice. On a server, the
    /// files belong to the operator, so the report goes to the log.
    pub fn report_damage(&self, damage: Option<String>) {
        let Some(damage) = damage else { return };
        if self.remote.is_some() {
            self.log(&format!("found that {damage}"));
        } else {
            self.add_warning(damage);
        }
    }

    /// Writes what a remote player did to the server's log. A local player is not logged.
    pub(super) fn log(&self, event: &str) {
        if let Some(remote) = &self.remote {
            (self.shared_limits.log)(&format!("{} {event}", remote.label));
        }
    }
}
