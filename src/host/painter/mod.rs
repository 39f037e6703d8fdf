//! Works out the escape sequences that turn one frame into the next, in as few bytes as it can.
//!
//! Helo uses this instead of ratatui's own back ends. Those send 25 bytes for a frame with no
//! change, give an absolute position for every run of cells, and ignore the terminal's colour
//! depth.
//!
//! This code runs between every key press and the reply to it, so it must stay fast.

mod by_colour;
#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::mem;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::colour::{ANSI_BRIGHT, TermColour};
use super::escape::{self, CSI};
use crate::gfx::render::ImageUpdate;
use crate::store::encoding::is_unprintable;
use crate::tui::{ColourDepth, TerminalCursor, is_wide};

/// The codes of Select Graphic Rendition (SGR), the sequence `CSI code;code;... m` that sets the
/// style of the text after it.
mod sgr {
    use ratatui::style::Modifier;

    /// Switches every attribute off, and goes back to the default colours.
    pub const RESET: &str = "0;";
    /// The attributes that Helo uses, each with the code that switches it on.
    pub const ATTRIBUTES: [(Modifier, u8); 3] =
        [(Modifier::BOLD, 1), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

    /// The first of the codes that set the foreground colour.
    pub const FG_BASE: u8 = 30;
    /// The first of the codes that set the background colour.
    pub const BG_BASE: u8 = 40;
    /// Added to a base, this starts a colour that is given as `5;index` or `2;red;green;blue`.
    pub const EXTENDED_OFFSET: u8 = 8;
    /// Added to a base, this selects the terminal's default colour.
    pub const DEFAULT_OFFSET: u8 = 9;
    /// Added to a base, this gives the first of the eight bright ANSI colours.
    pub const BRIGHT_OFFSET: u8 = 60;
}

/// Remembers what one terminal is showing, so that only the changes need to be sent to it.
pub struct Painter {
    colour_depth: ColourDepth,
    /// The area of the frame that the terminal is showing.
    area: Rect,
    /// The cells of that frame, row by row.
    shown: Vec<ShownCell>,
    /// The position of the terminal's cursor, if it is known.
    cursor: Option<Position>,
    is_cursor_visible: bool,
    /// The style in which the terminal will draw the next character.
    style: SgrState,
    /// True if it is worth trying a second [order](by_colour) of cells, to send fewer bytes.
    pub tries_colour_order: bool,
    /// The output, while a frame is being painted.
    output: String,
}

/// What the painter remembers of one cell on the terminal.
#[derive(Clone, Copy)]
struct ShownCell {
    fingerprint: Fingerprint,
    is_wide: bool,
    /// True if the cell must be painted even if it has not changed, to erase an image.
    is_stale: bool,
}

/// The content of a cell, in a form that is faster to compare than a [`Cell`] is. Every cell is
/// compared in every frame.
#[derive(Clone, Copy, PartialEq)]
struct Fingerprint {
    /// The symbol's bytes, packed into a number. Beyond the eighth, bytes are mixed with earlier
    /// ones.
    symbol: u64,
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Fingerprint {
    #[inline]
    fn of(cell: &Cell) -> Self {
        let mut symbol = 0_u64;
        for &byte in cell.symbol().as_bytes() {
            symbol = symbol.rotate_left(8) ^ u64::from(byte);
        }
        Self { symbol, fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }
}

/// The colours and attributes that SGR sequences have set on a terminal.
#[derive(Clone, Copy, Default, PartialEq)]
struct SgrState {
    fg: TermColour,
    bg: TermColour,
    attributes: Modifier,
}

impl Painter {
    pub fn new(colour_depth: ColourDepth) -> Self {
        Self {
            colour_depth,
            area: Rect::ZERO,
            shown: Vec::new(),
            cursor: None,
            is_cursor_visible: false,
            style: SgrState::default(),
            tries_colour_order: false,
            output: String::new(),
        }
    }

    /// Forgets what the terminal is showing, so that the next frame is painted in full.
    pub fn invalidate(&mut self) {
        self.area = Rect::ZERO;
    }

    /// Adds to `output` whatever turns the last frame into `frame`, with `images` after its text.
    pub fn paint(
        &mut self,
        output: &mut String,
        frame: &Buffer,
        images: &ImageUpdate,
        cursor: Option<TerminalCursor>,
    ) {
        self.output = mem::take(output);
        if self.area != frame.area {
            self.show_cursor(false);
            self.output.push_str(escape::RESET_STYLE);
            self.output.push_str(escape::CLEAR_SCREEN);
            let blank = ShownCell {
                fingerprint: Fingerprint::of(&Cell::EMPTY),
                is_wide: false,
                is_stale: false,
            };
            self.area = frame.area;
            self.shown = vec![blank; frame.content.len()];
            self.cursor = None;
            self.style = SgrState::default();
        }

        for position in images.stale_cells.iter().flat_map(|cells| cells.positions()) {
            self.shown[frame.index_of(position.x, position.y)].is_stale = true;
        }
        if self.tries_colour_order {
            self.paint_in_shorter_order(frame);
        } else {
            self.paint_changed_cells(frame);
        }
        if !images.output.is_empty() {
            // A visible cursor would be seen jumping from one image to the next.
            self.show_cursor(false);
            self.output += &images.output;
            self.cursor = None;
        }

        if let Some(cursor) = cursor {
            self.move_cursor(cursor.position);
        }
        self.show_cursor(cursor.is_some_and(|cursor| cursor.is_visible));
        *output = mem::take(&mut self.output);
    }

    /// Paints each cell of `frame` that differs from `self.shown`, and copies it there.
    fn paint_changed_cells(&mut self, frame: &Buffer) {
        // A wide glyph covers the next cell too. When one is replaced, that cell has to be painted
        // even if it has not changed.
        let mut was_covered = false;
        for (index, cell) in frame.content.iter().enumerate() {
            let fingerprint = Fingerprint::of(cell);
            if fingerprint == self.shown[index].fingerprint
                && !self.shown[index].is_stale
                && !was_covered
            {
                continue;
            }

            let (x, y) = frame.pos_of(index);
            let is_covered = x > 0 && self.shown[index - 1].is_wide;
            if !is_covered {
                self.paint_cell(Position::new(x, y), cell);
            }
            was_covered = self.shown[index].is_wide;
            self.shown[index] = ShownCell { fingerprint, is_wide: is_wide(cell), is_stale: false };
        }
    }

    fn paint_cell(&mut self, position: Position, cell: &Cell) {
        self.move_cursor(position);
        self.set_style(self.style_for(cell));

        // A control character in a cell must never reach the terminal.
        let symbol = cell.symbol();
        self.output.push_str(if symbol.contains(is_unprintable) { "?" } else { symbol });

        // Terminals disagree on where a wide glyph leaves the cursor. They also disagree about the
        // last column, but the cell after that is on another row, and so gets an absolute position.
        self.cursor =
            if is_wide(cell) { None } else { Some(Position::new(position.x + 1, position.y)) };
    }

    /// Returns the style in which to paint `cell`.
    fn style_for(&self, cell: &Cell) -> SgrState {
        let bg = TermColour::nearest(cell.bg, self.colour_depth);
        if is_blank(cell) {
            // Neither the foreground colour nor bold shows on a blank, so they need not change.
            SgrState { fg: self.style.fg, bg, attributes: self.style.attributes & Modifier::BOLD }
        } else {
            let fg = TermColour::nearest(cell.fg, self.colour_depth);
            SgrState { fg, bg, attributes: cell.modifier }
        }
    }

    fn show_cursor(&mut self, is_visible: bool) {
        if mem::replace(&mut self.is_cursor_visible, is_visible) != is_visible {
            self.output.push_str(if is_visible {
                escape::SHOW_CURSOR
            } else {
                escape::HIDE_CURSOR
            });
        }
    }

    fn move_cursor(&mut self, target: Position) {
        // Writing to a `String` cannot fail.
        _ = match self.cursor {
            Some(cursor) if cursor == target => Ok(()),
            // Cursor Forward, `CSI n C`, moves right by n columns, or by one if there is no n.
            Some(cursor) if cursor.y == target.y && cursor.x + 1 == target.x => {
                write!(self.output, "\x1b[C")
            }
            Some(cursor) if cursor.y == target.y && cursor.x < target.x => {
                write!(self.output, "\x1b[{}C", target.x - cursor.x)
            }
            // Cursor Position, `CSI row;column H`, moves anywhere. Both numbers count from 1.
            _ => write!(self.output, "\x1b[{};{}H", target.y + 1, target.x + 1),
        };
        self.cursor = Some(target);
    }

    /// Writes one SGR sequence with the parts of `new` that differ from the current style.
    fn set_style(&mut self, new: SgrState) {
        let mut old = mem::replace(&mut self.style, new);
        if old == new {
            return;
        }
        self.output.push_str(CSI);

        // A VT100 cannot switch off a single attribute. It can only reset everything.
        if !new.attributes.contains(old.attributes) {
            self.output.push_str(sgr::RESET);
            old = SgrState::default();
        }
        let added_attributes = new.attributes - old.attributes;
        for (attribute, code) in sgr::ATTRIBUTES {
            if added_attributes.contains(attribute) {
                _ = write!(self.output, "{code};");
            }
        }
        if new.fg != old.fg {
            self.write_colour(sgr::FG_BASE, new.fg);
        }
        if new.bg != old.bg {
            self.write_colour(sgr::BG_BASE, new.bg);
        }

        // Each code was followed by a semicolon. Replace the last one with the closing `m`.
        self.output.pop();
        self.output.push('m');
    }

    /// Writes the SGR codes for a colour. `base` is [`sgr::FG_BASE`] or [`sgr::BG_BASE`].
    fn write_colour(&mut self, base: u8, colour: TermColour) {
        let output = &mut self.output;
        let extended = base + sgr::EXTENDED_OFFSET;
        _ = match colour {
            TermColour::Default => write!(output, "{};", base + sgr::DEFAULT_OFFSET),
            TermColour::Ansi(code) if code < ANSI_BRIGHT => write!(output, "{};", base + code),
            TermColour::Ansi(code) => {
                write!(output, "{};", base + sgr::BRIGHT_OFFSET + (code - ANSI_BRIGHT))
            }
            TermColour::Indexed(index) => write!(output, "{extended};5;{index};"),
            TermColour::Rgb(red, green, blue) => {
                write!(output, "{extended};2;{red};{green};{blue};")
            }
        };
    }
}

/// Returns true if nothing but its background shows in `cell`.
fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED)
}
