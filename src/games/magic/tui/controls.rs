//! How the keys and the mouse steer the player.

use crate::kits::realtime::input::{Control, Controls};
use crate::model::realtime::{Point, Stick};
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};

/// The player stops when the pointer is closer than this, instead of jittering around it.
const POINTER_DEAD_ZONE: i32 = Point::PIXEL;

pub const CONTROLS: Controls = Controls {
    keys: key_bindings,
    steer_to_pointer: steer_towards_pointer,
    has_diagonals: true,
    click_button: None,
    help: "Hold a key to move, or two for a diagonal. If your terminal cannot report key releases, \
           you keep going until you turn or stop; for a diagonal, press two keys together, or one \
           of 7 9 1 3. You can also hold the mouse button to steer. F9 mutes.",
};

fn key_bindings() -> Vec<Binding<Control>> {
    vec![
        bind(Control::Steer(-1, 0), "Left", &[Key::Left, Char('a')])
            .rebindable_as("left")
            .with_hint("move"),
        bind(Control::Steer(0, -1), "Up", &[Key::Up, Char('w')])
            .rebindable_as("up")
            .with_hint("move"),
        bind(Control::Steer(0, 1), "Down", &[Key::Down, Char('s')])
            .rebindable_as("down")
            .with_hint("move"),
        bind(Control::Steer(1, 0), "Right", &[Key::Right, Char('d')])
            .rebindable_as("right")
            .with_hint("move"),
        bind(Control::Stop, "Stop", &[Char(' ')]).with_hint("stop"),
    ]
}

/// Returns the direction to move in while the mouse button is held at `offset` from the player.
fn steer_towards_pointer(offset: Point) -> Stick {
    if offset.square() < i64::from(POINTER_DEAD_ZONE).pow(2) {
        Stick::default()
    } else {
        Stick::toward(offset)
    }
}
