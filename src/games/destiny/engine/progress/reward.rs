//! What a player can receive.

use serde::{Deserialize, Serialize};

use super::{Gear, MOST_ENERGY, Progress, Recruit};
use crate::games::destiny::engine::QuestStat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reward {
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
    pub(super) fn grant(&mut self, gain: &Reward, wallet: &mut u64) {
        let (coins, energy, shards) = match *gain {
            Reward::Coins { amount } => (amount, 0, 0),
            Reward::Energy { amount } => (0, amount, 0),
            Reward::Shards { amount: shards } | Reward::Duplicate { shards, .. } => (0, 0, shards),
            Reward::Rank { coins, energy, .. } => (coins, energy, 0),
            Reward::Prize { coins, shards, .. } => (coins, 0, shards),
            Reward::Experience { amount } => {
                self.experience = self.experience.saturating_add(amount);
                return;
            }
            Reward::Item { ref id } => {
                self.items.insert(id.clone(), Gear::NEW);
                return;
            }
            Reward::Hero { ref id } => {
                self.heroes.insert(id.clone(), Recruit::NEW);
                return self.count(QuestStat::Recruits, 1);
            }
        };
        *wallet = wallet.saturating_add(coins.into()).min(i64::MAX as u64);
        self.energy = self.energy.saturating_add(energy).min(MOST_ENERGY);
        self.shards = self.shards.saturating_add(shards);
    }
}
