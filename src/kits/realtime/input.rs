//! From keys and the mouse to a stick.
//!
//! A terminal that never says when a key comes up cannot tell holding from tapping. There a key
//! steers until another does. Once a release has been seen, keys steer for as long as they are held.

use ratatui::layout::Position;

use super::world_canvas::Viewport;
use crate::model::realtime::{Button, Point, Stick};
use crate::tui::commands::Binding;

/// How a game is played.
#[derive(Clone, Copy)]
pub struct Controls {
    pub keys: fn() -> Vec<Binding<Control>>,
    /// The stick for a mouse button that is held so far from the player.
    pub lead: fn(Point) -> Stick,
    /// What the mouse button presses as it goes down.
    pub click: Option<Button>,
    /// For the help.
    pub advice: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    Steer(i32, i32),
    Stop,
    Press(Button),
}

impl Control {
    /// The direction that it stands for while it is held.
    fn way(self) -> Option<Point> {
        match self {
            Self::Steer(x, y) => Some(Point::new(x, y)),
            Self::Press(Button::Jump) => Some(Point::new(0, -1)),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct InputState {
    /// The directions that are held, the latest last.
    held: Vec<Point>,
    has_releases: bool,
    pointer: Option<Position>,
}

impl InputState {
    pub fn press(&mut self, control: Control) {
        match (control, control.way()) {
            // Without releases a button must leave the steering as it is.
            (Control::Press(_), _) if !self.has_releases => {}
            (_, Some(way)) => {
                self.held.retain(|&it| self.has_releases && it != way);
                self.held.push(way);
            }
            (_, None) => {}
        }
    }

    pub fn release(&mut self, control: Control) {
        self.has_releases = true;
        self.held.retain(|&it| Some(it) != control.way());
    }

    /// Returns whether the mouse button has just gone down.
    pub fn point(&mut self, at: Option<Position>) -> bool {
        if at.or(self.pointer).is_some() {
            self.held.clear();
        }
        std::mem::replace(&mut self.pointer, at).is_none() && at.is_some()
    }

    pub fn stop(&mut self) {
        (self.held, self.pointer) = Default::default();
    }

    pub fn stick(&self, player: Point, aim: Viewport, lead: fn(Point) -> Stick) -> Stick {
        // Of two opposite keys, the later counts.
        let along = |axis: fn(Point) -> i32| {
            self.held.iter().copied().map(axis).rfind(|&it| it != 0).unwrap_or(0)
        };
        match self.pointer.map(|cell| aim.place_of(cell) - player) {
            Some(way) => lead(way),
            None => Stick::new(along(Point::x), along(Point::y)),
        }
    }
}
