//! Drawing into a buffer. Everything is clipped, so no size of window can cause a panic.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::{Theme, darker};
use super::{Appearance, Colours};
use crate::store::encoding::printable;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub appearance: &'a Appearance,
    pub theme: &'a Theme,
}

/// A rectangle of this size, or as near as fits, in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Cuts rows off the top of `area`.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

/// Cuts rows off the bottom of `area`.
pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Cuts columns off the left of `area`.
pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (taken.right(), area.width - taken.width);
    taken
}

/// `text` in lines of at most `width` columns, safe to show whatever it holds.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(text), options).into_iter().map(Into::into).collect()
}

/// `text` in exactly `width` columns: padded, or cut with an ellipsis.
pub fn fit(text: &str, width: u16) -> String {
    let (text, width) = (printable(text), usize::from(width));
    let mut fitted = text.to_string();
    if text.width() > width {
        let mut used = 1;
        let has_room = |symbol: &char| {
            used += symbol.width().unwrap_or(0);
            used <= width
        };
        fitted = text.chars().take_while(has_room).chain((width > 0).then_some('…')).collect();
    }
    let gap = " ".repeat(width.saturating_sub(fitted.width()));
    fitted + &gap
}

/// Whether `symbol` is a grapheme of one column: ASCII, an arrow, a line, a block or a shape.
fn is_simple(symbol: char) -> bool {
    matches!(symbol, ' '..='~' | '·' | '←'..='↓' | '─'..='●')
}

