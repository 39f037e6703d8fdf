//! From keys and the mouse to a stick.
//!
//! A terminal that never says when a key comes up cannot tell holding from tapping. There a key
//! steers until another does. Once a release has been seen, keys steer for as long as they are held.

use ratatui::layout::Position;

use super::lens::Aim;
use crate::engine::live::{Point, Stick};

#[derive(Default)]
pub struct Pad {
    /// The directions that are held, the latest last.
    held: Vec<Point>,
    has_releases: bool,
    pointer: Option<Position>,
}

impl Pad {
    pub fn press(&mut self, way: Point) {
        self.held.retain(|&it| self.has_releases && it != way);
        self.held.push(way);
    }

    pub fn release(&mut self, way: Point) {
        self.has_releases = true;
        self.held.retain(|&it| it != way);
    }

    pub fn point(&mut self, at: Option<Position>) {
        if at.or(self.pointer).is_some() {
            self.held.clear();
        }
        self.pointer = at;
    }

    pub fn stop(&mut self) {
        (self.held, self.pointer) = Default::default();
    }

    pub fn stick(&self, player: Point, aim: Aim) -> Stick {
        // Of two opposite keys, the later counts.
        let along = |axis: fn(Point) -> i32| {
            self.held.iter().copied().map(axis).rfind(|&it| it != 0).unwrap_or(0)
        };
        match self.pointer.map(|cell| aim.place_of(cell) - player) {
            Some(way) if way.square() < i64::from(Point::PIXEL).pow(2) => Stick::default(),
            Some(way) => Stick::toward(way),
            None => Stick::new(along(Point::x), along(Point::y)),
        }
    }
}
