//! What is chosen before a game starts: the rules, and where the map comes from.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::generate::generate_map;
use super::{Map, Rules, RulesError};
use crate::model::Seed;

/// How many mutants a generated map has. It ranges from 0 to 10, and the default is 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u32")]
pub struct Difficulty(u8);

/// The error for a number or a text that is not a valid [`Difficulty`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a difficulty must be a whole number from 0 to 10")]
#[non_exhaustive]
pub struct BadDifficulty;

impl Difficulty {
    /// The easiest difficulty, with no mutants.
    pub const MIN: Self = Self(0);
    /// The hardest difficulty.
    pub const MAX: Self = Self(10);

    /// Returns the number of mutants.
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
        match u8::try_from(number) {
            Ok(mutants) if mutants <= Self::MAX.0 => Ok(Self(mutants)),
            _ => Err(BadDifficulty),
        }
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
        let number: i64 = text.trim().parse().map_err(|_| BadDifficulty)?;
        number.try_into()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Everything but the seed that is needed to start a game: the rules, and either a difficulty to
/// generate a map with, or a ready-made map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SetupDraft", into = "SetupDraft")]
pub struct Setup {
    rules: Rules,
    map_source: MapSource,
}

/// Where the starting map comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
enum MapSource {
    /// The map is generated from the seed.
    Generated(Difficulty),
    /// The map is ready-made, such as a level or a map file.
    Given(Map),
}

impl Setup {
    /// Creates the setup for a game whose map is generated from its seed.
    ///
    /// Fails if the items and the mutants do not fit on the map, or if the time limit is too short
    /// to reach the exit.
    pub fn generated(rules: Rules, difficulty: Difficulty) -> Result<Self, RulesError> {
        rules.check_can_generate(difficulty.get())?;
        Ok(Self { rules, map_source: MapSource::Generated(difficulty) })
    }

    /// Creates the setup for a game on `map`. The rules' size, item counts and walls are ignored.
    pub fn with_map(rules: Rules, map: Map) -> Self {
        Self { rules, map_source: MapSource::Given(map) }
    }

    /// Returns the rules that a game starts with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the difficulty, or `None` if the map is ready-made.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self.map_source {
            MapSource::Generated(difficulty) => Some(difficulty),
            MapSource::Given(_) => None,
        }
    }

    /// Returns the ready-made map, or `None` if the map is generated.
    pub fn given_map(&self) -> Option<&Map> {
        match &self.map_source {
            MapSource::Generated(_) => None,
            MapSource::Given(map) => Some(map),
        }
    }

    /// Returns how many mutants a game starts with.
    pub fn mutants(&self) -> u32 {
        match &self.map_source {
            MapSource::Generated(difficulty) => difficulty.get(),
            MapSource::Given(map) => map.mutants.len() as u32,
        }
    }

    /// Returns the starting map of the game with this seed.
    pub fn map(&self, seed: Seed) -> Map {
        match &self.map_source {
            MapSource::Generated(difficulty) => generate_map(&self.rules, *difficulty, seed),
            MapSource::Given(map) => map.clone(),
        }
    }
}

impl Default for Setup {
    /// Returns classic Helo at difficulty 5.
    fn default() -> Self {
        Self { rules: Rules::default(), map_source: MapSource::Generated(Difficulty::default()) }
    }
}

/// A setup as it is stored in files, before it has been checked.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupDraft {
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<Map>,
    rules: Rules,
}

/// Why a [`SetupDraft`] is not a valid setup.
#[derive(Debug, thiserror::Error)]
enum SetupError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("a setup must have either a difficulty or a map")]
    NeedsOneMapSource,
}

impl TryFrom<SetupDraft> for Setup {
    type Error = SetupError;

    fn try_from(draft: SetupDraft) -> Result<Self, SetupError> {
        match (draft.difficulty, draft.map) {
            (Some(difficulty), None) => Ok(Self::generated(draft.rules, difficulty)?),
            (None, Some(map)) => Ok(Self::with_map(draft.rules, map)),
            _ => Err(SetupError::NeedsOneMapSource),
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
