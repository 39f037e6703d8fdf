//! Stops a game that its player has left: for another window, or by letting the machine sleep.

use chrono::TimeDelta;

use super::App;
use crate::play::Notice;
use crate::tui::popups::alert;
use crate::tui::screen::Now;

/// If the time of day moves this much further than the app's own clock, the machine has slept.
const MIN_SLEEP: TimeDelta = TimeDelta::seconds(1);

impl App {
    /// Pauses the game if the machine has slept since the last input. The clock that games run by
    /// stands still during sleep, so a game would otherwise go on as soon as the machine wakes.
    pub(super) fn pause_after_sleep(&mut self, now: Now) {
        let before = self.cx.now;
        let Ok(time_awake) = TimeDelta::from_std(now.elapsed.saturating_sub(before.elapsed)) else {
            return;
        };
        if now.wall_clock - before.wall_clock - time_awake >= MIN_SLEEP {
            self.pause();
        }
    }

    /// Handles the window gaining or losing the keyboard's focus.
    pub(super) fn change_focus(&mut self, has_focus: bool) {
        if !has_focus {
            self.pause();
        }
        // The player may have been to another window, or be on their way there. This job also makes
        // a server write its autosaves, so that the other window finds the latest one.
        if let Some(id) = self.tabs.autosave_id() {
            self.cx.check_ownership(id);
        }
    }

    pub(super) fn handle_notice(&mut self, notice: Notice) {
        match notice {
            Notice::Warning(text) => self.warn(text),
            Notice::TakenOver(id) => _ = self.taken_over.insert(id),
        }
    }

    /// If another window has taken over the active tab's game, goes back to that game's first
    /// screen.
    pub(super) fn close_game_if_taken_over(&mut self) {
        if let Some(id) = self.tabs.autosave_id()
            && self.taken_over.remove(&id)
            && let Some(game) = self.tabs.active_game()
        {
            // These keys were meant for the game.
            self.queued_inputs.clear();
            self.cx.end_broadcast();
            self.cx.close_all();
            (game.open)(&mut self.cx);
            alert(&mut self.cx, "Game moved", Notice::TakenOver(id));
        }
    }
}
