//! The table of ratings.

use ratatui::text::Span;

use crate::play::{NO_RATINGS, PlayerStore, capitalise, rating_lines};
use crate::tui::canvas::take_top;
use crate::tui::popups::PagePopup;
use crate::tui::screen::Context;

const WIDTH: u16 = 56;

pub fn open(cx: &mut Context) {
    let table = cx.run_job(PlayerStore::rating_table);
    let own_name = cx.account.name.clone();
    cx.open(PagePopup::with_width("Ratings", WIDTH, move |canvas, _| {
        let theme = canvas.theme;
        let mut rest = canvas.area();
        match table.get() {
            None => canvas.take_paragraph(&mut rest, "Reading the ratings…", theme.dim),
            Some(Err(error)) => canvas.take_paragraph(&mut rest, &capitalise(error), theme.bad),
            Some(Ok(rows)) if rows.is_empty() => {
                canvas.take_paragraph(&mut rest, NO_RATINGS, theme.dim)
            }
            Some(Ok(rows)) => {
                let row_styles = rows
                    .iter()
                    .map(|row| if row.name == own_name { theme.selected } else { theme.text });
                let styles = [theme.dim].into_iter().chain(row_styles);
                for (line, style) in rating_lines(rows).into_iter().zip(styles) {
                    canvas.text(take_top(&mut rest, 1), Span::styled(line, style));
                }
            }
        }
        rest.y
    }));
}
