//! Checks on values that were read from a file, such as an imported level or a saved battle.

use std::ops::RangeInclusive;

/// A field of a file has a value that is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field} must be {expected}")]
pub struct FieldError {
    /// The field's full key in the file, such as `levels.21.waves`.
    field: String,
    expected: &'static str,
}

/// Checks the fields of one TOML table.
pub(super) struct Validator<'a> {
    /// The table's key, such as `levels.21`.
    table: &'a str,
}

impl<'a> Validator<'a> {
    pub fn new(table: &'a str) -> Self {
        Self { table }
    }

    /// Fails unless `is_valid` is true. `expected` completes the sentence "`field` must be ...".
    pub fn require(
        &self,
        field: &str,
        is_valid: bool,
        expected: &'static str,
    ) -> Result<(), FieldError> {
        if is_valid {
            Ok(())
        } else {
            Err(FieldError { field: format!("{}.{field}", self.table), expected })
        }
    }

    /// Checks the id of a character or a level, which must be easy to type as one word of a script.
    pub fn require_id(&self, id: &str) -> Result<(), FieldError> {
        let is_one_word = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let is_valid = is_one_word && is_valid_text(id, 1..=16);
        self.require("id", is_valid, "1 to 16 small letters, digits or dashes")
    }
}

/// Returns true if `text` has no control characters, and its number of characters is in `lengths`.
pub(super) fn is_valid_text(text: &str, lengths: RangeInclusive<usize>) -> bool {
    lengths.contains(&text.chars().count()) && !text.contains(char::is_control)
}
