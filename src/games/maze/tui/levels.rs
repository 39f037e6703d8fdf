//! The popup that lists the designed levels. Anyone can see the list, but playing needs premium.

use ratatui::text::Line;

use super::game;
use crate::games::maze::play::{Level, levels};
use crate::play::Session;
use crate::tui::Key;
use crate::tui::arcade::PremiumPopup;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{List, ListCommand};

/// The width of the popup, in columns.
const WIDTH: u16 = 40;

/// The popup in which the player picks a level.
pub struct LevelsPopup {
    levels: Vec<Level>,
    list: List,
}

/// Something that the player can do in the list of levels.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Moves the selection.
    List(ListCommand),
    /// Plays the selected level.
    Play,
    Close,
}

impl LevelsPopup {
    pub fn open(cx: &mut Context) {
        cx.open(Self { levels: levels().collect(), list: List::default() });
    }

    /// Starts the selected level, or offers premium to a player who does not have it.
    fn play_selected(&self, cx: &mut Context) {
        if !cx.account.data.premium {
            PremiumPopup::open(cx);
            return;
        }
        let setup = self.levels[self.list.selected].setup.clone();
        let session = Session::start(setup, None, &mut cx.seeds);
        game::play(cx, session);
    }
}

impl Screen for LevelsPopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::from(List::commands(Command::List));
        commands.push(bind(Command::Play, "Play", &[Key::Enter]).with_hint("play"));
        commands
            .push(bind(Command::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let title = if frame.account.data.premium { "Levels" } else { "Levels, with premium" };
        let popup = frame.popup(
            title,
            (WIDTH, self.levels.len() as u16),
            &[&[Command::Play, Command::Close]],
        );

        let line = |index: usize, _| {
            let Level { name, setup } = &self.levels[index];
            Line::from(format!("{:>3} {name:<20} mutants {}", index + 1, setup.mutants()))
        };
        self.list.draw(frame, popup.content, self.levels.len(), Command::List, line);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::List(list_command) => {
                let was_clicked_again = self.list.handle(list_command, self.levels.len());
                if was_clicked_again {
                    self.play_selected(cx);
                }
            }
            Command::Play => self.play_selected(cx),
            Command::Close => cx.close(),
        }
    }
}
