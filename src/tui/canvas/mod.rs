//! Draws text, panels and scenes into a buffer of cells.
//!
//! Everything is clipped to the buffer, so no size of window can cause a panic.

mod cache;
mod layout;
mod scenes;
mod text;

pub use cache::AreaCache;
pub use layout::{centred, take_bottom, take_left, take_top};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Margin, Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use text::is_single_column;
pub use text::{fit, is_wide, wrap};

use super::Appearance;
use super::theme::Theme;
use crate::gfx::colour::darker;
use crate::gfx::render::ImageLayer;

/// The smallest window that has room for the full layouts.
const MIN_FULL_WINDOW: Size = Size::new(80, 23);

/// A buffer to draw in, with the player's theme and preferences at hand.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// The scenes so far, if they are drawn as images.
    images: &'a mut ImageLayer,
    pub appearance: &'a Appearance,
    /// Short for `appearance.theme`.
    pub theme: &'a Theme,
}

impl<'a> Canvas<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        images: &'a mut ImageLayer,
        appearance: &'a Appearance,
    ) -> Self {
        Self { buffer, images, appearance, theme: &appearance.theme }
    }

    /// Returns a canvas that borrows this one, to pass to code that takes a canvas by value.
    pub fn reborrow(&mut self) -> Canvas<'_> {
        Canvas::new(self.buffer, self.images, self.appearance)
    }

    /// Returns the area of the whole buffer, which is usually the window.
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Returns true if the window is smaller than 80 x 23, so that screens should use their compact
    /// layouts.
    pub fn is_compact(&self) -> bool {
        self.area().width < MIN_FULL_WINDOW.width || self.area().height < MIN_FULL_WINDOW.height
    }

    /// Clears `area`, and gives it `style`. Text that is drawn there later inherits that style.
    pub fn fill(&mut self, area: Rect, style: Style) {
        self.images.cover(area);
        let fg = style.fg.unwrap_or_default();
        let bg = style.bg.unwrap_or_default();
        for row in self.rows_mut(area) {
            for cell in row {
                *cell = Cell::EMPTY;
                cell.fg = fg;
                cell.bg = bg;
                cell.modifier = style.add_modifier;
            }
        }

        // A wide symbol just left of the area has lost its right half, so it is erased too.
        let column_to_left = Rect { x: area.x.saturating_sub(1), width: area.x.min(1), ..area };
        for cell in self.rows_mut(column_to_left).flatten() {
            if is_wide(cell) {
                cell.set_char(' ');
            }
        }
    }

    /// Makes everything so far darker, as it is behind a popup.
    pub fn darken(&mut self) {
        self.images.darken();
        self.darken_cells(self.area());
    }

    /// Makes the text and the half blocks in `area` darker.
    pub fn darken_cells(&mut self, area: Rect) {
        for cell in self.rows_mut(area).flatten() {
            cell.fg = darker(cell.fg);
            cell.bg = darker(cell.bg);
        }
    }

    /// Writes one line in the top row of `area`, and cuts off whatever does not fit. The line can
    /// be a string, a [`Span`] or a [`Line`]. Cells keep any colour that the line does not set.
    pub fn text<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.write_line(area, &line.into());
    }

    fn write_line(&mut self, area: Rect, line: &Line) {
        let row = Rect { height: area.height.min(1), ..area }.intersection(self.area());
        if row.is_empty() || !line.iter().all(|span| span.content.chars().all(is_single_column)) {
            return line.render(row, self.buffer);
        }

        // Nearly all text has one character in each cell. Writing it directly is faster than
        // ratatui's rendering, which has to search for graphemes.
        let length = line.iter().map(|span| span.content.chars().count()).sum();
        let spare = usize::from(row.width).saturating_sub(length);
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            Some(Alignment::Left) | None => 0,
        };
        let start = self.buffer.index_of(row.x, row.y);
        let mut cells = self.buffer.content[start..][indent..row.width.into()].iter_mut();
        for span in line {
            let style = line.style.patch(span.style);
            for (symbol, cell) in span.content.chars().zip(&mut cells) {
                cell.set_char(symbol).set_style(style);
            }
        }
    }

    /// Writes `text`, wrapped to the width of `area`. Returns the number of rows that the whole
    /// text needs, which may be more than `area` has.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let lines = wrap(text, area.width);
        for (row, line) in area.rows().zip(&lines) {
            self.text(row, Span::styled(line, style));
        }
        lines.len() as u16
    }

    /// Like [`paragraph`](Self::paragraph), and takes the rows that it needs from the top of
    /// `rest`.
    pub fn take_paragraph(&mut self, rest: &mut Rect, text: &str, style: Style) {
        let height = self.paragraph(*rest, text, style);
        take_top(rest, height.max(1));
    }

    /// Puts a symbol that is one column wide in a cell, and keeps the cell's background.
    pub fn put_char(&mut self, position: Position, symbol: char, fg: Color) {
        if let Some(cell) = self.buffer.cell_mut(position) {
            cell.set_char(symbol).set_fg(fg);
        }
    }

    /// Returns true if the cell at `position` is blank or holds only pixels, and so has no text.
    pub fn is_free_of_text(&self, position: Position) -> bool {
        self.buffer.cell(position).is_some_and(|cell| matches!(cell.symbol(), " " | "▀" | "▄"))
    }

    /// Clears `area` and draws a border round it, with `title` at the top unless that is empty.
    /// Returns the area inside the border.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.fill(area, self.theme.text);
        self.border(area, title)
    }

    /// Like [`panel`](Self::panel), but does not clear the area first.
    pub fn border(&mut self, area: Rect, title: &str) -> Rect {
        let mut sides = area;
        let top = take_top(&mut sides, 1);
        let bottom = take_bottom(&mut sides, 1);
        self.border_columns(top, "╭", Some("─"), "╮");
        self.border_columns(sides, "│", None, "│");
        self.border_columns(bottom, "╰", Some("─"), "╯");
        self.border_title(area, title);
        area.inner(Margin::new(1, 1))
    }

    /// Draws a line with a title across a panel. `row` is a row of the panel's inside, and the line
    /// joins the border at each end of it.
    pub fn divider(&mut self, row: Rect, title: &str) {
        let row_with_border = Rect { x: row.x.saturating_sub(1), width: row.width + 2, ..row };
        let line = format!("├{}┤", "─".repeat(row.width.into()));
        self.text(row_with_border, Span::styled(line, self.theme.border));
        self.border_title(row_with_border, title);
    }

    /// Fills the first column of `area` with `left`, the last with `right`, and those in between
    /// with `middle` if there is one.
    fn border_columns(&mut self, mut area: Rect, left: &str, middle: Option<&str>, right: &str) {
        let middle_width = area.width.saturating_sub(2);
        self.border_part(take_left(&mut area, 1), left);
        let between = take_left(&mut area, middle_width);
        if let Some(middle) = middle {
            self.border_part(between, middle);
        }
        self.border_part(area, right);
    }

    /// Fills `area` with one symbol of a border.
    fn border_part(&mut self, area: Rect, symbol: &str) {
        let style = self.theme.border;
        for cell in self.rows_mut(area).flatten() {
            cell.set_symbol(symbol).set_style(style);
        }
    }

    /// Writes `title` over the top edge of a border.
    fn border_title(&mut self, border: Rect, title: &str) {
        if !title.is_empty() {
            let between_corners = border.inner(Margin::new(1, 0));
            self.text(between_corners, Span::styled(format!(" {title} "), self.theme.title));
        }
    }

    /// Fills `area` with the rows of `source` that start at `first_row`.
    pub fn copy_rows(&mut self, area: Rect, source: &Canvas, first_row: u16) {
        for position in area.intersection(self.area()).positions() {
            let source_position = (position.x - area.x, position.y - area.y + first_row);
            if let Some(cell) = source.buffer.cell(source_position) {
                self.buffer[position].clone_from(cell);
            }
        }
        self.images.copy_rows(area, source.images, first_row, self.buffer);
    }

    /// Returns the cells of each row of `area`, leaving out those that are outside the buffer.
    /// This is much faster than looking up each cell by its position.
    fn rows_mut(&mut self, area: Rect) -> impl Iterator<Item = &mut [Cell]> {
        let window = self.area();
        let area = area.intersection(window);
        let height = if area.is_empty() { 0 } else { area.height.into() };
        let left = usize::from(area.x - window.x);
        let columns = left..left + usize::from(area.width);

        let all_rows = self.buffer.content.chunks_mut(window.width.max(1).into());
        let rows = all_rows.skip((area.y - window.y).into()).take(height);
        rows.map(move |row| &mut row[columns.clone()])
    }
}
