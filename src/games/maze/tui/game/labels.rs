//! The words with which the game screen says what kind of game it is showing.

use super::GameScreen;
use crate::games::maze::engine::Maze;
use crate::games::maze::play::{Level, messages};
use crate::games::maze::tui::stage::Note;
use crate::model::Game;
use crate::play::{Session, capitalise};
use crate::store::RankFlag;

impl GameScreen {
    /// Returns the title of the board, such as `classic` or `fog, assisted`.
    pub(super) fn caption(&self) -> String {
        let setup = self.session.record().setup();
        let mut caption = if let Some(date) = self.session.daily() {
            format!("daily {date}")
        } else if setup.given_map().is_some() {
            Level::of(setup).map_or("own map", |level| level.name).to_owned()
        } else {
            setup.rules().name().unwrap_or("custom rules").to_owned()
        };

        let is_practice =
            self.session.has_flag(RankFlag::Practice) || self.is_practice.get() == Some(&true);
        if is_practice && self.session.daily().is_some() {
            caption += ", practice";
        }
        if self.session.game().view().has_changed_rules() {
            caption += ", changed";
        }
        if self.session.has_flag(RankFlag::Edited) {
            caption += ", edited";
        } else if self.session.has_flag(RankFlag::Assisted) {
            caption += ", assisted";
        }
        caption
    }

    /// Returns the reason for the hint that is showing or, before the first move, a level's idea.
    pub(super) fn note(&self) -> Option<Note> {
        let view = self.session.game().view();
        if let Some(advice) = self.hint() {
            let text = capitalise(messages::reason(advice, view.rules())) + ".";
            return Some(Note { title: format!("Hint: go {}", advice.direction.name()), text });
        }
        let is_looking = view.steps() == 0 && self.pointed_at.is_none();
        let level = Level::of(self.session.record().setup()).filter(|_| is_looking)?;
        Some(Note { title: format!("Level {}", level.number), text: level.idea.into() })
    }
}

/// Returns the first line of the event log.
pub fn greeting(session: &Session<Maze>) -> &'static str {
    if session.has_flag(RankFlag::Edited) {
        "Edited save: it will not be ranked"
    } else if session.is_over() {
        "This game is over"
    } else if session.game().view().steps() == 0 {
        "Take the treasure, reach the exit"
    } else {
        "Welcome back"
    }
}
