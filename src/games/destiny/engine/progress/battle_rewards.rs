//! What a finished battle brings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Progress, Reward};
use crate::games::destiny::engine::setup::StarReward;
use crate::games::destiny::engine::{Battle, QuestStat, percent};
use crate::model::{Game, Seed};

/// The chance of loot for each star, in percent.
const LOOT: usize = 20;
/// What loot brings if the player has that item already.
const SPARE_LOOT: u32 = 5;
const PRIZE_POINTS: u32 = 1_000;

/// All of a finished battle that its reward depends on.
#[derive(Clone, Debug)]
pub struct BattleReport {
    ticket: Seed,
    level: String,
    team: Vec<String>,
    /// None for a defeat.
    stars: u8,
    /// In Endless, the waves that were beaten.
    waves: Option<u32>,
    bounty: StarReward,
    feats: BTreeMap<QuestStat, u32>,
}

/// What the latest battle brought. It is kept for the screen, as another window may have paid it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LastRewards {
    ticket: Seed,
    gains: Vec<Reward>,
}

impl BattleReport {
    pub fn of(battle: &Battle, seed: Seed) -> Self {
        let (setup, is_won) = (battle.setup(), battle.outcome().is_some_and(|it| it.is_win()));
        Self {
            ticket: setup.ticket(seed),
            level: setup.level.clone(),
            team: setup.team.iter().map(|it| it.id.clone()).collect(),
            stars: if is_won { battle.stars_after(battle.turns()) } else { 0 },
            waves: setup.wave_count().is_none().then(|| battle.state.wave.into()),
            bounty: setup.bounty.clone(),
            feats: battle.state.feats.clone(),
        }
    }
}

impl Progress {
    /// Whether this battle has been paid for with energy, and its reward is still to come.
    pub fn is_owed(&self, ticket: Seed) -> bool {
        self.tickets.contains(&ticket)
    }

    /// What a battle brought, if it was the latest to be settled.
    pub fn spoils(&self, ticket: Seed) -> Option<&[Reward]> {
        self.spoils.as_ref().filter(|it| it.ticket == ticket).map(|it| &it.gains[..])
    }

    /// Rewards a battle, once, and only if it is one that this player paid for.
    pub fn settle(&mut self, report: &BattleReport, now: i64, wallet: &mut u64) {
        let Some(index) = self.tickets.iter().position(|&it| it == report.ticket) else { return };
        *self = self.at(now);
        self.tickets.remove(index);

        let mut gains = self.bounty(report);
        gains.extend(self.prizes(report));
        let rank = self.rank();
        gains.iter().for_each(|gain| self.grant(gain, wallet));
        for level in rank + 1..=self.rank() {
            let rise = Reward::Rank { level, coins: 4 * level, energy: 5 };
            self.grant(&rise, wallet);
            gains.push(rise);
        }

        report.feats.iter().for_each(|(&feat, &amount)| self.count(feat, amount));
        self.count(QuestStat::Wins, (report.stars > 0).into());
        if let Some(more @ 1..) = report.stars.checked_sub(self.stars(&report.level)) {
            self.count(QuestStat::Stars, more.into());
            self.stars.insert(report.level.clone(), report.stars);
        }
        self.spoils = Some(LastRewards { ticket: report.ticket, gains });
    }

    /// Each star after the first adds half. A level that has been won before pays half the coins.
    fn bounty(&mut self, report: &BattleReport) -> Vec<Reward> {
        let share = match (report.waves, report.stars) {
            (Some(waves), _) => 100 * waves,
            (None, 0) => 0,
            (None, stars) => 50 + 50 * u32::from(stars),
        };
        let StarReward { coins, experience, shards, ref loot } = report.bounty;
        let [coins, experience, shards] =
            [coins, experience, shards].map(|it| percent(it.into(), share));
        let coins = if self.stars(&report.level) > 0 { coins / 2 } else { coins };
        for (_, recruit) in self.heroes.iter_mut().filter(|(id, _)| report.team.contains(id)) {
            recruit.experience = recruit.experience.saturating_add(experience);
        }
        let loot =
            loot.clone().filter(|_| self.dice().roll(100) < LOOT * usize::from(report.stars));
        let (spare, new) = (loot.iter().any(|it| self.items.contains_key(it)), loot);
        let shards = shards + if spare { SPARE_LOOT } else { 0 };
        [
            (coins > 0).then_some(Reward::Coins { amount: coins }),
            (experience > 0).then_some(Reward::Experience { amount: experience }),
            (shards > 0).then_some(Reward::Shards { amount: shards }),
            new.filter(|_| !spare).map(|id| Reward::Item { id }),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The prizes for all the thousands that are newly passed, as one.
    fn prizes(&mut self, report: &BattleReport) -> Option<Reward> {
        let thousands = report.waves.and(report.feats.get(&QuestStat::Damage))? / PRIZE_POINTS;
        let new = thousands.checked_sub(self.prizes).filter(|&it| it > 0)?;
        self.prizes = thousands;
        Some(Reward::Prize { points: thousands * PRIZE_POINTS, coins: 10 * new, shards: 2 * new })
    }
}
