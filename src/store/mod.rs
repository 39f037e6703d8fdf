//! Everything that outlasts the program: saves, replays, scores and profiles.
//!
//! [`Store`] is one player's view of it all, reached by names and never by paths. Behind it is a
//! [`backend`]: a [`folder`] of TOML files, or a database. [`Files`] is the separate power to open
//! any path that the player types. Files are written through [`disk`], so none is ever half
//! written, and read through [`encoding`], so any editor's output will do.

mod backend;
mod collection;
mod content;
mod copy;
mod disk;
pub mod document;
pub mod encoding;
mod error;
mod files;
mod folder;
mod memory;
#[cfg(feature = "mongodb")]
mod mongo;
mod name;
mod portrait;
mod profile;
mod profiles;
mod saved;
mod scores;
mod settings;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

pub use backend::Collection;
use backend::{Backend, LoadedScores};
use chrono::{DateTime, FixedOffset, NaiveDate};
pub use error::{Cause, StoreError, StoreResult, WithPath};
pub use files::{Files, FolderEntry, RULES_FILE_VERSION};
use folder::Folder;
use memory::Memory;
pub use name::{BadName, Id, Name, SaveName};
pub use portrait::{Portrait, SIDE as PORTRAIT_SIDE, decode_png};
pub use profile::{AddRewards, Identity, Payment, PlayerData, Profile, Totals};
pub use saved::{FileKind, RankFlag, RankFlags, Saved, StoredGame};
pub use scores::{Filter, Score, Scores, Table};
pub use settings::Settings;

/// A moment, in the time zone of whoever was playing.
pub type Timestamp = DateTime<FixedOffset>;

/// All that is stored, as one player sees it.
#[derive(Clone)]
pub struct Store {
    backend: Arc<dyn Backend>,
    /// This machine's data folder. It holds the outbox even if the backend is elsewhere.
    local: Arc<Folder>,
    /// Set for a remote player, and holds what is theirs for as long as they are a guest.
    visit: Option<Arc<Memory>>,
    /// Whose saves and replays it gives.
    profile: Option<Id>,
}

impl Store {
    /// A store in `folder`. With no folder it holds nothing and refuses every write.
    pub fn new(folder: Option<PathBuf>, scores: Option<PathBuf>) -> Self {
        let local = Arc::new(Folder::new(folder, scores));
        Self { backend: local.clone(), local, visit: None, profile: None }
    }

    /// A store in the database at `url`, with its outbox in `folder`.
    #[cfg(feature = "mongodb")]
    pub fn connect(url: &str, folder: Option<PathBuf>) -> StoreResult<Self> {
        let backend = Arc::new(mongo::Mongo::connect(url)?);
        let local = Arc::new(Folder::new(folder, None).with_outbox_for(backend.address()));
        Ok(Self { backend, local, visit: None, profile: None })
    }

    /// Says how to get a Helo that can use a database.
    #[cfg(not(feature = "mongodb"))]
    pub fn connect(_url: &str, _folder: Option<PathBuf>) -> StoreResult<Self> {
        let advice = "this Helo was built without it; install with --features mongodb";
        Err(StoreError::new("MongoDB", Cause::damaged(advice)))
    }

    /// The same store, for a profile or for a guest.
    pub fn for_profile(&self, profile: Option<Id>) -> Self {
        Self { profile, ..self.clone() }
    }

    /// The same store for a new remote player, who shares no guest's files and learns no path.
    pub fn for_remote_player(&self) -> Self {
        Self { visit: Some(Arc::default()), profile: None, ..self.clone() }
    }

    /// Where things are, a line each, for the help.
    pub fn storage_locations(&self) -> Vec<String> {
        if self.visit.is_some() { Vec::new() } else { self.backend.storage_locations() }
    }

    /// Reads the scores. It takes no lock and changes nothing.
    pub fn scores(&self) -> StoreResult<LoadedScores> {
        self.redact_paths(self.backend.scores())
    }

    /// Enters `score`, if there is one and it earns a place, and mends the table if it is damaged.
    pub fn update_scores(&self, score: Option<&Score>) -> StoreResult<LoadedScores> {
        self.redact_paths(self.backend.change_scores(&|scores| {
            // The table may be one that was out of use when its player changed their name.
            let score = score?;
            let signed = score.profile.and_then(|id| scores.signed(id, &score.name, &[]));
            signed.as_ref().unwrap_or(scores).with(score).or(signed)
        }))
    }

    /// Puts `name` on the rows of `profile`, and on those of the `games` that it won as a guest.
    pub fn sign_scores(&self, profile: Id, name: &Name, games: &[Id]) -> StoreResult<()> {
        self.redact_paths(
            self.backend.change_scores(&|scores| scores.signed(profile, name, games)).map(drop),
        )
    }

    /// The game that was `player`'s first try at the map of `day`. If there was none, it is `game`.
    pub fn first_try(&self, day: NaiveDate, player: Id, game: Id) -> StoreResult<Id> {
        self.redact_paths(self.backend.first_try(day, player, game))
    }

    /// Every answer passes through here, so that no error shows a remote player where things are.
    fn redact_paths<T>(&self, answer: StoreResult<T>) -> StoreResult<T> {
        answer.map_err(|error| if self.visit.is_some() { error.redact_paths() } else { error })
    }
}
