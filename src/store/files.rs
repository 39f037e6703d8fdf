//! The power to read and write files by path, outside the data folder.
//!
//! It is a value of its own so that a player can be handed a store without it.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::{Cause, StoreError, WithPath};
use super::{Portrait, Saved, collection, disk, document, encoding, settings};
use crate::model::{Game, overlay};

/// The latest version of the format of a rules file.
pub const RULES_FILE_VERSION: i64 = 1;
const LARGEST_PICTURE: u64 = 32 << 20;

/// Access to any file that the user may open.
#[derive(Clone, Debug, Default)]
pub struct Files {
    home: Option<PathBuf>,
}

/// Something in a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FolderEntry {
    pub is_file: bool,
    pub name: String,
}

impl Files {
    /// `home` is what a leading `~` stands for.
    pub fn new(home: Option<PathBuf>) -> Self {
        Self { home }
    }

    /// The path that a player means by `typed`, where no shell has expanded it.
    pub fn expand(&self, typed: &str) -> PathBuf {
        match (Path::new(typed).strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => typed.into(),
        }
    }

    pub fn read_game<G: Game>(&self, path: &Path) -> Result<Saved<G>, StoreError> {
        Saved::parse(&disk::read(path)?).with_path(path)
    }

    /// The name of the game that a file says it holds.
    pub fn game_name(&self, path: &Path) -> Option<String> {
        let text = disk::read(path).ok()?;
        Some(document::heading(&text, "game")?.as_str()?.to_owned())
    }

    /// Reads a file of changes to `base`, for a game whose rules are tables of numbers.
    pub fn read_changes<T: Serialize + DeserializeOwned>(
        &self,
        path: &Path,
        base: &T,
    ) -> Result<T, StoreError> {
        let text = encoding::decode(&disk::read_stream(path)?);
        let mut changes: toml::Table =
            document::parse(&text, RULES_FILE_VERSION).with_path(path)?;
        changes.remove("version");
        let whole =
            overlay(toml::Table::try_from(base).map_err(Cause::damaged).with_path(path)?, changes);
        whole
            .try_into()
            .map_err(|why| Cause::damaged(why.to_string().trim().replace('\n', " ")))
            .with_path(path)
    }

    /// Writes a save, replacing nothing but an earlier save.
    pub fn write_save<G: Game>(&self, path: &Path, saved: &Saved<G>) -> Result<(), StoreError> {
        collection::check_replaceable(self.read_game::<G>(path), path)?;
        disk::write(
            &disk::resolve(path),
            saved.print().with_path(path)?.as_bytes(),
            disk::WriteMode::Synced,
        )
    }

    /// Reads a text file or a pipe, and hands its text to `parse`. Any error names the file.
    pub fn read_with<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> Result<T, StoreError> {
        parse(&encoding::decode(&disk::read_stream(path)?)).with_path(path)
    }

    /// Writes a rules file. It replaces nothing but a file that was written this way.
    pub fn write_rules(&self, path: &Path, rules: &impl Serialize) -> Result<(), StoreError> {
        let keys = document::print(rules).with_path(path)?;
        settings::write_own(
            path,
            "# Helo rules",
            &format!("version = {RULES_FILE_VERSION}\n{keys}"),
        )
    }

    /// Reads a secret, which is `new` if there is none yet. Only its owner can read the file.
    #[cfg(feature = "serve")]
    pub fn read_or_make_secret(&self, path: &Path, new: &str) -> Result<String, StoreError> {
        if !path.exists() {
            disk::create_once(path, new, disk::WriteMode::Private)?;
        }
        disk::read(path)
    }

    pub fn read_text(&self, path: &Path) -> Result<String, StoreError> {
        disk::read(path)
    }

    pub fn read_portrait(&self, path: &Path) -> Result<Portrait, StoreError> {
        Portrait::from_png(&disk::read_bytes(path, LARGEST_PICTURE)?).with_path(path)
    }

    /// The folders in `folder`, and then its files with this extension. Hidden ones are left out.
    pub fn browse(&self, folder: &Path, extension: &str) -> Result<Vec<FolderEntry>, StoreError> {
        let describe = |entry: fs::DirEntry| {
            let (path, name) = (entry.path(), entry.file_name().into_string().ok()?);
            let is_file = !path.is_dir();
            let is_wanted = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
            (!name.starts_with('.') && (is_wanted || !is_file))
                .then_some(FolderEntry { is_file, name })
        };
        let mut entries: Vec<_> =
            fs::read_dir(folder).with_path(folder)?.flatten().filter_map(describe).collect();
        entries.sort_unstable();
        Ok(entries)
    }
}
