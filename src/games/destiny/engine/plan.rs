//! What one side does in a turn, and how that is written in records and scripts.
//!
//! A turn is written as one word, such as `a1/s2/c`. Here the front character uses their basic move
//! on the first target, the middle one uses their special move on the second, and the last charges.

use std::fmt;
use std::str::FromStr;

use super::TEAM_SIZE;
use crate::model::GameAction;

/// The player's action in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Plays one turn.
    Turn(Plan),
    /// Gives up, and loses the battle.
    Retreat,
}

/// A choice for each position in one side's line, from front to back.
pub type Plan = [Choice; TEAM_SIZE];

/// What one character does in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub kind: MoveKind,
    /// The target's index in its line, from 0 at the front.
    pub target: usize,
}

/// The six things that a character can do in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveKind {
    Basic,
    Special,
    Ultimate,
    Block,
    Charge,
    #[default]
    Nothing,
}

/// The text is not a valid [`Order`] or [`Choice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a turn must be up to three of a s u b c n, each with a target from 1 to 3 if it needs one"
)]
pub struct ParseOrderError;

impl MoveKind {
    /// Every kind, in the order in which they are declared.
    pub const ALL: [Self; 6] =
        [Self::Basic, Self::Special, Self::Ultimate, Self::Block, Self::Charge, Self::Nothing];

    /// Returns the letter that stands for this kind in records and scripts.
    pub fn letter(self) -> char {
        match self {
            Self::Basic => 'a',
            Self::Special => 's',
            Self::Ultimate => 'u',
            Self::Block => 'b',
            Self::Charge => 'c',
            Self::Nothing => 'n',
        }
    }

    /// Returns true for a character's three moves, which are the kinds that have targets.
    pub fn has_target(self) -> bool {
        matches!(self, Self::Basic | Self::Special | Self::Ultimate)
    }
}

impl From<MoveKind> for Choice {
    /// Targets the front of the line.
    fn from(kind: MoveKind) -> Self {
        Self { kind, target: 0 }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind.has_target() {
            write!(f, "{}{}", self.kind.letter(), self.target + 1)
        } else {
            self.kind.letter().fmt(f)
        }
    }
}

impl FromStr for Choice {
    type Err = ParseOrderError;

    fn from_str(word: &str) -> Result<Self, ParseOrderError> {
        let mut chars = word.chars();
        let letter = chars.next().ok_or(ParseOrderError)?;
        let kind = MoveKind::ALL
            .into_iter()
            .find(|kind| kind.letter() == letter)
            .ok_or(ParseOrderError)?;

        let target = match chars.as_str() {
            "" => 0,
            "1" if kind.has_target() => 0,
            "2" if kind.has_target() => 1,
            "3" if kind.has_target() => 2,
            _ => return Err(ParseOrderError),
        };
        Ok(Self { kind, target })
    }
}

impl GameAction for Order {}

impl From<Plan> for Order {
    fn from(plan: Plan) -> Self {
        Self::Turn(plan)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn([front, middle, back]) => write!(f, "{front}/{middle}/{back}"),
            Self::Retreat => f.write_str("retreat"),
        }
    }
}

impl FromStr for Order {
    type Err = ParseOrderError;

    /// A turn may have fewer than three choices. The remaining characters do nothing.
    fn from_str(word: &str) -> Result<Self, ParseOrderError> {
        if word == "retreat" {
            return Ok(Self::Retreat);
        }

        let mut plan = Plan::default();
        for (index, text) in word.split('/').enumerate() {
            let choice = plan.get_mut(index).ok_or(ParseOrderError)?;
            *choice = text.parse()?;
        }
        Ok(Self::Turn(plan))
    }
}
