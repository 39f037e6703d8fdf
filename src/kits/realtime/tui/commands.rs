//! What can be done in a real-time game, and by which keys.

use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::input::Control;
use crate::tui::Key::{self, Char, Ctrl, F};
use crate::tui::commands::{Binding, bind};

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Control(Control),
    Pause,
    Menu,
    Help,
    Save,
    Load,
    Scores,
    Rules,
    Title,
    Again,
    Retry,
    Quit,
}

pub const MENU: [(&str, Command); 6] = [
    ("Save", Command::Save),
    ("Load", Command::Load),
    ("Rules and keys", Command::Help),
    ("High scores", Command::Scores),
    ("Edit the rules", Command::Rules),
    ("New game", Command::Title),
];

pub fn commands<G: RealTimeGame>(is_running: bool) -> Vec<Binding<Command>> {
    let (label, word) = if is_running { ("Pause", "pause") } else { ("Go on", "go on") };
    let own = (G::def().controls.keys)().into_iter().map(|it| it.map(Command::Control));
    own.chain([
        bind(Command::Menu, "Menu", &[Char('m'), F(10), Key::Esc]).named("menu").hinted("menu"),
        bind(Command::Pause, label, &[Char('p'), Key::Enter]).hinted(word),
        bind(Command::Help, "Help", &[Char('?'), F(1)]).named("help").hinted("help"),
        // A letter would be too easy to hit while steering.
        bind(Command::Quit, "Quit", if is_running { &[] } else { &[Char('q')] }).hinted("quit"),
        bind(Command::Save, "Save", &[Char('v'), Ctrl('s'), F(2)]).named("save"),
        bind(Command::Load, "Load", &[Char('o'), Ctrl('o'), F(3)]).named("load"),
    ])
    .collect()
}
