//! What a player can receive.

use serde::{Deserialize, Serialize};

use super::{Gear, MOST_ENERGY, Progress, Recruit};
use crate::games::destiny::engine::Feat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Gain {
    Coins {
        amount: u32,
    },
    Energy {
        amount: u32,
    },
    Shards {
        amount: u32,
    },
    /// For the player, and for each of the team.
    Experience {
        amount: u32,
    },
    Item {
        id: String,
    },
    Hero {
        id: String,
    },
    /// A revolutionary who had joined already, and so brings shards.
    Duplicate {
        id: String,
        shards: u32,
    },
    /// The player has risen to a level.
    Rank {
        level: u32,
        coins: u32,
        energy: u32,
    },
    /// A thousand points in Endless have been passed for the first time.
    Prize {
        points: u32,
        coins: u32,
        shards: u32,
    },
}

impl Progress {
    pub(super) fn grant(&mut self, gain: &Gain, wallet: &mut u64) {
        let (coins, energy, shards) = match *gain {
            Gain::Coins { amount } => (amount, 0, 0),
            Gain::Energy { amount } => (0, amount, 0),
            Gain::Shards { amount: shards } | Gain::Duplicate { shards, .. } => (0, 0, shards),
            Gain::Rank { coins, energy, .. } => (coins, energy, 0),
            Gain::Prize { coins, shards, .. } => (coins, 0, shards),
            Gain::Experience { amount } => {
                self.experience = self.experience.saturating_add(amount);
                return;
            }
            Gain::Item { ref id } => {
                self.items.insert(id.clone(), Gear::NEW);
                return;
            }
            Gain::Hero { ref id } => {
                self.heroes.insert(id.clone(), Recruit::NEW);
                return self.count(Feat::Recruits, 1);
            }
        };
        *wallet = wallet.saturating_add(coins.into()).min(i64::MAX as u64);
        self.energy = self.energy.saturating_add(energy).min(MOST_ENERGY);
        self.shards = self.shards.saturating_add(shards);
    }
}
