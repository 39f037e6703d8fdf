//! The actions of a real-time game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Knob, Point};
use crate::model::GameAction;

/// Something that the player does, or time passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order<K> {
    /// Steers this way from now on: `u`, `dr`, `stop` and so on.
    Steer(Stick),
    /// Presses a button: `jump` or `fire`.
    Press(Button),
    /// Lets ticks pass: `+30`.
    Wait(u32),
    /// Changes a rule: `speed=150` or `fire=false`.
    Set(K, u16),
}

/// Something that is pressed, and not held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// It jumps, flaps or thrusts.
    Jump,
    /// It shoots.
    Fire,
}

/// One of eight directions, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Stick {
    x: i8,
    y: i8,
}

/// The text was no order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadOrder(String);

const WORDS: [&str; 9] = ["ul", "u", "ur", "l", "stop", "r", "dl", "d", "dr"];

impl Stick {
    /// Only the signs count. `y` grows downward.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x: x.signum() as i8, y: y.signum() as i8 }
    }

    /// All nine.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(|index| Self::new(index % 3 - 1, index / 3 - 1))
    }

    /// The nearest of the eight to the direction of `way`.
    pub fn toward(way: Point) -> Self {
        // Five twelfths is the tangent of half the angle between two of them.
        let part =
            |along: i32, across: i32| if along.abs() * 12 > across.abs() * 5 { along } else { 0 };
        Self::new(part(way.x(), way.y()), part(way.y(), way.x()))
    }

    /// A step of this length in its direction.
    pub fn step(self, length: i32) -> Point {
        self.way().with_length(length)
    }

    /// Each part is -1, 0 or 1.
    pub(crate) fn way(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }

    fn word(self) -> &'static str {
        WORDS[(self.y * 3 + self.x + 4) as usize]
    }
}

impl TryFrom<String> for Stick {
    type Error = BadOrder;

    fn try_from(word: String) -> Result<Self, BadOrder> {
        Self::all()
            .find(|it| it.word() == word)
            .ok_or_else(|| BadOrder(format!("a direction is one of {}", WORDS.join(" "))))
    }
}

impl From<Stick> for String {
    fn from(stick: Stick) -> Self {
        stick.word().into()
    }
}

impl<K: Knob> GameAction for Order<K> {
    /// Two waits add up, and of two steering orders only the later one matters.
    fn merge(self, next: Self) -> Option<Self> {
        match (self, next) {
            (Self::Wait(first), Self::Wait(second)) => {
                Some(Self::Wait(first.saturating_add(second)))
            }
            (Self::Steer(_), later @ Self::Steer(_)) => Some(later),
            _ => None,
        }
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
            Self::Wait(ticks) => write!(f, "+{ticks}"),
            Self::Set(knob, value) if knob.range() == (0..=1) => {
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
            return ticks
                .parse()
                .map(Self::Wait)
                .map_err(|_| BadOrder("a wait is a whole number of ticks".into()));
        }
        let Some((name, text)) = word.split_once('=') else {
            return match word {
                "jump" => Ok(Self::Press(Button::Jump)),
                "fire" => Ok(Self::Press(Button::Fire)),
                _ => String::from(word).try_into().map(Self::Steer),
            };
        };
        let names = || K::ALL.iter().map(|it| it.name()).collect::<Vec<_>>().join(", ");
        let &knob = K::ALL
            .iter()
            .find(|it| it.name() == name)
            .ok_or_else(|| BadOrder(format!("only these can change now: {}", names())))?;
        let (value, values) = match knob.range().into_inner() {
            (0, 1) => (text.parse::<bool>().ok().map(u16::from), "true or false".into()),
            (least, most) => (text.parse().ok(), format!("from {least} to {most}")),
        };
        value
            .filter(|it| knob.range().contains(it))
            .map(|it| Self::Set(knob, it))
            .ok_or_else(|| BadOrder(format!("{name} is {values}")))
    }
}
