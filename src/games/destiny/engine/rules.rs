//! The adjustable numbers of a battle.

use serde::{Deserialize, Serialize};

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
}
