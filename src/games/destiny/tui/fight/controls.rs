//! What can be done in a battle, and by which keys.

use super::Fight;
use crate::games::destiny::engine::{MoveKind, Place};
use crate::tui::Key::{self, Char, F};
use crate::tui::commands::{Binding, bind};

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    MoveKind(isize),
    Target(isize),
    Chooser(isize),
    Choose,
    ListCommand(MoveKind),
    Touch(Place),
    Auto,
    Lock,
    Skip,
    Speed,
    Stats,
    Menu,
    Options,
    Help,
    Save,
    Load,
    Scores,
    AskToRetreat,
    Retreat,
}

impl Fight {
    pub(super) fn controls(&self) -> Vec<Binding<Command>> {
        const DIGITS: [&[Key]; 6] =
            [&[Char('1')], &[Char('2')], &[Char('3')], &[Char('4')], &[Char('5')], &[Char('6')]];
        let mut commands = Vec::new();
        if !self.is_planning() {
            commands.push(bind(Command::Skip, "Skip", &[Key::Enter, Char(' ')]).hinted("skip"));
        } else if self.planner.chooser().is_some() {
            commands.extend([
                bind(Command::MoveKind(-1), "", &[Key::Up, Key::WheelUp]).hinted("action"),
                bind(Command::MoveKind(1), "", &[Key::Down, Key::WheelDown]).hinted("action"),
                bind(Command::Target(-1), "", &[Key::Left]).hinted("target"),
                bind(Command::Target(1), "", &[Key::Right]).hinted("target"),
                bind(Command::Choose, "", &[Key::Enter, Char(' ')]).hinted("choose"),
            ]);
            commands.extend(
                MoveKind::ALL
                    .into_iter()
                    .zip(DIGITS)
                    .map(|(deed, keys)| bind(Command::ListCommand(deed), "", keys)),
            );
            commands.extend(
                self.planner
                    .plan(self.session.game())
                    .map(|_| bind(Command::Lock, "Fight", &[Char('f')])),
            );
        } else {
            commands.push(
                bind(Command::Lock, "Fight", &[Key::Enter, Char(' '), Char('f')]).hinted("fight"),
            );
        }
        if self.is_planning() {
            commands.extend([
                bind(Command::Chooser(1), "", &[Key::Tab]).hinted("who"),
                bind(Command::Chooser(-1), "", &[Key::BackTab, Key::Backspace]),
            ]);
            commands.extend(
                self.session
                    .record()
                    .setup()
                    .wave_count()
                    .map(|_| bind(Command::Auto, "Auto", &[Char('a')]).hinted("auto")),
            );
            commands.push(bind(Command::Stats, "", &[Char('i')]).hinted("stats"));
        }
        commands.extend([
            bind(
                Command::Speed,
                if self.stage.is_quick { "Slower" } else { "Faster" },
                &[Char('x')],
            ),
            bind(Command::Menu, "Menu", &[Char('m'), F(10)]).named("menu").hinted("menu"),
            bind(Command::Options, "Options", &[Key::Esc]).hinted("options"),
            bind(Command::Help, "", &[Char('?'), F(1)]),
            bind(Command::Save, "", &[Key::Ctrl('s'), F(2)]),
            bind(Command::Load, "", &[Key::Ctrl('o'), F(3)]),
        ]);
        commands
    }
}
