//! The page with the player's statistics and achievements.

use crate::games::maze::play::stats::{Stats, StatsLine};
use crate::play::capitalise;
use crate::tui::canvas::take_top;
use crate::tui::popups::PagePopup;
use crate::tui::screen::Context;

pub fn open(cx: &mut Context) {
    let loaded = cx.run_job(|store| Stats::load(store).map_err(capitalise));
    cx.open(PagePopup::new("Statistics", move |canvas, _| {
        let theme = canvas.theme;
        let mut rest = canvas.area();
        let lines = match loaded.get() {
            None => Vec::new(),
            Some(Ok(stats)) => stats.lines("■"),
            Some(Err(error)) => return canvas.paragraph(rest, error, theme.bad),
        };

        for line in lines {
            let (text, style) = match line {
                StatsLine::Heading(text) => (text, theme.title),
                StatsLine::Text(text) => (text, theme.text),
                StatsLine::Note(text) => (text, theme.dim),
            };
            let height = canvas.paragraph(rest, &text, style);
            take_top(&mut rest, height.max(1));
        }
        rest.y
    }));
}
