//! The keys that move a player over a grid.

use super::engine::Direction::{self, Down, Left, Right, Up};
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};

/// Returns the bindings for left, up, down and right.
pub fn move_bindings<C>(command: fn(Direction) -> C) -> [Binding<C>; 4] {
    [
        bind(command(Left), "Left", &[Key::Left, Char('a'), Char('h')]).rebindable_as("left"),
        bind(command(Up), "Up", &[Key::Up, Char('w'), Char('k')]).rebindable_as("up"),
        bind(command(Down), "Down", &[Key::Down, Char('s'), Char('j')]).rebindable_as("down"),
        bind(command(Right), "Right", &[Key::Right, Char('d'), Char('l')]).rebindable_as("right"),
    ]
    .map(|binding| binding.with_hint("move"))
}
