//! The hint, undo and the autopilot. Using any of them makes a run unranked.

use std::time::Duration;

use super::{Command, GameScreen, Mode};
use crate::games::expedition::engine::bots::autopilot;
use crate::kits::grid::Assist;
use crate::model::Game;
use crate::play::{ASSIST_WARNING, capitalise};
use crate::store::RankFlag;
use crate::tui::popups::confirm;
use crate::tui::screen::Context;

/// The time between two of the autopilot's actions, at the normal animation speed.
const AUTO_INTERVAL: Duration = Duration::from_millis(400);

impl GameScreen {
    /// Handles the key or button for an assist. The first one in a run needs a confirmation.
    pub(super) fn request_assist(&mut self, assist: Assist, cx: &mut Context) {
        // An assist that cannot work must not cost the run its ranking.
        if assist == Assist::Undo {
            if let Err(error) = self.session.check_undo() {
                return self.stage.log(capitalise(error));
            }
        } else if self.session.is_over() {
            return;
        }

        if self.session.has_flag(RankFlag::Assisted) {
            self.perform_assist(assist, cx);
        } else {
            self.popup_command =
                confirm(cx, "Continue", ASSIST_WARNING.into(), Command::ConfirmedAssist(assist));
        }
    }

    pub(super) fn perform_assist(&mut self, assist: Assist, cx: &mut Context) {
        self.session.add_flag(RankFlag::Assisted);
        if assist == Assist::Undo {
            self.stage.stop_animation();
            match self.session.undo() {
                Ok(()) => self.stage.log("Move taken back"),
                Err(error) => self.stage.log(capitalise(error)),
            }
            return self.after_change(cx);
        }

        // The flag is a change too, and has to reach the autosave.
        self.after_change(cx);
        self.request_suggestion(cx);
        if assist == Assist::Auto {
            self.controls.mode = Mode::Auto(cx.now.elapsed);
        }
    }

    /// Plays the autopilot's action, if it is on and the action is ready and due.
    pub(super) fn continue_autopilot(&mut self, cx: &mut Context) {
        if let Mode::Auto(due) = self.controls.mode
            && due <= cx.now.elapsed
            && let Some(&Some(action)) = self.suggestion.get()
        {
            self.controls.mode =
                Mode::Auto(cx.now.elapsed + cx.appearance.animation_duration(AUTO_INTERVAL));
            self.play_action(action, cx);
            self.request_suggestion(cx);
        }
    }

    fn request_suggestion(&mut self, cx: &mut Context) {
        let run = self.session.game().clone();
        self.suggestion = cx.run_background(move |_| autopilot(run.view()));
    }
}
