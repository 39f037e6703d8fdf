//! What a player keeps between battles.
//!
//! The time is handed in, as seconds since 1970. Chance comes from a seed of the player's own and
//! a count of the draws made, both kept here, so going back to an earlier state draws the same again.

mod action;
mod battle_rewards;
mod outfit;
mod quests;
mod reward;
mod roll;

use std::collections::{BTreeMap, BTreeSet};

pub use action::{ActionContext, ActionError, ENERGY_PACK, ProgressAction, SKIN_PRICE};
pub use battle_rewards::BattleReport;
pub use outfit::{Gear, Recruit, SKILLS, WORN};
pub use quests::QuestStatus;
pub use reward::Reward;
pub use roll::{ODDS, roll_price};
use serde::{Deserialize, Serialize};

use super::{Character, Level, QuestStat};
use crate::model::{Dice, Seed};

/// Energy recharges up to this. Gifts and purchases may go above it.
pub const FULL_ENERGY: u32 = 60;
/// The seconds in which a point of energy recharges.
pub const RECHARGE: i64 = 180;
/// The energy that finishing any other game earns.
pub const ARCADE_ENERGY: u32 = 3;
const MOST_ENERGY: u32 = 999;
const DAY: i64 = 24 * 60 * 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    #[serde(skip_serializing_if = "Option::is_none")]
    luck: Option<Seed>,
    draws: u32,
    /// The latest time that has been seen. A clock that is behind it counts as standing still.
    clock: i64,
    pub energy: u32,
    /// When the point of energy that is recharging began to.
    charging_since: i64,
    pub experience: u32,
    /// The material for skills.
    pub shards: u32,
    /// How many thousands of points in Endless have had their prize.
    pub prizes: u32,
    pub team: Vec<String>,
    /// The battles that have been paid for with energy, and have not ended.
    tickets: Vec<Seed>,
    claimed: BTreeSet<String>,
    pub heroes: BTreeMap<String, Recruit>,
    pub items: BTreeMap<String, Gear>,
    stars: BTreeMap<String, u8>,
    feats: BTreeMap<QuestStat, u32>,
    today: Today,
    #[serde(skip_serializing_if = "Option::is_none")]
    spoils: Option<battle_rewards::LastRewards>,
}

/// What starts afresh at midnight, UTC.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Today {
    has_gift: bool,
    claimed: BTreeSet<String>,
    feats: BTreeMap<QuestStat, u32>,
}

impl Progress {
    /// Whether the starters have been chosen.
    pub fn has_begun(&self) -> bool {
        !self.heroes.is_empty()
    }

    /// How it stands at `now`, with energy recharged and the day turned.
    pub fn at(&self, now: i64) -> Self {
        let mut later = self.clone();
        later.clock = now.max(self.clock);
        if later.clock / DAY > self.clock / DAY {
            later.today = Today::default();
        }
        let points = later.clock.saturating_sub(self.charging_since).max(0) / RECHARGE;
        let room = FULL_ENERGY.saturating_sub(self.energy);
        (later.energy, later.charging_since) = match u32::try_from(points) {
            Ok(points) if points < room => {
                (self.energy + points, self.charging_since + i64::from(points) * RECHARGE)
            }
            _ => (self.energy + room, later.clock),
        };
        later
    }

    /// When the next point of energy comes, unless there is no room for it.
    pub fn next_energy(&self) -> Option<i64> {
        (self.energy < FULL_ENERGY).then_some(self.charging_since.saturating_add(RECHARGE))
    }

    /// Adds what finishing another game earns.
    pub fn energize(&mut self, now: i64) {
        *self = self.at(now);
        self.grant(&Reward::Energy { amount: ARCADE_ENERGY }, &mut 0);
    }

    /// The player's own level, from 1.
    pub fn rank(&self) -> u32 {
        (self.experience / 20).isqrt() + 1
    }

    /// The experience at which the next level comes.
    pub fn next_rank(&self) -> u32 {
        self.rank().saturating_pow(2).saturating_mul(20)
    }

    /// The most stars that a level has been won with, or 0.
    pub fn stars(&self, level: &str) -> u8 {
        self.stars.get(level).map_or(0, |&it| it.min(3))
    }

    /// Why a level cannot be entered, energy aside.
    pub fn lock(&self, level: &Level, is_premium: bool) -> Option<ActionError> {
        let unwon = level.needs.as_ref().filter(|it| self.stars(it) == 0);
        (level.premium && !is_premium)
            .then_some(ActionError::Premium)
            .or(unwon.cloned().map(ActionError::Locked))
    }

    /// Stats are known of those who have joined, and of the starters while they are on offer.
    pub fn may_inspect(&self, hero: &Character) -> bool {
        self.heroes.contains_key(&hero.id) || (hero.starter && !self.has_begun())
    }

    pub fn has_gift_waiting(&self) -> bool {
        self.has_begun() && !self.today.has_gift
    }

    fn dice(&mut self) -> Dice {
        self.draws = self.draws.wrapping_add(1);
        Dice::new(self.luck.unwrap_or(Seed::new(0)), &[self.draws.into()])
    }

    fn count(&mut self, feat: QuestStat, amount: u32) {
        for feats in [&mut self.feats, &mut self.today.feats] {
            let total = feats.entry(feat).or_default();
            *total = total.saturating_add(amount);
        }
    }
}
