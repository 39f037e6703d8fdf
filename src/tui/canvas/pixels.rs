//! Draws pictures with half blocks, which give each cell an upper and a lower pixel.
//!
//! A cell usually holds `▀`, whose foreground is the upper pixel and whose background is the lower.

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::Canvas;
use crate::tui::{ColourDepth, TerminalCaps};

/// Assigning this to a cell is several times faster than calling `set_symbol`.
const UPPER_HALF_BLOCK: Cell = Cell::new("▀");

impl Canvas<'_> {
    /// Paints a picture over `area`, which is as many pixels wide as it has columns, and twice as
    /// many pixels high as it has rows.
    ///
    /// `pixel(x, y)` returns the colour of a pixel, counted from the area's top left. `None` is
    /// transparent.
    pub fn pixels(&mut self, area: Rect, pixel: impl Fn(u16, u16) -> Option<Color>) {
        let terminal = self.appearance.terminal;
        let visible = area.intersection(self.area());
        let first_x = visible.x - area.x;
        let first_row = visible.y - area.y;
        for (row, cells) in (first_row..).zip(self.rows_mut(visible)) {
            for (x, cell) in (first_x..).zip(cells) {
                let upper = pixel(x, 2 * row);
                let lower = pixel(x, 2 * row + 1);
                if upper.is_some() || lower.is_some() {
                    paint_cell(cell, upper, lower, terminal);
                }
            }
        }
    }

    /// Sets the upper or the lower half of one cell to `fg`, on the background `bg`. If the other
    /// half is already set, it is kept.
    ///
    /// Where possible this changes only the cell's foreground colour. That sends half as many bytes
    /// to the terminal as [`pixels`](Self::pixels) does, and also works without colour.
    pub fn set_half_block(&mut self, position: Position, is_lower: bool, fg: Color, bg: Color) {
        let has_colour = self.appearance.terminal.colours != ColourDepth::None;
        let Some(cell) = self.buffer.cell_mut(position) else { return };

        let (mut upper, mut lower) = match cell.symbol() {
            "█" => (Some(cell.fg), Some(cell.fg)),
            "▀" if cell.bg == bg => (Some(cell.fg), None),
            "▀" => (Some(cell.fg), Some(cell.bg)),
            "▄" => (None, Some(cell.fg)),
            _ => (None, None),
        };
        if is_lower {
            lower = Some(fg);
        } else {
            upper = Some(fg);
        }

        match (upper, lower) {
            (Some(upper), Some(lower)) if upper == lower || !has_colour => {
                cell.set_char('█').set_fg(fg).set_bg(bg)
            }
            (Some(upper), lower) => cell.set_char('▀').set_fg(upper).set_bg(lower.unwrap_or(bg)),
            (None, _) => cell.set_char('▄').set_fg(fg).set_bg(bg),
        };
    }
}

/// Paints the two pixels of a cell. A pixel that is `None` keeps the colour that it has.
#[inline]
fn paint_cell(cell: &mut Cell, upper: Option<Color>, lower: Option<Color>, terminal: TerminalCaps) {
    if terminal.colours == ColourDepth::None {
        return paint_cell_without_colour(cell, upper, lower);
    }
    let upper = upper.unwrap_or_else(|| if cell.symbol() == "▀" { cell.fg } else { cell.bg });
    let lower = lower.unwrap_or(cell.bg);
    let modifier = cell.modifier;
    if upper == lower || !terminal.has_unicode {
        *cell = Cell::EMPTY;
        cell.bg = upper;
    } else {
        *cell = UPPER_HALF_BLOCK;
        cell.fg = upper;
        cell.bg = lower;
    }
    cell.modifier = modifier;
}

/// Draws only the bright pixels of a cell, which are those with at least half the maximum of red.
fn paint_cell_without_colour(cell: &mut Cell, upper: Option<Color>, lower: Option<Color>) {
    let is_bright = |pixel| matches!(pixel, Some(Color::Rgb(128.., _, _)));
    let symbol = match (is_bright(upper), is_bright(lower)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => return,
    };
    cell.set_char(symbol);
}
