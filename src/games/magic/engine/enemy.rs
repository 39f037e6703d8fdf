//! The kinds of enemy. Each says only how it moves; its numbers are in the rules.

use serde::{Deserialize, Serialize};

use crate::model::realtime::Point;

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Breed {
    /// Small and weak. It comes straight on.
    Easy,
    /// Quick. It weaves.
    Medium,
    /// Large and slow. It lunges.
    Hard,
}

pub(super) trait Movement {
    /// Its step in one tick, given the step that leads straight to the player.
    fn step(&self, straight: Point, age: u32) -> Point;
}

struct Plod;
struct Weave;
struct Lunge;

impl Movement for Plod {
    fn step(&self, straight: Point, _age: u32) -> Point {
        straight
    }
}

impl Movement for Weave {
    fn step(&self, straight: Point, age: u32) -> Point {
        straight + straight.sideways().times(Point::at_angle(age, 70).y(), 100)
    }
}

impl Movement for Lunge {
    fn step(&self, straight: Point, age: u32) -> Point {
        // It stands still first, as a warning.
        match age % 120 {
            ..90 => straight,
            90..108 => Point::default(),
            108.. => straight.times(4, 1),
        }
    }
}

impl Breed {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(super) fn gait(self) -> &'static dyn Movement {
        match self {
            Self::Easy => &Plod,
            Self::Medium => &Weave,
            Self::Hard => &Lunge,
        }
    }
}
