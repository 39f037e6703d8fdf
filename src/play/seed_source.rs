//! Where new seeds and ids come from.

use crate::model::{Dice, Seed};
use crate::store::Id;

/// A generator of random seeds and ids.
///
/// The host seeds it once, so no other code has to ask the system for randomness, and a test can
/// make a whole run repeatable.
#[derive(Clone)]
pub struct SeedSource(Dice);

impl SeedSource {
    pub fn new(entropy: u64) -> Self {
        Self(Dice::new(Seed::new(entropy), &[]))
    }

    /// Returns a seed of at most nine digits, which is short enough to read out to a friend.
    pub fn seed(&mut self) -> Seed {
        Seed::new(self.0.roll(1_000_000_000) as u64)
    }

    /// Returns a full 64-bit seed, which a player cannot find by trying every possibility.
    pub fn secret_seed(&mut self) -> Seed {
        Seed::new(self.0.bits())
    }

    /// Returns an independent source, such as a job on another thread needs.
    pub fn split(&mut self) -> Self {
        Self::new(self.0.bits())
    }

    /// Returns a new id, for a game, an autosave or a profile.
    pub fn id(&mut self) -> Id {
        Id(self.0.bits())
    }
}
