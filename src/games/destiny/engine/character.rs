//! Revolutionaries and their enemies: their stats, their moves and their passives.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BadField, HIGHEST, check, is_text, percent};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// Its key in the codex.
    #[serde(default)]
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    /// The picture that stands for it, which is that of its id unless it names another.
    #[serde(default)]
    pub sprite: String,
    pub tier: Tier,
    #[serde(default)]
    pub starter: bool,
    /// The name of its second skin, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skin: Option<String>,
    pub health: u32,
    pub mana: u32,
    pub starting_mana: u32,
    /// The mana that a turn of charging brings.
    pub charge: u32,
    pub basic_defence: u32,
    pub special_defence: u32,
    /// Its skill tree: a root, two branches, and a crown that needs both.
    #[serde(default)]
    pub skills: Vec<Passive>,
    pub basic: Move,
    pub special: Move,
    pub ultimate: Move,
    /// The passives that it has, each with its strength.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub passives: BTreeMap<Passive, u16>,
}

/// The first seven are those of revolutionaries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tier {
    Common,
    Uncommon,
    Rare,
    SuperRare,
    UltraRare,
    Legendary,
    Divine,
    Peon,
    Minion,
    MiniBoss,
    Boss,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub name: String,
    pub cost: u32,
    /// Its damage before defence, or its healing.
    pub power: u32,
    pub range: Range,
    #[serde(default)]
    pub effect: Effect,
}

/// Whom a move reaches: among the enemy, or among its own side if it heals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Range {
    Front,
    FrontTwo,
    /// One, wherever it stands.
    Any,
    All,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    #[default]
    Damage,
    /// Damage that no defence lessens.
    Pierce,
    /// Damage, some of which heals the attacker.
    Drain,
    /// Damage, and the target loses mana.
    Sap,
    /// Damage, from behind a block.
    Guard,
    Stun,
    Petrify,
    Freeze,
    Heal,
    /// Healing, and mana.
    Rally,
}

/// What costs its victim the next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Disable {
    Stunned,
    Petrified,
    Frozen,
}

/// Each strength is a percentage, except for those that give mana or defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Passive {
    /// More damage.
    Fury,
    /// More damage to a target at half health or less.
    Finisher,
    /// More healing.
    Mender,
    /// Some of the damage dealt heals.
    Leech,
    /// Some of the damage taken is returned.
    Thorns,
    /// More of both defences.
    Hide,
    /// An instant heal at low health, once in a battle.
    SecondWind,
    /// Mana after every turn.
    Spring,
}

impl Tier {
    pub fn is_hero(self) -> bool {
        self <= Self::Divine
    }
}

impl Effect {
    pub fn heals(self) -> bool {
        matches!(self, Self::Heal | Self::Rally)
    }

    pub fn hold(self) -> Option<Disable> {
        match self {
            Self::Stun => Some(Disable::Stunned),
            Self::Petrify => Some(Disable::Petrified),
            Self::Freeze => Some(Disable::Frozen),
            _ => None,
        }
    }
}

impl Character {
    pub fn moves(&self) -> [&Move; 3] {
        [&self.basic, &self.special, &self.ultimate]
    }

    /// The strength of a passive, which is 0 if it lacks it.
    pub fn passive(&self, passive: Passive) -> u32 {
        self.passives.get(&passive).map_or(0, |&it| it.into())
    }

    /// The same character with these percentages of its health and of its power.
    pub(super) fn scaled(mut self, health: u32, power: u32) -> Self {
        self.health = percent(self.health, health).max(1);
        for it in [&mut self.basic, &mut self.special, &mut self.ultimate] {
            it.power = percent(it.power, power);
        }
        self
    }

    pub(super) fn check(&self, table: &str) -> Result<(), BadField> {
        const NAME: &str = "1 to 20 characters";
        const STAT: &str = "at most 9999999";
        let mut skills = self.skills.clone();
        skills.sort_unstable();
        skills.dedup();
        check(
            table,
            &[
                ("name", is_text(&self.name, 1..=20), NAME),
                ("about", is_text(&self.about, 0..=60), "at most 60 characters"),
                ("skin", self.skin.iter().all(|it| is_text(it, 1..=20)), NAME),
                ("starter", self.tier.is_hero() || !self.starter, "false for an enemy"),
                ("health", (1..=HIGHEST).contains(&self.health), "from 1 to 9999999"),
                ("mana", (1..=99).contains(&self.mana), "from 1 to 99"),
                ("starting_mana", self.starting_mana <= self.mana, "no more than mana"),
                ("charge", (1..=99).contains(&self.charge), "from 1 to 99"),
                ("basic_defence", self.basic_defence <= HIGHEST, STAT),
                ("special_defence", self.special_defence <= HIGHEST, STAT),
                (
                    "skills",
                    skills.len() == self.skills.len() && skills.len() <= 4,
                    "up to four different ones",
                ),
                ("basic.cost", self.basic.cost == 1, "1"),
                ("special.cost", (2..=5).contains(&self.special.cost), "from 2 to 5"),
                ("ultimate.cost", (4..=self.mana).contains(&self.ultimate.cost), "from 4 to mana"),
            ],
        )?;
        ["basic", "special", "ultimate"].iter().zip(self.moves()).try_for_each(|(kind, it)| {
            let fields =
                [("name", is_text(&it.name, 1..=20), NAME), ("power", it.power <= HIGHEST, STAT)];
            check(&format!("{table}.{kind}"), &fields)
        })
    }
}
