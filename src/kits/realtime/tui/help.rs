//! The help page of a real-time game: its goal, a legend of its pictures, and its controls.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::commands::{Command, PlayState, bindings};
use crate::kits::realtime::def::RealTimeGame;
use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::commands::{Binding, help_rows};
use crate::tui::popups::PagePopup;
use crate::tui::screen::Context;

/// The width of one entry in the table of keys, in columns.
const KEY_ENTRY_WIDTH: u16 = 25;

pub fn open<G: RealTimeGame>(cx: &mut Context) {
    let has_releases = cx.has_key_releases;
    cx.open(PagePopup::new("Help", move |canvas, _| draw::<G>(canvas, has_releases)));
}

/// Draws the page, and returns how many rows it needs.
fn draw<G: RealTimeGame>(canvas: &mut Canvas, has_releases: bool) -> u16 {
    let theme = canvas.theme;
    let mut rest = canvas.area();

    let goal_rows = canvas.paragraph(rest, G::def().goal, theme.number);
    take_top(&mut rest, goal_rows + 1);

    let legend_rows = G::draw_legend(canvas, rest);
    take_top(&mut rest, legend_rows + 1);

    draw_keys(canvas, &mut rest, bindings::<G>(PlayState::Running, has_releases));
    let advice_rows = canvas.paragraph(rest, G::def().controls.help, theme.dim);
    rest.y + advice_rows
}

/// Draws a table of the keys as the player has set them, and cuts its rows off the top of `area`.
fn draw_keys(canvas: &mut Canvas, area: &mut Rect, bindings: Vec<Binding<Command>>) {
    let key_style = canvas.theme.title;
    let entries = help_rows(&canvas.appearance.apply_chosen_keys(bindings));
    let entries_per_row = (area.width / KEY_ENTRY_WIDTH).max(1);

    for row_entries in entries.chunks(entries_per_row.into()) {
        let mut row = take_top(area, 1);
        for (label, keys) in row_entries {
            let spans = vec![Span::raw(format!("{label:<8}")), Span::styled(keys, key_style)];
            canvas.text(take_left(&mut row, KEY_ENTRY_WIDTH), Line::from(spans));
        }
    }
}
