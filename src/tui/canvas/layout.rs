//! Divides the window into rectangles.
//!
//! A screen usually starts with one area and cuts pieces off it:
//!
//! ```text
//! let mut rest = frame.area();
//! let title = take_top(&mut rest, 1);
//! let sidebar = take_left(&mut rest, 20);
//! ```
//!
//! If there is not enough room, the piece is smaller than was asked for, and may be empty.

use ratatui::layout::Rect;

/// Returns a rectangle of the given size in the middle of `area`. It is never larger than `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Cuts rows off the top of `area`, and returns them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    area.y = taken.bottom();
    area.height -= taken.height;
    taken
}

/// Cuts rows off the bottom of `area`, and returns them.
pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Cuts columns off the left of `area`, and returns them.
pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    area.x = taken.right();
    area.width -= taken.width;
    taken
}
