//! The powers and the passives, and their numbers.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::content::load_tables;

/// The highest rank of any power.
pub const MAX_RANK: u8 = 5;

static POWERS: LazyLock<Vec<PowerStats>> =
    LazyLock::new(|| load_tables::<Power, _>(include_str!("../assets/content/powers.toml")));
static PASSIVES: LazyLock<Vec<PassiveStats>> =
    LazyLock::new(|| load_tables::<Passive, _>(include_str!("../assets/content/passives.toml")));

/// An attack that fires by itself. It is one of five *elements*, or a *fusion* of two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    Fire,
    Earth,
    Water,
    Wind,
    Lightning,
    Meteor,
    Steam,
    Wildfire,
    Laser,
    Mire,
    Sandstorm,
    Pylon,
    Blizzard,
    Tempest,
    Ion,
}

/// A value for each rank.
type Ranks<T> = [T; MAX_RANK as usize];

/// A table of `powers.toml`, which explains the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PowerStats {
    pub name: String,
    pub text: String,
    /// The elements that a fusion is made of.
    pub elements: Option<[Power; 2]>,
    pub counted: String,
    pub sized: String,
    pub damage: Ranks<u32>,
    pub count: Ranks<u32>,
    pub size: Ranks<i32>,
    pub cooldown: u32,
    pub speed: i32,
    pub lifetime: u8,
    pub rehit: u8,
}

impl Power {
    pub const ELEMENTS: [Self; 5] =
        [Self::Fire, Self::Earth, Self::Water, Self::Wind, Self::Lightning];
    pub const FUSIONS: [Self; 10] = [
        Self::Meteor,
        Self::Steam,
        Self::Wildfire,
        Self::Laser,
        Self::Mire,
        Self::Sandstorm,
        Self::Pylon,
        Self::Blizzard,
        Self::Tempest,
        Self::Ion,
    ];

    pub fn stats(self) -> &'static PowerStats {
        &POWERS[self as usize]
    }

    pub fn is_fusion(self) -> bool {
        self.stats().elements.is_some()
    }

    /// Returns true if this power is `element`, or is made of it.
    pub fn contains(self, element: Self) -> bool {
        self == element || self.stats().elements.is_some_and(|pair| pair.contains(&element))
    }

    /// Returns the index of the power's first element. No two of a player's powers share one.
    pub(super) fn element_index(self) -> usize {
        self.stats().elements.map_or(self, |[first, _]| first) as usize
    }
}

/// A bonus that is always in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Passive {
    Might,
    Haste,
    Reach,
    Echo,
    Stride,
    Plating,
    Vigour,
    Mending,
    Magnet,
    Insight,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PassiveStats {
    pub name: String,
    pub text: String,
    /// What each rank adds.
    pub amount: u32,
    #[serde(default = "usual_max_rank")]
    pub max_rank: u8,
}

fn usual_max_rank() -> u8 {
    4
}

impl Passive {
    pub const ALL: [Self; 10] = [
        Self::Might,
        Self::Haste,
        Self::Reach,
        Self::Echo,
        Self::Stride,
        Self::Plating,
        Self::Vigour,
        Self::Mending,
        Self::Magnet,
        Self::Insight,
    ];

    pub fn stats(self) -> &'static PassiveStats {
        &PASSIVES[self as usize]
    }
}
