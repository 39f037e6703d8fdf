//! The part of a battle that changes from turn to turn.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Character, Disable, QuestStat, Statuses, is_default};

/// The state of a battle between two turns, as a save stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// The number of turns that have been played.
    pub(super) turns: u16,
    /// The current wave, counting from 0.
    #[serde(rename = "wave")]
    pub(super) wave_index: u16,
    /// The turns that do not count towards overtime, because they were spent on earlier waves of a
    /// long battle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) uncounted_turns: u16,
    pub(super) has_retreated: bool,
    /// What the team has done in this battle.
    #[serde(rename = "feats")]
    pub(super) stats: BTreeMap<QuestStat, u32>,
    /// The living characters from front to back, indexed by [`Side`].
    pub(super) lines: [Vec<Unit>; 2],
}

/// The current state of one living character.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    /// The index of the unit's [`Character`] in the team or the wave. Unlike a [`Position`], it
    /// does not change when others die.
    pub slot: usize,
    pub health: u32,
    pub mana: u32,
    /// The status that will make the unit miss the next turn, if any.
    #[serde(rename = "held", skip_serializing_if = "Option::is_none")]
    pub disable: Option<Disable>,
    /// The number of turns for which the unit cannot be disabled.
    #[serde(rename = "wary")]
    pub immune_turns: u8,
    #[serde(rename = "has_rallied")]
    pub has_used_second_wind: bool,
    /// The step of the character's habit that comes next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) habit_index: u8,
    /// True if the unit has wound up their ultimate move, and will use it in the next turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_wound_up: bool,
    /// How many of the character's later phases have begun.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phase: u8,
    #[serde(default, skip_serializing_if = "Statuses::is_empty")]
    pub statuses: Statuses,
}

/// The player's team, or their enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Team,
    Enemy,
}

/// Where a character stands. When a character dies, those behind move forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub side: Side,
    /// The index in that side's line, from 0 at the front.
    pub index: usize,
}

impl Unit {
    /// Returns a unit for each character, with full health and their starting mana.
    pub(super) fn new_line(characters: &[Character]) -> Vec<Self> {
        let new_unit = |(slot, character): (usize, &Character)| Self {
            slot,
            health: character.max_health,
            mana: character.starting_mana,
            disable: None,
            immune_turns: 0,
            has_used_second_wind: false,
            habit_index: 0,
            is_wound_up: false,
            phase: 0,
            statuses: Statuses::default(),
        };
        characters.iter().enumerate().map(new_unit).collect()
    }
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Team => Self::Enemy,
            Self::Enemy => Self::Team,
        }
    }

    /// Returns the position with this index in this side's line.
    pub fn at(self, index: usize) -> Position {
        Position { side: self, index }
    }
}
