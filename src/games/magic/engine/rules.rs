//! The numbers that a game is played with. `assets/classic.toml` holds the default values.
//!
//! These types are stored in saves and read from players' own rules files, so their serialized keys
//! and the order of their fields must not change. Times are in ticks, and speeds in units per tick.

use std::num::NonZeroU16;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::{Breed, Power};
use crate::model::overlay;
use crate::model::realtime::{Knob, OutOfRange, Point, check_ranges};
use crate::model::sealed::Sealed;

const CLASSIC_FILE: &str = include_str!("../assets/classic.toml");

/// The built-in rule sets and their names. The first is the default.
static BUILT_IN: LazyLock<[(&str, Rules); 3]> = LazyLock::new(|| {
    [
        ("classic", classic_with("")),
        ("sparse", classic_with(include_str!("../assets/sparse.toml"))),
        ("octagon", classic_with(include_str!("../assets/octagon.toml"))),
    ]
});

/// Returns the classic rules, overridden by the compiled-in TOML text `changes`.
fn classic_with(changes: &str) -> Rules {
    let parse = |text: &str| text.parse::<toml::Table>().unwrap_or_default();
    overlay(parse(CLASSIC_FILE), parse(changes)).try_into().expect("a test loads every rule set")
}

/// Every number that a game uses. The numbers are validated when they are deserialized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RawRules", into = "RawRules")]
pub struct Rules(RawRules);

/// The tables of a rules file, before validation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawRules {
    arena: Arena,
    player: PlayerStats,
    pickups: PickupRules,
    spawns: SpawnRules,
    enemies: EnemyTable,
    powers: PowerTable,
}

/// The player's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerStats {
    /// The starting health, which is also the maximum.
    pub health: NonZeroU16,
    pub speed: u16,
    /// The radius of the circle that enemies must touch to do damage.
    pub radius: Length,
    /// How long the player cannot be hurt after a hit.
    #[serde(rename = "grace")]
    pub invulnerable_ticks: u16,
}

/// How pick-ups appear, and how much they heal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PickupRules {
    /// The time between one pick-up and the next.
    pub interval: NonZeroU16,
    /// The health that a pick-up restores.
    pub healing: u16,
    /// If there are more pick-ups than this, the oldest is removed.
    #[serde(rename = "most")]
    pub max_count: u8,
}

/// How often enemies appear, and how they get stronger over time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpawnRules {
    /// The time between enemies at the start of the game.
    pub first_gap: u16,
    /// The time between enemies once `ramp_ticks` have passed.
    pub last_gap: u16,
    /// How long the gap takes to change evenly from `first_gap` to `last_gap`.
    #[serde(rename = "ramp")]
    pub ramp_ticks: NonZeroU16,
    /// The extra health of an enemy that appears after one minute, in percent. It grows
    /// quadratically from there.
    #[serde(rename = "growth")]
    pub health_growth: u16,
    /// The extra speed that all enemies gain each minute, in percent.
    #[serde(rename = "haste")]
    pub speed_growth: u8,
    /// No enemy appears while the arena holds this many.
    #[serde(rename = "most")]
    pub max_enemies: u16,
}

/// The numbers of each [`Breed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EnemyTable {
    easy: EnemyStats,
    medium: EnemyStats,
    hard: EnemyStats,
}

/// The numbers of one breed of enemy at the start of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EnemyStats {
    #[serde(rename = "life")]
    pub health: NonZeroU16,
    pub speed: u16,
    pub radius: Length,
    /// The health that the player loses by touching the enemy.
    pub damage: u16,
    /// The first tick on which the breed can appear.
    #[serde(rename = "from")]
    pub first_tick: u16,
    /// How likely the breed is to be chosen, relative to the others.
    pub weight: u8,
}

/// The numbers of each [`Power`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PowerTable {
    fire: PowerStats,
    earth: PowerStats,
    water: PowerStats,
    wind: PowerStats,
    lightning: PowerStats,
}

/// The numbers of one power, when the player has a single stack of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PowerStats {
    /// The time between one cast and the next.
    pub cooldown: u16,
    pub damage: u16,
    /// The speed of a shot.
    pub speed: u16,
    /// The radius of a shot. For lightning, the greatest distance to its first target.
    pub radius: Length,
    /// How long a shot lasts.
    pub lifetime: u16,
    /// The number of shots in one cast. For lightning, the most enemies that it hits.
    pub count: u8,
    /// The radius of fire's explosion, how far wind pushes, or how far lightning can jump.
    pub reach: Length,
}

