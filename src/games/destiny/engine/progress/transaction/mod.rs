//! Carries out a [`ProgressAction`]. Either all of its changes are made, or none are.

mod upgrades;

use super::{
    ActionContext, ActionError, BattleReport, ENERGY_PACK_SIZE, FULL_ENERGY, Progress,
    ProgressAction, Reward, roll_price,
};
use crate::games::destiny::engine::{Content, Level, QuestStat, TEAM_SIZE};
use crate::model::Seed;

/// The coins that a new player is given. They are enough for one roll and a few levels.
const STARTING_COINS: u32 = 30;
/// The number of unfinished battles that are remembered as paid for. Older ones give no reward.
const MAX_PAID_BATTLES: usize = 200;
/// An unknown id is cut to this many characters in an error message.
const MAX_QUOTED_ID_LENGTH: usize = 40;

impl Progress {
    /// Carries out an action, and returns what the player received. If the action is refused,
    /// neither the progress nor the coins change.
    pub fn apply(
        &mut self,
        action: &ProgressAction,
        coins: &mut u64,
        context: ActionContext,
    ) -> Result<Vec<Reward>, ActionError> {
        let mut transaction = Transaction {
            content: context.content,
            is_premium: context.is_premium,
            progress: self.at_time(context.now),
            coins: *coins,
            rewards: Vec::new(),
        };
        transaction.progress.catch_up();
        transaction.execute(action)?;
        transaction.progress.catch_up();

        *self = transaction.progress;
        *coins = transaction.coins;
        Ok(transaction.rewards)
    }
}

/// A working copy of the player's progress and coins.
///
/// The copy is thrown away if the action is refused, so a method may change it first and fail
/// later.
struct Transaction<'a> {
    content: &'a Content,
    is_premium: bool,
    progress: Progress,
    coins: u64,
    /// What the player has received so far.
    rewards: Vec<Reward>,
}

impl<'a> Transaction<'a> {
    fn execute(&mut self, action: &ProgressAction) -> Result<(), ActionError> {
        if !matches!(action, ProgressAction::ChooseStarters { .. }) {
            require(self.progress.has_starters(), "choose your three starters first")?;
        }

        match action {
            ProgressAction::ChooseStarters { starters, seed } => {
                self.choose_starters(starters, *seed)
            }
            ProgressAction::SetTeam(heroes) => self.set_team(heroes),
            ProgressAction::PayForBattle { level, seed } => self.pay_for_battle(level, *seed),

            ProgressAction::Sweep { level, coin_limit } => self.sweep(level, *coin_limit),
            ProgressAction::RollOne => self.roll(1),
            ProgressAction::RollTen => self.roll(10),
            ProgressAction::Train(hero) => self.train(hero),
            ProgressAction::Learn { hero, skill } => self.learn(hero, *skill),
            ProgressAction::LearnSignature(hero) => self.learn_signature(hero),
            ProgressAction::ToggleSkin(hero) => self.toggle_skin(hero),
            ProgressAction::BuyItem(item) => self.buy_item(item),
            ProgressAction::EnhanceItem(item) => self.enhance_item(item),
            ProgressAction::Wear { item, wearer } => self.wear(item, wearer.as_deref()),
            ProgressAction::BuyEnergy => self.buy_energy(),
            ProgressAction::ClaimGift => self.claim_gift(),
            ProgressAction::ClaimQuest(quest) => self.claim_quest(quest),
        }
    }

    fn choose_starters(&mut self, ids: &[String], seed: Seed) -> Result<(), ActionError> {
        require(!self.progress.has_starters(), "you have chosen your starters already")?;
        require(ids.len() == TEAM_SIZE && are_distinct(ids), "choose three different starters")?;

        for id in ids {
            if !self.content.character(id).is_some_and(|hero| hero.is_starter) {
                return Err(unknown_id("starter", id));
            }
            self.grant(Reward::Hero { id: id.clone() });
        }
        self.grant(Reward::Coins { amount: STARTING_COINS });
        self.progress.team = ids.to_vec();
        self.progress.seed = Some(seed);
        Ok(())
    }

    fn set_team(&mut self, ids: &[String]) -> Result<(), ActionError> {
        let is_valid_team = (1..=TEAM_SIZE).contains(&ids.len()) && are_distinct(ids);
        require(is_valid_team, "a team must be one to three different revolutionaries")?;
        for id in ids {
            self.owned_hero(id)?;
        }
        self.progress.team = ids.to_vec();
        Ok(())
    }

