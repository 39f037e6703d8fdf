//! The items that heroes can wear.

use serde::{Deserialize, Serialize};

use super::Ability;

/// An item as `assets/rules.toml` defines it. It raises one stat of the hero who wears it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub name: String,
    pub stat: Stat,
    /// How much each rank of the item adds to the stat.
    pub amount: u32,
    /// The price in coins.
    pub price: u32,
    /// An ability that the wearer gains, whatever the item's rank.
    pub ability: Option<Ability>,
}

/// A stat that an item can raise. Health and power rise by a percentage, and the rest by points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    Health,
    Power,
    BasicDefence,
    SpecialDefence,
    StartingMana,
    Mana,
}

impl Item {
    /// Returns how much the item adds to its stat at the given rank.
    pub fn bonus(&self, rank: u8) -> u32 {
        self.amount * u32::from(rank)
    }
}
