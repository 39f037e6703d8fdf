//! The numbers of a game. `assets/classic.toml` says what each means.

use std::num::NonZeroU16;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Breed, Power};
use crate::model::overlay;
use crate::model::realtime::{Knob, OutOfRange, Point, check};
use crate::model::sealed::Sealed;

/// Each after the first is a change to the first.
const SETS: [(&str, &str); 3] = [
    ("classic", include_str!("../assets/classic.toml")),
    ("sparse", include_str!("../assets/sparse.toml")),
    ("octagon", include_str!("../assets/octagon.toml")),
];

static NAMED: LazyLock<[(&str, Rules); 3]> = LazyLock::new(|| {
    let table = |text: &str| text.parse().unwrap_or_default();
    SETS.map(|(name, text)| {
        (
            name,
            overlay(table(SETS[0].1), table(text))
                .try_into()
                .expect("a test reads every named set"),
        )
    })
});

/// Every number that a game uses. It is checked when it is deserialized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Numbers", into = "Numbers")]
pub struct Rules(pub(crate) Numbers);

/// Declares a table of a rules file.
macro_rules! tables {
    ($($name:ident { $($field:ident: $kind:ty),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name { $(pub $field: $kind),+ }
    )+};
}

tables! {
    Numbers { arena: Arena, player: Player, pickups: Pickups, spawns: Spawns, enemies: Enemies, powers: Powers }
    Arena { width: Length, height: Length, bevel: Length }
    Player { health: NonZeroU16, speed: u16, radius: Length, grace: u16 }
    Pickups { interval: NonZeroU16, healing: u16, most: u8 }
    Spawns { first_gap: u16, last_gap: u16, ramp: NonZeroU16, growth: u16, haste: u8, most: u16 }
    Enemies { easy: EnemyStats, medium: EnemyStats, hard: EnemyStats }
    EnemyStats { life: NonZeroU16, speed: u16, radius: Length, damage: u16, from: u16, weight: u8 }
    Powers { fire: PowerStats, earth: PowerStats, water: PowerStats, wind: PowerStats, lightning: PowerStats }
    PowerStats { cooldown: u16, damage: u16, speed: u16, radius: Length, lifetime: u16, count: u8, reach: Length }
}

/// In tenths of a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Length(u16);

impl Length {
    pub fn units(self) -> i32 {
        i32::from(self.0) * Point::PIXEL / 10
    }
}

impl Rules {
    /// The set of that name.
    pub fn named(name: &str) -> Option<Self> {
        NAMED.iter().find(|it| it.0 == name).map(|it| it.1)
    }

    pub(crate) fn build(&self, breed: Breed) -> &EnemyStats {
        let Enemies { easy, medium, hard } = &self.0.enemies;
        [easy, medium, hard][breed as usize]
    }

    pub(crate) fn might(&self, power: Power) -> &PowerStats {
        let Powers { fire, earth, water, wind, lightning } = &self.0.powers;
        [fire, earth, water, wind, lightning][power as usize]
    }
}

impl Default for Rules {
    fn default() -> Self {
        NAMED[0].1
    }
}

impl TryFrom<Numbers> for Rules {
    type Error = OutOfRange;

    fn try_from(numbers: Numbers) -> Result<Self, OutOfRange> {
        let (rules, Arena { width, height, bevel }) = (Self(numbers), numbers.arena);
        check(&[
            (
                "the arena's width or height (200 to 20000)",
                [width, height].iter().all(|it| (200..=20_000).contains(&it.0)),
            ),
            ("the bevel (up to a third of the shorter side)", bevel.0 <= width.0.min(height.0) / 3),
            ("the player's radius (up to 50)", numbers.player.radius.0 <= 50),
            (
                "an enemy's radius (5 to 50)",
                Breed::ALL.iter().all(|&it| (5..=50).contains(&rules.build(it).radius.0)),
            ),
            (
                "a power's radius or reach (up to 1000)",
                Power::ALL
                    .iter()
                    .map(|&it| rules.might(it))
                    .all(|it| it.radius.0.max(it.reach.0) <= 1_000),
            ),
            (
                "a power's speed (up to 3000)",
                Power::ALL.iter().all(|&it| rules.might(it).speed <= 3_000),
            ),
            (
                "a power's lifetime (up to 900)",
                Power::ALL.iter().all(|&it| rules.might(it).lifetime <= 900),
            ),
        ])
        .map(|()| rules)
    }
}

impl From<Rules> for Numbers {
    fn from(rules: Rules) -> Self {
        rules.0
    }
}

impl Arena {
    pub fn size(&self) -> Point {
        Point::new(self.width.units(), self.height.units())
    }

    /// The place nearest to `at` where something of this radius is inside.
    pub fn confine(&self, at: Point, radius: i32) -> Point {
        let middle = self.size().times(1, 2);
        let (room, off) = (middle - Point::new(radius, radius), at - middle);
        let (x, y) = (off.x().abs().min(room.x()), off.y().abs().min(room.y()));
        let excess = ((x + y - (room.x() + room.y() - self.bevel.units())).max(0) + 1) / 2;
        middle + Point::new((x - excess) * off.x().signum(), (y - excess) * off.y().signum())
    }
}

/// A rule that can change while the game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dial {
    /// Whether a power shoots and is dropped.
    Power(Power),
    /// See [`Knob::SPEED`].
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
        if let Self::Power(power) = self { power.name() } else { "speed" }
    }
}
