//! Heroes and enemies: their stats, their moves and their passive abilities.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::validate::{FieldError, Validator, is_valid_text};
use super::{MAX_MANA, MAX_STAT, MoveKind, percent_of};

/// The description of a hero or an enemy. It does not change during a battle.
///
/// A battle's checksum covers this type as it is serialized, so the keys and the order of the
/// fields must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// The key of the character's table in its file.
    #[serde(default)]
    pub id: String,
    pub name: String,
    /// A few words about the character. It may be empty.
    #[serde(default, rename = "about")]
    pub description: String,
    /// The name of the character's sprite. It is the same as `id` unless the file names another.
    #[serde(default)]
    pub sprite: String,
    pub tier: Tier,
    /// Whether a new player may pick this hero for their first team.
    #[serde(default, rename = "starter")]
    pub is_starter: bool,
    /// The name of the character's second skin, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skin: Option<String>,
    #[serde(rename = "health")]
    pub max_health: u32,
    #[serde(rename = "mana")]
    pub max_mana: u32,
    pub starting_mana: u32,
    /// The mana that the character gains by charging for a turn.
    pub charge: u32,
    /// The defence against basic moves.
    pub basic_defence: u32,
    /// The defence against special and ultimate moves.
    pub special_defence: u32,
    /// The skills that a hero can learn, in the order of
    /// [`SKILL_TREE`](super::progress::SKILL_TREE).
    #[serde(default)]
    pub skills: Vec<Passive>,
    pub basic: Move,
    pub special: Move,
    pub ultimate: Move,
    /// The passives that are in effect, each with its strength.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub passives: BTreeMap<Passive, u16>,
}

/// How rare a hero is, or how dangerous an enemy is. The tiers up to `Divine` are for heroes.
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

/// One of a character's three attacks or heals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub name: String,
    /// The cost in mana.
    pub cost: u32,
    /// The damage before defence is applied, or the health that is restored.
    pub power: u32,
    pub range: Range,
    #[serde(default)]
    pub effect: Effect,
}

/// The part of a line that a move reaches. An attack reaches the opposing line, and a heal reaches
/// the character's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Range {
    Front,
    FrontTwo,
    /// One target, which may be anywhere in the line.
    Any,
    All,
}

/// What a move does to its targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// Deals damage, and nothing else.
    #[default]
    Damage,
    /// Deals damage that ignores defence.
    Pierce,
    /// Deals damage, and heals the attacker by a share of that damage.
    Drain,
    /// Deals damage, and takes mana from the target.
    Sap,
    /// Deals damage, and the attacker also blocks.
    Guard,
    /// Deals damage, and stuns the target.
    Stun,
    /// Deals damage, and petrifies the target.
    Petrify,
    /// Deals damage, and freezes the target.
    Freeze,
    /// Restores health.
    Heal,
    /// Restores health, and gives mana.
    Rally,
}

/// A status that makes a character miss their next turn. Players see this called being "held".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Disable {
    Stunned,
    /// The character also takes less damage.
    Petrified,
    /// The character also takes more damage.
    Frozen,
}

/// An ability that works without being chosen. Its strength is a percentage, except where noted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Passive {
    /// Attacks deal more damage.
    Fury,
    /// Attacks deal more damage to a target at half health or less.
    Finisher,
    /// Heals restore more health.
    Mender,
    /// The character is healed by a share of the damage that they deal.
    Leech,
    /// An attacker takes a share of the damage that they deal to this character.
    Thorns,
    /// Both defences are higher. The strength is in points of defence.
    Hide,
    /// Once in a battle, the character regains a share of their full health when it runs low.
    SecondWind,
    /// The character gains mana every turn. The strength is in points of mana.
    Spring,
}

impl Tier {
    pub fn is_hero(self) -> bool {
        self <= Self::Divine
    }
}

impl Effect {
    /// Returns true if the move restores health instead of dealing damage.
    pub fn heals(self) -> bool {
        matches!(self, Self::Heal | Self::Rally)
    }

