//! Energy, which pays for battles: how it recharges, what it costs, and what other games earn.

use super::Progress;
use super::battle_rewards::{EXPERIENCE_PER_COIN, replay_reward};
use crate::games::destiny::engine::{Content, ENDLESS};

/// Energy recharges up to this amount. Rewards and purchases can take it higher.
pub const FULL_ENERGY: u32 = 60;
/// Not even rewards and purchases take energy higher than this.
const MAX_ENERGY: u32 = 999;
/// The time that one point of energy takes to recharge.
pub const SECONDS_PER_ENERGY: i64 = 180;

/// Another of the arcade's games earns one energy for this many of the coins that its score earns.
const COINS_PER_ARCADE_ENERGY: u32 = 5;
/// The most energy that one such game earns.
pub const MAX_ARCADE_ENERGY: u32 = 10;

/// The amount of energy in one purchase.
pub const ENERGY_PACK_SIZE: u32 = 15;
/// The lowest price of one purchase, in coins.
const MIN_ENERGY_PACK_PRICE: u32 = 20;
/// Energy costs this many times what it can earn. The margin covers the energy that comes back when
/// the player's level rises.
const ENERGY_MARKUP: u32 = 2;

impl Progress {
    /// Adds the energy that has recharged between `charging_since` and `latest_time`.
    pub(super) fn recharge(&mut self) {
        let seconds = self.latest_time.saturating_sub(self.charging_since).max(0);
        let recharged = seconds / SECONDS_PER_ENERGY;
        let missing = FULL_ENERGY.saturating_sub(self.energy);
        if recharged < i64::from(missing) {
            self.energy += recharged as u32;
            // Any seconds that are left over count towards the next point.
            self.charging_since += recharged * SECONDS_PER_ENERGY;
        } else {
            self.energy += missing;
            self.charging_since = self.latest_time;
        }
    }

    /// Adds the energy for another of the arcade's games, whose score earned `coins`.
    pub fn grant_arcade_energy(&mut self, coins: u64, now: i64) {
        *self = self.at_time(now);
        let energy = coins / u64::from(COINS_PER_ARCADE_ENERGY);
        self.add_energy(energy.min(MAX_ARCADE_ENERGY.into()) as u32);
    }

    pub(super) fn add_energy(&mut self, amount: u32) {
        self.energy = self.energy.saturating_add(amount).min(MAX_ENERGY);
    }

    /// Returns the price of [`ENERGY_PACK_SIZE`] energy. It follows the best pay that the player
    /// can get by repeating a level, so that buying energy to do so always loses coins.
    pub fn energy_price(&self, content: &Content) -> u32 {
        let mut price = MIN_ENERGY_PACK_PRICE;
        for level in content.levels.values() {
            let (coins, experience) = if level.id == ENDLESS {
                let for_every_wave = |each: u16| self.endless_waves.saturating_mul(each.into());
                (for_every_wave(level.reward.coins), for_every_wave(level.reward.experience))
            } else if self.has_won(&level.id) {
                replay_reward(&level.reward)
            } else {
                continue;
            };
            let pay = coins.saturating_add(experience / EXPERIENCE_PER_COIN);
            let marked_up = pay.saturating_mul(ENERGY_MARKUP * ENERGY_PACK_SIZE);
            price = price.max(marked_up / u32::from(level.energy));
        }
        price
    }
}
