//! What is chosen before a run: the character and the danger.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::content::load_tables;

static CHARACTERS: LazyLock<Vec<CharacterStats>> = LazyLock::new(|| {
    load_tables::<Character, _>(include_str!("../assets/content/characters.toml"))
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub character: Character,
    pub danger: Danger,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Character {
    #[default]
    Adept,
    Comet,
    Bastion,
    Alchemist,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharacterStats {
    pub name: String,
    /// A few words for the menu.
    pub summary: String,
    pub text: String,
    pub health: u16,
    pub speed: i32,
    /// The rank that two elements need before they can be fused.
    #[serde(default = "usual_fusion_rank")]
    pub fusion_rank: u8,
    #[serde(default = "usual_passive_slots")]
    pub passive_slots: usize,
    /// The id of the achievement that earns the character.
    pub unlocked_by: Option<String>,
}

fn usual_fusion_rank() -> u8 {
    3
}

fn usual_passive_slots() -> usize {
    4
}

impl Character {
    pub const ALL: [Self; 4] = [Self::Adept, Self::Comet, Self::Bastion, Self::Alchemist];

    pub fn stats(self) -> &'static CharacterStats {
        &CHARACTERS[self as usize]
    }

    /// Returns the character after this one, or the first after the last.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the character must be one of adept, comet, bastion, alchemist")]
pub struct BadCharacter;

impl FromStr for Character {
    type Err = BadCharacter;

    fn from_str(text: &str) -> Result<Self, BadCharacter> {
        let is_named = |character: &Self| character.stats().name.eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(BadCharacter)
    }
}

/// How hard a run is, from 0 to 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Danger(u8);

impl Danger {
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];
    pub const MAX: Self = Self(2);

    pub const fn get(self) -> u8 {
        self.0
    }

    /// Returns the next danger, or the lowest after the highest.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % (Self::MAX.0 + 1))
    }

    /// Returns the enemies' health, and how many of them come, as a percentage.
    pub fn enemy_percent(self) -> u32 {
        100 + 10 * u32::from(self.0)
    }

    /// Returns the damage that enemies do, and the score, as a percentage.
    pub fn damage_percent(self) -> u32 {
        100 + 25 * u32::from(self.0)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the danger must be 0, 1 or 2")]
pub struct BadDanger;

impl TryFrom<u8> for Danger {
    type Error = BadDanger;

    fn try_from(level: u8) -> Result<Self, BadDanger> {
        if level <= Self::MAX.0 { Ok(Self(level)) } else { Err(BadDanger) }
    }
}

impl From<Danger> for u8 {
    fn from(danger: Danger) -> Self {
        danger.0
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
