//! The name of a finished game's entry in the outbox.
//!
//! It is the name of the game's replay, followed by what a later retry needs to know and cannot
//! read from the replay, as in `20240420-153000-123456-GAME-SESSION-script`.

use super::GameInfo;
use super::replays::{REPLAY_NAME_PARTS, replay_name};
use crate::store::{Id, Saved};

const SCRIPT_PART: &str = "script";

/// The parts of an entry's name that follow the name of the replay.
#[derive(Debug, PartialEq)]
pub struct EntryName {
    /// The autosave id of the session that finished the game. The first release wrote none.
    pub session: Option<Id>,
    /// True if a script played the game on a server.
    pub is_hosted_script: bool,
}

impl EntryName {
    pub fn parse(name: &str) -> Self {
        let mut parts = name.split('-').skip(REPLAY_NAME_PARTS.len());
        let session = parts.next().and_then(|part| Id::try_from(part.to_owned()).ok());
        Self { session, is_hosted_script: parts.next() == Some(SCRIPT_PART) }
    }

    /// Returns the whole name of the entry that holds `replay`.
    pub fn for_replay<G: GameInfo>(&self, replay: &Saved<G>) -> String {
        let mut name = replay_name(replay.when, replay.id);
        if let Some(session) = self.session {
            name += &format!("-{session}");
        }
        if self.is_hosted_script {
            name += &format!("-{SCRIPT_PART}");
        }
        name
    }
}
