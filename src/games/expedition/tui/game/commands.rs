//! The commands of the game screen, and the keys that give them.

use crate::games::expedition::engine::{Direction, Position};
use crate::kits::grid::Assist;
use crate::kits::grid::keys::move_bindings;
use crate::tui::Key::{self, Char, Ctrl, F};
use crate::tui::commands::{Binding, bind, bind_to_numbers};

/// Something that the player can ask the game screen to do, with a key, a button or a popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Moves the player or the cursor, or aims a gadget.
    Direction(Direction),
    /// A click on a cell of the board.
    Cell(Position),
    Wait,
    /// Uses the gadget in a slot, or starts to aim it.
    Gadget(u8),
    /// Puts the cursor on the next enemy or exit.
    Look,
    /// Stops looking, aiming or the autopilot.
    Cancel,
    /// Picks the choice with this number.
    Pick(u8),
    PickSelected,
    Build,
    /// Asks for an assist. The first one in a run opens a confirmation.
    Assist(Assist),
    ConfirmedAssist(Assist),
    Help,
    Menu,
    Save,
    Load,
    Scores,
    Stats,
    ShowResult,
    /// Watches the run that has just ended.
    Replay,
    /// Opens the start screen.
    New,
    PlayAgain,
    Quit,
}

impl Command {
    /// Returns true for the commands that a race has too.
    pub fn is_for_playing(self) -> bool {
        matches!(
            self,
            Self::Direction(_)
                | Self::Cell(_)
                | Self::Wait
                | Self::Gadget(_)
                | Self::Look
                | Self::Cancel
                | Self::Pick(_)
                | Self::PickSelected
                | Self::Build
        )
    }
}

pub const HINT: Command = Command::Assist(Assist::Hint);
const UNDO: Command = Command::Assist(Assist::Undo);
const AUTO: Command = Command::Assist(Assist::Auto);

/// Returns the bindings whose keys are chosen for Expedition alone.
pub fn own_bindings() -> Vec<Binding<Command>> {
    vec![
        bind(Command::Wait, "Wait", &[Char('.')]).rebindable_as("wait").with_hint("wait"),
        bind(Command::Gadget(1), "Gadget", &[Char('1')])
            .rebindable_as("gadget1")
            .with_hint("gadget"),
        bind(Command::Gadget(2), "Gadget", &[Char('2')])
            .rebindable_as("gadget2")
            .with_hint("gadget"),
        bind(Command::Look, "Look", &[Char('e')]).rebindable_as("look").with_hint("look"),
        bind(Command::Build, "Bag", &[Char('b')]).rebindable_as("bag").with_hint("bag"),
    ]
}

/// Returns the bindings that work whatever the player is doing.
fn general_bindings() -> Vec<Binding<Command>> {
    vec![
        bind(Command::Help, "Help", &[Char('?'), F(1)]).rebindable_as("help").with_hint("help"),
        bind(Command::Menu, "Menu", &[Char('m'), F(10)]).rebindable_as("menu").with_hint("menu"),
        bind(Command::Quit, "Quit", &[Char('q')]).rebindable_as("quit").with_hint("quit"),
        bind(Command::Save, "Save", &[Char('v'), Ctrl('s'), F(2)]).rebindable_as("save"),
        bind(Command::Load, "Load", &[Char('o'), Ctrl('o'), F(3)]).rebindable_as("load"),
        bind(Command::New, "New", &[Char('n')]).rebindable_as("new"),
        bind(Command::Scores, "Top 5", &[Char('t'), F(6)]).rebindable_as("scores"),
        bind(HINT, "Hint", &[Char('i')]).rebindable_as("hint"),
        bind(UNDO, "Undo", &[Char('u')]).rebindable_as("undo"),
        bind(AUTO, "Auto", &[Char('p')]).rebindable_as("auto"),
    ]
}

/// Returns the bindings for a floor that is being played.
pub fn all_bindings() -> Vec<Binding<Command>> {
    let mut bindings = move_bindings(Command::Direction).to_vec();
    bindings.extend(own_bindings());
    bindings.push(bind(Command::Wait, "", &[Char(' ')]));
    bindings.extend(general_bindings());
    bindings
}

/// Returns the bindings while the player is aiming or looking, or the autopilot is on. `verb` says
/// what the arrows do.
pub fn bindings_with_cancel(verb: &'static str) -> Vec<Binding<Command>> {
    let mut bindings = all_bindings();
    for binding in &mut bindings {
        if matches!(binding.command, Command::Direction(_)) {
            binding.hint = Some(verb);
        }
    }
    bindings.insert(0, bind(Command::Cancel, "Back", &[Key::Esc, Key::Enter]).with_hint("back"));
    bindings
}

/// Returns the bindings for an offer with this many choices.
pub fn bindings_for_offer(choices: usize) -> Vec<Binding<Command>> {
    let [_, up, down, _] = move_bindings(Command::Direction);
    let mut bindings = vec![
        up.with_hint("choose"),
        down.with_hint("choose"),
        bind(Command::PickSelected, "Take", &[Key::Enter]).with_hint("take"),
    ];
    bindings.extend(bind_to_numbers((1..).take(choices).map(Command::Pick)));
    bindings.extend(own_bindings().into_iter().filter(|binding| binding.command == Command::Build));
    bindings.extend(general_bindings());
    bindings
}

pub fn bindings_after_run() -> Vec<Binding<Command>> {
    let mut bindings = vec![bind(Command::ShowResult, "Result", &[Key::Enter]).with_hint("result")];
    bindings.extend(own_bindings().into_iter().filter(|binding| binding.command == Command::Build));
    bindings.extend(
        general_bindings().into_iter().filter(|binding| !matches!(binding.command, HINT | AUTO)),
    );
    bindings
}

/// The entries that Expedition adds to the menu that all the games share.
pub const MENU_ENTRIES: [(&str, Command); 9] = [
    ("Save", Command::Save),
    ("Load", Command::Load),
    ("Rules and keys", Command::Help),
    ("Top 5", Command::Scores),
    ("Statistics", Command::Stats),
    ("Hint", HINT),
    ("Undo", UNDO),
    ("Autopilot", AUTO),
    ("New run", Command::New),
];
