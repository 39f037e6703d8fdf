//! The commands of the playing screen, with their keys and their menu.

use super::offer::{self, OfferCommand};
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::input::Control;
use crate::tui::Key::{self, Char, Ctrl, F};
use crate::tui::commands::{Binding, bind};

/// Something that the player can ask of the playing screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Steers, or presses one of the game's buttons.
    Control(Control),
    Offer(OfferCommand),
    TogglePause,
    Menu,
    Help,
    Save,
    Load,
    Scores,
    EditRules,
    /// Goes back to the title screen.
    Title,
    /// Starts a new game on a new seed.
    PlayAgain,
    /// Starts a new game on the same seed.
    Retry,
    Quit,
}

/// The entries of the menu popup.
pub const MENU: [(&str, Command); 6] = [
    ("Save", Command::Save),
    ("Load", Command::Load),
    ("Rules and keys", Command::Help),
    ("Top 5", Command::Scores),
    ("Edit the rules", Command::EditRules),
    ("New game", Command::Title),
];

/// What the game is doing, which changes some of the bindings.
#[derive(Clone, Copy)]
pub enum PlayState {
    Running,
    Paused,
    /// It is waiting for the player to pick one of this many choices.
    Choosing(u8),
}

/// Returns the game's own controls, followed by the keys that all real-time games have.
pub fn bindings<G: RealTimeGame>(state: PlayState, has_releases: bool) -> Vec<Binding<Command>> {
    if let PlayState::Choosing(count) = state {
        let choices = offer::bindings(count).into_iter().map(|binding| binding.map(Command::Offer));
        let mut bindings: Vec<_> = choices.chain(common_bindings(state)).collect();
        bindings.retain(|binding| binding.command != Command::TogglePause);
        return bindings;
    }

    let own = control_bindings::<G>(has_releases).into_iter();
    let mut bindings: Vec<_> = own.map(|binding| binding.map(Command::Control)).collect();
    bindings.extend(common_bindings(state));
    // These come last, so that they take no key from a command that the player has rebound.
    if G::def().controls.has_diagonals {
        bindings.extend(diagonal_bindings().map(|binding| binding.map(Command::Control)));
    }
    bindings
}

/// Returns the game's keys for a terminal that reports key releases, or for one that does not.
pub fn control_bindings<G: RealTimeGame>(has_releases: bool) -> Vec<Binding<Control>> {
    let keys = G::TAP_KEYS.filter(|_| !has_releases).unwrap_or(G::def().controls.keys);
    keys()
}

/// Returns the keys at the corners of the number pad, with Num Lock on and off.
pub fn diagonal_bindings() -> [Binding<Control>; 4] {
    let steer = Control::Steer;
    [
        bind(steer(-1, -1), "↑←", &[Char('7'), Key::Home]),
        bind(steer(1, -1), "↑→", &[Char('9'), Key::PageUp]),
        bind(steer(-1, 1), "↓←", &[Char('1'), Key::End]),
        bind(steer(1, 1), "↓→", &[Char('3'), Key::PageDown]),
    ]
}

fn common_bindings(state: PlayState) -> [Binding<Command>; 6] {
    let (pause_label, pause_hint) = match state {
        PlayState::Paused => ("Resume", "resume"),
        _ => ("Pause", "pause"),
    };
    let quit = match state {
        // A letter would be too easy to hit by accident while steering.
        PlayState::Running | PlayState::Choosing(_) => bind(Command::Quit, "Quit", &[]),
        PlayState::Paused => bind(Command::Quit, "Quit", &[Char('q')]).rebindable_as("quit"),
    };
    [
        bind(Command::Menu, "Menu", &[Char('m'), F(10), Key::Esc])
            .rebindable_as("menu")
            .with_hint("menu"),
        bind(Command::TogglePause, pause_label, &[Char('p'), Key::Enter])
            .rebindable_as("pause")
            .with_hint(pause_hint),
        bind(Command::Help, "Help", &[Char('?'), F(1)]).rebindable_as("help").with_hint("help"),
        quit.with_hint("quit"),
        bind(Command::Save, "Save", &[Char('v'), Ctrl('s'), F(2)]).rebindable_as("save"),
        bind(Command::Load, "Load", &[Char('o'), Ctrl('o'), F(3)]).rebindable_as("load"),
    ]
}
