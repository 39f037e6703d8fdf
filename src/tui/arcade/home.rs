//! The arcade's door: log in, create a profile, or play as a guest.

use ratatui::layout::Margin;
use ratatui::text::Line;

use super::centre::Centre;
use super::login::Login;
use super::profile::Form;
use crate::tui::Key::{self, Char};
use crate::tui::art;
use crate::tui::canvas::{centred, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::{Context, Screen};

pub struct Home;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    LogIn,
    Create,
    Guest,
    Quit,
}

impl Screen for Home {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::LogIn, "Log in", &[Key::Enter, Char('l')]).hinted("log in"),
            bind(Command::Create, "Create a profile", &[Char('c')]).hinted("create"),
            bind(Command::Guest, "Play as a guest", &[Char('g')]).hinted("guest"),
            bind(Command::Quit, "Quit", &[Char('q')]).hinted("quit"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (ground, dim) = (art::title_page(frame), frame.theme.dim);
        let mut rest = frame.panel(centred(ground, 40, 7), "The arcade").inner(Margin::new(1, 0));
        frame.text(
            take_top(&mut rest, 1),
            Line::styled("Profiles keep coins and best scores", dim).centered(),
        );
        for pair in [[Command::LogIn, Command::Create], [Command::Guest, Command::Quit]] {
            take_top(&mut rest, 1);
            frame.buttons(take_top(&mut rest, 1), &pair, ratatui::layout::Alignment::Center);
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::LogIn => Login::open(cx),
            Command::Create => Form::open(cx, Centre::show),
            Command::Guest => Centre::show(cx),
            Command::Quit => cx.quit(),
        }
    }
}
