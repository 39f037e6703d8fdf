//! The definitions of things. A *thing* is any kind of object other than a tile or the player, such
//! as an enemy, a coin or the exit.
//!
//! Things are defined in rules files, so the serialized keys here must not change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::is_default;
use super::physics::{MAX_SPEED, Size};
use super::rules::Ride;
use super::step::Step;
use super::tile::is_free_symbol;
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
    /// The name of the sprite that shows it, if that is not its own name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprite: Option<String>,
    /// If this is not 0, the thing disappears at this age.
    #[serde(rename = "lasts", default, skip_serializing_if = "is_default")]
    pub lifetime: u16,
    /// Where it first appears, if not in its cell of the map or at the feet of what fired it.
    #[serde(rename = "enters", skip_serializing_if = "Option::is_none")]
    pub entrance: Option<Entrance>,

    /// The names of the attacks that it chooses from in each phase. If there are any phases, they
    /// replace the patterns.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phases: Vec<Vec<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacks: BTreeMap<String, Vec<Step>>,
    /// The most hits that it takes during one attack, if there is a limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<u16>,
    /// The symbol of a shot, which the player gains as a weapon by killing this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yields: Option<char>,

    /// For a shot, how many hits it counts as. It is always at least one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: u8,
    /// For a shot, the time before the next, if that is not the player's usual time.
    #[serde(rename = "reload", skip_serializing_if = "Option::is_none")]
    pub reload_ticks: Option<u8>,
    /// For a shot, true if three are fired at a time.
    #[serde(rename = "fan", default, skip_serializing_if = "is_default")]
    pub is_fan: bool,
    /// For a vehicle, how it flies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ride: Option<Ride>,
}

/// A place at which a thing can first appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entrance {
    /// At the top of the view, straight above the player.
    Above,
    /// Halfway across the view, at its usual height.
    Across,
    /// This many pixels higher than usual.
    Higher(u8),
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
    /// Gives back one heart.
    Heart,
    /// A level's hidden treasure.
    Secret,
    /// The player rides it until they are hit, which destroys it instead of hurting them.
    Vehicle,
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
    /// Makes jumps and bounces higher.
    Boots,
    /// Stops the flood.
    Frost,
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
        matches!(self, Self::Life | Self::Power(..) | Self::Heart | Self::Vehicle)
    }

    pub fn is_harmful(self) -> bool {
        self.is_enemy() || matches!(self, Self::Hazard | Self::Bolt)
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
            Self::Boots => "boots",
            Self::Frost => "frost",
        }
    }
}

impl Thing {
    /// Returns every step of the thing's patterns and attacks.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.pattern.iter().chain(&self.rage_pattern).chain(self.attacks.values().flatten())
    }

    /// Returns the index of the phase that the thing is in after `hits`. The phases share its
    /// health equally.
    pub fn phase(&self, hits: u16) -> usize {
        usize::from(hits.min(self.armour)) * self.phases.len() / (usize::from(self.armour) + 1)
    }

    /// Checks the numbers' ranges. `is_thing` says whether a character is the symbol of a thing.
    pub(super) fn validate(&self, is_thing: impl Fn(char) -> bool) -> Result<(), OutOfRange> {
        let mut speeds: Vec<u16> = self.steps().flat_map(Step::speeds).collect();
        if let Role::Spring(speed) = self.role {
            speeds.push(speed);
        }
        if let Some(ride) = self.ride {
            speeds.extend([ride.gravity, ride.max_fall_speed, ride.rise_speed]);
        }
        let is_valid_phase = |names: &Vec<String>| {
            !names.is_empty() && names.iter().all(|name| self.attacks.contains_key(name))
        };

        check_ranges(&[
            ("the symbol (ASCII, and not used by a tile)", is_free_symbol(self.symbol)),
            ("the size (1 to 80)", self.size.is_within(80)),
            ("the number of steps (up to 100)", self.steps().count() <= 100),
            ("a speed (up to 3000)", speeds.iter().all(|&speed| i32::from(speed) <= MAX_SPEED)),
            (
                "what it fires (a thing's symbol)",
                self.steps().filter_map(|step| step.fires).all(&is_thing),
            ),
            ("what it yields (a thing's symbol)", self.yields.is_none_or(&is_thing)),
            ("an attack (one or more steps)", self.attacks.values().all(|steps| !steps.is_empty())),
            ("the number of phases (up to 9)", self.phases.len() <= 9),
            ("a phase (the names of one or more attacks)", self.phases.iter().all(is_valid_phase)),
            (
                "ride (for every vehicle, and nothing else)",
                self.ride.is_some() == (self.role == Role::Vehicle),
            ),
        ])
    }
}
