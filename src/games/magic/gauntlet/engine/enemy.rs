//! The kinds of enemy, their numbers, and the state of one enemy.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::content::{from_tenths, load_tables};
use super::power::Power;
use crate::model::realtime::Point;

/// An elite has this many times the health of its kind.
const ELITE_HEALTH_FACTOR: u32 = 10;

static ENEMIES: LazyLock<Vec<EnemyStats>> =
    LazyLock::new(|| load_tables::<Kind, _>(include_str!("../assets/content/enemies.toml")));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Mote,
    Dart,
    Weaver,
    Gunner,
    Lancer,
    Splitter,
    Shard,
    Warden,
    Bomber,
    Hulk,
    Blinker,
    Spinner,
    Mine,
    Prism,
    Hive,
    Nexus,
}

impl Kind {
    pub const ALL: [Self; 16] = [
        Self::Mote,
        Self::Dart,
        Self::Weaver,
        Self::Gunner,
        Self::Lancer,
        Self::Splitter,
        Self::Shard,
        Self::Warden,
        Self::Bomber,
        Self::Hulk,
        Self::Blinker,
        Self::Spinner,
        Self::Mine,
        Self::Prism,
        Self::Hive,
        Self::Nexus,
    ];

    #[inline]
    pub fn stats(self) -> &'static EnemyStats {
        &ENEMIES[self as usize]
    }
}

/// A table of `enemies.toml`, with its lengths in units.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EnemyStats {
    pub name: String,
    pub text: String,
    pub health: u32,
    /// The damage of one touch, shot or attack.
    pub damage: u16,
    pub speed: i32,
    #[serde(deserialize_with = "from_tenths")]
    pub radius: i32,
    pub experience: u16,
    pub movement: Movement,
    /// How many hits it ignores.
    pub shield: u8,
    pub splits_into: Option<Kind>,
    /// True if it can be neither pushed nor slowed.
    pub is_heavy: bool,
    pub is_boss: bool,
    pub attacks: Vec<Attack>,
    /// How close it must be to attack. With 0, it only has to be on the screen.
    #[serde(deserialize_with = "from_tenths")]
    pub range: i32,
    pub interval: u8,
    pub wind_up: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Movement {
    #[default]
    Chase,
    /// Chases, and swings from side to side.
    Weave,
    /// Keeps its first direction, until it is far from the player.
    Straight,
    /// Comes close enough to be on the screen, and stays there.
    Distant,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attack {
    /// Fires this many shots towards the player.
    Fan(u32),
    /// Fires this many shots, all around.
    Ring(u32),
    /// Rushes this far in a straight line.
    Lunge(#[serde(deserialize_with = "from_tenths")] i32),
    /// Blows itself up, with this radius.
    Detonate(#[serde(deserialize_with = "from_tenths")] i32),
    /// Jumps to the far side of the player.
    Blink,
    /// Burns along this many lines, one of which passes through the player.
    Beams(u32),
    /// Bombs this many circles, on the player and around them.
    Bombard(u32),
    /// Calls up this many shards.
    Summon(u32),
}

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Moving,
    /// It stands still while its next attack is announced.
    WindingUp,
    Lunging,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub kind: Kind,
    pub is_elite: bool,
    pub position: Point,
    /// How it moved in the last tick, apart from being pushed.
    pub velocity: Point,
    pub health: u32,
    pub max_health: u32,
    pub shield: u8,
    pub activity: Activity,
    /// The ticks that are left of its activity.
    pub timer: u8,
    /// How many attacks it has made, which says what the next one is.
    pub attacks_made: u8,
    /// What it aimed at when the wind-up began.
    pub target: Point,
    /// How long it has lived. It starts again from 0 after 255 ticks.
    pub age: u8,
    pub slowed_ticks: u8,
    pub pushed_ticks: u8,
    /// The ticks for which it still shows that it was hit.
    pub flash_ticks: u8,
    /// The ticks until each power can hurt it again, by [`Power::element_index`].
    pub immunity: [u8; Power::ELEMENTS.len()],
}

impl Enemy {
    pub fn new(kind: Kind, position: Point, health_percent: u32) -> Self {
        let stats = kind.stats();
        let health = stats.health * health_percent / 100;
        Self {
            kind,
            is_elite: false,
            position,
            velocity: Point::default(),
            health,
            max_health: health,
            shield: stats.shield,
            activity: Activity::Moving,
            timer: stats.interval / 2,
            attacks_made: 0,
            target: position,
            age: 0,
            slowed_ticks: 0,
            pushed_ticks: 0,
            flash_ticks: 0,
            immunity: [0; _],
        }
    }

    /// Returns this enemy as an *elite*, which is larger and far tougher, and drops a prize.
    pub fn into_elite(self) -> Self {
        let health = self.health * ELITE_HEALTH_FACTOR;
        Self { is_elite: true, health, max_health: health, ..self }
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    #[inline]
    pub fn radius(&self) -> i32 {
        let radius = self.kind.stats().radius;
        if self.is_elite { radius + Point::PIXEL } else { radius }
    }

    /// Returns the attack that it is winding up, or will use next.
    pub fn next_attack(&self) -> Option<Attack> {
        let attacks = &self.kind.stats().attacks;
        attacks.get(usize::from(self.attacks_made) % attacks.len().max(1)).copied()
    }
}
