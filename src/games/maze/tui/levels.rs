//! The list of designed levels.

use ratatui::text::Line;

use super::game;
use crate::games::maze::engine::Setup;
use crate::games::maze::play::levels;
use crate::play::Session;
use crate::tui::Key;
use crate::tui::arcade::Premium;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{List, ListCommand};

pub struct Levels {
    levels: Vec<(&'static str, Setup)>,
    list: List,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    Play,
    Close,
}

impl Levels {
    pub fn open(cx: &mut Context) {
        cx.open(Self { levels: levels().collect(), list: List::default() });
    }
}

impl Screen for Levels {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        commands.push(bind(Command::Play, "Play", &[Key::Enter]).hinted("play"));
        commands.push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).hinted("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let title = if frame.account.data.premium { "Levels" } else { "Levels, with premium" };
        let popup =
            frame.popup(title, (40, self.levels.len() as u16), &[&[Command::Play, Command::Close]]);
        let line = |index: usize, _| {
            let (name, setup) = &self.levels[index];
            Line::from(format!("{:>3} {name:<20} mutants {}", index + 1, setup.mutants()))
        };
        self.list.draw(frame, popup.content, self.levels.len(), Command::List, line);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::List(pick) if !self.list.pick(pick, self.levels.len()) => {}
            Command::Close => cx.close(),
            _ if !cx.account.data.premium => Premium::open(cx),
            Command::List(_) | Command::Play => {
                let session =
                    Session::start(self.levels[self.list.selected].1.clone(), None, &mut cx.seeds);
                game::play(cx, session);
            }
        }
    }
}
