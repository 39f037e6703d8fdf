//! The default backend, which stores everything as TOML files in the data folder.
//!
//! ```text
//! scores.toml                  the score table
//! remembered.toml              the profile that is logged in automatically
//! saves/ kept/ replays/ ...    the guests' collections
//! claims/                      which window owns each of the guests' games
//! daily.toml                   the guests' daily wins
//! outbox/  content/            collections that everyone shares
//! tries/DAY/PLAYER.toml        each player's first try at a daily map
//! profiles/ID/                 a profile, with its own collections and daily wins
//! profiles/names/  keys/       indexes for finding a profile
//! profiles/seal.toml           the key that encrypts part of each profile
//! ```

mod daily_wins;
mod games;
mod lock;
mod pointers;
mod profiles;
pub(super) mod scores;
pub(super) mod seal;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use lock::LockWaitState;
use scores::ScoresCache;

use super::backend::Backend;
use super::{Cause, Id, StoreError, StoreResult};

/// A data folder. Several processes can safely use the same one at once.
pub struct Folder {
    /// The folder's absolute path, or `None` if the user has no data folder.
    root: Option<PathBuf>,
    /// The path of a score table to use instead of the folder's own.
    shared_scores: Option<PathBuf>,
    /// A hash of the shared score table's path or the database's address, if either is in use.
    ///
    /// Each destination has a separate outbox, so a score is only ever delivered to the table that
    /// was in use when it was won.
    outbox_destination: Option<Id>,
    locks: LockWaitState,
    scores_cache: Mutex<ScoresCache>,
}

impl Folder {
    pub fn new(root: Option<PathBuf>, scores_file: Option<PathBuf>) -> Self {
        let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
        let root = root.map(absolute);
        let scores_file = scores_file.map(absolute);

        let own_scores_file = root.as_ref().map(|root| root.join(scores::FILE_NAME));
        let shared_scores = if scores_file == own_scores_file { None } else { scores_file };
        let outbox_destination =
            shared_scores.as_ref().map(|path| Id::hash_of(path.as_os_str().as_encoded_bytes()));

        Self {
            root,
            shared_scores,
            outbox_destination,
            locks: LockWaitState::default(),
            scores_cache: Mutex::default(),
        }
    }

    /// Makes this folder use the outbox that belongs to the database at `address`.
    #[cfg(feature = "mongodb")]
    pub fn with_outbox_for(self, address: &str) -> Self {
        Self { outbox_destination: Some(Id::hash_of(address.as_bytes())), ..self }
    }

    fn root(&self) -> StoreResult<&Path> {
        self.root.as_deref().ok_or_else(|| StoreError::new("no data folder", Cause::NoDataFolder))
    }

    /// Returns the folder for a player's own files. For guests, that is the data folder itself.
    fn player_folder(&self, owner: Option<Id>) -> StoreResult<PathBuf> {
        let root = self.root()?;
        Ok(match owner {
            Some(id) => root.join(format!("profiles/{id}")),
            None => root.into(),
        })
    }

    /// Fails if `owner` is a profile that has been deleted. Call this before writing any of a
    /// player's files, because the write would create the profile's folder again.
    fn check_not_deleted(&self, owner: Option<Id>) -> StoreResult<()> {
        if owner.is_some() && !self.player_folder(owner)?.exists() {
            return Err(StoreError::profile_deleted());
        }
        Ok(())
    }
}

impl Backend for Folder {
    fn storage_locations(&self) -> Vec<String> {
        let mut lines = Vec::new();
        match self.root() {
            Ok(root) => lines.push(format!("Saves and replays: {}", root.display())),
            Err(error) => lines.push(error.to_string()),
        }
        if let Ok(scores_file) = self.scores_file() {
            lines.push(format!("Scores: {}", scores_file.display()));
        }
        lines
    }
}

/// Returns the name of each entry in a folder. A folder that does not exist has none.
fn entry_names(folder: &Path) -> StoreResult<Vec<String>> {
    match fs::read_dir(folder) {
        Ok(entries) => {
            Ok(entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect())
        }
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Vec::new())
        }
        Err(error) => Err(StoreError::new(folder, error)),
    }
}
