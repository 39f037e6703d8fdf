//! Turning keys and the mouse into a [`Stick`], the direction in which the player is steering.
//!
//! Many terminals never report that a key was released, so holding a key cannot be told from
//! tapping it. In those, a key steers until another one is pressed, unless the game gives its
//! [`Tap`] another meaning. Once a release has been reported,
//! keys steer only for as long as they are held.
//!
//! Without releases, a diagonal is a *chord*: two keys that are pressed at almost the same moment.

mod state;

pub use state::InputState;

use crate::model::realtime::{Button, Point, Stick};
use crate::tui::commands::Binding;

/// What a press of a key means, on a terminal that reports no releases.
///
/// Such a terminal sends a key that is held once, says nothing for 250 to 660 ms, and then repeats
/// it quickly. So a tap must have an effect that lasts through that silence. Once a key is
/// repeating, all but `Usual` end soon after the repeats do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    /// A direction lasts until another is pressed, and a button is pressed just once.
    Usual,
    /// The key counts as held for this many ticks.
    Lasts(u32),
    /// The key counts as held until the player stops.
    Starts,
    /// The key counts as held until it is tapped again.
    Switches,
    /// The key presses this button just once, and is no longer held.
    Presses(Button),
}

/// How the keyboard and the mouse control one game.
#[derive(Clone, Copy)]
pub struct Controls {
    /// Returns the keys that move the player.
    pub keys: fn() -> Vec<Binding<Control>>,
    /// Returns how to steer while the mouse button is held, given the offset from the player to the
    /// pointer in world units.
    pub steer_to_pointer: fn(Point) -> Stick,
    /// True if the player can move in eight directions. The kit then adds keys for the diagonals.
    pub has_diagonals: bool,
    /// The game's button that a mouse click presses, if any.
    pub click_button: Option<Button>,
    /// A paragraph about the controls, for the help.
    pub help: &'static str,
}

/// What a key does to the player.
#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    /// Steers along `x` and `y`, each of which is -1, 0 or 1. `y` grows downward.
    Steer(i32, i32),
    /// Stops all steering.
    Stop,
    Press(Button),
}

impl Control {
    /// Returns the direction in which this steers while its key is held. Holding jump steers up.
    fn direction(self) -> Option<Point> {
        match self {
            Self::Steer(x, y) => Some(Point::new(x, y)),
            Self::Press(Button::Jump) => Some(Point::new(0, -1)),
            _ => None,
        }
    }
}
