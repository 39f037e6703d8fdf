//! The options, which Esc opens anywhere: sound, the tutorial and the rules.

use super::view;
use crate::games::destiny::play::words::RULES;
use crate::play::sentence;
use crate::tui::Key::{self, Char};
use crate::tui::arcade::Preferences;
use crate::tui::canvas::take_top;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::popups::Page;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{Stepper, StepperCommand, Steppers};

const KEYS: [&str; 5] = ["volume", "sound", "music", "effects", "animation"];

#[derive(Default)]
pub struct Options(Steppers);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Steppers(StepperCommand),
    Tutorial,
    Help,
    Preferences,
    Centre,
    Close,
}

pub fn help(cx: &mut Context) {
    cx.open(Page::new("Rules", |sheet, _| {
        let (mut rest, style) = (sheet.area(), sheet.theme.text);
        for paragraph in RULES {
            let rows = sheet.paragraph(rest, paragraph, style);
            take_top(&mut rest, rows + 1);
        }
        rest.y - 1
    }));
}

impl Screen for Options {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Steppers::commands(Command::Steppers);
        commands.extend([
            bind(Command::Close, "Close", &[Key::Esc, Char('q')]).hinted("close"),
            bind(Command::Tutorial, "Tutorial", &[Char('t')]),
            bind(Command::Help, "Rules", &[Char('?')]),
            bind(Command::Preferences, "Preferences", &[Char('p')]),
            bind(Command::Centre, "Game centre", &[]),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let dial = |key: &str| Stepper {
            label: sentence(key),
            value: frame.appearance.preference(key).into(),
            note: String::new(),
        };
        let steppers = KEYS.map(dial);
        let buttons: [&[_]; 3] = [
            &[Command::Tutorial, Command::Help, Command::Preferences],
            &[],
            &[Command::Centre, Command::Close],
        ];
        let mut popup = frame.popup("Options", (40, KEYS.len() as u16 + 1), &buttons);
        take_top(&mut popup.content, 1);
        self.0.draw(frame, popup.content, &steppers, Command::Steppers);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Steppers(turn) => {
                _ = self.0.take(turn, KEYS.len()).map(|(row, by)| cx.turn_preference(KEYS[row], by))
            }
            Command::Tutorial => view::open_tutorial(cx),
            Command::Help => help(cx),
            Command::Preferences => Preferences::open(cx),
            Command::Centre => {
                cx.close();
                cx.go_to_arcade();
            }
            Command::Close => cx.close(),
        }
    }
}
