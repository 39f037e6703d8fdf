//! Rolling for a random hero, and the daily gift. Earlier results never change the odds.

use super::{Progress, Reward};
use crate::games::destiny::engine::{Character, Content, Tier};
use crate::model::Dice;

/// The price of one roll, in coins.
const ROLL_PRICE: u32 = 15;
/// The sum of the chances of all the tiers.
const TOTAL_CHANCE: u32 = 10_000;

const GIFT_COINS: u32 = 20;
const GIFT_ENERGY: u32 = 20;

/// The chance of rolling a hero of one tier.
pub struct TierOdds {
    pub tier: Tier,
    /// The chance, out of [`TOTAL_CHANCE`].
    chance: u32,
    /// The shards that the player gets instead, if they already own the hero.
    pub duplicate_shards: u32,
}

/// The odds for each tier of hero, indexed by [`Tier`].
pub const ROLL_ODDS: [TierOdds; 7] = [
    TierOdds { tier: Tier::Common, chance: 4_000, duplicate_shards: 2 },
    TierOdds { tier: Tier::Uncommon, chance: 2_700, duplicate_shards: 3 },
    TierOdds { tier: Tier::Rare, chance: 1_800, duplicate_shards: 5 },
    TierOdds { tier: Tier::SuperRare, chance: 900, duplicate_shards: 10 },
    TierOdds { tier: Tier::UltraRare, chance: 400, duplicate_shards: 20 },
    TierOdds { tier: Tier::Legendary, chance: 170, duplicate_shards: 40 },
    TierOdds { tier: Tier::Divine, chance: 30, duplicate_shards: 100 },
];

impl TierOdds {
    /// Returns the chance as a percentage.
    pub fn percent(&self) -> f64 {
        f64::from(self.chance) / f64::from(TOTAL_CHANCE / 100)
    }
}

/// Returns the price of `count` rolls, in coins. Every tenth roll is free.
pub fn roll_price(count: u32) -> u32 {
    let free_rolls = count / 10;
    (count - free_rolls) * ROLL_PRICE
}

fn random_tier(dice: &mut Dice) -> Option<Tier> {
    let mut roll = dice.roll(TOTAL_CHANCE as usize) as u32;
    for odds in &ROLL_ODDS {
        if roll < odds.chance {
            return Some(odds.tier);
        }
        roll -= odds.chance;
    }
    None
}

/// Picks a tier by its odds, and then any hero of that tier. If imported files have left the tier
/// empty, picks any hero at all.
fn random_hero<'a>(heroes: &[&'a Character], dice: &mut Dice) -> Option<&'a Character> {
    let tier = random_tier(dice)?;
    let mut candidates: Vec<_> = heroes.iter().copied().filter(|hero| hero.tier == tier).collect();
    if candidates.is_empty() {
        candidates = heroes.to_vec();
    }
    dice.draw(&mut candidates)
}

impl Progress {
    /// Rolls for one of `heroes`, and returns the reward without granting it.
    pub(super) fn roll_hero(&mut self, heroes: &[&Character]) -> Option<Reward> {
        let hero = random_hero(heroes, &mut self.next_dice())?;
        let id = hero.id.clone();
        if self.heroes.contains_key(&id) {
            Some(Reward::Duplicate { id, shards: ROLL_ODDS[hero.tier as usize].duplicate_shards })
        } else {
            Some(Reward::Hero { id })
        }
    }

    /// Picks the daily gift, and returns it without granting it. One gift in a hundred is a roll.
    pub(super) fn roll_gift(&mut self, content: &Content) -> Option<Reward> {
        match self.next_dice().roll(100) {
            0 => self.roll_hero(&content.heroes()),
            1..60 => Some(Reward::Coins { amount: GIFT_COINS }),
            _ => Some(Reward::Energy { amount: GIFT_ENERGY }),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::model::Seed;

    #[test]
    fn a_million_rolls_match_the_odds() {
        assert_eq!(ROLL_ODDS.iter().map(|odds| odds.chance).sum::<u32>(), 10_000);

        let content = Content::built_in();
        let heroes = content.heroes();
        let mut progress = Progress { seed: Some(Seed::new(1)), ..Progress::default() };
        let mut counts = BTreeMap::<&str, f64>::new();
        for _ in 0..1_000_000 {
            let hero = random_hero(&heroes, &mut progress.next_dice()).unwrap();
            *counts.entry(&hero.id).or_default() += 1.0;
        }

        for hero in &heroes {
            let heroes_in_tier = heroes.iter().filter(|other| other.tier == hero.tier).count();
            let rolls_of_tier = f64::from(ROLL_ODDS[hero.tier as usize].chance) * 100.0;
            let expected = rolls_of_tier / heroes_in_tier as f64;
            // Allow four standard deviations.
            let error = (counts[hero.id.as_str()] - expected).abs();
            assert!(error < 4.0 * expected.sqrt(), "{}", hero.id);
        }
    }

    #[test]
    fn a_gift_is_very_rarely_a_hero() {
        let content = Content::built_in();
        let mut progress = Progress::default();
        let hero_gifts = (0..10_000)
            .filter(|_| matches!(progress.roll_gift(&content), Some(Reward::Hero { .. })))
            .count();
        assert!((60..140).contains(&hero_gifts), "{hero_gifts}");
    }
}
