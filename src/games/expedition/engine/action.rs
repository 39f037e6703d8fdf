//! What the player can do, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use super::Direction;
use crate::model::GameAction;

/// One of the player's actions.
///
/// It prints as one word, for records: `u`, `w`, `use1r` or `pick2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Steps, or shoves whatever is in the way.
    Move(Direction),
    Wait,
    /// Uses the gadget in a slot. Slots are counted from 1.
    Use(u8, Option<Direction>),
    /// Takes one of the choices on offer. They are counted from 1.
    Pick(u8),
}

impl GameAction for Action {}

impl Action {
    /// Returns the action as it is typed in text mode, such as `use 1 r`.
    pub fn command(self) -> String {
        match self {
            Self::Move(direction) => direction.to_string(),
            Self::Wait => "wait".into(),
            Self::Use(slot, None) => format!("use {slot}"),
            Self::Use(slot, Some(direction)) => format!("use {slot} {direction}"),
            Self::Pick(number) => format!("pick {number}"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait => f.write_str("w"),
            _ => f.write_str(&self.command().replace(' ', "")),
        }
    }
}

/// The error for a word that is not an [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an action must be like u, w, use1r or pick2")]
pub struct BadAction;

impl FromStr for Action {
    type Err = BadAction;

    fn from_str(word: &str) -> Result<Self, BadAction> {
        if word == "w" {
            return Ok(Self::Wait);
        }
        if let Some(number) = word.strip_prefix("pick") {
            return number.parse().map(Self::Pick).map_err(|_| BadAction);
        }
        let Some(rest) = word.strip_prefix("use") else {
            return word.parse().map(Self::Move).map_err(|_| BadAction);
        };

        let (slot, direction) = rest.split_at_checked(1).ok_or(BadAction)?;
        let slot = slot.parse().map_err(|_| BadAction)?;
        if direction.is_empty() {
            return Ok(Self::Use(slot, None));
        }
        Ok(Self::Use(slot, Some(direction.parse().map_err(|_| BadAction)?)))
    }
}

/// The reason why an action was refused. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the run is over")]
    Over,
    #[error("a wall is in the way")]
    Wall,
    #[error("a pit is in the way")]
    Pit,
    #[error("the door is locked until the enemy with the key dies")]
    Locked,
    #[error("there is no room for that")]
    NoRoom,
    #[error("there is no gadget in that slot")]
    NoGadget,
    #[error("that gadget has no charge until the next floor")]
    NoCharge,
    #[error("that gadget needs a direction")]
    NeedsDirection,
    #[error("that gadget takes no direction")]
    TakesNoDirection,
    #[error("there is no enemy in reach that it can move or daze")]
    NoTarget,
    #[error("pick one of the choices first")]
    MustPick,
    #[error("there is nothing to pick")]
    NothingToPick,
    #[error("the choices are 1 to {0}")]
    NoSuchChoice(usize),
}
