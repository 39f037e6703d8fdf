//! Heroes and enemies: their stats, their moves and their passive abilities.

mod checks;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Ability, Aim, Element, HabitStep, MoveKind, Phase, Status, percent_of};

/// The description of a hero or an enemy. It does not change during a battle.
///
/// A battle's checksum covers this type as it is serialized, so the keys and the order of the
/// fields must not change. A field that older saves lack must be left out while it is empty.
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
    /// The element of the character's attacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub element: Option<Element>,
    /// The element from which the character takes more damage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fears: Option<Element>,
    /// The element from which the character takes less damage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resists: Option<Element>,
    /// The skill at the top of a hero's tree. Learning it adds it to `abilities`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signature: Option<Ability>,
    /// The abilities that are in effect.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub abilities: Vec<Ability>,
    /// What a foe does, in order. A foe with no habit weighs up their choices afresh each turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub habit: Vec<HabitStep>,
    /// Whom a foe with a habit attacks, if not the front hero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aim: Option<Aim>,
    /// A foe's later phases, in the order in which they begin.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub phases: Vec<Phase>,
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
    /// A status that the move gives to each target, unless it is an attack and they block it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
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
    /// The character cannot be disabled. Any strength above 0 will do.
    Steadfast,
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
        for ultimate in self.phases.iter_mut().filter_map(|phase| phase.ultimate.as_mut()) {
            ultimate.power = percent_of(ultimate.power, power_percent);
        }
        self
    }
}
