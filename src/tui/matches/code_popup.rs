//! Asks for the code of a room.

use crate::matches::RoomCode;
use crate::play::capitalise;
use crate::tui::Key;
use crate::tui::canvas::take_top;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::text_field::TextField;

const WIDTH: u16 = 40;
const ROWS: u16 = 5;

pub struct CodePopup {
    field: TextField,
    error: Option<String>,
    code: Pending<RoomCode>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Field,
    Join,
    Cancel,
}

impl CodePopup {
    /// Opens the popup. The result gets a value unless the player cancels.
    pub fn open(cx: &mut Context) -> Pending<RoomCode> {
        let code = Pending::requested();
        cx.open(Self { field: TextField::new("", ""), error: None, code: code.clone() });
        code
    }
}

impl Screen for CodePopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::Join, "Join", &[Key::Enter]).with_hint("join"),
            bind(Command::Cancel, "Cancel", &[Key::Esc]).with_hint("cancel"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let mut popup =
            frame.popup("Join a room", (WIDTH, ROWS), &[&[Command::Join, Command::Cancel]]);
        take_top(&mut popup.content, 1);
        self.field.draw_labelled(frame, take_top(&mut popup.content, 2), "Code", Command::Field);
        if let Some(error) = &self.error {
            let style = frame.theme.bad;
            frame.paragraph(popup.content, error, style);
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match (command, self.field.text().parse()) {
            (Command::Cancel, _) => cx.close(),
            (_, Ok(code)) => {
                self.code.set(code);
                cx.close();
            }
            (_, Err(error)) => self.error = Some(capitalise(error)),
        }
    }

    fn initial_focus(&self) -> Option<Command> {
        Some(Command::Field)
    }

    fn text_field(&mut self, command: Command) -> Option<&mut TextField> {
        (command == Command::Field).then_some(&mut self.field)
    }
}
