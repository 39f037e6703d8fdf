//! Reads and writes files by path, anywhere that the user can reach.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use unicode_normalization::UnicodeNormalization;

use super::disk::{self, WriteMode};
use super::error::none_if_not_found;
use super::games::check_replaceable;
use super::{
    Cause, MatchRecord, Portrait, Saved, Settings, StoreError, StoreResult, WithPath, document,
    settings,
};
use crate::model::Game;

/// The latest version of the format of a rules file.
pub const RULES_FILE_VERSION: i64 = 1;

/// The size limit for a picture that is imported, in bytes.
const MAX_PICTURE_SIZE: u64 = 32 << 20;

/// The first line of a rules file that Helo has exported.
const RULES_HEADING: &str = "# Helo rules";
/// The first line of a preferences file that Helo has exported.
const PREFERENCES_HEADING: &str = "# Helo preferences";

/// Access to any file that the user may open.
///
/// This is separate from [`Store`](super::Store) so that a remote player can be given a store
/// without being able to open the server's files.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// The folder that a leading `~` stands for.
    home: Option<PathBuf>,
}

/// A file or a subfolder in a folder. Folders sort before files, and then by name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FolderEntry {
    pub is_file: bool,
    pub name: String,
}

impl Files {
    pub fn new(home: Option<PathBuf>) -> Self {
        Self { home }
    }

