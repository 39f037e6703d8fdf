//! Reads and writes TOML files that have a `version` key. Parse errors give the line number.
//!
//! Each kind of file has its own series of versions. A change to the format of saves, for example,
//! then does not stop an older Helo from using a shared score table.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Cause;

/// The longest parser message that is shown, in characters. A message may quote the file.
const MAX_MESSAGE_LENGTH: usize = 400;

/// Parses a file. Fails if its version is later than `latest_version`.
pub fn parse<T: DeserializeOwned>(text: &str, latest_version: i64) -> Result<T, Cause> {
    check_version(text, latest_version)?;
    toml::from_str(text).map_err(|error| describe_error(&error, text))
}

pub fn to_toml(value: &impl Serialize) -> Result<String, Cause> {
    toml::to_string(value).map_err(Cause::damaged)
}

/// Fails if the file states a version that is not from 1 to `latest_version`. A file that states
/// no version passes.
pub fn check_version(text: &str, latest_version: i64) -> Result<(), Cause> {
    let version = top_level_value(text, "version").and_then(|value| value.as_integer());
    match version {
        Some(version) if version > latest_version => Err(Cause::NewerFormat(version)),
        Some(version) if version < 1 => Err(Cause::damaged("version must be 1 or more")),
        _ => Ok(()),
    }
}

/// Returns the value of a key that comes before the first table in a file.
///
/// Each line is parsed by itself, so this works even if the rest of the file is damaged or is in a
/// newer format.
pub fn top_level_value(text: &str, key: &str) -> Option<toml::Value> {
    text.lines()
        .map(str::trim_start)
        .take_while(|line| !line.starts_with('['))
        .filter(|line| line.contains(key))
        .find_map(|line| line.parse::<toml::Table>().ok()?.remove(key))
}

/// Rewrites a parse error for a player: it gets a line number, and loses the names of Rust types.
fn describe_error(error: &toml::de::Error, text: &str) -> Cause {
    let mut message: String = error.message().trim().chars().take(MAX_MESSAGE_LENGTH).collect();
    for rust_type in ["u8", "u16", "u32", "i64"] {
        let jargon = format!("expected {rust_type}");
        message = message.replace(&jargon, "expected a whole number in range");
    }
    match error_line(error, text) {
        Some(line) => Cause::Damaged(format!("line {line}: {message}")),
        None => Cause::Damaged(message),
    }
}

/// Returns the line of an error, counted from 1, or `None` if the error is about the whole file.
fn error_line(error: &toml::de::Error, text: &str) -> Option<usize> {
    let span = error.span().filter(|span| span.end > 0)?;
    let text_before = text.get(..span.start)?;
    Some(text_before.matches('\n').count() + 1)
}
