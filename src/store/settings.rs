//! A forgiving parser for files of settings: `config.toml`, exported preferences and themes.
//!
//! People edit these files by hand, so a bad line is reported and the other lines still apply. This
//! module only reads keys and values. The caller decides what they mean.

use std::collections::BTreeMap;

use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::{Cause, document};

/// The latest version of the format of a settings file.
pub(super) const VERSION: i64 = 1;

/// The settings in one file.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The name of the file, for use in warnings.
    file_name: String,
    /// The settings, in the order of their lines.
    entries: Vec<Entry>,
    /// The reason why each line that does not apply was skipped, by line number.
    errors: BTreeMap<usize, String>,
}

/// One key and its value.
#[derive(Clone, Debug)]
struct Entry {
    /// The line number, counted from 1.
    line: usize,
    /// It is in lower case. A key in a table is named with a dot, as in `keys.up`.
    key: String,
    /// The contents of a string, or the TOML text of any other kind of value.
    value: String,
}

impl Settings {
    /// Parses the text of a file. This fails only if the file's version is not supported. Any other
    /// problem becomes a warning from [`apply`](Self::apply).
    pub fn parse(file_name: &str, text: &str) -> Result<Self, Cause> {
        document::check_version(text, VERSION)?;
        let mut settings = Self { file_name: file_name.into(), ..Self::default() };

        let fixed_lines: Vec<_>;
        let mut lines: Vec<&str> = text.split('\n').collect();
        if DeTable::parse(text).is_err() {
            fixed_lines = lines.iter().copied().map(document::lowercase_booleans).collect();
            lines = fixed_lines.iter().map(String::as_str).collect();
            settings.blank_invalid_lines(&mut lines);
        }

        let text = lines.join("\n");
        let source = Source::new(&text);
        let (table, conflicts) = DeTable::parse_recoverable(&text);
        source.collect_entries("", table.get_ref(), &mut settings.entries);
        settings.entries.sort_by_key(|entry| entry.line);

        // Each line is valid by itself now, so any remaining error is a conflict between lines.
        for conflict in conflicts {
            let line = source.line_at(conflict.span().unwrap_or_default().start);
            if !settings.accept_repeat(line, lines[line - 1]) {
                settings.errors.insert(line, conflict.message().to_owned());
            }
        }

        settings.entries.retain(|entry| entry.key != "version");
        settings.drop_overridden_entries();
        Ok(settings)
    }

    /// Keeps only the last value of each key, and records an error for each earlier one.
    fn drop_overridden_entries(&mut self) {
        let mut last_lines = BTreeMap::new();
        for entry in &self.entries {
            last_lines.insert(entry.key.clone(), entry.line);
        }
        self.entries.retain(|Entry { line, key, .. }| {
            let last_line = last_lines[key];
            if last_line != *line {
                self.errors
                    .insert(*line, format!("skipped, because line {last_line} sets {key} again"));
            }
            last_line == *line
        });
    }

    /// Records an error for each line that is not valid TOML by itself, and makes that line empty.
    ///
    /// The TOML parser can recover from errors too. But after some of them, such as a key without
    /// a value, it would also drop the next line.
    fn blank_invalid_lines(&mut self, lines: &mut [&str]) {
        for (number, line) in (1..).zip(lines) {
            if let Err(error) = DeTable::parse(line.trim_end()) {
                self.errors.insert(number, error.message().to_owned());
                *line = "";
            }
        }
    }

    /// Accepts a line that repeats an earlier key or table heading. Returns false if the line is
    /// not such a repeat.
    ///
    /// TOML forbids repeats. Here the later value wins, so that people can change a setting by
    /// adding a line at the end of the file.
    fn accept_repeat(&mut self, line: usize, line_text: &str) -> bool {
        let Ok(table) = DeTable::parse(line_text.trim_end()) else {
            return false;
        };
        let mut line_entries = Vec::new();
        Source::new(line_text).collect_entries("", table.get_ref(), &mut line_entries);
        let Some(Entry { key, value, .. }) = line_entries.pop() else {
            // A repeated heading has no value to add.
            return true;
        };

        // The line does not say which table it is in, so take the full key from the nearest earlier
        // entry with the same name.
        let key_suffix = format!(".{key}");
        let index = self.entries.partition_point(|entry| entry.line < line);
        let earlier = self.entries[..index]
            .iter()
            .rfind(|entry| entry.key == key || entry.key.ends_with(&key_suffix));
        let Some(earlier) = earlier else {
            return false;
        };
        self.entries.insert(index, Entry { line, key: earlier.key.clone(), value });
        true
    }

    /// Returns true if the file has no settings and no errors.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.errors.is_empty()
    }

    /// Calls `set` with each key and value, in order. Returns a warning for each line that has a
    /// syntax error or that `set` refuses.
    pub fn apply(&self, mut set: impl FnMut(&str, &str) -> Result<(), String>) -> Vec<String> {
        let mut refusals = Vec::new();
        for entry in &self.entries {
            if let Err(message) = set(&entry.key, &entry.value) {
                refusals.push((entry.line, message));
            }
        }
        self.warnings(refusals)
    }

    /// Formats the syntax errors and the `refusals` as warnings, in the order of their lines.
    fn warnings(&self, refusals: Vec<(usize, String)>) -> Vec<String> {
        let mut problems = Vec::from_iter(self.errors.clone());
        problems.extend(refusals);
        problems.sort_by_key(|&(line, _)| line);
        problems
            .iter()
            .map(|(line, message)| format!("{}: line {line}: {message}", self.file_name))
            .collect()
    }
}

/// The text of a file, with an index for turning byte offsets into line numbers.
struct Source<'a> {
    text: &'a str,
    /// The byte offset of each newline.
    line_ends: Vec<usize>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { text, line_ends }
    }

    /// Returns the number of the line that holds the byte at `offset`, counted from 1.
    fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    /// Adds every value in `table`, and in the tables inside it, to `entries`. Each key is given
    /// this `prefix`.
    fn collect_entries(&self, prefix: &str, table: &DeTable, entries: &mut Vec<Entry>) {
        for (name, value) in table {
            let key = format!("{prefix}{}", name.get_ref().to_lowercase());
            let value = match value.get_ref() {
                DeValue::Table(inner) => {
                    self.collect_entries(&format!("{key}."), inner, entries);
                    continue;
                }
                // Editors differ in how they encode accents, so bring them to one form.
                DeValue::String(text) => text.nfc().collect(),
                _ => canonical_form(self.text.get(value.span()).unwrap_or_default()),
            };
            entries.push(Entry { line: self.line_at(name.span().start), key, value });
        }
    }
}

/// Rewrites a TOML value in its usual form. For example, `+5_0` becomes `50`.
fn canonical_form(written: &str) -> String {
    match written.parse::<toml::Value>() {
        Ok(value) => value.to_string(),
        Err(_) => written.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns every `key=value` that applies, and the numbers of the lines that get a warning.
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
    fn the_last_of_a_repeated_key_applies_and_the_others_are_reported() {
        let text = "up = 1\nup = 2\n[keys]\nup = 3\nup = 4\n[keys]\ndown = 5";
        assert_eq!(read(text), ("up=2 keys.up=4 keys.down=5".into(), vec![1, 4]));
    }

    #[test]
    fn keys_and_booleans_may_be_in_any_case() {
        let text = "Version = 1\nMouse = False\n[KEYS]\nUp = 'K'";
        assert_eq!(read(text), ("mouse=false keys.up=K".into(), vec![]));
    }
}
