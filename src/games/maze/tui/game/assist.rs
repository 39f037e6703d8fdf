//! The game screen's assists: hint, autopilot and undo. Using any of them makes a game unranked.
//!
//! The hint and the autopilot work in the same way. A background job computes the autopilot's move,
//! so that a large map cannot freeze the screen. When the move arrives, it is played if the
//! autopilot is on, and is otherwise shown as a hint.

use std::time::Duration;

use super::{Assist, Command, GameScreen};
use crate::games::maze::engine::{Advice, Direction, advise};
use crate::model::Game;
use crate::play::ASSIST_WARNING;
use crate::play::capitalise;
use crate::store::RankFlag;
use crate::tui::jobs::Pending;
use crate::tui::popups::confirm;
use crate::tui::screen::Context;

/// The time between two of the autopilot's moves, at the normal animation speed.
const AUTO_MOVE_INTERVAL: Duration = Duration::from_millis(150);

impl GameScreen {
    /// Handles the key or button for an assist. The first one in a game needs a confirmation.
    pub(super) fn request_assist(&mut self, assist: Assist, cx: &mut Context) {
        // An undo that cannot work must not cost the game its ranking.
        if assist == Assist::Undo
            && let Err(error) = self.session.check_undo()
        {
            self.stage.log.add_message(capitalise(error));
            return;
        }

        if self.session.has_flag(RankFlag::Assisted) {
            self.perform_assist(assist, cx);
        } else {
            let warning = ASSIST_WARNING.into();
            self.popup_command = confirm(cx, "Continue", warning, Command::ConfirmedAssist(assist));
        }
    }

    /// Flags the game as assisted, and carries out the assist.
    pub(super) fn perform_assist(&mut self, assist: Assist, cx: &mut Context) {
        self.session.add_flag(RankFlag::Assisted);

        match assist {
            Assist::Undo => {
                match self.session.undo() {
                    Ok(()) => self.stage.log.add_message("Move taken back"),
                    Err(error) => self.stage.log.add_message(capitalise(error)),
                }
                self.after_change(cx);
            }
            Assist::Hint | Assist::Auto => {
                // The flag is a change too, and has to reach the autosave.
                self.after_change(cx);
                self.request_suggested_move(cx);
            }
        }

        // The autopilot's first move is due at once.
        self.next_auto_move = (assist == Assist::Auto).then_some(cx.now.elapsed);
    }

    pub(super) fn is_autopilot_on(&self) -> bool {
        self.next_auto_move.is_some()
    }

    /// Turns the autopilot off, and discards its next move so that it does not appear as a hint.
    pub(super) fn stop_autopilot(&mut self) {
        self.next_auto_move = None;
        self.suggested_move = Pending::default();
    }

    /// Returns the move to mark on the board as a hint, if there is one.
    pub(super) fn hint(&self) -> Option<Advice> {
        if self.is_autopilot_on() {
            return None;
        }
        *self.suggested_move.get()?
    }

    /// Acts on the suggested move, if it has arrived. It is logged as a hint or, if the autopilot
    /// is on, played when its time has come.
    pub(super) fn use_suggested_move(&mut self, cx: &mut Context) {
        let Some(&suggestion) = self.suggested_move.get() else { return };
        let Some(Advice { direction, .. }) = suggestion else {
            self.stop_autopilot();
            self.stage.log.add_message("No move is possible");
            return;
        };

        match self.next_auto_move {
            None => self.stage.log.add_message(format!("Hint: go {}", direction.name())),
            Some(due) if due <= cx.now.elapsed => self.play_auto_move(direction, cx),
            Some(_) => {}
        }
    }

    /// Plays one move for the autopilot, and starts on the next.
    fn play_auto_move(&mut self, direction: Direction, cx: &mut Context) {
        self.next_auto_move =
            Some(cx.now.elapsed + cx.appearance.animation_duration(AUTO_MOVE_INTERVAL));
        self.play_move(direction, cx);
        if !self.session.is_over() {
            self.request_suggested_move(cx);
        }
    }

    /// Starts a background job that computes the autopilot's move for the current turn.
    fn request_suggested_move(&mut self, cx: &mut Context) {
        let maze = self.session.game().clone();
        self.suggested_move = cx.run_background(move |_| advise(maze.view()));
    }
}
