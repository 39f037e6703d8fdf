//! The page with a player's statistics and achievements in one game.

use super::PagePopup;
use crate::play::stats::StatsLine;
use crate::play::{PlayerStore, capitalise};
use crate::store::StoreResult;
use crate::tui::canvas::Canvas;
use crate::tui::screen::Context;

/// Opens the page, and fills it with the lines that `load` returns.
pub fn open_stats(cx: &mut Context, load: fn(&PlayerStore) -> StoreResult<Vec<StatsLine>>) {
    let loaded = cx.run_job(move |store| load(store).map_err(capitalise));
    cx.open(PagePopup::new("Statistics", move |canvas: &mut Canvas, _| {
        let theme = canvas.theme;
        let mut rest = canvas.area();
        let lines = match loaded.get() {
            None => return 0,
            Some(Ok(lines)) => lines,
            Some(Err(error)) => return canvas.paragraph(rest, error, theme.bad),
        };

        for line in lines {
            let (text, style) = match line {
                StatsLine::Heading(text) => (text, theme.title),
                StatsLine::Text(text) => (text, theme.text),
                StatsLine::Note(text) => (text, theme.dim),
            };
            canvas.take_paragraph(&mut rest, text, style);
        }
        rest.y
    }));
}
