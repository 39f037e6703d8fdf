//! The pause menu, which every game shares.

use super::preferences::PreferencesPopup;
use super::premium::PremiumPopup;
use crate::tui::Key;
use crate::tui::canvas::{take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};

const WIDTH: u16 = 40;
const COLUMNS: usize = 2;
const BUTTON_WIDTH: u16 = 17;
const COLUMN_GAP: u16 = 2;

/// A popup with a game's own entries, such as saving, and the entries that all games have. The game
/// is paused for as long as it is open.
pub struct PauseMenu {
    /// The labels of the game's own entries.
    game_labels: Vec<&'static str>,
    /// Passes the game the command of its entry with this index. Using a closure keeps the
    /// command's type out of the menu, so that the menu is compiled only once.
    on_game_entry: Box<dyn Fn(usize) + Send>,
}

/// The commands of the pause menu.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Resume,
    /// The game's own entry with this index.
    GameEntry(usize),
    Preferences,
    Premium,
    GameCentre,
    CloseGame,
}

impl PauseMenu {
    /// Opens the menu, with a label and a command for each of the game's own entries. If the player
    /// chooses one of those, the menu closes and the result gets its command.
    pub fn open<C: Copy + Send + Sync + 'static>(
        cx: &mut Context,
        game_entries: Vec<(&'static str, C)>,
    ) -> Pending<C> {
        let (game_labels, commands): (Vec<_>, Vec<_>) = game_entries.into_iter().unzip();
        let choice = Pending::requested();
        let sender = choice.clone();
        let on_game_entry = Box::new(move |index: usize| sender.set(commands[index]));
        cx.open(Self { game_labels, on_game_entry });
        choice
    }
}

impl Screen for PauseMenu {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        const RESUME_KEYS: &[Key] = &[Key::Esc, Key::Enter, Key::Char('m')];
        let mut commands = vec![bind(Command::Resume, "Resume", RESUME_KEYS).with_hint("resume")];
        for (index, label) in self.game_labels.iter().enumerate() {
            commands.push(bind(Command::GameEntry(index), label, &[]));
        }
        commands.extend([
            bind(Command::Preferences, "Preferences", &[]),
            bind(Command::Premium, "Premium", &[]),
            bind(Command::GameCentre, "Game centre", &[]),
            bind(Command::CloseGame, "Close this game", &[]),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let bindings = self.commands();
        let buttons_per_column = bindings.len().div_ceil(COLUMNS);

        // Each button has a blank row above it, if the window is tall enough.
        let spaced_rows = buttons_per_column as u16 * 2;
        let mut rest = frame.popup("Paused", (WIDTH, spaced_rows), &[]).content;
        let row_gap = if rest.height >= spaced_rows { 1 } else { 0 };

        // The focus moves in the order of drawing, so drawing by columns makes Down move downwards.
        for column in bindings.chunks(buttons_per_column) {
            let mut column_area = take_left(&mut rest, BUTTON_WIDTH);
            take_left(&mut rest, COLUMN_GAP);
            for binding in column {
                take_top(&mut column_area, row_gap);
                frame.button(take_top(&mut column_area, 1), binding.command);
            }
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Resume => cx.close(),
            Command::GameEntry(index) => {
                (self.on_game_entry)(index);
                cx.close();
            }
            Command::Preferences => PreferencesPopup::open(cx),
            Command::Premium => PremiumPopup::open(cx),
            Command::GameCentre => {
                cx.close();
                cx.go_to_arcade();
            }
            Command::CloseGame => cx.close_tab(),
        }
    }
}
