//! What is settled before a game starts: the rules, and where the map comes from.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Map, Rules, RulesError, generate};
use crate::model::Seed;

/// How many mutants a generated map has: 0 to 10, and 5 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u32")]
pub struct Difficulty(u8);

/// The number or text was not a difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a difficulty is a whole number from 0 to 10")]
#[non_exhaustive]
pub struct BadDifficulty;

impl Difficulty {
    /// The easiest difficulty, with no mutants.
    pub const MIN: Self = Self(0);
    /// The hardest difficulty.
    pub const MAX: Self = Self(10);

    /// The number of mutants.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }
}

impl Default for Difficulty {
    fn default() -> Self {
        Self(5)
    }
}

impl TryFrom<i64> for Difficulty {
    type Error = BadDifficulty;

    fn try_from(number: i64) -> Result<Self, BadDifficulty> {
        u8::try_from(number).ok().map(Self).filter(|&it| it <= Self::MAX).ok_or(BadDifficulty)
    }
}

impl From<Difficulty> for u32 {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.get()
    }
}

impl FromStr for Difficulty {
    type Err = BadDifficulty;

    fn from_str(text: &str) -> Result<Self, BadDifficulty> {
        text.trim().parse::<i64>().map_err(|_| BadDifficulty)?.try_into()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Rules, and either a difficulty to generate a map with or a given map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SetupDraft", into = "SetupDraft")]
pub struct Setup {
    rules: Rules,
    source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Generated(Difficulty),
    Given(Map),
}

impl Setup {
    /// A game on the map that its seed gives. Fails if the rules leave no room for the mutants.
    pub fn generated(rules: Rules, difficulty: Difficulty) -> Result<Self, RulesError> {
        rules.check_generates(difficulty.get())?;
        Ok(Self { rules, source: Source::Generated(difficulty) })
    }

    /// A game on `map`. The rules' size, item counts and walls play no part.
    pub fn with_map(rules: Rules, map: Map) -> Self {
        Self { rules, source: Source::Given(map) }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The difficulty, if the map is generated.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self.source {
            Source::Generated(difficulty) => Some(difficulty),
            Source::Given(_) => None,
        }
    }

    /// The map, if it is given.
    pub fn given_map(&self) -> Option<&Map> {
        match &self.source {
            Source::Generated(_) => None,
            Source::Given(map) => Some(map),
        }
    }

    /// How many mutants a game starts with.
    pub fn mutants(&self) -> u32 {
        match &self.source {
            Source::Generated(difficulty) => difficulty.get(),
            Source::Given(map) => map.mutants.len() as u32,
        }
    }

    /// The starting board of the game with this seed.
    pub fn map(&self, seed: Seed) -> Map {
        match &self.source {
            Source::Generated(difficulty) => generate::map(&self.rules, *difficulty, seed),
            Source::Given(map) => map.clone(),
        }
    }
}

impl Default for Setup {
    /// Classic Helo at difficulty 5.
    fn default() -> Self {
        Self { rules: Rules::default(), source: Source::Generated(Difficulty::default()) }
    }
}

/// A setup as files hold it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupDraft {
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<Map>,
    rules: Rules,
}

impl TryFrom<SetupDraft> for Setup {
    type Error = String;

    fn try_from(SetupDraft { difficulty, map, rules }: SetupDraft) -> Result<Self, String> {
        match (difficulty, map) {
            (Some(level), None) => Self::generated(rules, level).map_err(|why| why.to_string()),
            (None, Some(map)) => Ok(Self::with_map(rules, map)),
            _ => Err("a setup has either a difficulty or a map".into()),
        }
    }
}

impl From<Setup> for SetupDraft {
    fn from(setup: Setup) -> Self {
        Self { difficulty: setup.difficulty(), map: setup.given_map().cloned(), rules: setup.rules }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difficulty_is_0_to_10() {
        assert_eq!(" 0 ".parse(), Ok(Difficulty(0)));
        assert_eq!("10".parse(), Ok(Difficulty::MAX));
        for text in ["11", "-1", "266", "", "five", "5.0"] {
            assert_eq!(text.parse::<Difficulty>(), Err(BadDifficulty), "{text}");
        }
    }

    #[test]
    fn a_given_map_brings_its_own_mutants() {
        let setup = Setup::with_map(Rules::default(), "M>\n@M".parse().unwrap());
        assert_eq!((setup.mutants(), setup.difficulty()), (2, None));
    }
}
