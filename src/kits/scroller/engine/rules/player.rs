//! The numbers that decide how the player moves, on foot or in a vehicle.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::kits::scroller::engine::is_default;
use crate::kits::scroller::engine::physics::{MAX_SPEED, Size};
use crate::model::realtime::{OutOfRange, check_ranges};

pub(super) const MAX_HEARTS: u8 = 9;

/// The player's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerStats {
    /// The number of lives at the start.
    pub lives: NonZeroU8,
    pub size: Size,
    /// The horizontal speed at the start of the game.
    #[serde(rename = "run")]
    pub start_speed: u16,
    /// How much the horizontal speed grows in ten seconds.
    #[serde(rename = "haste")]
    pub speed_growth: u16,
    /// The limit on the horizontal speed.
    #[serde(rename = "top")]
    pub top_speed: u16,
    /// The downward speed that is added on each tick. It also applies to things that fall.
    pub gravity: u16,
    #[serde(rename = "fall")]
    pub max_fall_speed: u16,
    pub lift: Lift,
    /// The upward speed of a jump, a flap or a bounce, or the limit that thrust builds up to.
    #[serde(rename = "rise")]
    pub rise_speed: u16,
    /// How long a button press is remembered, so that a jump just before landing still works.
    #[serde(rename = "early")]
    pub input_buffer_ticks: u8,
    /// How long after running off a ledge a jump still works. This is known as "coyote time".
    #[serde(rename = "late")]
    pub coyote_ticks: u8,
    /// How long the player cannot be hurt after a hit.
    #[serde(rename = "grace")]
    pub invulnerable_ticks: u8,
    /// The symbol of the thing that the player fires, if they can fire.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shot: Option<char>,
    /// The least time between shots.
    #[serde(rename = "reload", default)]
    pub reload_ticks: u8,
    /// How many hits it takes to lose a life. With 0, it takes one, and no hearts are shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hearts: u8,
    /// If this is not 0, a jump slows to this upward speed as soon as its key is released.
    #[serde(rename = "release", default, skip_serializing_if = "is_default")]
    pub released_rise_speed: u16,
}

/// How the player goes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lift {
    /// The jump button works when the player is on the ground.
    Jump,
    /// The jump button also works in the air.
    Flap,
    /// The player jumps automatically on landing. There is no jump button.
    Bounce,
    /// The jump button adds this much upward speed on each tick.
    Thrust(u16),
    /// The jump button reverses gravity.
    Flip,
}

/// How a vehicle flies. These numbers replace the player's own while they ride it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ride {
    pub lift: Lift,
    pub gravity: u16,
    #[serde(rename = "fall")]
    pub max_fall_speed: u16,
    #[serde(rename = "rise")]
    pub rise_speed: u16,
}

impl PlayerStats {
    /// Returns a vertical velocity after one tick of gravity.
    pub fn apply_gravity(&self, velocity_y: i32) -> i32 {
        (velocity_y + i32::from(self.gravity)).min(self.max_fall_speed.into())
    }

    /// Returns true if a jump is higher the longer its key is held.
    pub fn has_variable_jump(&self) -> bool {
        self.lift == Lift::Jump && self.released_rise_speed > 0
    }

    /// Returns the numbers as they are while the player is in a vehicle.
    pub fn riding(self, Ride { lift, gravity, max_fall_speed, rise_speed }: Ride) -> Self {
        Self { lift, gravity, max_fall_speed, rise_speed, ..self }
    }

    /// Checks the numbers' ranges. `is_thing` says whether a character is the symbol of a thing.
    pub(super) fn validate(&self, is_thing: impl Fn(char) -> bool) -> Result<(), OutOfRange> {
        let speeds =
            [self.start_speed, self.top_speed, self.gravity, self.max_fall_speed, self.rise_speed];
        check_ranges(&[
            ("a speed (up to 3000)", speeds.iter().all(|&speed| i32::from(speed) <= MAX_SPEED)),
            ("the size (1 to 8)", self.size.is_within(8)),
            ("early or late (up to 30)", self.input_buffer_ticks <= 30 && self.coyote_ticks <= 30),
            ("hearts (up to 9)", self.hearts <= MAX_HEARTS),
            ("the shot (a thing's symbol)", self.shot.is_none_or(is_thing)),
        ])
    }
}
