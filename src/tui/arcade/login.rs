//! Asks for a name and a password.

use ratatui::layout::Alignment;

use super::centre::Centre;
use crate::play::Ticket;
use crate::tui::Key;
use crate::tui::canvas::take_top;
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::Screen;
use crate::tui::screens::alert;
use crate::tui::widgets::Field;

pub struct Login {
    name: Field,
    password: Field,
    is_remembered: bool,
    ticket: Pending<Result<Ticket, String>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Name,
    Password,
    Remember,
    LogIn,
    Cancel,
}

/// The label of the switch that skips the login from then on.
pub fn remember_label(is_on: bool) -> &'static str {
    if is_on { "Remember me: yes" } else { "Remember me: no" }
}

impl Default for Login {
    fn default() -> Self {
        let (name, password) = (Field::new("", ""), Field::masked(""));
        Self { name, password, is_remembered: false, ticket: Pending::default() }
    }
}

impl Screen for Login {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::Remember, remember_label(self.is_remembered), &[]),
            bind(Command::LogIn, "Log in", &[Key::Enter]).hinted("log in"),
            bind(Command::Cancel, "Cancel", &[Key::Esc]).hinted("cancel"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let mut popup = frame.popup("Log in", (44, 6), &[&[Command::LogIn, Command::Cancel]]);
        let rest = &mut popup.content;
        take_top(rest, 1);
        self.name.draw_labelled(frame, take_top(rest, 2), "Name", Command::Name);
        self.password.draw_labelled(frame, take_top(rest, 2), "Password", Command::Password);
        frame.buttons(take_top(rest, 1), &[Command::Remember], Alignment::Left);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Remember => self.is_remembered ^= true,
            Command::Cancel => cx.close(),
            Command::Name | Command::Password | Command::LogIn => {
                let (name, password) =
                    (self.name.text().to_owned(), self.password.text().to_owned());
                self.ticket = cx.ponder(move |clerk| clerk.check_password(&name, &password));
            }
        }
    }

    fn first_focus(&self) -> Option<Command> {
        Some(Command::Name)
    }

    fn field(&mut self, command: Command) -> Option<&mut Field> {
        match command {
            Command::Name => Some(&mut self.name),
            Command::Password => Some(&mut self.password),
            _ => None,
        }
    }

    fn next_blank(&self) -> Option<Command> {
        self.password.text().is_empty().then_some(Command::Password)
    }

    fn wake(&mut self, cx: &mut Context) {
        let is_remembered = self.is_remembered;
        match self.ticket.take() {
            Some(Ok(ticket)) => {
                Centre::change_player(cx, move |clerk| clerk.log_in(ticket, is_remembered))
            }
            Some(Err(why)) => {
                self.password.set("");
                alert(cx, "Cannot log in", &why);
            }
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.ticket.is_asked()
    }
}
