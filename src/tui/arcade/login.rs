//! Asks for a name and a password.

use ratatui::layout::Alignment;

use super::centre::Centre;
use crate::play::{AutoLogin, LoginProof, PlayResult};
use crate::tui::Key;
use crate::tui::canvas::take_top;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, Screen};
use crate::tui::text_field::TextField;

pub struct Login {
    name: TextField,
    password: TextField,
    remember: Remember,
    ticket: Pending<PlayResult<LoginProof>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Name,
    Password,
    Remember,
    LogIn,
    Cancel,
}

/// The switch that skips the login from then on, for a player who has something to be known by.
#[derive(Clone, Copy)]
pub struct Remember {
    auto_login: Option<AutoLogin>,
    pub is_on: bool,
}

impl Remember {
    pub fn new(cx: &Context) -> Self {
        Self { auto_login: cx.account.auto_login, is_on: cx.account.is_remembered }
    }

    pub fn binding<C>(self, command: C) -> Option<Binding<C>> {
        let label = match (self.auto_login?, self.is_on) {
            (AutoLogin::Machine, true) => "Remember me: yes",
            (AutoLogin::Machine, false) => "Remember me: no",
            (AutoLogin::SshKey, true) => "Link my ssh key: yes",
            (AutoLogin::SshKey, false) => "Link my ssh key: no",
        };
        Some(bind(command, label, &[]))
    }
}

impl Login {
    pub fn open(cx: &mut Context) {
        let (name, password) = (TextField::new("", ""), TextField::masked(""));
        cx.open(Self { name, password, remember: Remember::new(cx), ticket: Pending::default() });
    }
}

impl Screen for Login {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let always = [
            bind(Command::LogIn, "Log in", &[Key::Enter]).hinted("log in"),
            bind(Command::Cancel, "Cancel", &[Key::Esc]).hinted("cancel"),
        ];
        always.into_iter().chain(self.remember.binding(Command::Remember)).collect()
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
            Command::Remember => self.remember.is_on ^= true,
            Command::Cancel => cx.close(),
            Command::Name | Command::Password | Command::LogIn => {
                let (name, password) =
                    (self.name.text().to_owned(), self.password.text().to_owned());
                self.ticket =
                    cx.run_background(move |store| store.check_password(&name, &password));
            }
        }
    }

    fn first_focus(&self) -> Option<Command> {
        Some(Command::Name)
    }

    fn field(&mut self, command: Command) -> Option<&mut TextField> {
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
        let is_remembered = self.remember.is_on;
        match self.ticket.take() {
            Some(Ok(ticket)) => {
                Centre::change_player(cx, move |store| store.log_in(ticket, is_remembered))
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
