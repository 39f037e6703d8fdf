//! The ways to upgrade a hero (levels, skills, items and skins), and their effect in battle.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::games::destiny::engine::{
    Character, Content, Level, MAX_MANA, Passive, Setup, Stat, TEAM_SIZE, is_default,
};

/// The number of items that one hero can wear at a time.
pub const MAX_WORN_ITEMS: usize = 3;
const MAX_HERO_LEVEL: u8 = 60;
const MAX_ITEM_RANK: u8 = 5;
/// The percentage of a hero's base health and power that each level adds.
const GROWTH_PERCENT_PER_LEVEL: u32 = 8;
/// Training a hero costs this many coins, plus one for each level that they already have.
const BASE_TRAINING_PRICE: u32 = 3;
/// Enhancing an item costs this many coins for each rank that it already has.
const ENHANCING_PRICE_PER_RANK: u32 = 12;

/// The experience that a hero is given for each level by which they catch up with the team.
const EXPERIENCE_PER_FREE_LEVEL: u32 = 35;
/// The id of the first act's last level. Once it is won, no hero falls behind the team.
const FIRST_ACT_FINALE: &str = "20";

/// One node of the skill tree: what must come before it, and what it costs.
pub struct SkillNode {
    /// The indices of the nodes that must be learnt first.
    prerequisites: &'static [usize],
    /// The cost in the hero's own experience.
    pub experience: u32,
    /// The cost in the player's shards.
    pub shards: u32,
}

/// The shape of every hero's skill tree. The first skill unlocks the second and the third, and the
/// fourth needs both of those. [`Character::skills`] says which skill is at each node.
pub const SKILL_TREE: [SkillNode; 4] = [
    SkillNode { prerequisites: &[], experience: 40, shards: 4 },
    SkillNode { prerequisites: &[0], experience: 150, shards: 12 },
    SkillNode { prerequisites: &[0], experience: 150, shards: 12 },
    SkillNode { prerequisites: &[1, 2], experience: 450, shards: 30 },
];

/// The top of the tree, which holds the signature skill. It needs all of the hero's other skills.
pub const SIGNATURE_NODE: SkillNode = SkillNode { prerequisites: &[], experience: 200, shards: 15 };

/// The upgrades of a hero that the player has collected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnedHero {
    pub level: u8,
    /// The experience that has not yet been spent on skills.
    pub experience: u32,
    /// The skills that have been learnt.
    pub skills: BTreeSet<Passive>,
    /// Whether the hero is wearing their second skin, or `None` if it has not been bought.
    #[serde(rename = "skin", skip_serializing_if = "Option::is_none")]
    pub is_skin_on: Option<bool>,
    /// Whether the signature skill has been learnt.
    #[serde(rename = "signature", default, skip_serializing_if = "is_default")]
    pub has_signature: bool,
}

/// The state of an item that the player owns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnedItem {
    pub rank: u8,
    /// The id of the hero who is wearing the item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wearer: Option<String>,
}

impl OwnedHero {
    /// A hero who has just been collected.
    pub(super) const NEW: Self = Self {
        level: 1,
        experience: 0,
        skills: BTreeSet::new(),
        is_skin_on: None,
        has_signature: false,
    };

    /// Returns the price of the next level in coins, or `None` at the top level.
    pub fn training_price(&self) -> Option<u32> {
        (self.level < MAX_HERO_LEVEL).then(|| BASE_TRAINING_PRICE + u32::from(self.level))
    }

    /// Returns true if the hero has learnt every skill that must come before `tree[index]`.
    pub fn is_skill_unlocked(&self, tree: &[Passive], index: usize) -> bool {
        let prerequisites = SKILL_TREE[index].prerequisites;
        prerequisites.iter().all(|&earlier| self.skills.contains(&tree[earlier]))
    }

    pub fn is_signature_unlocked(&self, tree: &[Passive]) -> bool {
        tree.iter().all(|skill| self.skills.contains(skill))
    }

    /// Raises the hero to `level` for nothing, with some experience to spend on skills.
    pub(super) fn catch_up_to(&mut self, level: u8) {
        let levels_gained = level.saturating_sub(self.level);
        self.level += levels_gained;
        let experience = EXPERIENCE_PER_FREE_LEVEL * u32::from(levels_gained);
        self.experience = self.experience.saturating_add(experience);
    }
}

impl OwnedItem {
    /// An item that has just been bought or won.
    pub(super) const NEW: Self = Self { rank: 1, wearer: None };

