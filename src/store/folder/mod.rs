//! The data folder: a vault of TOML files.

mod days;
mod games;
mod lock;
mod profiles;
pub(super) mod scores;
pub(super) mod seal;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::backend::Backend;
use super::error::WithPath;
use super::{Cause, Id, Scores, StoreError, StoreResult};

pub struct Folder {
    path: Option<PathBuf>,
    /// A score table that is not the data folder's own.
    shared_scores: Option<PathBuf>,
    /// Stands for where the outbox leads, if not to this folder's own table. A score waits for
    /// the table that it was won for, and no other.
    destination: Option<Id>,
    patience: lock::LockWaitState,
    /// The text of the score table as it was last read, and what it says.
    last_scores: Mutex<(String, Scores)>,
}

impl Folder {
    pub fn new(path: Option<PathBuf>, scores: Option<PathBuf>) -> Self {
        let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
        let path = path.map(absolute);
        let own = path.as_ref().map(|folder| folder.join(scores::NAME));
        let shared_scores = scores.map(absolute).filter(|path| Some(path) != own.as_ref());
        let destination =
            shared_scores.as_ref().map(|it| Id::of(it.as_os_str().as_encoded_bytes()));
        Self {
            path,
            shared_scores,
            destination,
            patience: Default::default(),
            last_scores: Default::default(),
        }
    }

    #[cfg(feature = "mongodb")]
    pub fn with_outbox_for(self, database: &str) -> Self {
        Self { destination: Some(Id::of(database.as_bytes())), ..self }
    }

    fn path(&self) -> StoreResult<&Path> {
        self.path.as_deref().ok_or_else(|| StoreError::new("no data folder", Cause::NoDataFolder))
    }

    /// The folder for what is a player's own. Guests' things are at the top.
    fn home(&self, owner: Option<Id>) -> StoreResult<PathBuf> {
        let top = self.path()?;
        Ok(owner.map_or_else(|| top.into(), |id| top.join(format!("profiles/{id}"))))
    }

    /// Like [`home`](Self::home), to write in. A profile that has been deleted must not come back.
    fn living_home(&self, owner: Option<Id>) -> StoreResult<PathBuf> {
        let home = self.home(owner)?;
        if owner.is_none() || home.exists() { Ok(home) } else { Err(StoreError::deleted()) }
    }
}

impl Backend for Folder {
    fn storage_locations(&self) -> Vec<String> {
        let folder = self.path().map(|it| format!("Saves and replays: {}", it.display()));
        let scores = self.scores_file().map(|it| format!("Scores: {}", it.display()));
        [folder.unwrap_or_else(|why| why.to_string())].into_iter().chain(scores).collect()
    }
}

/// The names in a folder. One that is not there has none.
fn list(folder: &Path) -> StoreResult<Vec<String>> {
    match fs::read_dir(folder) {
        Ok(entries) => {
            Ok(entries.flatten().filter_map(|it| it.file_name().into_string().ok()).collect())
        }
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Vec::new())
        }
        Err(error) => Err(error).with_path(folder),
    }
}

/// The names in a folder that are ids.
fn ids_in(folder: &Path) -> StoreResult<Vec<Id>> {
    Ok(list(folder)?.into_iter().filter_map(|name| name.try_into().ok()).collect())
}
