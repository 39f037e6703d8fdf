//! Checks the painter against a terminal emulator.

use proptest::prelude::*;
use ratatui::style::Style;

use super::*;
use crate::testing::seeded;

const WIDTH: u16 = 16;
const HEIGHT: u16 = 3;

/// Generates a frame with glyphs in its even columns. In half of all frames, some may be wide.
fn any_frame() -> impl Strategy<Value = Buffer> {
    prop_oneof![frame_of(&["a", " ", "▀"]), frame_of(&["a", " ", "▀", "💰"])]
}

fn frame_of(symbols: &'static [&'static str]) -> impl Strategy<Value = Buffer> {
    let any_symbol = prop::sample::select(symbols);
    let any_glyph = (0..WIDTH / 2, 0..HEIGHT, any_symbol, 0..3u8, any::<bool>());
    prop::collection::vec(any_glyph, 0..30).prop_map(|glyphs| {
        let mut frame = Buffer::empty(Rect::new(0, 0, WIDTH, HEIGHT));
        for (x, y, symbol, shade, is_bold) in glyphs {
            let style = Style::new().fg(Color::Rgb(shade, 0, 0)).bg(Color::Rgb(0, shade, 0));
            frame.set_string(x * 2, y, symbol, if is_bold { style.bold() } else { style });
        }
        frame
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_terminal_ends_up_showing_each_frame(
        frames in prop::collection::vec(any_frame(), 1..5),
        tries_colour_order in any::<bool>(),
        cursor_at in prop::option::of((0..WIDTH, 0..HEIGHT)),
    ) {
        let size = |cells: u16| cells.try_into().unwrap();
        let mut terminal = vt100::Parser::new(size(HEIGHT), size(WIDTH), 0);
        let mut painter = Painter::new(ColourDepth::True);
        painter.tries_colour_order = tries_colour_order;
        let cursor = cursor_at.map(|at| TerminalCursor { position: at.into(), is_visible: true });
        for frame in frames {
            let mut paint = || {
                let mut output = String::new();
                painter.paint(&mut output, &frame, &ImageUpdate::default(), cursor);
                output
            };
            terminal.process(paint().as_bytes());
            prop_assert_eq!(paint(), "");

            for position in frame.area.positions().filter(|position| position.x % 2 == 0) {
                let expected = &frame[position];
                let shown = terminal.screen().cell(position.y, position.x).unwrap();
                prop_assert_eq!(shown.contents().trim(), expected.symbol().trim());
                if let Color::Rgb(red, green, blue) = expected.bg {
                    prop_assert_eq!(shown.bgcolor(), vt100::Color::Rgb(red, green, blue));
                }
                if expected.symbol() != " " {
                    if let Color::Rgb(red, green, blue) = expected.fg {
                        prop_assert_eq!(shown.fgcolor(), vt100::Color::Rgb(red, green, blue));
                    }
                    prop_assert_eq!(shown.bold(), expected.modifier.contains(Modifier::BOLD));
                }
            }
        }
    }
}

#[test]
fn scattered_cells_of_two_colours_need_only_two_changes_of_colour() {
    let mut frame = Buffer::empty(Rect::new(0, 0, WIDTH, HEIGHT));
    for index in 0..8 {
        frame.set_string(index * 2, 1, "▀", Style::new().fg(Color::Rgb(index as u8 % 2, 9, 9)));
    }
    let count_colours = |tries_colour_order| {
        let mut painter = Painter { tries_colour_order, ..Painter::new(ColourDepth::True) };
        let mut output = String::new();
        painter.paint(&mut output, &frame, &ImageUpdate::default(), None);
        output.matches("38;2;").count()
    };
    assert_eq!([count_colours(false), count_colours(true)], [8, 2]);
}