    /// Returns the price of the next rank in coins, or `None` at the top rank.
    pub fn enhancing_price(&self) -> Option<u32> {
        (self.rank < MAX_ITEM_RANK).then(|| ENHANCING_PRICE_PER_RANK * u32::from(self.rank))
    }

    pub fn is_worn_by(&self, hero_id: &str) -> bool {
        self.wearer.as_deref() == Some(hero_id)
    }
}

/// Returns a hero at `level`, with every skill and no items.
pub fn fully_trained(content: &Content, base: &Character, level: u8) -> Character {
    let skills = base.skills.iter().copied().collect();
    let owned = OwnedHero { level, skills, has_signature: true, ..OwnedHero::NEW };
    let progress = Progress { heroes: [(base.id.clone(), owned)].into(), ..Progress::default() };
    progress.upgraded_hero(content, base)
}

impl Progress {
    /// Returns the level that the player's three best heroes have all reached. A recruit joins at
    /// this level.
    pub fn team_level(&self) -> u8 {
        let mut levels: Vec<_> = self.heroes.values().map(|owned| owned.level).collect();
        levels.sort_unstable();
        levels.into_iter().nth_back(TEAM_SIZE - 1).unwrap_or(1)
    }

    /// Returns true if every hero is kept at the [team's level](Self::team_level) or above, so that
    /// any of them can be brought to a battle of the second act.
    pub fn do_heroes_keep_up(&self) -> bool {
        self.has_won(FIRST_ACT_FINALE)
    }

    /// Raises the heroes who have fallen behind, if the player has got far enough for that.
    pub fn catch_up(&mut self) {
        if self.do_heroes_keep_up() {
            let level = self.team_level();
            for owned in self.heroes.values_mut() {
                owned.catch_up_to(level);
            }
        }
    }

    /// Returns the id and the state of each item that a hero is wearing.
    pub fn items_worn_by<'a>(
        &'a self,
        hero_id: &'a str,
    ) -> impl Iterator<Item = (&'a String, &'a OwnedItem)> {
        self.items.iter().filter(move |(_, owned)| owned.is_worn_by(hero_id))
    }

    /// Returns a hero as they would go into battle, with their level, items, skills and skin. A
    /// hero that the player does not own is returned unchanged.
    pub fn upgraded_hero(&self, content: &Content, base: &Character) -> Character {
        let Some(owned) = self.heroes.get(&base.id) else { return base.clone() };
        let bonus = |stat| self.item_bonus(content, &base.id, stat);

        let levels_gained = u32::from(owned.level.saturating_sub(1));
        let level_percent = 100 + GROWTH_PERCENT_PER_LEVEL * levels_gained;
        let mut hero = base.clone().scaled(level_percent, level_percent);

        hero = hero.scaled(100 + bonus(Stat::Health), 100 + bonus(Stat::Power));
        hero.basic_defence += bonus(Stat::BasicDefence);
        hero.special_defence += bonus(Stat::SpecialDefence);
        hero.max_mana = (hero.max_mana + bonus(Stat::Mana)).min(MAX_MANA);
        hero.starting_mana = (hero.starting_mana + bonus(Stat::StartingMana)).min(hero.max_mana);

        for (&skill, &strength) in &content.skill_strengths {
            if owned.skills.contains(&skill) {
                hero.passives.insert(skill, strength);
            }
        }

        if owned.has_signature
            && let Some(signature) = &base.signature
        {
            hero.abilities.push(signature.clone());
        }
        let items = self.items_worn_by(&base.id).filter_map(|(id, _)| content.item(id));
        hero.abilities.extend(items.filter_map(|item| item.ability.clone()));

        // The sprite sheet names a second skin by adding "+" to the name of the first.
        if owned.is_skin_on == Some(true) {
            hero.sprite += "+";
        }
        hero
    }

    /// Returns the total that a hero's items add to one stat.
    fn item_bonus(&self, content: &Content, hero_id: &str, stat: Stat) -> u32 {
        let mut total = 0;
        for (id, owned) in self.items_worn_by(hero_id) {
            if let Some(item) = content.item(id)
                && item.stat == stat
            {
                total += item.bonus(owned.rank);
            }
        }
        total
    }

    /// Returns the heroes of the current team from front to back, with their upgrades.
    pub fn upgraded_team(&self, content: &Content) -> Vec<Character> {
        let heroes = self.team.iter().filter_map(|id| content.character(id));
        heroes.map(|hero| self.upgraded_hero(content, hero)).collect()
    }

    /// Returns the setup for a battle between the current team and a level's enemies.
    pub fn battle_setup(&self, content: &Content, level: &Level) -> Setup {
        Setup::new(content, level, self.upgraded_team(content))
    }
}