    /// Turns text that the player typed into a path. A leading `~` is replaced with the home
    /// folder, as a shell would do.
    ///
    /// The first release made a folder named `~` instead. A path that exists as it was typed is
    /// therefore left alone, so that the data in such a folder is still found.
    pub fn expand(&self, typed: impl AsRef<Path>) -> PathBuf {
        let typed = typed.as_ref();
        match (typed.strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) if !typed.exists() => home.join(rest),
            _ => typed.into(),
        }
    }

    /// Reads an ordinary file as text.
    pub fn read_text(&self, path: &Path) -> StoreResult<String> {
        disk::read_text(path)
    }

    /// Reads a text file or a pipe, and passes its text to `parse`. Any error names the file.
    pub fn read_with<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> StoreResult<T> {
        let path = &self.expand(path);
        parse(&disk::read_text_or_pipe(path)?).with_path(path)
    }

    /// Reads a save or a replay.
    pub fn read_game<G: Game>(&self, path: &Path) -> StoreResult<Saved<G>> {
        Saved::parse(&disk::read_game_text(path)?).with_path(path)
    }

    /// Reads a finished match. Returns `None` if the file is not one.
    pub fn read_match(&self, path: &Path) -> Option<StoreResult<MatchRecord>> {
        let path = &self.expand(path);
        let text = disk::read_game_text(path).ok()?;
        let is_match = text.lines().any(|line| line.trim_start().starts_with("[match]"));
        is_match.then(|| MatchRecord::parse(&text).with_path(path))
    }

    /// Returns the name of the game that a save or a replay belongs to, without parsing the rest.
    pub fn game_name(&self, path: &Path) -> Option<String> {
        let text = disk::read_game_text(path).ok()?;
        let name = document::top_level_value(&text, "game")?;
        Some(name.as_str()?.to_owned())
    }

    /// Writes a save. Fails if the path holds anything other than an earlier save.
    pub fn write_save<G: Game>(&self, path: &Path, saved: &Saved<G>) -> StoreResult<()> {
        let existing = self.read_game::<G>(path).map(|existing| existing.kind);
        check_replaceable(existing, path)?;
        let text = saved.to_toml().with_path(path)?;
        disk::write(path, text.as_bytes(), WriteMode::Synced)
    }

    /// Reads a rules file that lists only the values which differ from some base, and returns the
    /// complete rules if `check` accepts them. `find_base` is given the file's `base` key, if it
    /// has one.
    pub fn read_rule_overrides<T: Serialize + DeserializeOwned>(
        &self,
        path: &Path,
        find_base: impl Fn(Option<&str>) -> Result<T, String>,
        check: fn(&T) -> Result<(), String>,
    ) -> StoreResult<T> {
        self.read_with(path, |text| {
            let name = document::top_level_value(text, "base");
            let base = find_base(name.as_ref().and_then(toml::Value::as_str));
            let base = document::to_toml(&base.map_err(Cause::damaged)?)?;
            let checked = |rules| check(&rules).map(|()| rules);
            document::parse_checked(text, RULES_FILE_VERSION, Some(&base), checked)
        })
    }

    /// Exports rules. Fails if the path holds anything other than an earlier export of rules.
    pub fn write_rules(&self, path: &Path, rules: &impl Serialize) -> StoreResult<()> {
        let body = document::to_toml(rules).with_path(path)?;
        write_export(path, RULES_HEADING, RULES_FILE_VERSION, &body)
    }

    pub fn read_settings(&self, path: &Path) -> StoreResult<Settings> {
        let text = disk::read_text(path)?;
        Settings::parse(&path.display().to_string(), &text).with_path(path)
    }

    /// Reads every `.toml` file in `folder` as settings. Each result comes with the name of its
    /// file, without the extension, and the list is sorted by those names.
    pub fn read_all_settings(&self, folder: &Path) -> Vec<(String, StoreResult<Settings>)> {
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        let mut files: Vec<(String, _)> = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().nfc().collect();
                files.push((name, self.read_settings(&path)));
            }
        }
        files.sort_by(|(left, _), (right, _)| left.cmp(right));
        files
    }

    /// Exports preferences. Fails if the path holds anything other than an earlier export of
    /// preferences.
    pub fn write_preferences(
        &self,
        path: &Path,
        preferences: &BTreeMap<String, String>,
    ) -> StoreResult<()> {
        let mut body = String::new();
        for (key, value) in preferences {
            let quoted = toml::Value::from(value.as_str());
            body += &format!("{key} = {quoted}\n");
        }
        write_export(path, PREFERENCES_HEADING, settings::VERSION, &body)
    }

    /// Reads a secret, such as the server's host key. If the file does not exist, it is first
    /// created with `new_secret` in it, and only its owner can read it.
    #[cfg(feature = "serve")]
    pub fn read_or_create_secret(&self, path: &Path, new_secret: &str) -> StoreResult<String> {
        if !path.exists() {
            disk::create_if_missing(path, new_secret.as_bytes(), WriteMode::Private)
                .with_path(path)?;
        }
        disk::read_text(path)
    }

    /// Makes a profile picture from a PNG file.
    pub fn read_portrait(&self, path: &Path) -> StoreResult<Portrait> {
        Portrait::from_png(&disk::read_bytes(path, MAX_PICTURE_SIZE)?).with_path(path)
    }

    /// Lists the subfolders of `folder`, and then its files that have this extension. Hidden
    /// entries are left out.
    pub fn list_folder(&self, folder: &Path, extension: &str) -> StoreResult<Vec<FolderEntry>> {
        let mut listing = Vec::new();
        for entry in fs::read_dir(folder).with_path(folder)?.flatten() {
            let Ok(name) = entry.file_name().into_string() else { continue };
            let path = entry.path();
            let is_file = !path.is_dir();
            let is_hidden = name.starts_with('.');
            let has_extension =
                path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension));
            if !is_hidden && (has_extension || !is_file) {
                listing.push(FolderEntry { is_file, name });
            }
        }
        listing.sort_unstable();
        Ok(listing)
    }
}

/// Writes a file that consists of `heading`, a `version` key and `body`.
///
/// An existing file is replaced only if it starts with the same heading, so that a mistyped path
/// cannot destroy anything else.
fn write_export(path: &Path, heading: &str, version: i64, body: &str) -> StoreResult<()> {
    if let Some(existing) = none_if_not_found(disk::read_text(path))?
        && !existing.starts_with(heading)
    {
        let cause = Cause::damaged("it is a different kind of file, so it was left alone");
        return Err(StoreError::new(path, cause));
    }
    let text = format!("{heading}\nversion = {version}\n{body}");
    disk::write(path, text.as_bytes(), WriteMode::Synced)
}
