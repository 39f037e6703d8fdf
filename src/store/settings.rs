//! Files of settings: `config.toml`, exported preferences and themes.
//!
//! They are read a line at a time, so that one bad line is named and the rest still apply. What a
//! setting means is for whoever reads it to say.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::disk::{self, WriteMode};
use super::error::{Cause, StoreError, WithPath};
use super::{Files, document};

const VERSION: i64 = 1;
/// How an exported file starts, by which it is known to be ours to replace.
const HEADING: &str = "# Helo preferences";

/// The lines of one file.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    file: String,
    lines: Vec<(usize, Line)>,
}

/// A key and its value, or why a line has none. A key in a table is named with a dot: `keys.up`.
type Line = Result<(String, String), String>;

impl Settings {
    pub fn parse(file: &str, text: &str) -> Result<Self, Cause> {
        document::check_version(text, VERSION)?;
        let (mut table, mut lines) = (String::new(), Vec::new());
        for (number, line) in (1..).zip(text.lines()) {
            match line.parse::<toml::Table>() {
                Ok(keys) if line.trim_start().starts_with('[') => {
                    table = keys.keys().map(|name| format!("{name}.")).collect();
                }
                Ok(keys) => {
                    flatten(&table, keys, &mut |key, value| lines.push((number, Ok((key, value)))))
                }
                Err(why) => lines.push((number, Err(why.message().to_owned()))),
            }
        }
        lines.retain(|(_, line)| !line.as_ref().is_ok_and(|(key, _)| key == "version"));
        Ok(Self { file: file.into(), lines })
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Hands each key and value to `apply`, and returns a complaint for each line that fails.
    pub fn apply(&self, mut apply: impl FnMut(&str, &str) -> Result<(), String>) -> Vec<String> {
        let complaint = |(number, line): &(usize, Line)| {
            let why = line.clone().and_then(|(key, value)| apply(&key, &value)).err()?;
            Some(format!("{}: line {number}: {why}", self.file))
        };
        self.lines.iter().filter_map(complaint).collect()
    }
}

fn flatten(prefix: &str, keys: toml::Table, found: &mut impl FnMut(String, String)) {
    for (key, value) in keys {
        match value {
            toml::Value::Table(inner) => flatten(&format!("{prefix}{key}."), inner, found),
            toml::Value::String(text) => found(format!("{prefix}{key}"), text.nfc().collect()),
            other => found(format!("{prefix}{key}"), other.to_string()),
        }
    }
}

impl Files {
    pub fn read_settings(&self, path: &Path) -> Result<Settings, StoreError> {
        Settings::parse(&path.display().to_string(), &disk::read(path)?).with_path(path)
    }

    /// The settings files in `folder`, each under its name.
    pub fn read_all_settings(&self, folder: &Path) -> Vec<(String, Result<Settings, StoreError>)> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let named = |path: std::path::PathBuf| {
            let name = path.file_name()?.to_str()?.strip_suffix(".toml")?.to_owned();
            Some((name, self.read_settings(&path)))
        };
        let mut all: Vec<_> = paths.filter_map(named).collect();
        all.sort_by(|a, b| a.0.cmp(&b.0));
        all
    }

    /// Writes preferences, replacing nothing but an earlier export.
    pub fn write_preferences(
        &self,
        path: &Path,
        values: &BTreeMap<String, String>,
    ) -> Result<(), StoreError> {
        let line = |(key, value): (&String, &String)| {
            format!("{key} = {}\n", toml::Value::from(value.as_str()))
        };
        let lines: String = values.iter().map(line).collect();
        write_own(path, HEADING, &format!("version = {VERSION}\n{lines}"))
    }
}

/// Writes `body` under `heading`, where there is nothing yet or a file with the same heading.
pub(super) fn write_own(path: &Path, heading: &str, body: &str) -> Result<(), StoreError> {
    match disk::read(path) {
        Ok(earlier) if !earlier.starts_with(heading) => {
            Err(Cause::damaged("it holds something else, so it was left alone")).with_path(path)
        }
        Err(error) if !error.is_not_found() => Err(error),
        _ => disk::write(path, format!("{heading}\n{body}").as_bytes(), WriteMode::Synced),
    }
}