/// Whether a cell's glyph covers the next cell too.
pub fn is_wide(cell: &Cell) -> bool {
    !cell.symbol().starts_with(is_simple) && cell.symbol().width() > 1
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, appearance: &'a Appearance) -> Self {
        Self { buffer, appearance, theme: &appearance.theme }
    }

    pub fn reborrow(&mut self) -> Canvas<'_> {
        Canvas::new(self.buffer, self.appearance)
    }

    /// The whole window.
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Whether the window is too small for the full layouts.
    pub fn is_compact(&self) -> bool {
        self.area().width < 80 || self.area().height < 23
    }

    /// Wipes `area` clean, in `style`.
    pub fn fill(&mut self, area: Rect, style: Style) {
        let (fg, bg) = (style.fg.unwrap_or_default(), style.bg.unwrap_or_default());
        self.each_cell(area, |cell| {
            *cell = Cell::EMPTY;
            (cell.fg, cell.bg, cell.modifier) = (fg, bg, style.add_modifier);
        });
        // Half of a wide glyph cannot be shown.
        let beside = Rect { x: area.x.saturating_sub(1), width: area.x.min(1), ..area };
        self.each_cell(beside, |cell| {
            if is_wide(cell) {
                cell.set_char(' ');
            }
        });
    }

    pub fn darken(&mut self, area: Rect) {
        self.each_cell(area, |cell| (cell.fg, cell.bg) = (darker(cell.fg), darker(cell.bg)));
    }

    /// Writes one line at the top of `area`.
    pub fn text<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        let row = Rect { height: area.height.min(1), ..area }.intersection(self.area());
        // Nearly all text is one character to a cell, and needs no search for graphemes.
        if row.is_empty() || !line.iter().all(|span| span.content.chars().all(is_simple)) {
            return line.render(row, self.buffer);
        }
        let length = line.iter().map(|span| span.content.chars().count()).sum();
        let spare = usize::from(row.width).saturating_sub(length);
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            Some(Alignment::Left) | None => 0,
        };
        let start = self.buffer.index_of(row.x, row.y);
        let mut cells = self.buffer.content[start..][indent..row.width.into()].iter_mut();
        for span in &line {
            let style = line.style.patch(span.style);
            for (symbol, cell) in span.content.chars().zip(&mut cells) {
                cell.set_char(symbol).set_style(style);
            }
        }
    }

    /// Writes wrapped text, and returns how many rows it needs.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let lines = wrap(text, area.width);
        for (row, line) in area.rows().zip(&lines) {
            self.text(row, Span::styled(line, style));
        }
        lines.len() as u16
    }

    /// Draws a bordered panel, and returns the area inside its border.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.fill(area, self.theme.text);
        self.border(area, title)
    }

    /// Like [`panel`](Self::panel), over an area that is clean already.
    pub fn border(&mut self, area: Rect, title: &str) -> Rect {
        let style = self.theme.border;
        for (y, row) in (0..).zip(area.rows()) {
            let [left, middle, right] = match y {
                0 => ["╭", "─", "╮"],
                _ if y + 1 == area.height => ["╰", "─", "╯"],
                _ => ["│", "", "│"],
            };
            let mut rest = row;
            let parts = [(left, 1), (middle, row.width.saturating_sub(2)), (right, 1)];
            for (symbol, part) in parts.map(|(symbol, width)| (symbol, take_left(&mut rest, width)))
            {
                if !symbol.is_empty() {
                    self.each_cell(part, |cell| _ = cell.set_symbol(symbol).set_style(style));
                }
            }
        }
        self.heading(area, title);
        area.inner(Margin::new(1, 1))
    }

    /// Draws a titled line across a panel, through `row` of its inside.
    pub fn divider(&mut self, row: Rect, title: &str) {
        let across = Rect { x: row.x.saturating_sub(1), width: row.width + 2, ..row };
        self.text(
            across,
            Span::styled(format!("├{}┤", "─".repeat(row.width.into())), self.theme.border),
        );
        self.heading(across, title);
    }

    fn heading(&mut self, border: Rect, title: &str) {
        if !title.is_empty() {
            self.text(
                border.inner(Margin::new(1, 0)),
                Span::styled(format!(" {title} "), self.theme.title),
            );
        }
    }

    /// Paints two pixels to a cell, in half blocks. `None` leaves a pixel as it is.
    pub fn pixels(&mut self, area: Rect, pixel: impl Fn(u16, u16) -> Option<Color>) {
        let appearance = self.appearance;
        for at in area.intersection(self.area()).positions() {
            let (x, y) = (at.x - area.x, (at.y - area.y) * 2);
            let (top, bottom, cell) = (pixel(x, y), pixel(x, y + 1), &mut self.buffer[at]);
            if top.is_none() && bottom.is_none() {
                continue;
            } else if appearance.terminal.colours == Colours::None {
                let is_lit = |pixel| matches!(pixel, Some(Color::Rgb(128.., ..)));
                match (is_lit(top), is_lit(bottom)) {
                    (true, true) => cell.set_char('█'),
                    (true, false) => cell.set_char('▀'),
                    (false, true) => cell.set_char('▄'),
                    (false, false) => cell,
                };
                continue;
            }
            let top = top.unwrap_or_else(|| if cell.symbol() == "▀" { cell.fg } else { cell.bg });
            let bottom = bottom.unwrap_or(cell.bg);
            if top == bottom || !appearance.terminal.has_unicode {
                cell.set_symbol(" ").set_fg(Color::Reset).set_bg(top);
            } else {
                cell.set_symbol("▀").set_fg(top).set_bg(bottom);
            }
        }
    }

    /// Whether a cell holds no writing.
    pub fn is_bare(&self, at: Position) -> bool {
        self.buffer.cell(at).is_some_and(|it| matches!(it.symbol(), " " | "▀"))
    }

    /// Puts one glyph of one column on whatever paper is there.
    pub fn put(&mut self, at: Position, symbol: char, fg: Color) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(symbol).set_fg(fg);
        }
    }

    /// Lights half of a cell on `bg`. Where it can it changes only the ink, which costs half the
    /// bytes of [`pixels`](Self::pixels) and also shows with no colour.
    pub fn light(&mut self, at: Position, is_lower: bool, fg: Color, bg: Color) {
        let Some(cell) = self.buffer.cell_mut(at) else { return };
        let behind = Some(cell.bg).filter(|&it| it != bg);
        let mut halves = match cell.symbol() {
            "█" => [Some(cell.fg); 2],
            "▀" => [Some(cell.fg), behind],
            "▄" => [None, Some(cell.fg)],
            _ => [None; 2],
        };
        halves[usize::from(is_lower)] = Some(fg);
        match halves {
            [Some(upper), Some(lower)]
                if upper == lower || self.appearance.terminal.colours == Colours::None =>
            {
                cell.set_char('█').set_fg(fg).set_bg(bg)
            }
            [Some(upper), lower] => cell.set_char('▀').set_fg(upper).set_bg(lower.unwrap_or(bg)),
            [None, _] => cell.set_char('▄').set_fg(fg).set_bg(bg),
        };
    }

    /// Copies rows of `sheet`, from row `first` on, into `area`.
    pub fn copy(&mut self, area: Rect, sheet: &Buffer, first: u16) {
        for at in area.intersection(self.area()).positions() {
            if let Some(cell) = sheet.cell((at.x - area.x, at.y - area.y + first)) {
                self.buffer[at].clone_from(cell);
            }
        }
    }

    fn each_cell(&mut self, area: Rect, mut change: impl FnMut(&mut Cell)) {
        let area = area.intersection(self.area());
        for y in (area.top()..area.bottom()).filter(|_| area.width > 0) {
            let start = self.buffer.index_of(area.x, y);
            self.buffer.content[start..][..area.width.into()].iter_mut().for_each(&mut change);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitting_counts_columns_and_not_characters() {
        assert_eq!(fit("Zoë", 5), "Zoë  ");
        assert_eq!(fit("山田太郎", 6), "山田… ");
        assert_eq!(fit("long", 0), "");
    }
}
