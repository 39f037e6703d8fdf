//! Key bindings and mouse helpers from which each scroller builds its controls, and what a tap
//! means on a terminal that reports no key releases.

use super::engine::{Lift, World, taps};
use crate::kits::realtime::input::{Control, Tap};
use crate::model::realtime::{Button, Point};
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};

pub const JUMP: Control = Control::Press(Button::Jump);
/// Starts to climb, without the short burst of a press of jump.
pub const CLIMB: Control = Control::Steer(0, -1);
pub const FIRE: Control = Control::Press(Button::Fire);

/// The player stops when the pointer is closer than this, instead of jittering around it.
const POINTER_DEAD_ZONE: i32 = 2 * Point::PIXEL;

pub fn tap(world: &World, control: Control) -> Tap {
    let stats = world.player_stats();
    match (control, stats.lift) {
        (JUMP, Lift::Thrust(_)) => Tap::Switches,
        (CLIMB, Lift::Thrust(_)) => Tap::Starts,
        (JUMP, Lift::Jump) if stats.has_variable_jump() => Tap::Lasts(taps::full_jump_ticks(world)),
        (JUMP | CLIMB, _) => Tap::Presses(Button::Jump),
        (Control::Steer(direction, _), Lift::Bounce) => {
            Tap::Lasts(taps::ticks_to_next_platform(world, direction))
        }
        _ => Tap::Usual,
    }
}

/// Returns the bindings for left and right. `hint` is the hint bar's word for moving.
pub fn steering_keys(hint: &'static str) -> [Binding<Control>; 2] {
    [
        bind(Control::Steer(-1, 0), "Left", &[Key::Left, Char('a')])
            .rebindable_as("left")
            .with_hint(hint),
        bind(Control::Steer(1, 0), "Right", &[Key::Right, Char('d')])
            .rebindable_as("right")
            .with_hint(hint),
    ]
}

pub fn stop_key(label: &'static str) -> Binding<Control> {
    bind(Control::Stop, label, &[Key::Down, Char('s')]).rebindable_as("down")
}

pub fn fire_key() -> Binding<Control> {
    bind(FIRE, "Fire", &[Char('f'), Char('x')]).rebindable_as("fire")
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