/// A length as a rules file gives it, in tenths of a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Length(u16);

impl Length {
    /// Converts the length to the engine's units.
    pub fn units(self) -> i32 {
        i32::from(self.0) * Point::PIXEL / 10
    }
}

impl Rules {
    /// Returns the built-in rule set with this name: `classic`, `sparse` or `octagon`.
    pub fn named(name: &str) -> Option<Self> {
        BUILT_IN.iter().find(|&&(set_name, _)| set_name == name).map(|&(_, rules)| rules)
    }

    pub(super) fn arena(&self) -> &Arena {
        &self.0.arena
    }

    pub(super) fn player(&self) -> &PlayerStats {
        &self.0.player
    }

    pub(super) fn pickups(&self) -> &PickupRules {
        &self.0.pickups
    }

    pub(super) fn spawns(&self) -> &SpawnRules {
        &self.0.spawns
    }

    pub(super) fn enemy(&self, breed: Breed) -> &EnemyStats {
        let enemies = &self.0.enemies;
        match breed {
            Breed::Easy => &enemies.easy,
            Breed::Medium => &enemies.medium,
            Breed::Hard => &enemies.hard,
        }
    }

    pub(super) fn power(&self, power: Power) -> &PowerStats {
        let powers = &self.0.powers;
        match power {
            Power::Fire => &powers.fire,
            Power::Earth => &powers.earth,
            Power::Water => &powers.water,
            Power::Wind => &powers.wind,
            Power::Lightning => &powers.lightning,
        }
    }

    fn validate(&self) -> Result<(), OutOfRange> {
        let Arena { width, height, bevel } = *self.arena();
        let is_valid_side = |side: Length| (200..=20_000).contains(&side.0);
        let every_enemy = |is_valid: fn(&EnemyStats) -> bool| {
            Breed::ALL.iter().all(|&breed| is_valid(self.enemy(breed)))
        };
        let every_power = |is_valid: fn(&PowerStats) -> bool| {
            Power::ALL.iter().all(|&power| is_valid(self.power(power)))
        };

        check_ranges(&[
            (
                "the arena's width or height (200 to 20000)",
                is_valid_side(width) && is_valid_side(height),
            ),
            ("the bevel (up to a third of the shorter side)", bevel.0 <= width.0.min(height.0) / 3),
            ("the player's radius (up to 50)", self.player().radius.0 <= 50),
            (
                "an enemy's radius (5 to 50)",
                every_enemy(|stats| (5..=50).contains(&stats.radius.0)),
            ),
            (
                "a power's radius or reach (up to 1000)",
                every_power(|stats| stats.radius.0 <= 1_000 && stats.reach.0 <= 1_000),
            ),
            ("a power's speed (up to 3000)", every_power(|stats| stats.speed <= 3_000)),
            ("a power's lifetime (up to 900)", every_power(|stats| stats.lifetime <= 900)),
        ])
    }
}

impl Default for Rules {
    /// Returns the classic rules.
    fn default() -> Self {
        let (_, classic) = BUILT_IN[0];
        classic
    }
}

impl TryFrom<RawRules> for Rules {
    type Error = OutOfRange;

    fn try_from(raw: RawRules) -> Result<Self, OutOfRange> {
        let rules = Self(raw);
        rules.validate()?;
        Ok(rules)
    }
}

impl From<Rules> for RawRules {
    fn from(rules: Rules) -> Self {
        rules.0
    }
}

/// A setting that can be changed while the game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dial {
    /// Whether a power is switched on. A power that is off does not fire, and no new pick-ups of
    /// it appear.
    Power(Power),
    /// How fast the game runs, in percent. See [`Knob::SPEED`].
    Speed,
}

impl Sealed for Dial {}

impl Knob for Dial {
    const ALL: &[Self] = &[
        Self::Power(Power::Fire),
        Self::Power(Power::Earth),
        Self::Power(Power::Water),
        Self::Power(Power::Wind),
        Self::Power(Power::Lightning),
        Self::Speed,
    ];
    const SPEED: Self = Self::Speed;

    fn name(self) -> &'static str {
        match self {
            Self::Power(power) => power.name(),
            Self::Speed => "speed",
        }
    }
}
