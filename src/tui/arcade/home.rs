//! The arcade's first screen, where the player logs in, creates a profile, or plays as a guest.

use ratatui::layout::{Alignment, Margin};
use ratatui::text::Line;

use super::centre::GameCentre;
use super::help;
use super::login::LoginPopup;
use super::profile::ProfileForm;
use crate::tui::Key::{self, Char};
use crate::tui::art;
use crate::tui::canvas::{centred, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::{Context, Screen};

const PANEL_WIDTH: u16 = 40;
const PANEL_HEIGHT: u16 = 7;

/// The arcade's title page, which is shown while nobody is logged in.
pub struct HomeScreen;

/// The commands of the home screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    LogIn,
    CreateProfile,
    PlayAsGuest,
    Help,
    Quit,
}

const BUTTON_ROWS: [[Command; 2]; 2] =
    [[Command::LogIn, Command::CreateProfile], [Command::PlayAsGuest, Command::Quit]];

impl Screen for HomeScreen {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::LogIn, "Log in", &[Key::Enter, Char('l')]).with_hint("log in"),
            bind(Command::CreateProfile, "Create a profile", &[Char('c')]).with_hint("create"),
            bind(Command::PlayAsGuest, "Play as a guest", &[Char('g')]).with_hint("guest"),
            help::binding(Command::Help),
            bind(Command::Quit, "Quit", &[Char('q')]).with_hint("quit"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let menu_area = art::title_page(frame);
        let panel = centred(menu_area, PANEL_WIDTH, PANEL_HEIGHT);
        let mut rest = frame.panel(panel, "The arcade").inner(Margin::new(1, 0));

        let note = Line::styled("Profiles keep coins and best scores", frame.theme.dim);
        frame.text(take_top(&mut rest, 1), note.centered());
        for buttons in BUTTON_ROWS {
            take_top(&mut rest, 1);
            frame.buttons(take_top(&mut rest, 1), &buttons, Alignment::Center);
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::LogIn => LoginPopup::open(cx),
            Command::CreateProfile => ProfileForm::open(cx, GameCentre::open),
            Command::PlayAsGuest => GameCentre::open(cx),
            Command::Help => help::open(cx),
            Command::Quit => cx.quit(),
        }
    }
}
