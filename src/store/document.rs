//! Versioned TOML, with errors that name the line.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Cause;

/// Parses a file, unless it is of a version after `latest`.
///
/// Each kind of file counts its own versions, so that a change to saves does not shut an older
/// Helo out of a shared score table.
pub fn parse<T: DeserializeOwned>(text: &str, latest: i64) -> Result<T, Cause> {
    check_version(text, latest)?;
    toml::from_str(text).map_err(|error| explain(&error, text))
}

pub fn check_version(text: &str, latest: i64) -> Result<(), Cause> {
    match version(text) {
        Some(version) if version > latest => Err(Cause::Newer(version)),
        Some(version) if version < 1 => Err(Cause::damaged(format!("{version} is no version"))),
        _ => Ok(()),
    }
}

fn version(text: &str) -> Option<i64> {
    heading(text, "version")?.as_integer()
}

/// A key at the top of a file. It is found line by line, as the rest may make no sense to us.
pub fn heading(text: &str, key: &str) -> Option<toml::Value> {
    let top = text.lines().map(str::trim_start).take_while(|line| !line.starts_with('['));
    top.filter(|line| line.contains(key))
        .find_map(|line| line.parse::<toml::Table>().ok()?.remove(key))
}

fn explain(error: &toml::de::Error, text: &str) -> Cause {
    let message: String = error.message().trim().chars().take(400).collect();
    let plainly = |text: String, rust: &str| {
        text.replace(&format!("expected {rust}"), "expected a whole number in range")
    };
    let message = ["u8", "u16", "u32", "i64"].into_iter().fold(message, plainly);
    let before = error.span().filter(|span| span.end > 0).and_then(|span| text.get(..span.start));
    Cause::Damaged(match before {
        Some(before) => format!("line {}: {message}", before.matches('\n').count() + 1),
        None => message,
    })
}

pub fn print(value: &impl Serialize) -> Result<String, Cause> {
    toml::to_string(value).map_err(Cause::damaged)
}
