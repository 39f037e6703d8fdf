//! Turning keys and the mouse into a [`Stick`], the direction in which the player is steering.
//!
//! Many terminals never report that a key was released, so holding a key cannot be told from
//! tapping it. In those, a key steers until another one is pressed. Once a release has been
//! reported, keys steer only for as long as they are held.
//!
//! Without releases, a diagonal is a *chord*: two keys that are pressed at almost the same moment.

use std::time::Duration;

use ratatui::layout::Position;

use super::world_canvas::Viewport;
use crate::model::realtime::{Button, Point, Stick};
use crate::tui::commands::Binding;

/// Two keys make a chord if they are pressed within this time.
const CHORD_TIME: Duration = Duration::from_millis(80);
/// The longest that a terminal waits before it starts to repeat a key that is held.
const MAX_REPEAT_DELAY: Duration = Duration::from_millis(700);
/// The longest time between two repeats after that.
const MAX_REPEAT_GAP: Duration = Duration::from_millis(120);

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

/// The keys and the mouse button that are being held.
#[derive(Default)]
pub struct InputState {
    /// The directions of the held keys, in the order in which they were pressed.
    held_directions: Vec<Point>,
    /// True once the terminal has reported the release of a key.
    reports_releases: bool,
    /// Where the mouse is, while its button is held.
    pointer: Option<Position>,
    last_press: Option<Press>,
}

/// A press of a steering key, on a terminal that reports no releases.
#[derive(Clone, Copy)]
struct Press {
    direction: Point,
    time: Duration,
    /// True if the terminal seems to have sent it because the key is being held.
    is_repeat: bool,
}

impl InputState {
    /// Records a key that was pressed at the time `now`.
    pub fn press(&mut self, control: Control, now: Duration, controls: &Controls) {
        let Some(direction) = control.direction() else { return };
        if self.reports_releases {
            self.held_directions.retain(|&held| held != direction);
            self.held_directions.push(direction);
        } else if matches!(control, Control::Press(_)) {
            // The button would never be released, so it must not replace the steering.
        } else if controls.has_diagonals {
            self.press_with_chords(direction, now);
        } else {
            self.held_directions = vec![direction];
        }
    }

    fn press_with_chords(&mut self, direction: Point, now: Duration) {
        let mut is_repeat = false;
        let mut is_chord = false;
        if let Some(last) = self.last_press {
            let gap = now.saturating_sub(last.time);
            // A terminal repeats only the second key of a chord, which must not end the chord.
            let is_first_after_chord = self.held_directions.len() == 2 && !last.is_repeat;
            let max_gap = if is_first_after_chord { MAX_REPEAT_DELAY } else { MAX_REPEAT_GAP };
            is_repeat = direction == last.direction && gap <= max_gap;
            let is_at_right_angles = direction.dot(last.direction) == 0;
            is_chord = !last.is_repeat
                && gap <= CHORD_TIME
                && is_at_right_angles
                && direction.square() == 1;
            if is_chord {
                self.held_directions = vec![last.direction, direction];
            }
        }
        if !is_repeat && !is_chord {
            self.held_directions = vec![direction];
        }
        self.last_press = Some(Press { direction, time: now, is_repeat });
    }

    pub fn release(&mut self, control: Control) {
        self.reports_releases = true;
        if let Some(direction) = control.direction() {
            self.held_directions.retain(|&held| held != direction);
        }
    }

    /// Records where the mouse button is held, or with `None` that it has been released. Using the
    /// mouse cancels any steering by keys.
    ///
    /// Returns true if the button has just been pressed.
    pub fn set_pointer(&mut self, pointer: Option<Position>) -> bool {
        let was_held = self.pointer.is_some();
        let is_held = pointer.is_some();
        if was_held || is_held {
            self.stop();
        }
        self.pointer = pointer;
        is_held && !was_held
    }

    /// Stops steering, as if every key and the mouse button had been released.
    pub fn stop(&mut self) {
        self.held_directions.clear();
        self.last_press = None;
        self.pointer = None;
    }

    /// Returns how the player is steering. `player` is their position in the part of the world that
    /// the game draws.
    pub fn stick(&self, player: Point, viewport: Viewport, controls: &Controls) -> Stick {
        match self.pointer {
            Some(cell) => (controls.steer_to_pointer)(viewport.world_position(cell) - player),
            None => Stick::new(self.steering_along(Point::x), self.steering_along(Point::y)),
        }
    }

    /// Returns the keys' steering along one axis. Of two opposite keys, the later one counts.
    fn steering_along(&self, axis: fn(Point) -> i32) -> i32 {
        self.held_directions.iter().copied().map(axis).rfind(|&value| value != 0).unwrap_or(0)
    }
}
