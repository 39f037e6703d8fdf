//! The part of the help screen that shows a scroller's things.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{ScrollerArt, letters, pixels};
use crate::kits::realtime::world_canvas::{Viewport, WorldCanvas};
use crate::model::realtime::Point;
use crate::play::capitalise;
use crate::tui::canvas::{Canvas, take_left, take_top};

/// The size of an entry in cells. The width includes a blank column before the next entry.
const ENTRY_WIDTH: u16 = 19;
const ENTRY_HEIGHT: u16 = 2;
/// The blank rows between one row of entries and the next.
const ROW_GAP: u16 = 1;
const MAX_ENTRIES_PER_ROW: u16 = 4;
/// The size of an entry's picture in pixels. A pixel is one column wide and half a row high.
const PICTURE_WIDTH: i32 = 6;
const PICTURE_HEIGHT: i32 = 2 * ENTRY_HEIGHT as i32;

/// Draws the legend at the top of `area`, and returns how many rows it took.
pub fn draw_legend(canvas: &mut Canvas, area: Rect, art: &ScrollerArt) -> u16 {
    let entries_per_row = (area.width / (ENTRY_WIDTH - 1)).clamp(1, MAX_ENTRIES_PER_ROW);

    let mut remaining = area;
    for entries in art.legend.chunks(entries_per_row.into()) {
        let mut row_and_gap = take_top(&mut remaining, ENTRY_HEIGHT + ROW_GAP);
        let mut row = take_top(&mut row_and_gap, ENTRY_HEIGHT);
        for &(name, description) in entries {
            draw_entry(canvas, take_left(&mut row, ENTRY_WIDTH), name, description);
        }
    }
    (remaining.y - area.y).saturating_sub(ROW_GAP)
}

/// Draws the sprite called `name`, with that name and a description to the right.
fn draw_entry(canvas: &mut Canvas, mut area: Rect, name: &str, description: &str) {
    let theme = canvas.theme;
    let picture_area = take_left(&mut area, PICTURE_WIDTH as u16);
    let name_area = take_top(&mut area, 1);

    let feet = Point::new(PICTURE_WIDTH / 2 * Point::PIXEL, PICTURE_HEIGHT * Point::PIXEL);
    WorldCanvas::show(canvas, Viewport::for_legend(picture_area), |picture| {
        if picture.is_ascii() {
            letters::draw_sprite(picture, name, feet);
        } else {
            pixels::draw_thumbnail(picture, name, feet);
        }
    });

    canvas.text(name_area, Span::styled(format!(" {}", capitalise(name)), theme.title));
    canvas.text(area, Span::styled(format!(" {description}"), theme.dim));
}
