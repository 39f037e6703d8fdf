//! The player's *build*: their powers and passives, and the numbers that follow from them.

use serde::{Deserialize, Serialize};

use super::content::TENTH;
use super::power::{MAX_RANK, Passive, Power};
use super::setup::Character;
use crate::model::realtime::Point;

/// How many powers a player can hold. A fusion takes one slot in place of two.
pub const POWER_SLOTS: usize = 3;
/// The damage that each Overcharge adds, as a percentage.
pub const OVERCHARGE_PERCENT: u32 = 5;
/// Gems within this distance fly to a player who has no Magnet.
const PICKUP_RANGE: i32 = 8 * Point::PIXEL;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub character: Character,
    /// In the order in which they were taken.
    pub powers: Vec<HeldPower>,
    pub passives: Vec<HeldPassive>,
    pub overcharges: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeldPower {
    pub power: Power,
    pub rank: u8,
    /// The time since the power last fired, in hundredths of a tick.
    pub charge: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeldPassive {
    pub passive: Passive,
    pub rank: u8,
}

/// Something that can be added to a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Upgrade {
    /// A new element, a fusion, or the next rank of a power.
    Power(Power),
    Passive(Passive),
    // The others fill an offer when the build has too little left to gain.
    Overcharge,
    Repair,
    Bounty,
}

/// A power's numbers at its rank, with the passives applied.
#[derive(Clone, Copy)]
pub struct Strength {
    pub power: Power,
    pub damage: u32,
    pub count: u32,
    /// In units.
    pub size: i32,
}

impl Build {
    pub fn new(character: Character) -> Self {
        Self { character, powers: Vec::new(), passives: Vec::new(), overcharges: 0 }
    }

    /// Returns the rank of a power, or 0 if the player does not hold it.
    pub fn rank_of(&self, power: Power) -> u8 {
        self.powers.iter().find(|held| held.power == power).map_or(0, |held| held.rank)
    }

    /// Returns the rank of a passive, or 0 if the player does not hold it.
    pub fn passive_rank(&self, passive: Passive) -> u8 {
        self.passives.iter().find(|held| held.passive == passive).map_or(0, |held| held.rank)
    }

    pub fn fusions(&self) -> impl Iterator<Item = Power> {
        self.powers.iter().map(|held| held.power).filter(|power| power.is_fusion())
    }

    /// Returns everything that the build holds, with the powers first.
    pub fn upgrades(&self) -> impl Iterator<Item = Upgrade> {
        let powers = self.powers.iter().map(|held| Upgrade::Power(held.power));
        let passives = self.passives.iter().map(|held| Upgrade::Passive(held.passive));
        powers.chain(passives).chain((self.overcharges > 0).then_some(Upgrade::Overcharge))
    }

    /// Returns what a passive adds at the player's rank of it.
    pub fn bonus(&self, passive: Passive) -> u32 {
        u32::from(self.passive_rank(passive)) * passive.stats().amount
    }

    pub fn max_health(&self) -> u16 {
        self.character.stats().health + self.bonus(Passive::Vigour) as u16
    }

    pub fn speed(&self) -> i32 {
        self.character.stats().speed * self.percent(Passive::Stride) / 100
    }

    pub fn pickup_range(&self) -> i32 {
        PICKUP_RANGE * self.percent(Passive::Magnet) / 100
    }

    fn percent(&self, passive: Passive) -> i32 {
        100 + self.bonus(passive) as i32
    }

    /// Returns the numbers of a power. One that the player does not hold counts as rank 1.
    pub fn strength(&self, power: Power) -> Strength {
        let stats = power.stats();
        let index = usize::from(self.rank_of(power).max(1) - 1);
        let damage_percent =
            100 + self.bonus(Passive::Might) + OVERCHARGE_PERCENT * u32::from(self.overcharges);
        Strength {
            power,
            damage: stats.damage[index] * damage_percent / 100,
            count: stats.count[index] + self.bonus(Passive::Echo),
            size: stats.size[index] * TENTH * self.percent(Passive::Reach) / 100,
        }
    }

    /// Returns the rank that `power` would have if it were taken now, or `None` if it cannot be.
    pub fn next_rank(&self, power: Power) -> Option<u8> {
        let rank = self.rank_of(power);
        if rank > 0 {
            return (rank < MAX_RANK).then_some(rank + 1);
        }
        let Some(elements) = power.stats().elements else {
            let is_used = self.powers.iter().any(|held| held.power.contains(power));
            return (!is_used && self.powers.len() < POWER_SLOTS).then_some(1);
        };

        // Ranks beyond those that the fusion needs carry over to it, so that no pick is wasted.
        let mut rank = 1;
        for element in elements {
            rank += self.rank_of(element).checked_sub(self.character.stats().fusion_rank)?;
        }
        Some(rank.min(MAX_RANK))
    }

    /// Like [`next_rank`](Self::next_rank), for a passive.
    pub fn next_passive_rank(&self, passive: Passive) -> Option<u8> {
        let rank = self.passive_rank(passive);
        let has_slot = rank > 0 || self.passives.len() < self.character.stats().passive_slots;
        (has_slot && rank < passive.stats().max_rank).then_some(rank + 1)
    }

    /// Gives `power` its next rank. A new fusion replaces its elements.
    pub fn add_power(&mut self, power: Power) {
        let Some(rank) = self.next_rank(power) else { return };
        if let Some(held) = self.powers.iter_mut().find(|held| held.power == power) {
            held.rank = rank;
        } else {
            self.powers.retain(|held| !power.contains(held.power));
            // A new power is ready at once, so that the player sees what they have picked.
            self.powers.push(HeldPower { power, rank, charge: power.stats().cooldown * 100 });
        }
    }

    pub fn add_passive(&mut self, passive: Passive) {
        let Some(rank) = self.next_passive_rank(passive) else { return };
        match self.passives.iter_mut().find(|held| held.passive == passive) {
            Some(held) => held.rank = rank,
            None => self.passives.push(HeldPassive { passive, rank }),
        }
    }
}
