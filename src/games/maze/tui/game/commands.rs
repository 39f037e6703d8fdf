//! The commands of the game screen, and the keys that give them.

use crate::games::maze::engine::Direction;
use crate::games::maze::engine::Position;
use crate::kits::grid::Assist;
use crate::kits::grid::keys::move_bindings;
use crate::tui::Key::{self, Char, Ctrl, F};
use crate::tui::commands::{Binding, bind};

/// Something that the player can ask the game screen to do, with a key, a button or a popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Move(Direction),
    /// Walks to a cell that has been clicked.
    WalkTo(Position),
    /// Asks for an assist. The first one in a game opens a confirmation.
    Assist(Assist),
    /// Carries out an assist that the player has just confirmed.
    ConfirmedAssist(Assist),
    /// Turns the overlay that shows where mutants can strike on or off.
    Danger,
    /// Zooms a large map out, or back in.
    Zoom,
    Help,
    Menu,
    /// Opens the rules editor.
    Rules,
    /// Opens the map of the campaign.
    Levels,
    /// Opens the calendar of daily maps.
    Calendar,
    Stats,
    Save,
    Load,
    /// Opens the score tables. Given the index of a row, it goes straight to that game's replay.
    Scores(Option<usize>),
    /// Opens the end popup of a game that is over.
    ShowResult,
    /// Opens the start screen, where the player can set up a new game.
    New,
    /// Starts a game with the same setup and a new seed.
    PlayAgain,
    /// Starts the level after this one.
    NextLevel,
    /// Starts the same map again from the beginning.
    Retry,
    Quit,
}

pub const HINT: Command = Command::Assist(Assist::Hint);
pub const AUTO: Command = Command::Assist(Assist::Auto);
pub const UNDO: Command = Command::Assist(Assist::Undo);

/// Returns the bindings for a game in progress.
///
/// Each binding has a command, the label of its button and its default keys. `rebindable_as` gives
/// it a name under which the player can choose other keys, and `with_hint` lists it in the key bar.
pub fn all_bindings() -> Vec<Binding<Command>> {
    let mut bindings = move_bindings(Command::Move).to_vec();
    bindings.extend([
        bind(Command::Help, "Help", &[Char('?'), F(1)]).rebindable_as("help").with_hint("help"),
        bind(Command::Quit, "Quit", &[Char('q')]).rebindable_as("quit").with_hint("quit"),
        bind(Command::Menu, "Menu", &[Char('m'), F(10)]).rebindable_as("menu").with_hint("menu"),
        bind(Command::Save, "Save", &[Char('v'), Ctrl('s'), F(2)])
            .rebindable_as("save")
            .with_hint("save"),
        bind(Command::Load, "Load", &[Char('o'), Ctrl('o'), F(3)])
            .rebindable_as("load")
            .with_hint("load"),
        bind(Command::New, "New", &[Char('n')]).rebindable_as("new").with_hint("new"),
        bind(HINT, "Hint", &[Char('i')]).rebindable_as("hint").with_hint("hint"),
        bind(UNDO, "Undo", &[Char('u')]).rebindable_as("undo").with_hint("undo"),
        bind(AUTO, "Auto", &[Char('p')]).rebindable_as("auto"),
        danger_binding(Command::Danger),
        bind(Command::Scores(None), "Top 5", &[Char('t'), F(6)]).rebindable_as("scores"),
        bind(Command::Zoom, "Zoom", &[Char('z')]).rebindable_as("zoom"),
    ]);
    bindings
}

/// Returns the bindings while the autopilot is on. The Auto button is then labelled Stop.
pub fn bindings_during_autopilot() -> Vec<Binding<Command>> {
    let mut bindings = all_bindings();
    bindings.retain(|binding| binding.command != AUTO);
    bindings.insert(
        0,
        bind(AUTO, "Stop", &[Char('p'), Key::Esc]).rebindable_as("auto").with_hint("stop"),
    );
    bindings
}

/// Returns the bindings once the game is over. The player can no longer move, but can still undo.
pub fn bindings_after_game() -> Vec<Binding<Command>> {
    let mut bindings = all_bindings();
    bindings.retain(|binding| !matches!(binding.command, Command::Move(_) | HINT | AUTO));
    bindings.insert(0, bind(Command::ShowResult, "Result", &[Key::Enter]).with_hint("result"));
    bindings
}

/// The entries that the maze adds to the menu that all the games share.
pub const MENU_ENTRIES: [(&str, Command); 9] = [
    ("Save", Command::Save),
    ("Load", Command::Load),
    ("Rules and keys", Command::Help),
    ("Top 5", Command::Scores(None)),
    ("Edit the rules", Command::Rules),
    ("Levels", Command::Levels),
    ("Daily calendar", Command::Calendar),
    ("Statistics", Command::Stats),
    ("New game", Command::New),
];

/// Returns the binding of a command that turns the danger overlay on or off.
pub fn danger_binding<C>(command: C) -> Binding<C> {
    bind(command, "Danger", &[Char('x')]).rebindable_as("danger").with_hint("danger")
}
