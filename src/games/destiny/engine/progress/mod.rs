//! What a player keeps between battles: heroes, items, energy, stars and quests.
//!
//! Nothing here reads a clock. The caller passes the time in, as seconds since 1970.
//!
//! Random results come from the player's own seed and a count of the results so far. Both are part
//! of [`Progress`], so a player who restores an older copy gets the same results again.

mod action;
mod battle_rewards;
mod energy;
mod quests;
mod reward;
mod roll;
mod transaction;
mod upgrades;

use std::collections::{BTreeMap, BTreeSet};

pub use action::{ActionContext, ActionError, ProgressAction, SKIN_PRICE};
use battle_rewards::LastRewards;
pub use battle_rewards::{BattleReport, POINTS_PER_PRIZE};
pub use energy::{ENERGY_PACK_SIZE, FULL_ENERGY, MAX_ARCADE_ENERGY, SECONDS_PER_ENERGY};
pub use quests::QuestStatus;
pub use reward::Reward;
pub use roll::{ROLL_ODDS, TierOdds, roll_price};
use serde::{Deserialize, Serialize};
pub use upgrades::{
    MAX_WORN_ITEMS, OwnedHero, OwnedItem, SIGNATURE_NODE, SKILL_TREE, SkillNode, fully_trained,
};

use super::{Character, Level, MAX_STARS, QuestStat, is_default};
use crate::model::{Dice, Seed};

pub(super) const SECONDS_PER_DAY: i64 = 24 * 60 * 60;

/// A player leaves level `n` when their experience reaches `n * n` times this.
const EXPERIENCE_SCALE: u32 = 20;

/// One player's progress. Their coins are not here, because all the arcade's games share those.
///
/// It is sealed as part of a profile, so the keys and the order of the fields must not change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The seed for rolls, gifts and loot. It is set when the player chooses their starters.
    #[serde(rename = "luck", skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    /// The number of random results that have been taken from `seed`.
    draws: u32,
    /// The latest time that the game has seen. If the machine's clock is turned back, no time
    /// passes until it gets here again.
    #[serde(rename = "clock")]
    latest_time: i64,
    pub energy: u32,
    /// The time at which the next point of energy began to recharge.
    charging_since: i64,
    /// The player's own experience, which decides their level. Each hero has their own as well.
    pub experience: u32,
    /// The currency that pays for skills.
    pub shards: u32,
    /// The number of prizes won in Endless: one for each [`POINTS_PER_PRIZE`] of the best score.
    #[serde(rename = "prizes")]
    pub endless_prizes: u32,
    /// The most waves that the player has beaten in Endless.
    #[serde(skip_serializing_if = "is_default")]
    endless_waves: u32,
    /// The ids of the heroes who fight, from front to back.
    pub team: Vec<String>,
    /// The ids of the battles that have been paid for with energy but not yet rewarded, newest
    /// first.
    #[serde(rename = "tickets")]
    paid_battles: Vec<Seed>,
    /// The ids of the permanent quests whose rewards have been claimed.
    #[serde(rename = "claimed")]
    claimed_quests: BTreeSet<String>,
    /// The heroes that the player has collected, by id.
    pub heroes: BTreeMap<String, OwnedHero>,
    /// The items that the player owns, by id.
    pub items: BTreeMap<String, OwnedItem>,
    /// The most stars earned on each level that has been won, by the level's id.
    #[serde(rename = "stars")]
    best_stars: BTreeMap<String, u8>,
    /// The all-time totals, for the permanent quests.
    #[serde(rename = "feats")]
    stats: BTreeMap<QuestStat, u32>,
    today: DailyProgress,
    #[serde(rename = "spoils", skip_serializing_if = "Option::is_none")]
    last_rewards: Option<LastRewards>,
}

