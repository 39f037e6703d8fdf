//! What the player can do in the maze.

use std::fmt;
use std::str::FromStr;

use super::{BadDirection, Direction};

/// One entry in the record of a maze game. A [`Direction`] converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Take a turn.
    Move(Direction),
}

impl From<Direction> for Action {
    fn from(direction: Direction) -> Self {
        Self::Move(direction)
    }
}

/// The word was not an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct BadAction(#[from] BadDirection);

impl FromStr for Action {
    type Err = BadAction;

    fn from_str(word: &str) -> Result<Self, BadAction> {
        Ok(Self::Move(word.parse()?))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(direction) => direction.fmt(f),
        }
    }
}
