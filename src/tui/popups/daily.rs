//! Starts today's game, or goes back to a first try at it that is not finished.

use chrono::NaiveDate;

use super::resume;
use crate::play::{GameInfo, SaveEntry, SeedSource, Session};
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;

use crate::tui::screen::{Context, Screen};

/// Passes today's game to `play`. Starting afresh would be only practice, so a kept game of it is
/// continued. If there is none, `start` makes one.
pub fn open_daily<G: GameInfo>(
    cx: &mut Context,
    start: fn(NaiveDate, &mut SeedSource) -> Session<G>,
    play: fn(&mut Context, Session<G>),
) {
    let today = cx.now.utc_date();
    let is_todays = move |entry: &SaveEntry<G>| {
        entry.is_kept() && entry.saved.as_ref().is_ok_and(|saved| saved.daily == Some(today))
    };
    // The list has the newest first, and the oldest is the first try.
    let kept = cx.run_job(move |store| store.list_saves().into_iter().rfind(is_todays));
    cx.open(DailySearch { kept, start, play });
}

/// An invisible popup, which holds back the player's keys until the kept games have been read.
struct DailySearch<G: GameInfo> {
    start: fn(NaiveDate, &mut SeedSource) -> Session<G>,
    play: fn(&mut Context, Session<G>),
    kept: Pending<Option<SaveEntry<G>>>,
}

impl<G: GameInfo> Screen for DailySearch<G> {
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
            Some(entry) => resume(cx, entry, self.play),
            None => {
                let session = (self.start)(cx.now.utc_date(), &mut cx.seeds);
                (self.play)(cx, session);
            }
        }
    }

    fn is_waiting(&self) -> bool {
        true
    }
}
