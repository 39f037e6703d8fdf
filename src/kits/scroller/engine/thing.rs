//! The kinds of thing in a game. A role says what touching one does, and a pattern how it moves.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::course::Tile;
use super::physics::{FASTEST, Size};
use crate::model::realtime::{OutOfRange, check};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    /// What stands for it in a map.
    pub symbol: char,
    pub role: Role,
    pub size: Size,
    #[serde(default)]
    pub points: u16,
    /// The hits that it survives.
    #[serde(default)]
    pub armour: u16,
    /// The percentage of its places in which it is absent.
    #[serde(default)]
    pub rarity: u8,
    /// Whether gravity and walls act on it. Anything else flies.
    #[serde(default)]
    pub falls: bool,
    /// Its steps, which come round for ever.
    #[serde(default)]
    pub pattern: Vec<Step>,
    /// What takes their place once half its armour is gone.
    #[serde(default)]
    pub rage: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It hurts, and can be stomped or shot.
    Enemy,
    /// An enemy that cannot be stomped.
    Spiky,
    /// An enemy whose death ends the level.
    Boss,
    /// It hurts, and nothing hurts it.
    Hazard,
    /// A hazard that breaks on a wall.
    Bolt,
    /// The player's.
    Shot,
    Platform,
    /// A platform that goes so many ticks after it is landed on.
    Crumbling(u8),
    /// A platform that throws the player up at this speed.
    Spring(u16),
    Coin,
    Life,
    /// It gives a power for so many ticks.
    Power(Power, u16),
    Checkpoint,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    /// It takes the next hurt.
    Shield,
    /// Three shots at a time.
    Spread,
    /// Coins come to the player.
    Magnet,
    /// It carries the player up, unharmed.
    Rocket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub ticks: NonZeroU16,
    /// Its speed the way that it faces, which at first is left.
    #[serde(default)]
    pub run: i16,
    /// Its speed upward or, if it falls, that of a jump as the step begins.
    #[serde(default)]
    pub rise: i16,
    /// Whether it turns to the player as the step begins.
    #[serde(default)]
    pub turns: bool,
    /// If it is not 0, it keeps to the right of the view, and seeks the player's height at this speed.
    #[serde(default)]
    pub lurks: u16,
    /// The symbol of what it fires as the step begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fires: Option<char>,
}

impl Role {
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
    pub fn name(self) -> &'static str {
        ["shield", "spread", "magnet", "rocket"][self as usize]
    }
}

impl Thing {
    /// The step that one of this age is in after so many hits, and whether it has just begun.
    pub(super) fn step(&self, age: u32, hits: u16) -> Option<(&Step, bool)> {
        let is_raging = !self.rage.is_empty() && hits > self.armour / 2;
        let steps = if is_raging { &self.rage } else { &self.pattern };
        let length = |step: &Step| u32::from(step.ticks.get());
        let mut within = age.checked_rem(steps.iter().map(length).sum())?;
        steps.iter().find_map(|step| match within.checked_sub(length(step)) {
            Some(rest) => {
                within = rest;
                None
            }
            None => Some((step, within == 0)),
        })
    }

    pub(super) fn check(&self, is_known: impl Fn(char) -> bool) -> Result<(), OutOfRange> {
        let steps = || self.pattern.iter().chain(&self.rage);
        let launch = if let Role::Spring(speed) = self.role { speed.into() } else { 0 };
        let speeds = steps().flat_map(|it| [it.run.into(), it.rise.into(), it.lurks.into()]);
        let is_free = self.symbol.is_ascii_graphic() && Tile::of(self.symbol).is_none();
        check(&[
            ("the symbol (in ASCII, and no tile's)", is_free && !"[;".contains(self.symbol)),
            ("the size (1 to 40)", self.size.is_within(40)),
            ("the number of steps (up to 100)", steps().count() <= 100),
            ("a speed (up to 3000)", speeds.chain([launch]).all(|it: i32| it.abs() <= FASTEST)),
            ("what it fires (a thing's symbol)", steps().filter_map(|it| it.fires).all(is_known)),
        ])
    }
}
