//! The popup that asks for a name and a password.

use ratatui::layout::Alignment;

use super::centre::GameCentre;
use crate::play::{AutoLogin, LoginProof, PlayResult};
use crate::tui::Key;
use crate::tui::canvas::take_top;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, Screen};
use crate::tui::text_field::TextField;

const WIDTH: u16 = 44;
const ROWS: u16 = 6;

/// A popup that logs a player in, and then goes to the game centre.
pub struct LoginPopup {
    name: TextField,
    password: TextField,
    remember: RememberToggle,
    /// The job that is checking the password.
    password_check: Pending<PlayResult<LoginProof>>,
}

/// The commands of the login popup.
/// Each text field has one too, so that it can have the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    NameField,
    PasswordField,
    ToggleRemember,
    LogIn,
    Cancel,
}

impl LoginPopup {
    pub fn open(cx: &mut Context) {
        cx.open(Self {
            name: TextField::new("", ""),
            password: TextField::masked(""),
            remember: RememberToggle::new(cx),
            password_check: Pending::default(),
        });
    }

    /// Checks the password in the background, because hashing it is slow.
    fn start_password_check(&mut self, cx: &mut Context) {
        let name = self.name.text().to_owned();
        let password = self.password.text().to_owned();
        self.password_check =
            cx.run_background(move |store| store.check_password(&name, &password));
    }
}

impl Screen for LoginPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = vec![
            bind(Command::LogIn, "Log in", &[Key::Enter]).with_hint("log in"),
            bind(Command::Cancel, "Cancel", &[Key::Esc]).with_hint("cancel"),
        ];
        if let Some(label) = self.remember.label() {
            commands.push(bind(Command::ToggleRemember, label, &[]));
        }
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let mut popup = frame.popup("Log in", (WIDTH, ROWS), &[&[Command::LogIn, Command::Cancel]]);
        let rest = &mut popup.content;
        take_top(rest, 1);
        self.name.draw_labelled(frame, take_top(rest, 2), "Name", Command::NameField);
        self.password.draw_labelled(frame, take_top(rest, 2), "Password", Command::PasswordField);
        frame.buttons(take_top(rest, 1), &[Command::ToggleRemember], Alignment::Left);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::ToggleRemember => self.remember.toggle(),
            Command::Cancel => cx.close(),
            Command::NameField | Command::PasswordField | Command::LogIn => {
                self.start_password_check(cx)
            }
        }
    }

    fn initial_focus(&self) -> Option<Command> {
        Some(Command::NameField)
    }

    fn text_field(&mut self, command: Command) -> Option<&mut TextField> {
        match command {
            Command::NameField => Some(&mut self.name),
            Command::PasswordField => Some(&mut self.password),
            _ => None,
        }
    }

    fn next_empty_field(&self) -> Option<Command> {
        self.password.text().is_empty().then_some(Command::PasswordField)
    }

    fn update(&mut self, cx: &mut Context) {
        match self.password_check.take() {
            Some(Ok(proof)) => {
                let remember = self.remember.is_on;
                GameCentre::change_player(cx, move |store| store.log_in(proof, remember));
            }
            Some(Err(error)) => {
                self.password.set_text("");
                alert(cx, "Cannot log in", error);
            }
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.password_check.is_requested()
    }
}

/// The button with which a player chooses to be logged in automatically in future.
#[derive(Clone, Copy)]
pub struct RememberToggle {
    /// How the player could be recognised next time, if there is a way.
    auto_login: Option<AutoLogin>,
    pub is_on: bool,
}

impl RememberToggle {
    /// Creates the toggle, which starts on if the player is already remembered.
    pub fn new(cx: &Context) -> Self {
        Self { auto_login: cx.account.auto_login, is_on: cx.account.is_remembered }
    }

    pub fn toggle(&mut self) {
        self.is_on = !self.is_on;
    }

    /// Returns the button's label. Returns `None` if there should be no button, because the player
    /// could not be recognised.
    pub fn label(self) -> Option<&'static str> {
        Some(match (self.auto_login?, self.is_on) {
            (AutoLogin::Machine, true) => "Remember me: yes",
            (AutoLogin::Machine, false) => "Remember me: no",
            (AutoLogin::SshKey, true) => "Link my ssh key: yes",
            (AutoLogin::SshKey, false) => "Link my ssh key: no",
        })
    }
}
