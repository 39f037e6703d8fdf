//! The help page of the arcade's own screens.

use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};
use crate::tui::popups::PagePopup;
use crate::tui::screen::Context;

const PARAGRAPHS: [&str; 4] = [
    "Choose a game in the game centre by its number, or press r to race other players or bots.",
    "Each game opens in its own tab. Ctrl-N and Ctrl-P switch tabs. In a game, ? shows its rules \
     and keys, and m opens its menu.",
    "A profile keeps your coins, best scores and preferences. A guest loses those on leaving.",
    "Tab or the arrows move between buttons, and Enter presses one. Esc closes a popup, and F9 \
     turns sound on or off.",
];

/// Returns the binding of a command that opens the help.
pub fn binding<C>(command: C) -> Binding<C> {
    bind(command, "Help", &[Char('?'), Key::F(1)]).with_hint("help")
}

pub fn open(cx: &mut Context) {
    cx.open(PagePopup::with_paragraphs("The arcade", &PARAGRAPHS));
}
