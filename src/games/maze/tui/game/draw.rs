//! Draws the game screen, with the words that say what kind of game it is showing.

use super::{Command, GameScreen, buttons};
use crate::games::maze::engine::{Maze, score_for_leaving};
use crate::games::maze::play::{Level, messages};
use crate::games::maze::tui::content::{Note, Ranking, StageContent};
use crate::games::maze::tui::end::EndJobs;
use crate::model::Game;
use crate::play::{Session, capitalise};
use crate::store::RankFlag;
use crate::tui::frame::Frame;

impl GameScreen {
    pub(super) fn draw_game(&mut self, frame: &mut Frame<Command>) {
        let summary = self.end_jobs.as_ref().map(EndJobs::summary).unwrap_or_default();
        let own_ghost = self.own_ghost.get().and_then(Option::as_ref);
        let maze = self.session.game();
        let (path, path_cost) = self.planned_path();
        let hides_seed = frame.account.is_remote() && self.session.is_seed_secret();
        let content = StageContent {
            ranking: Ranking::Top5(self.session.table()),
            // Once the game has been recorded, the summary has newer scores, which include it.
            scores: summary.scores().or(self.scores.get()),
            own_score: summary.score(),
            ghost: self.rival_ghost.as_ref().or(own_ghost),
            hint: self.hint().map(|advice| advice.direction),
            path,
            path_cost,
            note: self.note(),
            score_for_leaving: score_for_leaving(maze.view()),
            seed: Some(self.session.record().seed()).filter(|_| !hides_seed),
            ..StageContent::for_record(maze, self.session.record(), self.caption())
        };

        let areas = self.stage.draw(frame, &content);
        buttons::draw(frame, &areas, &self.stage.camera, content.maze.view());
    }

    /// Returns the title of the board, such as `classic` or `fog, assisted`.
    fn caption(&self) -> String {
        let setup = self.session.record().setup();
        let mut caption = if let Some(date) = self.session.daily() {
            format!("daily {date}")
        } else if setup.given_map().is_some() {
            Level::of(setup).map_or("own map", |level| level.name).to_owned()
        } else {
            setup.rules().name().unwrap_or("custom rules").to_owned()
        };

        if self.is_daily_practice() {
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

    /// Returns the reason for the hint that is showing or, before the first move, what to know
    /// about a daily map or a level.
    fn note(&self) -> Option<Note> {
        let view = self.session.game().view();
        if let Some(advice) = self.hint() {
            let text = capitalise(messages::reason(advice, view)) + ".";
            return Some(Note { title: format!("Hint: go {}", advice.direction.name()), text });
        }
        if view.steps() > 0 || self.pointed_at.is_some() {
            return None;
        }
        if self.session.daily().is_some() {
            let text = if self.is_daily_practice() {
                messages::PRACTICE_NOTE
            } else {
                "Only your first try counts for the daily table and your streak."
            };
            return Some(Note { title: "Daily map".into(), text: text.into() });
        }
        let level = Level::of(self.session.record().setup())?;
        Some(Note { title: format!("Level {}", level.number), text: level.idea.into() })
    }

    fn is_daily_practice(&self) -> bool {
        let is_flagged =
            self.session.daily().is_some() && self.session.has_flag(RankFlag::Practice);
        is_flagged || self.is_practice.get() == Some(&true)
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
