//! Rolling for revolutionaries, and the daily gift. No roll depends on the ones before it.

use super::{Progress, Reward};
use crate::games::destiny::engine::{Character, Content, Tier};
use crate::model::Dice;

/// Each tier, its chance in 10,000, and the shards that a duplicate of it brings.
pub const ODDS: [(Tier, u32, u32); 7] = [
    (Tier::Common, 4_000, 2),
    (Tier::Uncommon, 2_700, 3),
    (Tier::Rare, 1_800, 5),
    (Tier::SuperRare, 900, 10),
    (Tier::UltraRare, 400, 20),
    (Tier::Legendary, 170, 40),
    (Tier::Divine, 30, 100),
];

/// Ten cost as much as nine.
pub fn roll_price(count: u32) -> u32 {
    (count - count / 10) * 15
}

/// A tier by its odds, and then anyone of that tier. If a host has emptied it, anyone at all.
fn draw<'a>(heroes: &[&'a Character], dice: &mut Dice) -> Option<&'a Character> {
    let mut left = dice.roll(10_000) as i64;
    let (tier, ..) = ODDS.iter().find(|(_, chance, _)| {
        left -= i64::from(*chance);
        left < 0
    })?;
    let mut own: Vec<_> = heroes.iter().copied().filter(|it| it.tier == *tier).collect();
    dice.draw(&mut own).or_else(|| dice.draw(&mut heroes.to_vec()))
}

impl Progress {
    pub(super) fn roll(&mut self, heroes: &[&Character]) -> Option<Reward> {
        let hero = draw(heroes, &mut self.dice())?;
        Some(match self.heroes.contains_key(&hero.id) {
            true => Reward::Duplicate { id: hero.id.clone(), shards: ODDS[hero.tier as usize].2 },
            false => Reward::Hero { id: hero.id.clone() },
        })
    }

    pub(super) fn gift(&mut self, codex: &Content) -> Option<Reward> {
        match self.dice().roll(100) {
            0 => self.roll(&codex.heroes()),
            1..60 => Some(Reward::Coins { amount: 20 }),
            _ => Some(Reward::Energy { amount: 20 }),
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
        assert_eq!(ODDS.iter().map(|it| it.1).sum::<u32>(), 10_000);
        let (codex, mut counts) = (Content::built_in(), BTreeMap::<&str, f64>::new());
        let (heroes, mut progress) =
            (codex.heroes(), Progress { luck: Some(Seed::new(1)), ..Progress::default() });
        for _ in 0..1_000_000 {
            *counts.entry(&draw(&heroes, &mut progress.dice()).unwrap().id).or_default() += 1.0;
        }
        for hero in &heroes {
            let peers = heroes.iter().filter(|it| it.tier == hero.tier).count();
            let expected = f64::from(ODDS[hero.tier as usize].1) * 100.0 / peers as f64;
            assert!(
                (counts[hero.id.as_str()] - expected).abs() < 4.0 * expected.sqrt(),
                "{}",
                hero.id
            );
        }
    }

    #[test]
    fn a_gift_is_very_rarely_a_character() {
        let (codex, mut progress) = (Content::built_in(), Progress::default());
        let heroes = (0..10_000)
            .filter(|_| matches!(progress.gift(&codex), Some(Reward::Hero { .. })))
            .count();
        assert!((60..140).contains(&heroes), "{heroes}");
    }
}
