//! The definitions of things. A *thing* is any kind of object other than a tile or the player, such
//! as an enemy, a coin or the exit.
//!
//! Things are defined in rules files, so the serialized keys here must not change.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::physics::{MAX_SPEED, Size};
use super::tile::Tile;
use crate::model::realtime::{OutOfRange, check_ranges};

/// One kind of object. Each instance of it in a game is an [`Actor`](super::Actor).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    /// The character that stands for the thing in a map.
    pub symbol: char,
    pub role: Role,
    pub size: Size,
    /// The points for collecting or killing it.
    #[serde(default)]
    pub points: u16,
    /// How many hits it survives.
    #[serde(default)]
    pub armour: u16,
    /// The chance, in percent, that it is left out wherever the map has it.
    #[serde(default)]
    pub rarity: u8,
    /// True if gravity acts on it and walls stop it. Otherwise it flies.
    #[serde(default)]
    pub falls: bool,
    /// How it moves. After the last step, the pattern starts again.
    #[serde(default)]
    pub pattern: Vec<Step>,
    /// If this is not empty, it replaces `pattern` once more than half of the armour is gone.
    #[serde(rename = "rage", default)]
    pub rage_pattern: Vec<Step>,
}

/// What happens when a thing touches the player or a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Hurts the player, and can be stomped on or shot.
    Enemy,
    /// An enemy that cannot be stomped on.
    Spiky,
    /// An enemy whose death ends the level.
    Boss,
    /// Hurts the player, and cannot be killed.
    Hazard,
    /// A hazard that breaks when it hits a wall, a floor or a ceiling.
    Bolt,
    /// The player's bullet.
    Shot,
    /// Can be stood on, and carries the player as it moves.
    Platform,
    /// A platform that disappears this many ticks after the player lands on it.
    Crumbling(u8),
    /// A platform that throws the player upward at this speed.
    Spring(u16),
    Coin,
    /// Gives an extra life.
    Life,
    /// Gives a power for this many ticks.
    Power(Power, u16),
    /// Becomes the point from which the player restarts after losing a life.
    Checkpoint,
    /// Ends the level.
    Exit,
}

/// A temporary ability that the player gets from a power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    /// Blocks the next hit.
    Shield,
    /// Fires three shots at a time.
    Spread,
    /// Attracts nearby coins.
    Magnet,
    /// Carries the player upward, and protects them from hits.
    Rocket,
}

/// One part of a thing's movement pattern. Speeds are in units per tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// How long the step lasts.
    pub ticks: NonZeroU16,
    /// The speed in the direction that the thing faces. Things in a map start facing left.
    #[serde(rename = "run", default)]
    pub run_speed: i16,
    /// The upward speed. A thing that falls jumps at this speed when the step begins.
    #[serde(rename = "rise", default)]
    pub rise_speed: i16,
    /// True if the thing turns to face the player when the step begins.
    #[serde(default)]
    pub turns: bool,
    /// If this is not 0, the thing *lurks*: it stays at the right edge of the view, and moves
    /// towards the player's height at this speed. That is how a missile takes aim.
    #[serde(rename = "lurks", default)]
    pub lurk_speed: u16,
    /// The symbol of a thing to fire when the step begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fires: Option<char>,
}

impl Role {
    /// Returns true if things with this role can be shot.
    pub fn is_enemy(self) -> bool {
        matches!(self, Self::Enemy | Self::Spiky | Self::Boss)
    }

    pub fn is_platform(self) -> bool {
        matches!(self, Self::Platform | Self::Crumbling(_) | Self::Spring(_))
    }

    pub fn is_power_up(self) -> bool {
        matches!(self, Self::Life | Self::Power(..))
    }
}

impl Power {
    /// Returns the lower-case name that rules files and JSON use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shield => "shield",
            Self::Spread => "spread",
            Self::Magnet => "magnet",
            Self::Rocket => "rocket",
        }
    }
}

impl Thing {
    /// Returns the step that an actor is on, given its age and the hits that it has taken, and how
    /// many ticks ago that step began. Returns `None` if the thing has no pattern.
    pub(super) fn current_step(&self, age: u32, hits: u16) -> Option<(&Step, u32)> {
        let is_raging = !self.rage_pattern.is_empty() && hits > self.armour / 2;
        let steps = if is_raging { &self.rage_pattern } else { &self.pattern };
        let duration = |step: &Step| u32::from(step.ticks.get());

        let cycle_ticks = steps.iter().map(duration).sum();
        let mut elapsed = age.checked_rem(cycle_ticks)?;
        for step in steps {
            if elapsed < duration(step) {
                return Some((step, elapsed));
            }
            elapsed -= duration(step);
        }
        None
    }

    /// Checks the numbers' ranges. `is_thing` says whether a character is the symbol of a thing.
    pub(super) fn validate(&self, is_thing: impl Fn(char) -> bool) -> Result<(), OutOfRange> {
        // In a map, `[` begins a heading and `;` begins a comment.
        let has_valid_symbol = self.symbol.is_ascii_graphic()
            && Tile::from_symbol(self.symbol).is_none()
            && !matches!(self.symbol, '[' | ';');

        let steps = || self.pattern.iter().chain(&self.rage_pattern);
        let mut speeds: Vec<i32> = Vec::new();
        for step in steps() {
            speeds.extend([
                step.run_speed.into(),
                step.rise_speed.into(),
                i32::from(step.lurk_speed),
            ]);
        }
        if let Role::Spring(speed) = self.role {
            speeds.push(speed.into());
        }

        check_ranges(&[
            ("the symbol (ASCII, and not used by a tile)", has_valid_symbol),
            ("the size (1 to 40)", self.size.is_within(40)),
            ("the number of steps (up to 100)", steps().count() <= 100),
            ("a speed (up to 3000)", speeds.iter().all(|speed| speed.abs() <= MAX_SPEED)),
            (
                "what it fires (a thing's symbol)",
                steps().filter_map(|step| step.fires).all(is_thing),
            ),
        ])
    }
}
