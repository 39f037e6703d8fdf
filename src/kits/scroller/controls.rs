//! The pieces from which each scroller makes its controls.

use crate::kits::realtime::input::Control;
use crate::model::realtime::{Button, Point};
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};

pub const JUMP: Control = Control::Press(Button::Jump);

pub const FIRE: Control = Control::Press(Button::Fire);

pub fn steering(verb: &'static str) -> [Binding<Control>; 3] {
    [
        bind(Control::Steer(-1, 0), "Left", &[Key::Left, Char('a')]).named("left").hinted(verb),
        bind(Control::Steer(1, 0), "Right", &[Key::Right, Char('d')]).named("right").hinted(verb),
        bind(Control::Stop, "Stop", &[Key::Down, Char('s')]).named("down").hinted("stop"),
    ]
}

/// The keys for up, and Space, which stays whatever keys the player chooses.
pub fn upward(control: Control, label: &'static str, hint: &'static str) -> [Binding<Control>; 2] {
    [
        bind(control, label, &[Key::Up, Char('w')]).named("up").hinted(hint),
        bind(control, "", &[Char(' ')]).hinted(hint),
    ]
}

/// Which way to go for a pointer, which need not be exactly over the player to stop them.
pub fn sideways(way: Point) -> i32 {
    way.x() / (2 * Point::PIXEL)
}
