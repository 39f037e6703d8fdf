//! Works out and grants the rewards for a finished battle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{EXPERIENCE_SCALE, Progress, Reward};
use crate::games::destiny::engine::level::BaseReward;
use crate::games::destiny::engine::{Battle, Level, MAX_STARS, QuestStat, daily, percent_of};
use crate::model::Seed;

/// The chance that a level's item drops, in percent for each star that was earned.
const LOOT_PERCENT_PER_STAR: usize = 20;
/// The shards that the player gets instead of an item that they already own.
const DUPLICATE_LOOT_SHARDS: u32 = 5;

/// Endless gives a prize the first time that the score passes each multiple of this.
pub const POINTS_PER_PRIZE: u32 = 1_000;
const COINS_PER_PRIZE: u32 = 10;
const SHARDS_PER_PRIZE: u32 = 2;

/// Reaching a new player level gives this many coins, multiplied by that level.
const LEVEL_UP_COINS: u32 = 4;
const LEVEL_UP_ENERGY: u32 = 5;
/// In the long run, rising player levels pay one coin for this much experience.
pub(super) const EXPERIENCE_PER_COIN: u32 = 2 * EXPERIENCE_SCALE / LEVEL_UP_COINS;

/// The facts about a finished battle that decide its rewards.
#[derive(Clone, Debug)]
pub struct BattleReport {
    battle_id: Seed,
    /// The level's id, or `None` for the daily challenge.
    level_id: Option<String>,
    /// The ids of the heroes who fought.
    team: Vec<String>,
    /// The stars that were earned, which is 0 after a defeat.
    stars: u8,
    /// The number of waves that were beaten in Endless, or `None` on any other level.
    endless_waves: Option<u32>,
    /// The energy that is given back. A defeat in the story is free, unless it was a retreat.
    refund: u16,
    base_reward: BaseReward,
    stats: BTreeMap<QuestStat, u32>,
    /// The most coins that the battle may pay in all, if there is a limit.
    pub coin_limit: Option<u64>,
}

/// The rewards for the most recent battle.
///
/// They are stored so that the results screen can show them, even if they were granted by another
/// window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LastRewards {
    #[serde(rename = "ticket")]
    battle_id: Seed,
    #[serde(rename = "gains")]
    rewards: Vec<Reward>,
}

impl BattleReport {
    /// Describes a finished battle, which was started with `seed`.
    pub fn new(battle: &Battle, seed: Seed) -> Self {
        let setup = battle.setup();
        let is_refunded = !battle.is_won() && !setup.is_endless() && !battle.state.has_retreated;
        Self {
            battle_id: setup.battle_id(seed),
            level_id: if daily::is_challenge(setup, seed) {
                None
            } else {
                Some(setup.level_id.clone())
            },
            refund: if is_refunded { setup.energy } else { 0 },
            team: setup.team.iter().map(|hero| hero.id.clone()).collect(),
            stars: battle.stars_earned(),
            endless_waves: setup.is_endless().then_some(battle.state.wave_index.into()),
            base_reward: setup.reward.clone(),
            stats: battle.state.stats.clone(),
            coin_limit: None,
        }
    }

    /// Describes a sweep, which is rewarded like a win with three stars.
    pub(super) fn of_sweep(level: &Level, team: Vec<String>, coin_limit: Option<u64>) -> Self {
        Self {
            battle_id: Seed::new(0),
            level_id: Some(level.id.clone()),
            team,
            stars: MAX_STARS,
            endless_waves: None,
            refund: 0,
            base_reward: level.reward.clone(),
            stats: BTreeMap::new(),
            coin_limit,
        }
    }

    /// Returns the percentage of the base reward that was earned. In Endless, each wave earns 100%.
    fn reward_percent(&self) -> u32 {
        match self.endless_waves {
            Some(waves) => 100 * waves,
            None => percent_for_stars(self.stars),
        }
    }
}

/// One star earns 100% of a level's reward, and each further star adds 50%.
fn percent_for_stars(stars: u8) -> u32 {
    if stars == 0 { 0 } else { 50 + 50 * u32::from(stars) }
}

/// Returns the most coins and experience that a level pays once it has been won.
pub(super) fn replay_reward(base: &BaseReward) -> (u32, u32) {
    let percent = percent_for_stars(MAX_STARS);
    (percent_of(base.coins.into(), percent) / 2, percent_of(base.experience.into(), percent))
}

impl Progress {
    /// Returns true if the player has spent the energy for this battle, and has not had its
    /// rewards.
    pub fn is_reward_due(&self, battle_id: Seed) -> bool {
        self.paid_battles.contains(&battle_id)
    }

    /// Returns the rewards for a battle, if it was the most recent one to be rewarded.
    pub fn last_rewards(&self, battle_id: Seed) -> Option<&[Reward]> {
        let last = self.last_rewards.as_ref()?;
        if last.battle_id == battle_id { Some(&last.rewards) } else { None }
    }