    /// Returns the status that the move inflicts on its targets, if any.
    pub fn disable(self) -> Option<Disable> {
        match self {
            Self::Stun => Some(Disable::Stunned),
            Self::Petrify => Some(Disable::Petrified),
            Self::Freeze => Some(Disable::Frozen),
            _ => None,
        }
    }
}

impl Character {
    /// Returns the basic, special and ultimate moves, in that order.
    pub fn moves(&self) -> [&Move; 3] {
        [&self.basic, &self.special, &self.ultimate]
    }

    /// Returns the move of the given kind. Blocking, charging and doing nothing have no [`Move`].
    pub fn get_move(&self, kind: MoveKind) -> Option<&Move> {
        match kind {
            MoveKind::Basic => Some(&self.basic),
            MoveKind::Special => Some(&self.special),
            MoveKind::Ultimate => Some(&self.ultimate),
            MoveKind::Block | MoveKind::Charge | MoveKind::Nothing => None,
        }
    }

    /// Returns the strength of a passive, or 0 if the character does not have it.
    pub fn passive_strength(&self, passive: Passive) -> u32 {
        self.passives.get(&passive).map_or(0, |&strength| strength.into())
    }

    /// Returns the character with their health, and the power of every move, scaled.
    pub(super) fn scaled(mut self, health_percent: u32, power_percent: u32) -> Self {
        self.max_health = percent_of(self.max_health, health_percent).max(1);
        for power in [&mut self.basic.power, &mut self.special.power, &mut self.ultimate.power] {
            *power = percent_of(*power, power_percent);
        }
        self
    }

    /// Checks that every field is in range. `table` is the character's key, for the error message.
    pub(super) fn validate(&self, table: &str) -> Result<(), FieldError> {
        const VALID_NAME: &str = "1 to 20 characters";
        const VALID_STAT: &str = "at most 9999999";
        let is_valid_name = |name: &str| is_valid_text(name, 1..=20);
        let fields = Validator::new(table);

        fields.require("name", is_valid_name(&self.name), VALID_NAME)?;
        let is_description_valid = is_valid_text(&self.description, 0..=60);
        fields.require("about", is_description_valid, "at most 60 characters")?;
        fields.require("skin", self.skin.as_deref().is_none_or(is_valid_name), VALID_NAME)?;
        fields.require("starter", self.tier.is_hero() || !self.is_starter, "false for an enemy")?;

        fields.require("health", (1..=MAX_STAT).contains(&self.max_health), "from 1 to 9999999")?;
        fields.require("mana", (1..=MAX_MANA).contains(&self.max_mana), "from 1 to 99")?;
        fields.require(
            "starting_mana",
            self.starting_mana <= self.max_mana,
            "no more than mana",
        )?;
        fields.require("charge", (1..=MAX_MANA).contains(&self.charge), "from 1 to 99")?;
        fields.require("basic_defence", self.basic_defence <= MAX_STAT, VALID_STAT)?;
        fields.require("special_defence", self.special_defence <= MAX_STAT, VALID_STAT)?;

        let distinct_skills = BTreeSet::from_iter(&self.skills).len();
        let are_skills_valid = distinct_skills == self.skills.len() && distinct_skills <= 4;
        fields.require("skills", are_skills_valid, "up to four different ones")?;

        fields.require("basic.cost", self.basic.cost == 1, "1")?;
        fields.require("special.cost", (2..=5).contains(&self.special.cost), "from 2 to 5")?;
        let is_ultimate_cost_valid = (4..=self.max_mana).contains(&self.ultimate.cost);
        fields.require("ultimate.cost", is_ultimate_cost_valid, "from 4 to mana")?;

        for (key, own_move) in ["basic", "special", "ultimate"].into_iter().zip(self.moves()) {
            let move_table = format!("{table}.{key}");
            let move_fields = Validator::new(&move_table);
            move_fields.require("name", is_valid_name(&own_move.name), VALID_NAME)?;
            move_fields.require("power", own_move.power <= MAX_STAT, VALID_STAT)?;
        }
        Ok(())
    }
}
