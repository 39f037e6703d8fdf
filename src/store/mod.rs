//! Everything that outlasts the program: saves, replays and scores, as versioned TOML files.
//!
//! [`Store`] is the player's data folder, reached by names and never by paths. [`Files`] is the
//! separate power to open any path that the player types. Both write through [`disk`], so no file
//! is ever half written, and read through [`encoding`], so any editor's output will do.

mod days;
mod disk;
mod document;
pub mod encoding;
mod error;
mod files;
mod lock;
mod name;
mod portrait;
mod profile;
mod profiles;
mod saved;
mod score_file;
mod scores;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, FixedOffset};
pub use error::{Cause, StoreError};
pub use files::{Entry, Files};
pub use name::{Id, Name, SaveName};
pub use portrait::{Portrait, SIDE as PORTRAIT_SIDE, decode_png};
pub use profile::{Holdings, Identity, Payment, Profile};
pub use saved::{Mark, Marks, Purpose, Saved};
pub use scores::{Filter, Score, Scores, Table};
pub use settings::Settings;
pub use shelf::Shelf;

/// A moment, in the time zone of whoever was playing.
pub type Stamp = DateTime<FixedOffset>;

/// The data folder and the score table, as one player sees them.
#[derive(Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    /// A score table that is not the data folder's own.
    shared_scores: Option<PathBuf>,
    /// Whose saves and replays it holds. Guests' are at the top of the data folder.
    profile: Option<Id>,
    patience: Arc<lock::Patience>,
}

impl Store {
    /// A store in `folder`. With no folder it holds nothing and refuses every write.
    pub fn new(folder: Option<PathBuf>, scores: Option<PathBuf>) -> Self {
        let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
        let folder = folder.map(absolute);
        let own = folder.as_ref().map(|folder| folder.join(score_file::NAME));
        let shared_scores = scores.map(absolute).filter(|path| Some(path) != own.as_ref());
        Self { folder, shared_scores, profile: None, patience: Arc::default() }
    }

    /// The same store, for a profile or for a guest.
    pub fn of(&self, profile: Option<Id>) -> Self {
        Self { profile, ..self.clone() }
    }

    /// The folder for what is the player's own.
    pub fn home(&self) -> Result<PathBuf, StoreError> {
        self.profile.map_or_else(|| self.folder().map(Into::into), |id| self.home_of(id))
    }

    /// The data folder.
    pub fn folder(&self) -> Result<&Path, StoreError> {
        self.folder.as_deref().ok_or_else(|| StoreError::new("no data folder", Cause::Homeless))
    }
}
