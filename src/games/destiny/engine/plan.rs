//! What a side does in a turn. It is written as one word, such as `a1/s2/c`.

use std::fmt;
use std::str::FromStr;

use super::{Character, Move, TEAM};
use crate::model::GameAction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Turn(Plan),
    /// Gives the battle up.
    Retreat,
}

/// A choice for each place in the line, from the front.
pub type Plan = [Choice; TEAM];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub deed: MoveKind,
    /// The place of its target in the line, from 0.
    pub target: usize,
}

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

impl MoveKind {
    pub const ALL: [Self; 6] =
        [Self::Basic, Self::Special, Self::Ultimate, Self::Block, Self::Charge, Self::Nothing];

    pub fn letter(self) -> char {
        ['a', 's', 'u', 'b', 'c', 'n'][self as usize]
    }

    /// The move that it is, if it is one.
    pub fn of(self, character: &Character) -> Option<&Move> {
        character.moves().get(self as usize).copied()
    }
}

impl From<MoveKind> for Choice {
    fn from(deed: MoveKind) -> Self {
        Self { deed, target: 0 }
    }
}

impl From<Plan> for Order {
    fn from(plan: Plan) -> Self {
        Self::Turn(plan)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a turn is up to three of a s u b c n, each with a target from 1 to 3 if it needs one")]
pub struct BadOrder;

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.deed {
            MoveKind::Block | MoveKind::Charge | MoveKind::Nothing => self.deed.letter().fmt(f),
            _ => write!(f, "{}{}", self.deed.letter(), self.target + 1),
        }
    }
}

impl FromStr for Choice {
    type Err = BadOrder;

    fn from_str(word: &str) -> Result<Self, BadOrder> {
        let (deed, digit) = MoveKind::ALL
            .into_iter()
            .find_map(|it| Some((it, word.strip_prefix(it.letter())?)))
            .ok_or(BadOrder)?;
        let target = match (deed, digit) {
            (_, "") => Some(0),
            (MoveKind::Block | MoveKind::Charge | MoveKind::Nothing, _) => None,
            _ => ["1", "2", "3"].iter().position(|&it| it == digit),
        };
        Ok(Self { deed, target: target.ok_or(BadOrder)? })
    }
}

impl GameAction for Order {}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn([front, middle, back]) => write!(f, "{front}/{middle}/{back}"),
            Self::Retreat => f.write_str("retreat"),
        }
    }
}

impl FromStr for Order {
    type Err = BadOrder;

    fn from_str(word: &str) -> Result<Self, BadOrder> {
        if word == "retreat" {
            return Ok(Self::Retreat);
        }
        let mut plan = Plan::default();
        for (index, choice) in word.split('/').enumerate() {
            *plan.get_mut(index).ok_or(BadOrder)? = choice.parse()?;
        }
        Ok(Self::Turn(plan))
    }
}
