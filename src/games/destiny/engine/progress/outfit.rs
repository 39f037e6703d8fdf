//! What a player has made of their revolutionaries: levels, skills, items and skins.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::games::destiny::engine::{Character, Content, Level, Passive, Setup, Stat};

/// The most items that one character wears.
pub const WORN: usize = 3;
const TOP_LEVEL: u8 = 40;
const TOP_RANK: u8 = 5;
/// The percentage of health and power that each level adds.
const GROWTH: u32 = 8;

/// A place in every skill tree.
pub struct Skill {
    /// The places that must be learnt first.
    pub needs: &'static [usize],
    pub experience: u32,
    pub shards: u32,
}

pub const SKILLS: [Skill; 4] = [
    Skill { needs: &[], experience: 40, shards: 4 },
    Skill { needs: &[0], experience: 150, shards: 12 },
    Skill { needs: &[0], experience: 150, shards: 12 },
    Skill { needs: &[1, 2], experience: 450, shards: 30 },
];

/// A revolutionary who has joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recruit {
    pub level: u8,
    /// What is left to spend on skills.
    pub experience: u32,
    pub skills: BTreeSet<Passive>,
    /// Whether the second skin is on, once it has been bought.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skin: Option<bool>,
}

/// An item that is owned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub rank: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wearer: Option<String>,
}

impl Recruit {
    pub(super) const NEW: Self =
        Self { level: 1, experience: 0, skills: BTreeSet::new(), skin: None };

    /// The coins for the next level, if there is one.
    pub fn training_price(&self) -> Option<u32> {
        (self.level < TOP_LEVEL).then(|| 3 + u32::from(self.level))
    }

    /// Whether the skills that lead to a place in the tree have been learnt.
    pub fn can_reach(&self, tree: &[Passive], place: usize) -> bool {
        SKILLS[place].needs.iter().all(|&it| self.skills.contains(&tree[it]))
    }
}

impl Gear {
    pub(super) const NEW: Self = Self { rank: 1, wearer: None };

    /// The coins for the next rank, if there is one.
    pub fn enhancing_price(&self) -> Option<u32> {
        (self.rank < TOP_RANK).then(|| 12 * u32::from(self.rank))
    }
}

impl Progress {
    pub fn worn_by<'a>(&'a self, hero: &'a str) -> impl Iterator<Item = (&'a String, &'a Gear)> {
        self.items.iter().filter(move |(_, gear)| gear.wearer.as_deref() == Some(hero))
    }

    /// A revolutionary as they would go into battle. One who has not joined is as they would join.
    pub fn outfitted(&self, codex: &Content, base: &Character) -> Character {
        let Some(recruit) = self.heroes.get(&base.id) else { return base.clone() };
        let bonus = |stat: Stat| -> u32 {
            let worn =
                self.worn_by(&base.id).filter_map(|(id, gear)| Some((codex.item(id)?, gear)));
            worn.filter(|(item, _)| item.stat == stat)
                .map(|(item, gear)| item.amount * u32::from(gear.rank))
                .sum()
        };
        let grown = 100 + GROWTH * u32::from(recruit.level.saturating_sub(1));
        let mut hero = base
            .clone()
            .scaled(grown, grown)
            .scaled(100 + bonus(Stat::Health), 100 + bonus(Stat::Power));
        hero.basic_defence += bonus(Stat::BasicDefence);
        hero.special_defence += bonus(Stat::SpecialDefence);
        hero.mana = (hero.mana + bonus(Stat::Mana)).min(99);
        hero.starting_mana = (hero.starting_mana + bonus(Stat::StartingMana)).min(hero.mana);
        hero.passives.extend(codex.passives.iter().filter(|(it, _)| recruit.skills.contains(it)));
        if recruit.skin == Some(true) {
            hero.sprite += "+";
        }
        hero
    }

    /// The battle that the team would have on a level.
    pub fn setup(&self, codex: &Content, level: &Level) -> Setup {
        let team = self.team.iter().filter_map(|id| codex.character(id));
        Setup::new(codex, level, team.map(|it| self.outfitted(codex, it)).collect())
    }
}
