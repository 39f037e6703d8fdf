//! Key bindings and mouse helpers from which each scroller builds its controls.

use crate::kits::realtime::input::Control;
use crate::model::realtime::{Button, Point};
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};

pub const JUMP: Control = Control::Press(Button::Jump);
pub const FIRE: Control = Control::Press(Button::Fire);

/// The player stops when the pointer is closer than this, instead of jittering around it.
const POINTER_DEAD_ZONE: i32 = 2 * Point::PIXEL;

/// Returns the bindings for left, right and stop. `hint` is the hint bar's word for moving.
pub fn steering_keys(hint: &'static str) -> [Binding<Control>; 3] {
    [
        bind(Control::Steer(-1, 0), "Left", &[Key::Left, Char('a')])
            .rebindable_as("left")
            .with_hint(hint),
        bind(Control::Steer(1, 0), "Right", &[Key::Right, Char('d')])
            .rebindable_as("right")
            .with_hint(hint),
        bind(Control::Stop, "Stop", &[Key::Down, Char('s')])
            .rebindable_as("down")
            .with_hint("stop"),
    ]
}

/// Binds the up keys and Space to `control`. Space has a binding of its own, so that it still works
/// if the player chooses other keys for up.
pub fn up_keys(control: Control, label: &'static str, hint: &'static str) -> [Binding<Control>; 2] {
    [
        bind(control, label, &[Key::Up, Char('w')]).rebindable_as("up").with_hint(hint),
        bind(control, "", &[Char(' ')]).with_hint(hint),
    ]
}

/// Returns the direction to move in while the mouse button is held at `offset` from the player:
/// -1 for left, 1 for right, or 0 to stop.
pub fn pointer_direction(offset: Point) -> i32 {
    if offset.x().abs() < POINTER_DEAD_ZONE { 0 } else { offset.x().signum() }
}
