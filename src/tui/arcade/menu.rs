//! The one menu of every game. The game is paused for as long as it is open.

use super::preferences::Preferences;
use super::premium::Premium;
use crate::tui::Key;
use crate::tui::canvas::{take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};

pub struct Menu<C> {
    /// The game's own entries, such as saving, each with the command to hand back.
    own: Vec<(&'static str, C)>,
    choice: Pending<C>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Resume,
    Own(usize),
    Preferences,
    Premium,
    Centre,
    CloseGame,
}

impl<C: Copy + Send + Sync + 'static> Menu<C> {
    /// Opens the menu. The answer is the game's own entry, if one is chosen.
    pub fn open(cx: &mut Context, own: Vec<(&'static str, C)>) -> Pending<C> {
        let choice = Pending::asked();
        cx.open(Self { own, choice: choice.clone() });
        choice
    }
}

impl<C: Copy + Send + Sync + 'static> Screen for Menu<C> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = vec![
            bind(Command::Resume, "Resume", &[Key::Esc, Key::Enter, Key::Char('m')])
                .hinted("resume"),
        ];
        commands.extend(
            self.own
                .iter()
                .enumerate()
                .map(|(index, &(label, _))| bind(Command::Own(index), label, &[])),
        );
        commands.extend([
            bind(Command::Preferences, "Preferences", &[]),
            bind(Command::Premium, "Premium", &[]),
            bind(Command::Centre, "Game centre", &[]),
            bind(Command::CloseGame, "Close this game", &[]),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let commands: Vec<_> = self.commands().iter().map(|it| it.command).collect();
        let rows = commands.len().div_ceil(2) as u16;
        let mut rest = frame.popup("Paused", (40, rows * 2), &[]).content;
        let pitch = if rest.height >= rows * 2 { 2 } else { 1 };
        take_top(&mut rest, pitch - 1);
        // Down each column in turn, so that the arrow keys go down the page.
        for column in commands.chunks(rows.into()) {
            let mut area = take_left(&mut rest, 17);
            take_left(&mut rest, 2);
            for &command in column {
                frame.button(take_top(&mut take_top(&mut area, pitch), 1), command);
            }
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Resume => cx.close(),
            Command::Own(index) => {
                self.choice.answer(self.own[index].1);
                cx.close();
            }
            Command::Preferences => Preferences::open(cx),
            Command::Premium => Premium::open(cx),
            Command::Centre => {
                cx.close();
                cx.go_to_arcade();
            }
            Command::CloseGame => cx.close_tab(),
        }
    }
}
