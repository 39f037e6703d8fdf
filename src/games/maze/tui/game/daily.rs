//! Starts today's map, or goes back to a first try at it that is not finished.

use super::play;
use crate::games::maze::engine::Maze;
use crate::play::{SaveEntry, Session};
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::resume;
use crate::tui::screen::{Context, Screen};

/// Plays today's map. Starting afresh would be only practice, so a kept game of it is continued.
pub fn play_daily(cx: &mut Context) {
    let today = cx.now.utc_date();
    let is_todays = move |entry: &SaveEntry<Maze>| {
        entry.is_kept() && entry.saved.as_ref().is_ok_and(|saved| saved.daily == Some(today))
    };
    // The list has the newest first, and the oldest is the first try.
    let kept = cx.run_job(move |store| store.list_saves().into_iter().rfind(is_todays));
    cx.open(DailySearch { kept });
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

/// An invisible popup, which holds back the player's keys until the kept games have been read.
struct DailySearch {
    kept: Pending<Option<SaveEntry<Maze>>>,
}

impl Screen for DailySearch {
    type Command = ();
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<()>> {
        Vec::new()
    }

    fn draw(&mut self, _: &mut Frame<()>) {}

    fn run(&mut self, (): (), _: &mut Context) {}

    fn update(&mut self, cx: &mut Context) {
        let Some(kept) = self.kept.take() else { return };
        cx.close();
        match kept {
            Some(entry) => resume(cx, entry, play),
            None => {
                let session = Session::start_daily(cx.now.utc_date(), &mut cx.seeds);
                play(cx, session);
            }
        }
    }

    fn is_waiting(&self) -> bool {
        true
    }
}
