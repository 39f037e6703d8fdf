//! Starts today's map, and finds out whether it still counts.

use super::play;
use crate::games::maze::engine::Maze;
use crate::play::Session;
use crate::tui::jobs::Pending;
use crate::tui::popups::open_daily;
use crate::tui::screen::Context;

pub fn play_daily(cx: &mut Context) {
    open_daily(cx, Session::start_daily, play);
}

/// Starts finding out whether a game is only practice. Nothing arrives unless it is on a daily map.
pub fn ask_if_practice(session: &Session<Maze>, cx: &mut Context) -> Pending<bool> {
    let Some(day) = session.daily() else { return Pending::default() };
    let session = session.clone();
    cx.run_job(move |store| {
        // Asking the store would use up the first try, so before any move only results are looked
        // at.
        if session.record().actions().is_empty() {
            store.maze_progress().dailies.contains_key(&day)
        } else {
            store.is_practice(&session)
        }
    })
}
