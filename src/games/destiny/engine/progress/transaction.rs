//! Carries out a [`ProgressAction`]. Either all of its changes are made, or none are.

use super::{
    ActionContext, ActionError, ENERGY_PACK_PRICE, ENERGY_PACK_SIZE, FULL_ENERGY, MAX_WORN_ITEMS,
    OwnedHero, OwnedItem, Progress, ProgressAction, Reward, SKILL_TREE, SKIN_PRICE, roll_price,
};
use crate::games::destiny::engine::{Character, Content, Item, Passive, QuestStat, TEAM_SIZE};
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
        transaction.execute(action)?;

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
            ProgressAction::RollOne => self.roll(1),
            ProgressAction::RollTen => self.roll(10),
            ProgressAction::Train(hero) => self.train(hero),
            ProgressAction::Learn { hero, skill } => self.learn(hero, *skill),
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
        let level = self.content.level(level_id).ok_or_else(|| unknown_id("level", level_id))?;
        self.progress.check_unlocked(level, self.is_premium)?;
        spend(&mut self.progress.energy, level.energy.into(), "energy")?;

        let setup = self.progress.battle_setup(self.content, level);
        require(setup.validate().is_ok(), "choose a team first")?;
        self.progress.paid_battles.insert(0, setup.battle_id(seed));
        self.progress.paid_battles.truncate(MAX_PAID_BATTLES);
        Ok(())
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

    fn train(&mut self, hero_id: &str) -> Result<(), ActionError> {
        let (_, owned) = self.owned_hero(hero_id)?;
        let price =
            owned.training_price().ok_or(ActionError::NotAllowed("that is the top level"))?;
        owned.level += 1;
        self.progress.add_stat(QuestStat::Trainings, 1);
        self.pay_coins(price)
    }

    fn learn(&mut self, hero_id: &str, skill: Passive) -> Result<(), ActionError> {
        let (hero, owned) = self.owned_hero(hero_id)?;
        let Some(index) = hero.skills.iter().position(|&in_tree| in_tree == skill) else {
            return Err(ActionError::NotAllowed("that skill is not in their tree"));
        };
        let is_unlocked = owned.is_skill_unlocked(&hero.skills, index);
        require(is_unlocked, "learn the skills that come before it first")?;
        require(!owned.skills.contains(&skill), "they have that skill already")?;

        owned.skills.insert(skill);
        let node = &SKILL_TREE[index];
        spend(&mut owned.experience, node.experience, "experience")?;
        spend(&mut self.progress.shards, node.shards, "shards")?;
        self.progress.add_stat(QuestStat::Skills, 1);
        Ok(())
    }

    fn toggle_skin(&mut self, hero_id: &str) -> Result<(), ActionError> {
        let (hero, owned) = self.owned_hero(hero_id)?;
        require(hero.skin.is_some(), "they have no second skin")?;

        if let Some(is_skin_on) = &mut owned.is_skin_on {
            *is_skin_on = !*is_skin_on;
            return Ok(());
        }
        owned.is_skin_on = Some(true);
        self.pay_coins(SKIN_PRICE)
    }

    fn buy_item(&mut self, item_id: &str) -> Result<(), ActionError> {
        require(!self.progress.items.contains_key(item_id), "you have that already")?;
        self.pay_coins(self.item(item_id)?.price)?;
        self.grant(Reward::Item { id: item_id.into() });
        Ok(())
    }

    fn enhance_item(&mut self, item_id: &str) -> Result<(), ActionError> {
        let owned = self.owned_item(item_id)?;
        let price =
            owned.enhancing_price().ok_or(ActionError::NotAllowed("that is the top rank"))?;
        owned.rank += 1;
        self.progress.add_stat(QuestStat::Enhancements, 1);
        self.pay_coins(price)
    }

    fn wear(&mut self, item_id: &str, wearer: Option<&str>) -> Result<(), ActionError> {
        self.owned_item(item_id)?.wearer = wearer.map(String::from);
        if let Some(hero_id) = wearer {
            self.owned_hero(hero_id)?;
            let worn_count = self.progress.items_worn_by(hero_id).count();
            require(worn_count <= MAX_WORN_ITEMS, "a hero can wear at most three items")?;
        }
        Ok(())
    }

    fn buy_energy(&mut self) -> Result<(), ActionError> {
        require(self.progress.energy < FULL_ENERGY, "your energy is full")?;
        self.pay_coins(ENERGY_PACK_PRICE)?;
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

    /// Looks up a hero that the player owns, and returns their definition and their upgrades.
    fn owned_hero(&mut self, id: &str) -> Result<(&'a Character, &mut OwnedHero), ActionError> {
        let hero = self.content.character(id).ok_or_else(|| unknown_id("revolutionary", id))?;
        match self.progress.heroes.get_mut(id) {
            Some(owned) => Ok((hero, owned)),
            None => Err(ActionError::NotOwned(hero.name.clone())),
        }
    }

    fn item(&self, id: &str) -> Result<&'a Item, ActionError> {
        self.content.item(id).ok_or_else(|| unknown_id("item", id))
    }

    fn owned_item(&mut self, id: &str) -> Result<&mut OwnedItem, ActionError> {
        let item = self.item(id)?;
        let owned = self.progress.items.get_mut(id);
        owned.ok_or_else(|| ActionError::NotOwned(format!("the {}", item.name)))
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
