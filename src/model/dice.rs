//! Seeds, and the random numbers that are derived from them.
//!
//! A seed must give the same game on every platform and in every release. The generator is PCG,
//! whose output is fixed by its definition. This module has its own code for turning a seed into
//! the generator's state, and random bits into a choice, because the `rand` crate may change how
//! it does those things from one release to the next.

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

/// The number that decides everything random in a game.
///
/// A seed is serialized as a string, because many TOML and JSON readers cannot handle numbers
/// above 2^63 or 2^53.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(u64);

impl Seed {
    /// Creates a seed. Every number is a valid seed.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// Returns the seed's number.
    pub const fn get(self) -> u64 {
        self.0
    }
}

/// The error for text that cannot be parsed as a [`Seed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed must be a whole number from 0 to {}", u64::MAX)]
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

/// A deterministic random number generator. It is the only source of randomness in a game.
#[derive(Clone, Debug)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// Creates the dice for one use in the game with this `seed`.
    ///
    /// `stream` is a list of numbers that identifies the use, such as "mutant 3's move on turn 12".
    /// Each stream is independent, so an extra roll in one never changes the rolls in another. It
    /// also means that a save does not need to hold the state of any generator.
    #[inline]
    pub fn new(seed: Seed, stream: &[u64]) -> Self {
        DiceStream::new(seed, stream).dice()
    }

    /// Returns 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns a number in `0..sides`. No result is favoured by more than one part in 2^64.
    #[inline]
    pub fn roll(&mut self, sides: usize) -> usize {
        // Treat the bits as a fraction between 0 and 1, and multiply that by the number of sides.
        ((u128::from(self.bits()) * sides as u128) >> 64) as usize
    }

    /// Removes a random item from `bag` and returns it, or returns `None` if the bag is empty.
    /// The order of the remaining items may change.
    pub fn draw<T>(&mut self, bag: &mut Vec<T>) -> Option<T> {
        if bag.is_empty() {
            return None;
        }
        let index = self.roll(bag.len());
        Some(bag.swap_remove(index))
    }
}

/// The start of a stream's list of numbers, already mixed with the seed.
///
/// Where many streams begin with the same numbers, this saves mixing those in again for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DiceStream(u64);

impl DiceStream {
    #[inline]
    pub fn new(seed: Seed, parts: &[u64]) -> Self {
        let mut stream = Self(split_mix(seed.0));
        for &part in parts {
            stream = stream.then(part);
        }
        stream
    }

    /// Returns the stream whose list has one more number.
    #[inline]
    pub fn then(self, part: u64) -> Self {
        Self(split_mix(self.0 ^ part))
    }

    #[inline]
    pub fn dice(self) -> Dice {
        Dice(Pcg64Mcg::new(u128::from(self.0) << 64 | u128::from(split_mix(self.0))))
    }
}

/// One step of the SplitMix64 generator. It maps similar numbers to unrelated ones.
#[inline]
fn split_mix(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn first_rolls_of_neighbouring_streams_are_fair() {
        let mut counts = [0; 5];
        for step in 0..50_000 {
            counts[Dice::new(Seed(1), &[7, step]).roll(5)] += 1;
        }
        assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }

    #[test]
    fn drawing_takes_each_item_exactly_once() {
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
