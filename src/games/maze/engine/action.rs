//! What the player can do in the maze: move, or change a rule on the spot.

use std::fmt;
use std::str::FromStr;

use super::{Direction, Rules, RulesDraft};
use crate::model::GameAction;

/// One entry in the record of a maze game. A [`Direction`] or a [`Change`] converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Take a turn.
    Move(Direction),
    /// Change a rule. No step passes.
    Change(Change),
}

/// A new value for one of the rules that can change during a game.
///
/// It prints and parses as its key in a rules file and its value: `trap_damage=3`, `traps_on=false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    key: &'static str,
    value: u32,
}

impl Change {
    /// The keys of the rules that can change during a game.
    pub(crate) const KEYS: [&str; 6] =
        ["traps_on", "medical_on", "mutants_on", "trap_damage", "mutant_damage", "healing"];

    /// The changes that would give any game those values of `rules` that can change.
    pub(crate) fn all_of(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        let draft = RulesDraft::from(*rules);
        Self::KEYS.into_iter().map(move |key| Self { key, value: draft.get(key) })
    }

    pub(super) fn apply(self, rules: &Rules) -> Result<Rules, super::RulesError> {
        RulesDraft::from(*rules).with(self.key, self.value).try_into()
    }
}

/// The word was not an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadAction(String);

impl FromStr for Change {
    type Err = BadAction;

    fn from_str(word: &str) -> Result<Self, BadAction> {
        let (name, text) = word.split_once('=').unwrap_or((word, ""));
        let unknown = || BadAction(format!("only these can change now: {}", Self::KEYS.join(", ")));
        let key = Self::KEYS.into_iter().find(|&key| key == name).ok_or_else(unknown)?;
        let value = match RulesDraft::is_switch(key) {
            true => {
                text.parse::<bool>().map(u32::from).map_err(|_| format!("{key} is true or false"))
            }
            false => text.parse().map_err(|_| format!("{key} is a whole number")),
        };
        let change = Self { key, value: value.map_err(BadAction)? };
        change.apply(&Rules::default()).map_err(|why| BadAction(why.to_string()))?;
        Ok(change)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match RulesDraft::is_switch(self.key) {
            true => write!(f, "{}={}", self.key, self.value > 0),
            false => write!(f, "{}={}", self.key, self.value),
        }
    }
}

impl From<Direction> for Action {
    fn from(direction: Direction) -> Self {
        Self::Move(direction)
    }
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}

impl FromStr for Action {
    type Err = BadAction;

    fn from_str(word: &str) -> Result<Self, BadAction> {
        if word.contains('=') {
            word.parse().map(Self::Change)
        } else {
            word.parse::<Direction>().map(Self::Move).map_err(|why| BadAction(why.to_string()))
        }
    }
}

impl GameAction for Action {}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(direction) => direction.fmt(f),
            Self::Change(change) => change.fmt(f),
        }
    }
}
