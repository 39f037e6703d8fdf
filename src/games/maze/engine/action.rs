//! What the player can do in the maze: move, or change a rule in the middle of a game.

use std::fmt;
use std::str::FromStr;

use super::{BadDirection, Direction, Rules, RulesDraft, RulesError};
use crate::model::GameAction;

/// One entry in the record of a maze game. A [`Direction`] or a [`Change`] converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Moves the player one cell, which plays a turn.
    Move(Direction),
    /// Changes a rule. This does not cost a step.
    Change(Change),
}

impl GameAction for Action {
    fn is_rule_change(self) -> bool {
        matches!(self, Self::Change(_))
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
            return word.parse().map(Self::Change);
        }
        let direction = word.parse().map_err(Problem::Direction)?;
        Ok(Self::Move(direction))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(direction) => direction.fmt(f),
            Self::Change(change) => change.fmt(f),
        }
    }
}

/// A new value for one of the rules that can change during a game.
///
/// It prints and parses as `key=value`, with the same key as in a rules file: for example,
/// `trap_damage=3` or `traps_on=false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// One of [`Self::KEYS`].
    key: &'static str,
    /// The new value, which is within the rule's range. A switch is 0 for off and 1 for on.
    value: u32,
}

impl Change {
    /// The keys of the rules that can change during a game.
    pub(crate) const KEYS: [&str; 6] =
        ["traps_on", "medical_on", "mutants_on", "trap_damage", "mutant_damage", "healing"];

    /// Returns one change for each of [`Self::KEYS`], which sets that rule to its value in `rules`.
    pub(crate) fn all_from_rules(rules: &Rules) -> [Self; Self::KEYS.len()] {
        let draft = RulesDraft::from(*rules);
        Self::KEYS.map(|key| Self { key, value: draft.get(key) })
    }

    /// Returns a copy of `rules` with this change made.
    pub(super) fn apply_to(self, rules: &Rules) -> Result<Rules, RulesError> {
        RulesDraft::from(*rules).with(self.key, self.value).try_into()
    }
}

impl FromStr for Change {
    type Err = BadAction;

    fn from_str(word: &str) -> Result<Self, BadAction> {
        let (name, text) = word.split_once('=').unwrap_or((word, ""));
        let key = Self::KEYS.into_iter().find(|&key| key == name).ok_or(Problem::UnknownKey)?;

        let value = if RulesDraft::is_switch(key) {
            let is_on: bool = text.parse().map_err(|_| Problem::NotABoolean { key })?;
            u32::from(is_on)
        } else {
            text.parse().map_err(|_| Problem::NotANumber { key })?
        };

        // Trying the change on the default rules checks that the value is within its range.
        let change = Self { key, value };
        change.apply_to(&Rules::default()).map_err(Problem::OutOfRange)?;
        Ok(change)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if RulesDraft::is_switch(self.key) {
            write!(f, "{}={}", self.key, self.value > 0)
        } else {
            write!(f, "{}={}", self.key, self.value)
        }
    }
}

/// The error for a word that cannot be parsed as an [`Action`] or a [`Change`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct BadAction(#[from] Problem);

/// The reason inside a [`BadAction`]. It is private, so that reasons can be added freely.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error(transparent)]
    Direction(BadDirection),
    #[error("only these rules can change during a game: {}", Change::KEYS.join(", "))]
    UnknownKey,
    #[error("{key} must be true or false")]
    NotABoolean { key: &'static str },
    #[error("{key} must be a whole number")]
    NotANumber { key: &'static str },
    #[error(transparent)]
    OutOfRange(RulesError),
}
