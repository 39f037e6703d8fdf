//! The actions that upgrade a hero or an item.

use super::{Transaction, require, spend, unknown_id};
use crate::games::destiny::engine::progress::{
    ActionError, MAX_WORN_ITEMS, OwnedHero, OwnedItem, Reward, SIGNATURE_NODE, SKILL_TREE,
    SKIN_PRICE,
};
use crate::games::destiny::engine::{Character, Item, Passive, QuestStat};

impl<'a> Transaction<'a> {
    pub(super) fn train(&mut self, hero_id: &str) -> Result<(), ActionError> {
        let (_, owned) = self.owned_hero(hero_id)?;
        let price =
            owned.training_price().ok_or(ActionError::NotAllowed("that is the top level"))?;
        owned.level += 1;
        self.progress.add_stat(QuestStat::Trainings, 1);
        self.pay_coins(price)
    }

    pub(super) fn learn(&mut self, hero_id: &str, skill: Passive) -> Result<(), ActionError> {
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

    pub(super) fn learn_signature(&mut self, hero_id: &str) -> Result<(), ActionError> {
        let (hero, owned) = self.owned_hero(hero_id)?;
        require(hero.signature.is_some(), "they have no signature skill")?;
        let is_unlocked = owned.is_signature_unlocked(&hero.skills);
        require(is_unlocked, "learn the skills that come before it first")?;
        require(!owned.has_signature, "they have that skill already")?;

        owned.has_signature = true;
        spend(&mut owned.experience, SIGNATURE_NODE.experience, "experience")?;
        spend(&mut self.progress.shards, SIGNATURE_NODE.shards, "shards")?;
        self.progress.add_stat(QuestStat::Skills, 1);
        Ok(())
    }

    pub(super) fn toggle_skin(&mut self, hero_id: &str) -> Result<(), ActionError> {
        let (hero, owned) = self.owned_hero(hero_id)?;
        require(hero.skin.is_some(), "they have no second skin")?;

        if let Some(is_skin_on) = &mut owned.is_skin_on {
            *is_skin_on = !*is_skin_on;
            return Ok(());
        }
        owned.is_skin_on = Some(true);
        self.pay_coins(SKIN_PRICE)
    }

    pub(super) fn buy_item(&mut self, item_id: &str) -> Result<(), ActionError> {
        require(!self.progress.items.contains_key(item_id), "you have that already")?;
        self.pay_coins(self.item(item_id)?.price)?;
        self.grant(Reward::Item { id: item_id.into() });
        Ok(())
    }

    pub(super) fn enhance_item(&mut self, item_id: &str) -> Result<(), ActionError> {
        let owned = self.owned_item(item_id)?;
        let price =
            owned.enhancing_price().ok_or(ActionError::NotAllowed("that is the top rank"))?;
        owned.rank += 1;
        self.progress.add_stat(QuestStat::Enhancements, 1);
        self.pay_coins(price)
    }

    pub(super) fn wear(&mut self, item_id: &str, wearer: Option<&str>) -> Result<(), ActionError> {
        self.owned_item(item_id)?.wearer = wearer.map(String::from);
        if let Some(hero_id) = wearer {
            self.owned_hero(hero_id)?;
            let worn_count = self.progress.items_worn_by(hero_id).count();
            require(worn_count <= MAX_WORN_ITEMS, "a hero can wear at most three items")?;
        }
        Ok(())
    }

    /// Looks up a hero that the player owns, and returns their definition and their upgrades.
    pub(super) fn owned_hero(
        &mut self,
        id: &str,
    ) -> Result<(&'a Character, &mut OwnedHero), ActionError> {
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
}
