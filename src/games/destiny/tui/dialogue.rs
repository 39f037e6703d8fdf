//! What is said before or after a level.

use ratatui::layout::{Alignment, Margin};
use ratatui::style::Color;

use super::figure::{Figure, SIDE, on_dark};
use crate::games::destiny::engine::{Character, Content};
use crate::tui::Key;
use crate::tui::canvas::{centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::{Context, Screen};

/// What is still to be said, the next line last.
pub struct Dialogue(Vec<(Character, String)>);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Next,
    Skip,
}

impl Dialogue {
    /// It opens only if there is something to say.
    pub fn open(cx: &mut Context, codex: &Content, lines: &[(String, String)]) {
        let line =
            |(who, words): &(String, String)| Some((codex.character(who)?.clone(), words.clone()));
        if !lines.is_empty() {
            cx.open(Self(lines.iter().rev().filter_map(line).collect()));
        }
    }
}

impl Screen for Dialogue {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::Next, "Next", &[Key::Enter, Key::Char(' ')]).hinted("next"),
            bind(Command::Skip, "Skip", &[Key::Esc, Key::Char('s')]).hinted("skip"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let Some((who, words)) = self.0.last() else { return };
        let (mut window, style) = (frame.area(), frame.theme.text);
        frame.click_area(window, Command::Next);
        take_bottom(&mut window, 1);
        let area = centred(take_bottom(&mut window, 8), 80, 8);
        let mut rest = frame.panel(area, &who.name);
        frame.key_bar(take_bottom(&mut { area }, 1));
        if !frame.is_compact() {
            let (portrait, dark) =
                (take_left(&mut rest, SIDE + 2), on_dark(frame, Color::White, 0x303030));
            frame.fill(portrait, dark);
            Figure::of(who).draw(frame, portrait.inner(Margin::new(1, 0)));
        }
        rest = rest.inner(Margin::new(1, 0));
        frame.buttons(take_bottom(&mut rest, 1), &[Command::Next, Command::Skip], Alignment::Right);
        take_top(&mut rest, 1);
        frame.paragraph(rest, words, style);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.0.pop();
        if command == Command::Skip || self.0.is_empty() {
            cx.close();
        }
    }
}
