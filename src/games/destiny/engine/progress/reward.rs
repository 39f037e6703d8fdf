//! The things that a player can receive, and how each one changes their progress.

use serde::{Deserialize, Serialize};

use super::{OwnedHero, OwnedItem, Progress};
use crate::games::destiny::engine::QuestStat;

/// The largest integer that a TOML file can hold.
const MAX_COINS: u64 = i64::MAX as u64;

/// Something that a player receives. This type is stored in profiles and printed by `--json`.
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
    /// Experience for the player. The battle gives the same amount to each hero who fought.
    Experience {
        amount: u32,
    },
    Item {
        id: String,
    },
    Hero {
        id: String,
    },
    /// Shards in place of a hero that the player already owns.
    Duplicate {
        id: String,
        shards: u32,
    },
    /// The bonus for reaching a new player level.
    #[serde(rename = "rank")]
    LevelUp {
        level: u32,
        coins: u32,
        energy: u32,
    },
    /// The prize for scoring `points` in Endless for the first time.
    Prize {
        points: u32,
        coins: u32,
        shards: u32,
    },
}

impl Reward {
    /// Cuts any coins in this reward down to `coins_left`, and takes them from that.
    pub(super) fn limit_coins(&mut self, coins_left: &mut u64) {
        if let Self::Coins { amount: coins }
        | Self::LevelUp { coins, .. }
        | Self::Prize { coins, .. } = self
        {
            *coins = u32::try_from(*coins_left).unwrap_or(u32::MAX).min(*coins);
            *coins_left -= u64::from(*coins);
        }
    }
}

impl Progress {
    /// Gives a reward to the player. Any coins are added to `balance`.
    pub(super) fn grant(&mut self, reward: &Reward, balance: &mut u64) {
        match reward {
            Reward::Coins { amount } => add_coins(balance, *amount),
            Reward::Energy { amount } => self.add_energy(*amount),
            Reward::Shards { amount } => self.add_shards(*amount),
            Reward::Experience { amount } => {
                self.experience = self.experience.saturating_add(*amount);
            }
            Reward::Item { id } => {
                self.items.insert(id.clone(), OwnedItem::NEW);
            }
            Reward::Hero { id } => {
                let mut recruit = OwnedHero::NEW;
                recruit.catch_up_to(self.team_level());
                self.heroes.insert(id.clone(), recruit);
                self.add_stat(QuestStat::Recruits, 1);
            }
            Reward::Duplicate { shards, .. } => self.add_shards(*shards),
            Reward::LevelUp { coins, energy, .. } => {
                add_coins(balance, *coins);
                self.add_energy(*energy);
            }
            Reward::Prize { coins, shards, .. } => {
                add_coins(balance, *coins);
                self.add_shards(*shards);
            }
        }
    }

    fn add_shards(&mut self, amount: u32) {
        self.shards = self.shards.saturating_add(amount);
    }
}

fn add_coins(balance: &mut u64, amount: u32) {
    *balance = balance.saturating_add(amount.into()).min(MAX_COINS);
}
