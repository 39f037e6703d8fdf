//! What is chosen before a run starts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::content::{Character, DangerRules, RULES, Ref};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub character: Ref<Character>,
    pub danger: Danger,
    /// True if the first floor is the one that teaches the game.
    pub has_lesson: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { character: Ref::nth(0), danger: Danger::default(), has_lesson: false }
    }
}

/// How hard a run is, from 0 to [`Danger::MAX`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Danger(u8);

/// The error for a number that is not a [`Danger`].
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the danger must be a whole number from 0 to {}", Danger::MAX)]
pub struct BadDanger;

impl Danger {
    pub const MAX: Self = Self(5);

    pub fn get(self) -> u8 {
        self.0
    }

    /// Returns the level after this one, if there is one.
    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// Returns what each level up to this one changes.
    pub fn levels(self) -> &'static [DangerRules] {
        &RULES.danger[..self.0.into()]
    }

    /// Adds up one of those changes.
    pub(super) fn total(self, change: fn(&DangerRules) -> u8) -> u8 {
        self.levels().iter().map(change).sum()
    }
}

impl TryFrom<u8> for Danger {
    type Error = BadDanger;

    fn try_from(level: u8) -> Result<Self, BadDanger> {
        if level <= Self::MAX.0 { Ok(Self(level)) } else { Err(BadDanger) }
    }
}

impl FromStr for Danger {
    type Err = BadDanger;

    fn from_str(text: &str) -> Result<Self, BadDanger> {
        text.trim().parse::<u8>().map_err(|_| BadDanger)?.try_into()
    }
}

impl fmt::Display for Danger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
