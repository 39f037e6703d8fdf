//! The names of players and of saves. Both types can only hold text that is safe to display.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::encoding::{is_unprintable, printable};

/// The reason why a typed name was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("a name cannot contain {0}")]
    Forbidden(char),
    #[error("a name cannot contain control characters")]
    ControlCharacter,
    #[error("a name must be 1 to {max} characters long")]
    Length { max: usize },
}

/// A player's name, as it appears in the score tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The length limit, in characters.
    const MAX_LENGTH: usize = 64;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns the form in which names are compared. It ignores case, invisible characters, and
    /// the different ways of encoding the same letter. No two profiles may have the same folded
    /// name.
    pub(super) fn folded(&self) -> String {
        // Going through upper case makes "ß" match "ss". A change of case can undo the
        // normalization, so that is done again afterwards.
        visible_form(&self.0).to_uppercase().to_lowercase().nfkc().collect()
    }

    /// Returns true if the name looks empty, or has a space at one end that an invisible character
    /// has kept from being trimmed. It could then pass for another name.
    pub fn has_hidden_padding(&self) -> bool {
        let visible = visible_form(&self.0);
        visible.is_empty() || visible.trim() != visible
    }
}

/// Returns true if two texts differ only in invisible characters, or in how their letters are
/// encoded. For example, `ë` can be one character, or an `e` followed by an accent.
pub fn looks_the_same(first: &str, second: &str) -> bool {
    first == second || visible_form(first) == visible_form(second)
}

fn visible_form(text: &str) -> String {
    text.chars().filter(|&symbol| !is_invisible(symbol)).nfkc().collect()
}

/// Converts a name that comes from a file or from the operating system. An invalid name is
/// repaired instead of refused, because nobody is there to type it again.
impl From<String> for Name {
    fn from(text: String) -> Self {
        let name: String = printable(text.trim()).chars().take(Self::MAX_LENGTH).collect();
        Self(if name.is_empty() { "player".into() } else { name })
    }
}

/// Parses a name that someone typed. An invalid name is refused.
impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        validate(text, Self::MAX_LENGTH).map(Self)
    }
}

/// The name of a save in the data folder. It has no path separators, so it cannot refer to a file
/// outside that folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveName(String);

impl SaveName {
    /// The length limit, in characters. Even at four bytes each, this many fit in a file name.
    const MAX_LENGTH: usize = 60;

    /// The characters that a file name cannot contain on this system.
    const FORBIDDEN: &str = if cfg!(windows) { r#"/\:*?"<>|"# } else { "/" };

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for SaveName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        if let Some(symbol) = text.chars().find(|&symbol| Self::FORBIDDEN.contains(symbol)) {
            return Err(BadName::Forbidden(symbol));
        }
        validate(text, Self::MAX_LENGTH).map(Self)
    }
}

/// Trims a name, and checks that the rest is printable and has an allowed length.
fn validate(text: &str, max_length: usize) -> Result<String, BadName> {
    let text = text.trim();
    if text.contains(is_unprintable) {
        return Err(BadName::ControlCharacter);
    }
    if !(1..=max_length).contains(&text.chars().count()) {
        return Err(BadName::Length { max: max_length });
    }
    Ok(text.into())
}

/// Returns true for characters that take up no space, and so could disguise a copied name.
fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{ad}' // soft hyphen
            | '\u{200b}'..='\u{200f}' // zero-width spaces, joiners and direction marks
            | '\u{2060}'..='\u{2064}' // word joiner and invisible operators
            | '\u{fe00}'..='\u{fe0f}' // variation selectors
            | '\u{feff}' // byte-order mark
    )
}

#[cfg(test)]
mod tests {
    use super::*;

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

    #[test]
    fn names_clash_regardless_of_case_in_any_script() {
        let fold = |name: &str| name.parse::<Name>().unwrap().folded();
        for (name, variant) in [
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
            ("Ａｎｎ", "a\u{200b}nn"),
        ] {
            assert_eq!(fold(name), fold(variant));
        }
        assert_ne!(fold("Zoë"), fold("Zoe"));
    }
}
