//! The adjustable numbers of a battle.

use serde::{Deserialize, Serialize};

use super::{Matchup, Status, Tier, is_default};

/// The numbers in the `[terms]` table of `assets/rules.toml`.
///
/// Each battle's setup has a copy, so an old record still replays after that file changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The percentage of normal damage that a blocking character takes.
    #[serde(rename = "blocked")]
    pub blocked_damage_percent: u8,
    /// The mana that a character gains by blocking.
    pub block_mana: u8,
    /// The percentage of normal damage that a petrified character takes.
    #[serde(rename = "petrified")]
    pub petrified_damage_percent: u8,
    /// The percentage of normal damage that a frozen character takes.
    #[serde(rename = "frozen")]
    pub frozen_damage_percent: u8,
    /// The number of turns after being disabled in which a character cannot be disabled again.
    #[serde(rename = "wary")]
    pub immune_turns: u8,
    /// The percentage of a draining move's damage that heals the attacker.
    #[serde(rename = "drained")]
    pub drain_percent: u8,
    /// The mana that a sapping move takes from each target.
    #[serde(rename = "sapped")]
    pub sap_mana: u8,
    /// The mana that a rallying move gives to each target.
    #[serde(rename = "rallied")]
    pub rally_mana: u8,
    /// The percentage of full health at or below which Second Wind heals a character.
    #[serde(rename = "low_health")]
    pub low_health_percent: u8,
    /// The percentage of full health that each member of the team regains between waves.
    #[serde(rename = "rest")]
    pub wave_heal_percent: u8,

    // Version 1 of the rules has none of the following. They are 0 there, which turns them off.
    /// The last turn before overtime, in which nobody heals and everyone loses health.
    #[serde(rename = "overtime_after", default, skip_serializing_if = "is_default")]
    pub turns_before_overtime: u8,
    /// The percentage of full health that everyone loses in each turn of overtime.
    #[serde(rename = "overtime", default, skip_serializing_if = "is_default")]
    pub overtime_percent: u8,
    /// The percentage more damage that a character takes from an element that they fear.
    #[serde(rename = "feared", default, skip_serializing_if = "is_default")]
    pub feared_percent: u8,
    /// The percentage less damage that a character takes from an element that they resist.
    #[serde(rename = "resisted", default, skip_serializing_if = "is_default")]
    pub resisted_percent: u8,
    /// The number of turns that a status lasts.
    #[serde(rename = "status_turns", default, skip_serializing_if = "is_default")]
    pub status_turns: u8,
    /// The percentage by which every status but poison changes the damage of an attack.
    #[serde(rename = "status", default, skip_serializing_if = "is_default")]
    pub status_percent: u8,
    /// The percentage of full health that poison takes in each turn.
    #[serde(rename = "poison", default, skip_serializing_if = "is_default")]
    pub poison_percent: u8,
    /// The same for a boss.
    #[serde(rename = "boss_poison", default, skip_serializing_if = "is_default")]
    pub boss_poison_percent: u8,
    /// The chance in percent that a foe strays from their habit in a turn.
    #[serde(rename = "stray", default, skip_serializing_if = "is_default")]
    pub stray_percent: u8,
}

impl Rules {
    /// Returns the percentage of normal damage that an attack deals in this matchup.
    pub fn matchup_percent(&self, matchup: Matchup) -> u32 {
        match matchup {
            Matchup::Feared => 100 + u32::from(self.feared_percent),
            Matchup::Neutral => 100,
            Matchup::Resisted => 100_u32.saturating_sub(self.resisted_percent.into()),
        }
    }

    /// Returns the percentage of normal damage that an attack deals when `status` bears on it.
    pub(super) fn status_damage_percent(&self, status: Status) -> u32 {
        let change = u32::from(self.status_percent);
        match status {
            Status::Boosted | Status::Exposed => 100 + change,
            Status::Weakened | Status::Warded => 100_u32.saturating_sub(change),
            Status::Poisoned => 100,
        }
    }

    /// Returns the percentage of full health that poison takes from a character of this tier.
    pub fn poison_percent_for(&self, tier: Tier) -> u32 {
        if tier == Tier::Boss { self.boss_poison_percent } else { self.poison_percent }.into()
    }
}
