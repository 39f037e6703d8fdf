//! Keeps track of what is being held.

use std::time::Duration;

use ratatui::layout::Position;

use super::{Control, Controls, Tap};
use crate::kits::realtime::world_canvas::Viewport;
use crate::model::realtime::{Button, Point, Stick};

/// Two keys make a chord if they are pressed within this time.
const CHORD_TIME: Duration = Duration::from_millis(80);
/// The longest that a terminal waits before it starts to repeat a key that is held.
const MAX_REPEAT_DELAY: Duration = Duration::from_millis(700);
/// The longest time between two repeats after that.
const MAX_REPEAT_GAP: Duration = Duration::from_millis(120);

/// A key that is repeating steers for this many ticks after each repeat, which covers that gap.
const TICKS_PER_REPEAT: u32 = 4;

/// The keys and the mouse button that are being held.
#[derive(Default)]
pub struct InputState {
    /// The directions of the held keys, in the order in which they were pressed.
    held_directions: Vec<Point>,
    /// Those of them that end by themselves, each with the ticks that it has left.
    time_limits: Vec<(Point, u32)>,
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
    pub fn new(reports_releases: bool) -> Self {
        Self { reports_releases, ..Self::default() }
    }

    pub fn reports_releases(&self) -> bool {
        self.reports_releases
    }

    /// Records a key that was pressed at the time `now`. `tap` is only called if the terminal
    /// reports no releases. Returns the game's button that the key presses, if any.
    pub fn press(
        &mut self,
        control: Control,
        now: Duration,
        controls: &Controls,
        tap: impl FnOnce() -> Tap,
    ) -> Option<Button> {
        let button = if let Control::Press(button) = control { Some(button) } else { None };
        let Some(direction) = control.direction() else { return button };
        if self.reports_releases {
            self.let_go(direction);
            self.held_directions.push(direction);
            return button;
        }

        match tap() {
            // The button would never be released, so it must not replace the steering.
            Tap::Usual if button.is_some() => {}
            Tap::Usual if controls.has_diagonals => self.press_with_chords(direction, now),
            Tap::Usual => self.hold(direction, None),
            Tap::Presses(button) => {
                self.let_go(direction);
                return Some(button);
            }
            tap @ Tap::Switches => {
                self.tap(direction, tap, now);
                return None;
            }
            tap => self.tap(direction, tap, now),
        }
        button
    }

    fn tap(&mut self, direction: Point, tap: Tap, now: Duration) {
        let is_repeat = self.last_press.is_some_and(|last| {
            last.direction == direction && now.saturating_sub(last.time) <= MAX_REPEAT_GAP
        });
        self.last_press = Some(Press { direction, time: now, is_repeat });

        match tap {
            _ if is_repeat => self.hold(direction, Some(TICKS_PER_REPEAT)),
            Tap::Lasts(ticks) => self.hold(direction, Some(ticks)),
            // If this was really the first repeat, the second will undo it within a tick or two.
            Tap::Switches if self.held_directions.contains(&direction) => self.let_go(direction),
            _ => self.hold(direction, None),
        }
    }

    /// Holds a direction instead of its opposite, for a number of ticks or until further notice.
    fn hold(&mut self, direction: Point, ticks: Option<u32>) {
        self.let_go(direction);
        self.let_go(Point::default() - direction);
        self.held_directions.push(direction);
        if let Some(ticks) = ticks {
            self.time_limits.push((direction, ticks));
        }
    }

    fn let_go(&mut self, direction: Point) {
        self.held_directions.retain(|&held| held != direction);
        self.time_limits.retain(|&(limited, _)| limited != direction);
    }

    /// Counts a tick that has been played, and lets go of each direction whose time is up.
    pub fn count_tick(&mut self) {
        for (direction, ticks_left) in std::mem::take(&mut self.time_limits) {
            if ticks_left > 1 {
                self.time_limits.push((direction, ticks_left - 1));
            } else {
                self.let_go(direction);
            }
        }
    }

    /// Obeys the key for stopping. A jump that a tap began still goes to its full height.
    pub fn stop_steering(&mut self) {
        let up = Point::new(0, -1);
        let jump = self.time_limits.iter().find(|&&(direction, _)| direction == up).copied();
        self.stop();
        if let Some((direction, ticks_left)) = jump {
            self.hold(direction, Some(ticks_left));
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
        // Any keys that are still held will be released in their turn.
        self.time_limits.clear();
        if let Some(direction) = control.direction() {
            self.let_go(direction);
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
        self.time_limits.clear();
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
