//! The parts of a help page that are laid out in columns.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::commands::{Binding, help_rows};

/// The width of one entry in a legend or in a list of keys, in columns.
const ENTRY_WIDTH: u16 = 25;

/// Draws each command with its keys, including any that the player has chosen.
pub fn draw_keys<C>(canvas: &mut Canvas, rest: &mut Rect, bindings: Vec<Binding<C>>) {
    let entries = help_rows(&canvas.appearance.apply_chosen_keys(bindings));
    for ((label, keys), area) in entries.iter().zip(take_grid(rest, entries.len(), 1)) {
        let spans = vec![Span::raw(format!("{label:<7} ")), Span::styled(keys, canvas.theme.title)];
        canvas.text(area, Line::from(spans));
    }
}

/// Takes the space for `count` entries from the top of `rest`, in as many columns as fit. Returns
/// the area of each entry, in reading order.
pub fn take_grid(rest: &mut Rect, count: usize, entry_height: u16) -> Vec<Rect> {
    let columns = usize::from(rest.width / ENTRY_WIDTH).max(1);
    let mut areas = Vec::with_capacity(count);
    while areas.len() < count {
        let mut row = take_top(rest, entry_height);
        for _ in 0..columns.min(count - areas.len()) {
            areas.push(take_left(&mut row, ENTRY_WIDTH));
        }
    }
    areas
}
