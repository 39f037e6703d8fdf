//! Seeds, and the dice that they drive.
//!
//! A seed must give the same game on every platform and in every release. The generator is PCG,
//! whose output is fixed by its definition. The steps from a seed to its state and from its bits
//! to a choice are spelled out here, because `rand` may change its own between releases.

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

/// The number that decides everything random in a game.
///
/// It is serialized as a string, since many TOML and JSON readers stop at 2^63 or 2^53.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(u64);

impl Seed {
    /// The seed with this number.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The seed's number.
    pub const fn get(self) -> u64 {
        self.0
    }
}

/// The text was not a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a whole number from 0 to {}", u64::MAX)]
#[non_exhaustive]
pub struct BadSeed;

impl FromStr for Seed {
    type Err = BadSeed;

    fn from_str(text: &str) -> Result<Self, BadSeed> {
        text.trim().parse().map(Self).map_err(|_| BadSeed)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Seed {
    type Error = BadSeed;

    fn try_from(text: String) -> Result<Self, BadSeed> {
        text.parse()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

/// A stream of fair choices.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    /// The dice for one `purpose` in the game of `seed`.
    ///
    /// Each purpose has a stream of its own, so rolling for one never shifts another, and no
    /// generator state has to be saved.
    pub fn new(seed: Seed, purpose: &[u64]) -> Self {
        let key = purpose.iter().fold(scramble(seed.0), |key, part| scramble(key ^ part));
        Self(Pcg64Mcg::new(u128::from(key) << 64 | u128::from(scramble(key))))
    }

    /// Sixty-four random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..sides`. No side is favoured by more than one part in 2^64.
    pub fn roll(&mut self, sides: usize) -> usize {
        ((u128::from(self.bits()) * sides as u128) >> 64) as usize
    }

    /// Takes a random item out of `bag`.
    pub fn draw<T>(&mut self, bag: &mut Vec<T>) -> Option<T> {
        (!bag.is_empty()).then(|| bag.swap_remove(self.roll(bag.len())))
    }
}

/// One step of SplitMix64, which makes neighbouring numbers unrelated.
fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn first_rolls_of_neighbouring_purposes_are_fair() {
        let mut counts = [0; 5];
        for step in 0..50_000 {
            counts[Dice::new(Seed(1), &[7, step]).roll(5)] += 1;
        }
        assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }

    #[test]
    fn drawing_empties_the_bag_once() {
        let mut dice = Dice::new(Seed(9), &[]);
        let mut bag = vec![1, 2, 3, 4];
        let mut drawn: Vec<_> = std::iter::from_fn(|| dice.draw(&mut bag)).collect();
        drawn.sort();
        assert_eq!(drawn, [1, 2, 3, 4]);
    }

    #[test]
    fn a_seed_is_any_unsigned_64_bit_number() {
        assert_eq!("18446744073709551615".parse(), Ok(Seed(u64::MAX)));
        for text in ["18446744073709551616", "-1", "", "4.2"] {
            assert_eq!(text.parse::<Seed>(), Err(BadSeed));
        }
    }
}