    /// Grants the rewards for a finished battle, and counts it for quests.
    ///
    /// Does nothing if this player did not pay for the battle, or has already had its rewards. The
    /// daily challenge is free, and rewards the first win of each day.
    pub fn reward_battle(&mut self, report: &BattleReport, now: i64, coins: &mut u64) {
        let mut current = self.at_time(now);
        if let Some(index) = self.paid_battles.iter().position(|&id| id == report.battle_id) {
            current.paid_battles.remove(index);
        } else if report.level_id.is_none() && report.stars > 0 && !current.has_won_challenge() {
            current.today.has_won_challenge = true;
        } else {
            return;
        }
        *self = current;

        let rewards = self.grant_rewards(report, coins);
        self.record_stats_and_stars(report);
        self.catch_up();
        self.last_rewards = Some(LastRewards { battle_id: report.battle_id, rewards });
    }

    /// Grants what a battle or a sweep has earned, and returns it.
    pub(super) fn grant_rewards(&mut self, report: &BattleReport, coins: &mut u64) -> Vec<Reward> {
        let old_level = self.player_level();
        let mut rewards = self.earn_level_rewards(report);
        if let Some(prize) = self.earn_endless_prize(report) {
            rewards.push(prize);
        }
        let mut coins_left = report.coin_limit.unwrap_or(u64::MAX);
        for reward in &mut rewards {
            reward.limit_coins(&mut coins_left);
            self.grant(reward, coins);
        }

        for level in old_level + 1..=self.player_level() {
            let mut level_up =
                Reward::LevelUp { level, coins: LEVEL_UP_COINS * level, energy: LEVEL_UP_ENERGY };
            level_up.limit_coins(&mut coins_left);
            self.grant(&level_up, coins);
            rewards.push(level_up);
        }
        rewards
    }

    /// Gives experience to the heroes who fought, and returns the rewards to grant to the player.
    fn earn_level_rewards(&mut self, report: &BattleReport) -> Vec<Reward> {
        let base = &report.base_reward;
        let percent = report.reward_percent();
        let mut coins = percent_of(base.coins.into(), percent);
        let experience = percent_of(base.experience.into(), percent);
        let mut shards = percent_of(base.shards.into(), percent);

        let mut energy = report.refund;
        if report.level_id.as_ref().is_some_and(|id| self.has_won(id)) {
            coins /= 2;
        } else if report.stars > 0 {
            energy += base.energy;
        }
        for (id, owned) in &mut self.heroes {
            if report.team.contains(id) {
                owned.experience = owned.experience.saturating_add(experience);
            }
        }

        let mut new_item = None;
        if let Some(id) = &base.loot
            && self.next_dice().roll(100) < LOOT_PERCENT_PER_STAR * usize::from(report.stars)
        {
            if self.items.contains_key(id) {
                shards += DUPLICATE_LOOT_SHARDS;
            } else {
                new_item = Some(id.clone());
            }
        }

        let mut rewards = Vec::new();
        if coins > 0 {
            rewards.push(Reward::Coins { amount: coins });
        }
        if experience > 0 {
            rewards.push(Reward::Experience { amount: experience });
        }
        if shards > 0 {
            rewards.push(Reward::Shards { amount: shards });
        }
        if energy > 0 {
            rewards.push(Reward::Energy { amount: energy.into() });
        }
        if let Some(id) = new_item {
            rewards.push(Reward::Item { id });
        }
        rewards
    }

    /// Marks any new Endless prizes as won, and returns them as a single reward to grant.
    fn earn_endless_prize(&mut self, report: &BattleReport) -> Option<Reward> {
        let is_endless = report.endless_waves.is_some();
        let score = report.stats.get(&QuestStat::Damage).copied().unwrap_or(0);
        let prizes_reached = score / POINTS_PER_PRIZE;
        if !is_endless || prizes_reached <= self.endless_prizes {
            return None;
        }

        let new_prizes = prizes_reached - self.endless_prizes;
        self.endless_prizes = prizes_reached;
        Some(Reward::Prize {
            points: prizes_reached * POINTS_PER_PRIZE,
            coins: COINS_PER_PRIZE * new_prizes,
            shards: SHARDS_PER_PRIZE * new_prizes,
        })
    }

    fn record_stats_and_stars(&mut self, report: &BattleReport) {
        for (&stat, &amount) in &report.stats {
            self.add_stat(stat, amount);
        }
        self.add_stat(QuestStat::Wins, u32::from(report.stars > 0));

        self.endless_waves = self.endless_waves.max(report.endless_waves.unwrap_or(0));

        let Some(level_id) = &report.level_id else { return };
        let new_stars = report.stars.saturating_sub(self.stars(level_id));
        if new_stars > 0 {
            self.add_stat(QuestStat::Stars, new_stars.into());
            self.best_stars.insert(level_id.clone(), report.stars);
        }
    }
}
