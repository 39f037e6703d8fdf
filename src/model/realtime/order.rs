//! The actions of a real-time game, and how they are written as text.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Knob, SWITCH_RANGE, Stick};
use crate::model::GameAction;

/// An action in a real-time game: either some input from the player, or the passing of time.
///
/// `K` is the game's [`Knob`] type. An order is printed and parsed as one word, which is shown
/// below for each variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order<K> {
    /// Steers in a direction until the next `Steer`. Written as `u`, `dr`, `stop` and so on.
    Steer(Stick),
    /// Presses a button. Written as `jump`, `fire` or `swap`.
    Press(Button),
    /// Lets a number of ticks pass. Written as `+30`, for example.
    Wait(u32),
    /// Gives a knob a new value. Written as `speed=150` or `fire=false`, for example.
    Set(K, u16),
    /// Takes one of the choices that the game is offering, counted from 1. Written as `pick2`, for
    /// example. No time passes while there is an offer.
    Pick(u8),
}

/// A button in a real-time game. Each press is a single event: a button cannot be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Jumps, flaps or thrusts, depending on the game.
    Jump,
    /// Shoots.
    Fire,
    /// Changes to the next weapon.
    Swap,
}

/// The error for text that cannot be parsed as an [`Order`] or a [`Stick`]. Its message says what
/// was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadOrder(pub(super) String);

impl<K: Knob> GameAction for Order<K> {
    /// Two waits add up. Of two steering orders in a row, only the later one matters.
    fn merge(self, next: Self) -> Option<Self> {
        match (self, next) {
            (Self::Wait(first), Self::Wait(second)) => {
                Some(Self::Wait(first.saturating_add(second)))
            }
            (Self::Steer(_), Self::Steer(_)) => Some(next),
            _ => None,
        }
    }

    /// A wait can grow longer, and steering can still be replaced until a tick has passed.
    fn is_start_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Wait(ticks), Self::Wait(other_ticks)) => ticks <= other_ticks,
            (Self::Steer(_), Self::Steer(_)) => true,
            _ => self == other,
        }
    }

    fn is_rule_change(self) -> bool {
        matches!(self, Self::Set(..))
    }

    /// Only waiting takes time.
    fn steps(self) -> u32 {
        match self {
            Self::Wait(ticks) => ticks,
            _ => 0,
        }
    }

    fn first_steps(self, count: u32) -> Self {
        match self {
            Self::Wait(_) => Self::Wait(count),
            other => other,
        }
    }
}

impl<K: Knob> fmt::Display for Order<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Steer(stick) => stick.word().fmt(f),
            Self::Press(Button::Jump) => "jump".fmt(f),
            Self::Press(Button::Fire) => "fire".fmt(f),
            Self::Press(Button::Swap) => "swap".fmt(f),
            Self::Wait(ticks) => write!(f, "+{ticks}"),
            Self::Pick(number) => write!(f, "pick{number}"),
            Self::Set(knob, value) if knob.range() == SWITCH_RANGE => {
                write!(f, "{}={}", knob.name(), value > 0)
            }
            Self::Set(knob, value) => write!(f, "{}={value}", knob.name()),
        }
    }
}

impl<K: Knob> FromStr for Order<K> {
    type Err = BadOrder;

    fn from_str(word: &str) -> Result<Self, BadOrder> {
        if let Some(ticks) = word.strip_prefix('+') {
            return parse_ticks(ticks).map(Self::Wait);
        }
        if let Some((name, value)) = word.split_once('=') {
            let knob = find_knob::<K>(name)?;
            let value = parse_knob_value(name, knob.range(), value)?;
            return Ok(Self::Set(knob, value));
        }
        if let Some(number) = word.strip_prefix("pick") {
            let error = |_| BadOrder("pick needs the number of a choice, as in pick 1".into());
            return number.parse().map(Self::Pick).map_err(error);
        }
        match word {
            "jump" => Ok(Self::Press(Button::Jump)),
            "fire" => Ok(Self::Press(Button::Fire)),
            "swap" => Ok(Self::Press(Button::Swap)),
            _ => Stick::from_word(word).map(Self::Steer),
        }
    }
}

fn parse_ticks(text: &str) -> Result<u32, BadOrder> {
    text.parse().map_err(|_| BadOrder("a wait must be a whole number of ticks".into()))
}

/// Returns the knob with this name. The error lists the names of all the knobs.
fn find_knob<K: Knob>(name: &str) -> Result<K, BadOrder> {
    if let Some(&knob) = K::ALL.iter().find(|knob| knob.name() == name) {
        return Ok(knob);
    }
    let names: Vec<&str> = K::ALL.iter().map(|knob| knob.name()).collect();
    Err(BadOrder(format!("only these rules can change during a game: {}", names.join(", "))))
}

/// Parses a value for the knob called `name`: `true` or `false` for a switch, and otherwise a
/// number in `range`.
fn parse_knob_value(name: &str, range: RangeInclusive<u16>, text: &str) -> Result<u16, BadOrder> {
    if range == SWITCH_RANGE {
        return match text.parse::<bool>() {
            Ok(is_on) => Ok(u16::from(is_on)),
            Err(_) => Err(BadOrder(format!("{name} must be true or false"))),
        };
    }
    match text.parse() {
        Ok(value) if range.contains(&value) => Ok(value),
        _ => Err(BadOrder(format!("{name} must be from {} to {}", range.start(), range.end()))),
    }
}
