//! Tells a script's reader whether a game's result can be taken at face value.

use serde::Serialize;

use crate::play::{GameInfo, Session};
use crate::store::RankFlag;

/// The names of the fields are keys of the JSON and of the result line.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Fairness {
    /// True after a hint, auto or undo.
    pub assisted: bool,
    /// True if a rule was changed after the game began.
    pub rules_changed: bool,
    /// True if the game was loaded from a save that had been edited.
    pub edited: bool,
}

impl Fairness {
    pub fn of<G: GameInfo>(session: &Session<G>) -> Self {
        Self {
            assisted: session.has_flag(RankFlag::Assisted),
            rules_changed: session.has_changed_rules(),
            edited: session.has_flag(RankFlag::Edited),
        }
    }

    /// Returns the end of a result line. It is empty for a fair game.
    pub fn suffix(self) -> String {
        let notes = [
            ("assisted", self.assisted),
            ("rules_changed", self.rules_changed),
            ("edited", self.edited),
        ];
        notes
            .iter()
            .filter(|(_, applies)| *applies)
            .map(|(name, _)| format!(" {name}=true"))
            .collect()
    }
}
