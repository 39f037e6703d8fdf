//! Abilities: the heroes' signature skills, the effects of items, and the foes' own tricks.
//!
//! An ability is data. It says *when* it works, *who* it works on, and what it *does*:
//!
//! ```toml
//! { name = "Fresh Loaves", when = "block", who = "allies", does = { heal = 12 } }
//! ```

use serde::{Deserialize, Serialize};

use super::Status;
use super::validate::{FieldError, Validator, is_valid_text};

/// Something that a character does without being told to. Its *owner* is that character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub name: String,
    pub when: Trigger,
    pub who: Subject,
    pub does: AbilityEffect,
}

/// When an ability works. Here a *foe* is anyone on the other side from the owner.
///
/// The first four are conditions for an effect on damage. Each of the others is an event, to which
/// the ability responds at most once in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trigger {
    Always,
    /// The target of the attack is held.
    AgainstHeld,
    /// The target of the attack is poisoned.
    AgainstPoisoned,
    /// The target of the attack fears the attacker's element.
    AgainstFearful,

    /// A wave begins.
    Wave,
    /// A turn is played.
    Turn,
    Basic,
    Special,
    Ultimate,
    /// The owner uses a move that heals.
    Heal,
    Block,
    Charge,
    /// An attack hits the owner.
    Hit,
    AllyBlocks,
    AllySpecial,
    AllyUltimate,
    /// A foe is stunned, petrified or frozen.
    FoeHeld,
    FoeFalls,
    AllyFalls,
    /// The owner dies.
    Falls,
}

/// The characters that an ability works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Owner,
    /// The owner's whole side.
    Team,
    /// The owner's side, without the owner.
    Allies,
    /// The allies who stand in front of the owner.
    Ahead,
    /// The allies who stand behind the owner.
    Behind,
    /// The one on the owner's side who has the smallest share of their health left.
    MostHurt,
    /// Those on the owner's side who have the owner's element, including the owner.
    SameElement,
    /// The allies who do not have the owner's element.
    OtherElements,
    /// The targets of the owner's move in this turn.
    Targets,
    /// Those who hit the owner in this turn.
    Attackers,
    Foes,
    FrontFoe,
    BackFoe,
}

/// What an ability does to each of its subjects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AbilityEffect {
    /// Their attacks deal this percentage more damage.
    Power(u8),
    /// They take this percentage less damage from attacks.
    Armour(u8),
    /// They gain this much mana, or lose it if it is negative.
    Mana(i8),
    /// They regain this percentage of their full health.
    Heal(u8),
    /// They lose this percentage of the power of the owner's basic move, whatever their defence.
    Damage(u16),
    /// They gain a status.
    Status(Status),
    /// They lose their harmful statuses.
    Cure,
    /// They lose their helpful statuses.
    Dispel,
}

impl Trigger {
    /// Returns true if this is a condition, and false if it is an event.
    pub fn is_condition(self) -> bool {
        matches!(
            self,
            Self::Always | Self::AgainstHeld | Self::AgainstPoisoned | Self::AgainstFearful
        )
    }

    pub(super) fn is_death(self) -> bool {
        matches!(self, Self::FoeFalls | Self::AllyFalls | Self::Falls)
    }
}

impl Ability {
    /// Checks that the parts fit together. `table` is the ability's key, for the error message.
    pub(super) fn validate(&self, table: &str) -> Result<(), FieldError> {
        let fields = Validator::new(table);
        fields.require("name", is_valid_text(&self.name, 1..=20), "1 to 20 characters")?;

        let changes_attacks =
            matches!(self.does, AbilityEffect::Power(_) | AbilityEffect::Armour(_));
        fields.require(
            "when",
            changes_attacks == self.when.is_condition(),
            "always or against-... for power and armour, and an event for anything else",
        )?;

        let is_before_moves = self.when.is_condition() || self.when == Trigger::Wave;
        let needs_moves = matches!(self.who, Subject::Targets | Subject::Attackers);
        fields.require(
            "who",
            !(is_before_moves && needs_moves),
            "known before anyone has acted",
        )?;

        let deals_damage = matches!(self.does, AbilityEffect::Damage(_));
        let is_too_early = deals_damage && self.when == Trigger::Wave;
        fields.require("does", !is_too_early, "something other than damage when a wave begins")
    }
}
