//! Reads and writes TOML files that have a `version` key. Parse errors give the line number.
//!
//! Each kind of file has its own series of versions. A change to the format of saves, for example,
//! then does not stop an older Helo from using a shared score table.

mod errors;
mod letter_case;
mod overrides;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::Cause;
use errors::Problem;
pub use letter_case::lowercase_booleans;

/// A parsed file, in which every key and value knows its place in the text.
type Tree<'a> = Spanned<DeTable<'a>>;

/// Parses a file. Fails if its version is later than `latest_version`.
pub fn parse<T: DeserializeOwned>(text: &str, latest_version: i64) -> Result<T, Cause> {
    check_version(text, latest_version)?;
    read(text, &mut deserialize).map_err(|problem| problem.into_cause(text))
}

/// Parses a file that people write by hand, and passes its contents to `check`.
///
/// If there is a `base`, the file needs to list only the values which differ from that, and its
/// `version` is not one of the values. An error from `check` gets the line that causes it.
pub fn parse_checked<T: DeserializeOwned, U>(
    text: &str,
    latest_version: i64,
    base: Option<&str>,
    check: impl Fn(T) -> Result<U, String>,
) -> Result<U, Cause> {
    check_version(text, latest_version)?;
    let mut convert = |tree: Tree| {
        // The new binding lets the tree borrow from `base` too.
        let mut tree: Tree = tree;
        if let Some(base) = base {
            tree.get_mut().remove("version");
            overrides::fill_in(tree.get_mut(), base);
        }
        check(deserialize(tree)?).map_err(Problem::without_place)
    };
    read(text, &mut convert).map_err(|problem| {
        let mut problem_in = |start: &str| read(start, &mut convert).err();
        problem.find_place(text, &mut problem_in).into_cause(text)
    })
}

fn deserialize<T: DeserializeOwned>(tree: Tree) -> Result<T, Problem> {
    Ok(T::deserialize(Deserializer::from(tree))?)
}

/// Converts a file as it is written or, if that fails, with its words in lower case. A file that is
/// valid as it is therefore always keeps its meaning.
fn read<T>(
    text: &str,
    convert: &mut dyn FnMut(Tree<'_>) -> Result<T, Problem>,
) -> Result<T, Problem> {
    if let Ok(tree) = DeTable::parse(text)
        && let Ok(value) = convert(tree)
    {
        return Ok(value);
    }
    let text = lowercase_booleans(text);
    let mut tree = DeTable::parse(&text)?;
    letter_case::lowercase_words(tree.get_mut())?;
    convert(tree)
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

/// Returns the value of a key that comes before the first table in a file. Text is in lower case.
///
/// Each line is parsed by itself, so this works even if the rest of the file is damaged or is in a
/// newer format.
pub fn top_level_value(text: &str, key: &str) -> Option<toml::Value> {
    text.lines()
        .map(str::trim_start)
        .take_while(|line| !line.starts_with('['))
        .filter(|line| starts_with_key(line, key))
        .find_map(|line| line.to_lowercase().parse::<toml::Table>().ok()?.remove(key))
}

/// Returns true if `line` may set `key`. It reads only the start, since a line can be very long.
fn starts_with_key(line: &str, key: &str) -> bool {
    let start = line.trim_start_matches(['"', '\'']).get(..key.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(key))
}
