//! The kinds of enemy, and how each one moves. Their health, speed and damage are in the rules.

use serde::{Deserialize, Serialize};

use crate::model::realtime::Point;

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Breed {
    /// A small, weak enemy that comes straight at the player.
    Easy,
    /// A fast enemy that weaves from side to side.
    Medium,
    /// A large, slow enemy that stops and then lunges.
    Hard,
}

impl Breed {
    pub(crate) const COUNT: usize = 3;
    /// Every breed, in the order of declaration, so that `breed as usize` is its index.
    pub(crate) const ALL: [Self; Self::COUNT] = [Self::Easy, Self::Medium, Self::Hard];

    pub(super) fn movement(self) -> &'static dyn Movement {
        match self {
            Self::Easy => &Straight,
            Self::Medium => &Weave,
            Self::Hard => &Lunge,
        }
    }
}

/// How an enemy approaches the player.
pub(super) trait Movement {
    /// Returns the enemy's velocity for this tick. `direct` is the velocity that would take it
    /// straight to the player at its normal speed, and `age` is the ticks since it appeared.
    fn velocity(&self, direct: Point, age: u32) -> Point;
}

/// Heads straight for the player.
struct Straight;

impl Movement for Straight {
    fn velocity(&self, direct: Point, _age: u32) -> Point {
        direct
    }
}

/// Approaches the player along a sine wave, which repeats every 64 ticks.
struct Weave;

impl Weave {
    /// The greatest sideways speed, as a percentage of the forward speed.
    const AMPLITUDE_PERCENT: i32 = 70;
}

impl Movement for Weave {
    fn velocity(&self, direct: Point, age: u32) -> Point {
        let sideways_percent = Point::at_angle(age, Self::AMPLITUDE_PERCENT).y();
        direct + direct.perpendicular().scaled(sideways_percent, 100)
    }
}

/// Walks, stands still to warn the player, and then charges.
struct Lunge;

impl Lunge {
    const CYCLE_TICKS: u32 = 120;
    /// The ticks within a cycle on which the enemy stops, and on which it starts to charge.
    const STOP_TICK: u32 = 90;
    const CHARGE_TICK: u32 = 108;
    const CHARGE_SPEED_FACTOR: i32 = 4;
}

impl Movement for Lunge {
    fn velocity(&self, direct: Point, age: u32) -> Point {
        match age % Self::CYCLE_TICKS {
            ..Self::STOP_TICK => direct,
            Self::STOP_TICK..Self::CHARGE_TICK => Point::default(),
            Self::CHARGE_TICK.. => direct.scaled(Self::CHARGE_SPEED_FACTOR, 1),
        }
    }
}
