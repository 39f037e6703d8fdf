//! From one frame to the next in as few bytes as it can.
//!
//! This stands in for ratatui's own back ends, which spend 25 bytes on a frame with no change,
//! address every run of cells absolutely, and know nothing of a terminal's colour depth.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::colour::TermColour;
use crate::store::encoding::is_unprintable;
use crate::tui::{Colours, is_wide};

const ATTRIBUTES: [(Modifier, u8); 3] =
    [(Modifier::BOLD, 1), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

/// A frame of more bytes than this may arrive in pieces, so terminals are asked to show it whole.
const TEARING: usize = 1_024;

pub struct Painter {
    depth: Colours,
    /// What the terminal shows.
    shown: Buffer,
    cursor: Option<Position>,
    sgr: SgrState,
    output: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct SgrState {
    fg: TermColour,
    bg: TermColour,
    attributes: Modifier,
}

impl Painter {
    pub fn new(depth: Colours) -> Self {
        Self {
            depth,
            shown: Buffer::default(),
            cursor: None,
            sgr: SgrState::default(),
            output: String::new(),
        }
    }

    /// Stops trusting what the terminal shows, so that the next frame is painted whole.
    pub fn invalidate(&mut self) {
        self.shown = Buffer::default();
    }

    /// What to send to turn the last frame into `frame`. It is empty if they are the same.
    pub fn paint(&mut self, frame: &Buffer) -> &str {
        self.output.clear();
        if self.shown.area != frame.area {
            self.output.push_str("\x1b[m\x1b[2J");
            (self.shown, self.cursor, self.sgr) =
                (Buffer::empty(frame.area), None, SgrState::default());
        }
        let mut shown = std::mem::take(&mut self.shown);
        // The cell after a wide glyph is covered by it, and needs paint once that has gone.
        let mut is_uncovered = false;
        for (index, (old, new)) in shown.content.iter_mut().zip(&frame.content).enumerate() {
            if is_uncovered || !looks_alike(old, new) {
                let (x, y) = frame.pos_of(index);
                if x == 0 || !is_wide(&frame.content[index - 1]) {
                    self.paint_cell(Position::new(x, y), new);
                }
                is_uncovered = is_wide(old);
                old.clone_from(new);
            }
        }
        self.shown = shown;
        if self.output.len() > TEARING {
            self.output.insert_str(0, "\x1b[?2026h");
            self.output.push_str("\x1b[?2026l");
        }
        &self.output
    }

    fn paint_cell(&mut self, at: Position, cell: &Cell) {
        self.move_to(at);
        let is_blank = cell.symbol() == " "
            && !cell.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED);
        let bg = TermColour::of(cell.bg, self.depth);
        self.set_style(match is_blank {
            // A space shows no ink, so whichever is in the pen will do.
            true => SgrState { bg, attributes: self.sgr.attributes & Modifier::BOLD, ..self.sgr },
            false => {
                SgrState { fg: TermColour::of(cell.fg, self.depth), bg, attributes: cell.modifier }
            }
        });
        self.output.push_str(if cell.symbol().contains(is_unprintable) {
            "?"
        } else {
            cell.symbol()
        });
        // Terminals disagree on where a wide glyph, or the last column, leaves the cursor.
        self.cursor = (!is_wide(cell)).then_some(Position::new(at.x + 1, at.y));
    }

    fn move_to(&mut self, at: Position) {
        _ = match self.cursor {
            Some(cursor) if cursor == at => Ok(()),
            Some(Position { x, y }) if y == at.y && x < at.x => {
                write!(self.output, "\x1b[{}C", at.x - x)
            }
            _ => write!(self.output, "\x1b[{};{}H", at.y + 1, at.x + 1),
        };
    }

    fn set_style(&mut self, sgr: SgrState) {
        let mut old = std::mem::replace(&mut self.sgr, sgr);
        if old == sgr {
            return;
        }
        self.output.push_str("\x1b[");
        // A VT100 can only switch attributes off all together.
        if !sgr.attributes.contains(old.attributes) {
            self.output.push_str("0;");
            old = SgrState::default();
        }
        for (_, code) in
            ATTRIBUTES.iter().filter(|(it, _)| (sgr.attributes - old.attributes).contains(*it))
        {
            _ = write!(self.output, "{code};");
        }
        for (base, fg, _) in
            [(30, sgr.fg, old.fg), (40, sgr.bg, old.bg)].into_iter().filter(|it| it.1 != it.2)
        {
            _ = match fg {
                TermColour::Default => write!(self.output, "{};", base + 9),
                TermColour::Ansi(code @ ..8) => write!(self.output, "{};", base + code),
                TermColour::Ansi(code) => write!(self.output, "{};", base + 52 + code),
                TermColour::Indexed(index) => write!(self.output, "{};5;{index};", base + 8),
                TermColour::Rgb(red, green, blue) => {
                    write!(self.output, "{};2;{red};{green};{blue};", base + 8)
                }
            };
        }
        self.output.pop();
        self.output.push('m');
    }
}

/// Like `==`, which is the dearest part of a frame, but without a call to compare a byte or three.
fn looks_alike(a: &Cell, b: &Cell) -> bool {
    (a.bg, a.fg, a.modifier) == (b.bg, b.fg, b.modifier)
        && a.symbol().bytes().eq(b.symbol().bytes())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Style};

    use super::*;
    use crate::testing::seeded;

    fn any_frame() -> impl Strategy<Value = Buffer> {
        let stroke = (
            0..8u16,
            0..3u16,
            prop::sample::select(&["a", " ", "▀", "💰"][..]),
            0..3u8,
            any::<bool>(),
        );
        prop::collection::vec(stroke, 0..30).prop_map(|strokes| {
            let mut frame = Buffer::empty(Rect::new(0, 0, 16, 3));
            for (x, y, symbol, shade, is_bold) in strokes {
                let style = Style::new().fg(Color::Rgb(shade, 0, 0)).bg(Color::Rgb(0, shade, 0));
                frame.set_string(x * 2, y, symbol, if is_bold { style.bold() } else { style });
            }
            frame
        })
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_terminal_ends_up_showing_each_frame(frames in prop::collection::vec(any_frame(), 1..5)) {
            let size = |it: u16| it.try_into().unwrap();
            let mut terminal = vt100::Parser::new(size(3), size(16), 0);
            let mut painter = Painter::new(Colours::True);
            for frame in frames {
                terminal.process(painter.paint(&frame).as_bytes());
                prop_assert_eq!(painter.paint(&frame), "");
                for at in frame.area.positions().filter(|at| at.x % 2 == 0) {
                    let (wanted, shown) = (&frame[at], terminal.screen().cell(at.y, at.x).unwrap());
                    prop_assert_eq!(shown.contents().trim(), wanted.symbol().trim());
                    if let Color::Rgb(red, green, blue) = wanted.bg {
                        prop_assert_eq!(shown.bgcolor(), vt100::Color::Rgb(red, green, blue));
                    }
                    if wanted.symbol() != " " {
                        prop_assert_eq!(shown.bold(), wanted.modifier.contains(Modifier::BOLD));
                    }
                }
            }
        }
    }
}
