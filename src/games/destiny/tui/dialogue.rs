//! The popup that shows what the characters say before or after a level, one line at a time.

use std::collections::VecDeque;

use ratatui::layout::{Alignment, Margin};
use ratatui::style::Color;

use super::art::{Figure, SPRITE_ROWS, fixed_style};
use crate::games::destiny::engine::{Character, Content, DialogueLine};
use crate::tui::Key;
use crate::tui::canvas::{centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::{Context, Screen};

const MAX_WIDTH: u16 = 80;
/// The height of the speaker's portrait, plus the border.
const HEIGHT: u16 = SPRITE_ROWS + 2;
/// The height in a window that has room for a large portrait.
const TALL_HEIGHT: u16 = 18;
const MIN_WINDOW_FOR_TALL: u16 = 44;
const PORTRAIT_BG: u32 = 0x303030;

/// The dialogue popup.
pub struct Dialogue {
    /// The remaining lines, each with its speaker. The first is on screen.
    lines: VecDeque<(Character, String)>,
}

/// A command in the dialogue popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Next,
    /// Closes the popup without showing the remaining lines.
    Skip,
}

impl Dialogue {
    /// Opens the popup, unless `dialogue` is empty.
    pub fn open(cx: &mut Context, content: &Content, dialogue: &[DialogueLine]) {
        if dialogue.is_empty() {
            return;
        }

        let mut lines = VecDeque::new();
        for (speaker_id, text) in dialogue {
            if let Some(speaker) = content.character(speaker_id) {
                lines.push_back((speaker.clone(), text.clone()));
            }
        }
        cx.open(Self { lines });
    }
}

impl Screen for Dialogue {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::Next, "Next", &[Key::Enter, Key::Char(' ')]).with_hint("next"),
            bind(Command::Skip, "Skip", &[Key::Esc, Key::Char('s')]).with_hint("skip"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let Some((speaker, text)) = self.lines.front() else { return };
        let theme = frame.theme;
        let mut window = frame.area();
        frame.click_area(window, Command::Next);

        // The panel sits one row above the bottom of the window, with the keys on its lower border.
        take_bottom(&mut window, 1);
        let height = if window.height >= MIN_WINDOW_FOR_TALL { TALL_HEIGHT } else { HEIGHT };
        let mut panel = centred(take_bottom(&mut window, height), MAX_WIDTH, height);
        let mut rest = frame.panel(panel, &speaker.name);
        frame.key_bar(take_bottom(&mut panel, 1));

        if !frame.is_compact() {
            // A cell is about twice as high as it is wide, and a boss needs a wider margin.
            let width = 2 * rest.height + 4;
            let portrait = take_left(&mut rest, width);
            let background = fixed_style(frame, Color::White, PORTRAIT_BG);
            frame.fill(portrait, background);
            Figure::new(speaker).draw_portrait(frame, portrait);
        }

        rest = rest.inner(Margin::new(1, 0));
        frame.buttons(take_bottom(&mut rest, 1), &[Command::Next, Command::Skip], Alignment::Right);
        take_top(&mut rest, 1);
        frame.paragraph(rest, text, theme.text);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.lines.pop_front();
        if command == Command::Skip || self.lines.is_empty() {
            cx.close();
        }
    }
}
