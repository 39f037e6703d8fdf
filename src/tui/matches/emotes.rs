//! The menu of emotes. It is not a popup, because the match must stay playable behind it.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::matches::{Emote, RoomHandle};
use crate::tui::Key::{self, Char};
use crate::tui::ScreenCommand;
use crate::tui::canvas::take_bottom;
use crate::tui::commands::{Binding, bind, bind_to_numbers};
use crate::tui::frame::Frame;

const WIDTH: u16 = 16;
const HEIGHT: u16 = Emote::ALL.len() as u16 + 2;

#[derive(Clone, Copy, PartialEq)]
pub enum EmoteCommand {
    OpenOrClose,
    Say(Emote),
}

#[derive(Default)]
pub struct EmoteMenu {
    pub is_open: bool,
}

impl EmoteMenu {
    /// Returns the menu's bindings. While it is open, they must come before the screen's own.
    pub fn commands<C>(&self, wrap: impl Fn(EmoteCommand) -> C) -> Vec<Binding<C>> {
        let open_or_close = wrap(EmoteCommand::OpenOrClose);
        if !self.is_open {
            return vec![bind(open_or_close, "Say", &[Char('/')]).with_hint("say")];
        }
        let mut bindings =
            vec![bind(open_or_close, "Say", &[Char('/'), Key::Esc]).with_hint("close")];
        bindings.extend(bind_to_numbers(Emote::ALL.map(|emote| wrap(EmoteCommand::Say(emote)))));
        bindings
    }

    pub fn run(&mut self, command: EmoteCommand, room: &RoomHandle) {
        self.is_open = !self.is_open;
        if let EmoteCommand::Say(emote) = command {
            room.say(emote);
        }
    }

    /// Draws the menu in the bottom left corner of the window, if it is open.
    pub fn draw<C: ScreenCommand>(&self, frame: &mut Frame<C>, wrap: impl Fn(EmoteCommand) -> C) {
        if !self.is_open {
            return;
        }
        let mut window = frame.area();
        take_bottom(&mut window, 1);
        let inside = frame.panel(Rect { width: WIDTH, ..take_bottom(&mut window, HEIGHT) }, "Say");
        for ((number, emote), row) in (1..).zip(Emote::ALL).zip(inside.rows()) {
            let key = Span::styled(format!(" {number} "), frame.theme.title);
            frame.text(row, vec![key, Span::raw(emote.text())]);
            frame.click_area(row, wrap(EmoteCommand::Say(emote)));
        }
    }
}
