//! A simulated player between battles, who claims quests, upgrades heroes and waits for energy. It
//! never buys energy.

use std::cmp::Reverse;

use super::{Strategy, play_battle};
use crate::games::destiny::engine::progress::{
    ActionContext, SECONDS_PER_DAY, SECONDS_PER_ENERGY, roll_price,
};
use crate::games::destiny::engine::{
    Battle, BattleReport, Character, Content, Level, Progress, ProgressAction, TEAM_SIZE, Tier,
};
use crate::model::{Dice, Seed};

#[derive(Clone)]
pub struct Player<'a> {
    pub content: &'a Content,
    pub progress: Progress,
    pub coins: u64,
    pub dice: Dice,
    pub battles: u32,
    /// The total time spent waiting for energy.
    pub seconds_waited: i64,
    /// The number of turns that were played before the first wait.
    pub turns_before_waiting: u32,
}

impl<'a> Player<'a> {
    pub fn new(content: &'a Content, starters: &[Character], seed: Seed) -> Self {
        let mut player = Self {
            content,
            progress: Progress::default(),
            coins: 0,
            dice: Dice::new(seed, &[]),
            battles: 0,
            seconds_waited: 0,
            turns_before_waiting: 0,
        };
        let starters = starters.iter().map(|hero| hero.id.clone()).collect();
        player.try_action(ProgressAction::ChooseStarters { starters, seed });
        player
    }

    /// Returns the simulated time, which passes only while the player waits for energy. It starts
    /// one day after zero, so that the player begins with full energy.
    fn now(&self) -> i64 {
        SECONDS_PER_DAY + self.seconds_waited
    }

    /// Returns true if the action was allowed.
    pub fn try_action(&mut self, action: ProgressAction) -> bool {
        let context = ActionContext { content: self.content, now: self.now(), is_premium: false };
        self.progress.apply(&action, &mut self.coins, context).is_ok()
    }

    /// Waits for enough energy, fights a level and collects its rewards.
    pub fn fight(&mut self, level: &Level, strategy: Strategy) -> Battle {
        let seed = Seed::new(self.dice.bits());
        while self.progress.at_time(self.now()).energy < level.energy.into() {
            self.seconds_waited += SECONDS_PER_ENERGY;
        }
        self.try_action(ProgressAction::PayForBattle { level: level.id.clone(), seed });

        let battle = play_battle(&self.progress.battle_setup(self.content, level), seed, strategy);
        self.progress.reward_battle(&BattleReport::new(&battle, seed), self.now(), &mut self.coins);

        self.battles += 1;
        if self.seconds_waited == 0 {
            self.turns_before_waiting += u32::from(battle.turns());
        }
        battle
    }

    pub fn claim_quests(&mut self) {
        for status in self.progress.quest_statuses(self.content) {
            if status.is_claimable() {
                self.try_action(ProgressAction::ClaimQuest(status.quest.id.clone()));
            }
        }
    }

    /// Rolls as often as `budget` allows, and returns what is left of it.
    pub fn roll(&mut self, mut budget: u64) -> u64 {
        let price = u64::from(roll_price(1));
        while budget >= price && self.try_action(ProgressAction::RollOne) {
            budget -= price;
        }
        budget
    }

    /// Returns the player's heroes up to a tier, with their upgrades.
    pub fn heroes(&self, best_tier: Tier) -> Vec<Character> {
        let mut heroes = self.content.heroes();
        heroes.retain(|hero| hero.tier <= best_tier && self.progress.heroes.contains_key(&hero.id));
        heroes.into_iter().map(|hero| self.progress.upgraded_hero(self.content, hero)).collect()
    }

    pub fn take_off_items(&mut self) {
        for item in self.progress.items.clone().into_keys() {
            self.try_action(ProgressAction::Wear { item, wearer: None });
        }
    }

    /// Puts spare items on the team, the dearest first, and has it learn every affordable skill.
    pub fn equip_team(&mut self) {
        let team = self.progress.team.clone();

        let mut items: Vec<_> = self.content.items.iter().collect();
        items.retain(|item| {
            self.progress.items.get(&item.id).is_some_and(|own| own.wearer.is_none())
        });
        items.sort_by_key(|item| Reverse(item.price));
        for item in items {
            for hero in &team {
                let wearer = Some(hero.clone());
                if self.try_action(ProgressAction::Wear { item: item.id.clone(), wearer }) {
                    break;
                }
            }
        }

        for hero in team.iter().filter_map(|id| self.content.character(id)) {
            for &skill in &hero.skills {
                self.try_action(ProgressAction::Learn { hero: hero.id.clone(), skill });
            }
            self.try_action(ProgressAction::LearnSignature(hero.id.clone()));
        }
    }

    /// Raises the level of the three best heroes evenly, and keeps `reserve` coins back.
    pub fn train(&mut self, reserve: u64) {
        let mut best: Vec<_> = self.progress.heroes.keys().cloned().collect();
        best.sort_by_key(|id| Reverse(self.progress.heroes[id].level));
        best.truncate(TEAM_SIZE);

        self.coins -= reserve;
        while let Some(weakest) = best.iter().min_by_key(|&id| self.progress.heroes[id].level) {
            if !self.try_action(ProgressAction::Train(weakest.clone())) {
                break;
            }
        }
        self.coins += reserve;
    }
}
