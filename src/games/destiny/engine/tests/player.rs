//! A player for the tests of what happens between battles.

use crate::games::destiny::engine::progress::ProgressAction::*;
use crate::games::destiny::engine::progress::*;
use crate::games::destiny::engine::{Character, Content, auto, balance};
use crate::model::Seed;

/// Noon UTC on an arbitrary day.
pub const NOON: i64 = 1_713_614_400;
pub const DAY: i64 = 86_400;
pub const SEED: Seed = Seed::new(1);
pub const STARTERS: [&str; 3] = ["bram", "wick", "moss"];

/// A player without premium, whose clock the test controls.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub progress: Progress,
    pub coins: u64,
    pub now: i64,
}

impl Player {
    /// Returns a player who has just chosen their starters.
    pub fn with_coins(coins: u64) -> Self {
        let mut player = Self { progress: Progress::default(), coins: 0, now: NOON };
        let starters = STARTERS.map(String::from).into();
        player.apply(ChooseStarters { starters, seed: SEED }).unwrap();
        player.coins = coins;
        player
    }

    /// Applies an action, and checks that nothing changes if it is refused.
    pub fn apply(&mut self, action: ProgressAction) -> Result<Vec<Reward>, ActionError> {
        let before = self.clone();
        let content = Content::built_in();
        let context = ActionContext { content: &content, now: self.now, is_premium: false };
        let result = self.progress.apply(&action, &mut self.coins, context);
        assert!(result.is_ok() || *self == before, "a refused action changed something");
        result
    }

    /// Pays for a level, fights it, and collects the rewards.
    pub fn fight(&mut self, level_id: &str) -> BattleReport {
        self.apply(pay_for(level_id)).unwrap();
        let content = Content::built_in();
        let setup = self.progress.battle_setup(&content, content.level(level_id).unwrap());
        let report = BattleReport::new(&balance::play_battle(&setup, SEED, auto::plan), SEED);
        self.progress.reward_battle(&report, self.now, &mut self.coins);
        report
    }

    pub fn upgraded_hero(&self, id: &str) -> Character {
        let content = Content::built_in();
        self.progress.upgraded_hero(&content, content.character(id).unwrap())
    }
}

pub fn pay_for(level_id: &str) -> ProgressAction {
    PayForBattle { level: level_id.into(), seed: SEED }
}
