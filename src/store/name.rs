//! Names and ids that are safe to show and to use in a file's name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::encoding::{is_unprintable, printable};

/// Why a typed name was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("a name cannot hold {0}")]
    Forbidden(char),
    #[error("a name cannot hold control characters")]
    ControlCharacter,
    #[error("a name is 1 to {most} characters long")]
    Length { most: usize },
}

/// A player's name, as the Top 5 shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    const MOST_CHARACTERS: usize = 64;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A name that a file or the system supplies is mended, since nobody is there to correct it.
impl From<String> for Name {
    fn from(text: String) -> Self {
        let name: String = printable(text.trim()).chars().take(Self::MOST_CHARACTERS).collect();
        Self(if name.is_empty() { "player".into() } else { name })
    }
}

/// A name that someone typed is refused with the reason.
impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        checked(text, Self::MOST_CHARACTERS).map(Self)
    }
}

/// The name of a save in the data folder. It cannot lead out of that folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveName(String);

impl SaveName {
    /// At four bytes each, these still fit in a file's name.
    const MOST_CHARACTERS: usize = 60;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for SaveName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let forbidden = if cfg!(windows) { r#"/\:*?"<>|"# } else { "/" };
        match text.chars().find(|&it| forbidden.contains(it)) {
            Some(symbol) => Err(BadName::Forbidden(symbol)),
            None => checked(text, Self::MOST_CHARACTERS).map(Self),
        }
    }
}

fn checked(text: &str, most: usize) -> Result<String, BadName> {
    let text = text.trim();
    if text.contains(is_unprintable) {
        Err(BadName::ControlCharacter)
    } else if !(1..=most).contains(&text.chars().count()) {
        Err(BadName::Length { most })
    } else {
        Ok(text.into())
    }
}

/// Sixty-four bits that tell one thing from another, written as hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub u64);

impl Id {
    /// The id of a text, by FNV-1a. Unlike std's hashes, it is the same in every release.
    pub fn of(text: &[u8]) -> Self {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(text.iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "an id is 16 hexadecimal digits")
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_fnv_1a() {
        assert_eq!(Id::of(b"a").to_string(), "af63dc4c8601ec8c");
    }

    #[test]
    fn a_save_name_stays_in_its_folder() {
        assert_eq!(" Zoë's run ".parse::<SaveName>().unwrap().as_str(), "Zoë's run");
        for text in ["../up", "", "bell\x07", &"x".repeat(61)] {
            assert!(text.parse::<SaveName>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_name_from_a_file_is_made_safe() {
        assert_eq!(Name::from("\x1b[31mred".to_string()).as_str(), "?[31mred");
        assert_eq!(Name::from("x".repeat(999)).as_str().len(), 64);
    }
}
