//! Files of settings: `config.toml`, exported preferences and themes.
//!
//! A bad line is reported, and the other lines still apply. This module only reads keys and
//! values. The caller decides what they mean.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::disk::{self, WriteMode};
use super::error::{Cause, StoreError, WithPath};
use super::{Files, document};

const VERSION: i64 = 1;
/// The first line of an exported file. Only a file that starts with it may be replaced.
const HEADING: &str = "# Helo preferences";

/// The settings in one file.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    file: String,
    /// In the order of their lines.
    entries: Vec<Entry>,
    /// The first syntax error of each line that has one, by line number.
    errors: BTreeMap<usize, String>,
}

#[derive(Clone, Debug)]
struct Entry {
    line: usize,
    /// A key in a table is named with a dot, as in `keys.up`.
    key: String,
    value: String,
}

impl Settings {
    pub fn parse(file: &str, text: &str) -> Result<Self, Cause> {
        document::check_version(text, VERSION)?;
        let mut settings = Self { file: file.into(), ..Self::default() };
        let mut lines: Vec<&str> = text.split('\n').collect();
        // After some errors, such as a key without a value, the parser would also drop the next
        // line. So lines that are wrong by themselves are emptied first.
        if DeTable::parse(text).is_err() {
            for (number, line) in (1..).zip(&mut lines) {
                if let Err(error) = DeTable::parse(line.trim_end()) {
                    settings.errors.insert(number, error.message().to_owned());
                    *line = "";
                }
            }
        }
        let text = lines.join("\n");
        let source = Source::new(&text);
        let (table, conflicts) = DeTable::parse_recoverable(&text);
        source.collect("", table.get_ref(), &mut settings.entries);
        settings.entries.sort_by_key(|entry| entry.line);
        for conflict in conflicts {
            let line = source.line_at(conflict.span().unwrap_or_default().start);
            if !settings.add_repeated(line, lines[line - 1]) {
                settings.errors.insert(line, conflict.message().to_owned());
            }
        }
        settings.entries.retain(|entry| entry.key != "version");
        Ok(settings)
    }

    /// TOML forbids a repeated key or heading. Here the later value wins, so that people can add a
    /// line at the end of a file. Returns false if `text` is no such repeat.
    fn add_repeated(&mut self, line: usize, text: &str) -> bool {
        let Ok(table) = DeTable::parse(text.trim_end()) else { return false };
        let mut found = Vec::new();
        Source::new(text).collect("", table.get_ref(), &mut found);
        let Some(Entry { key, value, .. }) = found.pop() else { return true };
        let in_table = format!(".{key}");
        let place = self.entries.partition_point(|entry| entry.line < line);
        let is_same_key = |entry: &&Entry| entry.key == key || entry.key.ends_with(&in_table);
        let Some(earlier) = self.entries[..place].iter().rfind(is_same_key) else { return false };
        self.entries.insert(place, Entry { line, key: earlier.key.clone(), value });
        true
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.errors.is_empty()
    }

    /// Hands each key and value to `apply`, and returns a warning for each line that fails.
    pub fn apply(&self, mut apply: impl FnMut(&str, &str) -> Result<(), String>) -> Vec<String> {
        let mut failures = Vec::from_iter(self.errors.clone());
        for entry in &self.entries {
            if let Err(why) = apply(&entry.key, &entry.value) {
                failures.push((entry.line, why));
            }
        }
        failures.sort_by_key(|&(line, _)| line);
        failures.iter().map(|(line, why)| format!("{}: line {line}: {why}", self.file)).collect()
    }
}

/// The text of a file, and where its lines end.
struct Source<'a> {
    text: &'a str,

    line_ends: Vec<usize>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { text, line_ends }
    }

    /// The number of the line that holds a byte, counted from 1.
    fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    /// Adds every value in `table`, and in the tables inside it, to `entries`.
    fn collect(&self, prefix: &str, table: &DeTable, entries: &mut Vec<Entry>) {
        for (name, value) in table {
            let key = format!("{prefix}{}", name.get_ref());
            let value = match value.get_ref() {
                DeValue::Table(inner) => {
                    self.collect(&format!("{key}."), inner, entries);
                    continue;
                }
                DeValue::String(text) => text.nfc().collect(),
                _ => {
                    let written = self.text.get(value.span()).unwrap_or_default();
                    written.parse::<toml::Value>().map_or(written.into(), |value| value.to_string())
                }
            };
            entries.push(Entry { line: self.line_at(name.span().start), key, value });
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Every `key=value` that applies, and the numbers of the lines that get a warning.
    fn read(text: &str) -> (String, Vec<usize>) {
        let settings = Settings::parse("config.toml", text).unwrap();
        let mut applied = Vec::new();
        settings.apply(|key, value| {
            applied.push(format!("{key}={value}"));
            Ok(())
        });
        (applied.join(" "), settings.errors.into_keys().collect())
    }

    #[test]
    fn values_apply_in_the_order_of_their_lines() {
        let text = "version = 1\nz = 'a'\nvolume = +5_0\nmouse = false\n[keys]\nup = 'k'";
        assert_eq!(read(text), ("z=a volume=50 mouse=false keys.up=k".into(), vec![]));
    }

    #[test]
    fn a_bad_line_is_reported_and_the_others_apply() {
        for bad in [
            "b = light",
            "b = 'light",
            "b",
            "b =",
            "= 2",
            "b: 2",
            "b = 2 3",
            "b = “x”",
            "b = [",
            "b = {",
            "[keys",
        ] {
            assert_eq!(
                read(&format!("a = 1\n{bad}\nc = 3\n")),
                ("a=1 c=3".into(), vec![2]),
                "{bad}"
            );
        }
    }

    #[test]
    fn a_repeated_key_applies_again() {
        let text = "up = 1\nup = 2\n[keys]\nup = 3\nup = 4\n[keys]\ndown = 5";
        assert_eq!(read(text), ("up=1 up=2 keys.up=3 keys.up=4 keys.down=5".into(), vec![]));
    }
}