    fn pay_for_battle(&mut self, level_id: &str, seed: Seed) -> Result<(), ActionError> {
        let level = self.unlocked_level(level_id)?;
        spend(&mut self.progress.energy, level.energy.into(), "energy")?;

        let setup = self.progress.battle_setup(self.content, level);
        require(setup.validate().is_ok(), "choose a team first")?;
        self.progress.paid_battles.insert(0, setup.battle_id(seed));
        self.progress.paid_battles.truncate(MAX_PAID_BATTLES);
        Ok(())
    }

    fn sweep(&mut self, level_id: &str, coin_limit: Option<u64>) -> Result<(), ActionError> {
        let level = self.unlocked_level(level_id)?;
        require(self.progress.can_sweep(level_id), "only a level with three stars can be swept")?;
        spend(&mut self.progress.energy, level.energy.into(), "energy")?;

        let report = BattleReport::of_sweep(level, self.progress.team.clone(), coin_limit);
        self.rewards = self.progress.grant_rewards(&report, &mut self.coins);
        Ok(())
    }

    fn unlocked_level(&self, id: &str) -> Result<&'a Level, ActionError> {
        let level = self.content.level(id).ok_or_else(|| unknown_id("level", id))?;
        self.progress.check_unlocked(level, self.is_premium)?;
        Ok(level)
    }

    fn roll(&mut self, count: u32) -> Result<(), ActionError> {
        self.pay_coins(roll_price(count))?;
        self.progress.add_stat(QuestStat::Rolls, count);

        let heroes = self.content.heroes();
        for _ in 0..count {
            if let Some(reward) = self.progress.roll_hero(&heroes) {
                self.grant(reward);
            }
        }
        Ok(())
    }

    fn buy_energy(&mut self) -> Result<(), ActionError> {
        require(self.progress.energy < FULL_ENERGY, "your energy is full")?;
        self.pay_coins(self.progress.energy_price(self.content))?;
        self.grant(Reward::Energy { amount: ENERGY_PACK_SIZE });
        Ok(())
    }

    fn claim_gift(&mut self) -> Result<(), ActionError> {
        require(!self.progress.today.has_claimed_gift, "you have taken today's gift already")?;
        self.progress.today.has_claimed_gift = true;
        if let Some(gift) = self.progress.roll_gift(self.content) {
            self.grant(gift);
        }
        Ok(())
    }

    fn claim_quest(&mut self, quest_id: &str) -> Result<(), ActionError> {
        let statuses = self.progress.quest_statuses(self.content);
        let Some(status) = statuses.iter().find(|status| status.quest.id == quest_id) else {
            return Err(unknown_id("quest", quest_id));
        };
        require(!status.is_claimed, "you have claimed that quest already")?;
        require(status.is_claimable(), "that quest is not done yet")?;

        let claimed_quests = if status.is_daily {
            &mut self.progress.today.claimed_quests
        } else {
            &mut self.progress.claimed_quests
        };
        claimed_quests.insert(quest_id.into());
        self.grant(Reward::Coins { amount: status.quest.coins });
        Ok(())
    }

    fn pay_coins(&mut self, price: u32) -> Result<(), ActionError> {
        if self.coins < u64::from(price) {
            let missing = price - self.coins as u32;
            return Err(ActionError::NotEnough { missing, currency: "coins" });
        }
        self.coins -= u64::from(price);
        Ok(())
    }

    fn grant(&mut self, reward: Reward) {
        self.progress.grant(&reward, &mut self.coins);
        self.rewards.push(reward);
    }
}

/// Refuses the action with `message` unless `condition` is true.
fn require(condition: bool, message: &'static str) -> Result<(), ActionError> {
    if condition { Ok(()) } else { Err(ActionError::NotAllowed(message)) }
}

/// Takes `price` from `balance`. `currency` names what is being spent, for the error message.
fn spend(balance: &mut u32, price: u32, currency: &'static str) -> Result<(), ActionError> {
    if *balance < price {
        return Err(ActionError::NotEnough { missing: price - *balance, currency });
    }
    *balance -= price;
    Ok(())
}

fn unknown_id(kind: &'static str, id: &str) -> ActionError {
    ActionError::UnknownId { kind, id: id.chars().take(MAX_QUOTED_ID_LENGTH).collect() }
}

/// Returns true if no id appears twice.
fn are_distinct(ids: &[String]) -> bool {
    ids.iter().enumerate().all(|(index, id)| !ids[..index].contains(id))
}