/// The part of a player's progress that is reset at midnight UTC.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DailyProgress {
    #[serde(rename = "has_gift")]
    has_claimed_gift: bool,
    /// True once the daily challenge has been won. Only that first win has a reward.
    #[serde(skip_serializing_if = "is_default")]
    has_won_challenge: bool,
    /// The ids of the daily quests whose rewards have been claimed.
    #[serde(rename = "claimed")]
    claimed_quests: BTreeSet<String>,
    /// Today's totals, for the daily quests.
    #[serde(rename = "feats")]
    stats: BTreeMap<QuestStat, u32>,
}

impl Progress {
    /// Returns true once the player has chosen their first three heroes.
    pub fn has_starters(&self) -> bool {
        !self.heroes.is_empty()
    }

    /// Returns the progress as it is at the time `now`. Energy has recharged, and if a new day has
    /// begun, the daily quests and the gift have been reset.
    pub fn at_time(&self, now: i64) -> Self {
        let mut later = self.clone();
        later.latest_time = now.max(self.latest_time);
        if later.day() > self.day() {
            later.today = DailyProgress::default();
        }
        later.recharge();
        later
    }

    /// Returns true if the game has seen a time that is more than a day after `now`.
    pub fn is_far_ahead_of(&self, now: i64) -> bool {
        self.latest_time.saturating_sub(now) > SECONDS_PER_DAY
    }

    /// Goes back to the time `now`, if the game has been played with a clock that was far ahead.
    /// Nothing would otherwise recharge until that time came. The player gains nothing by this.
    pub fn correct_clock(&mut self, now: i64) {
        if self.is_far_ahead_of(now) {
            self.latest_time = now;
            self.charging_since = now;
        }
    }

    /// Returns the number of whole days since 1970.
    fn day(&self) -> i64 {
        self.latest_time / SECONDS_PER_DAY
    }

    /// Returns the player's own level, which starts at 1.
    pub fn player_level(&self) -> u32 {
        (self.experience / EXPERIENCE_SCALE).isqrt() + 1
    }

    /// Returns the total experience at which the player reaches their next level.
    pub fn experience_for_next_level(&self) -> u32 {
        self.player_level().saturating_pow(2).saturating_mul(EXPERIENCE_SCALE)
    }

    /// Returns the most stars that the player has earned on a level, or 0 if they have not won it.
    pub fn stars(&self, level_id: &str) -> u8 {
        self.best_stars.get(level_id).map_or(0, |&stars| stars.min(MAX_STARS))
    }

    pub fn has_won(&self, level_id: &str) -> bool {
        self.stars(level_id) > 0
    }

    /// Checks that the player may fight a level, without considering its cost in energy.
    pub fn check_unlocked(&self, level: &Level, is_premium: bool) -> Result<(), ActionError> {
        if level.needs_premium && !is_premium {
            return Err(ActionError::NeedsPremium);
        }
        match &level.required_level {
            Some(required) if !self.has_won(required) => {
                Err(ActionError::Locked { required_level: required.clone() })
            }
            _ => Ok(()),
        }
    }

    /// Returns true if the player may see a hero's stats: they own the hero, or they are choosing
    /// their starters and this is one of them.
    pub fn can_inspect(&self, hero: &Character) -> bool {
        self.heroes.contains_key(&hero.id) || (hero.is_starter && !self.has_starters())
    }

    pub fn has_won_challenge(&self) -> bool {
        self.today.has_won_challenge
    }

    /// Returns true if the player may take a level's reward without fighting it again.
    pub fn can_sweep(&self, level_id: &str) -> bool {
        self.stars(level_id) == MAX_STARS
    }

    pub fn can_claim_gift(&self) -> bool {
        self.has_starters() && !self.today.has_claimed_gift
    }

    /// Returns the dice for the player's next random result.
    fn next_dice(&mut self) -> Dice {
        self.draws = self.draws.wrapping_add(1);
        Dice::new(self.seed.unwrap_or(Seed::new(0)), &[self.draws.into()])
    }

    /// Counts something towards both the permanent quests and the daily ones.
    fn add_stat(&mut self, stat: QuestStat, amount: u32) {
        for stats in [&mut self.stats, &mut self.today.stats] {
            let total = stats.entry(stat).or_default();
            *total = total.saturating_add(amount);
        }
    }
}
