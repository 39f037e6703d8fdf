//! Persistent storage: saves, replays, scores and profiles.
//!
//! There are two entry points:
//!
//! - [`Store`] gives one player access to the stored data. It identifies things by name, never by
//!   path, so it is safe to hand to a remote player. It keeps the data in a [`backend`], which is
//!   either a [`folder`] of TOML files or a MongoDB database.
//! - [`Files`] opens any path that the player types. Only a local player is given one.
//!
//! The methods of `Store` are grouped by subject, in this file and in [`games`], [`profiles`],
//! [`claims`], [`matches`](mod@matches), [`content`] and [`copy`].
//!
//! Every file is written through [`disk`], so that none is ever left half written. Text is read
//! through [`encoding`], so that a file can be edited with any editor.

mod backend;
mod claims;
mod collection;
mod content;
mod copy;
mod disk;
pub mod document;
pub mod encoding;
mod error;
mod files;
mod folder;
mod games;
mod id;
mod match_record;
mod matches;
mod memory;
#[cfg(feature = "mongodb")]
mod mongo;
mod mutex;
mod name;
mod outbox;
mod permissions;
mod player_data;
mod portrait;
mod profile;
mod profiles;
mod progress;
mod rating;
mod saved;
mod scores;
mod settings;
mod temp_file;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

pub use backend::GameSize;
use backend::{Backend, LoadedScores};
use chrono::{DateTime, FixedOffset, NaiveDate};
pub use collection::Collection;
pub use error::{Cause, StoreError, StoreResult, WithPath};
pub use files::{Files, FolderEntry, RULES_FILE_VERSION};
use folder::Folder;
pub use id::Id;
pub use match_record::{MatchPlayer, MatchRecord, Millis, RoundSetup, TimedMove};
pub use matches::Leader;
use memory::Memory;
pub use mutex::lock;
pub use name::{BadName, Name, SaveName, looks_the_same};
use outbox::Outbox;
pub use player_data::{AddRewards, Payment, PlayerData, Totals};
pub use portrait::{PORTRAIT_SIDE, Portrait};
pub use profile::{Identity, Profile};
pub use rating::{MATCH_TOTALS, Rating};
pub use saved::{FileKind, RankFlag, RankFlags, Saved, StoredGame};
pub use scores::{Filter, Score, Scores, Table};
pub use settings::Settings;

/// A date and time, in the time zone of the person who was playing.
pub type Timestamp = DateTime<FixedOffset>;

/// One player's access to the stored data. Clones are cheap, and share the same data.
#[derive(Clone)]
pub struct Store {
    backend: Arc<dyn Backend>,
    /// This machine's data folder, which is used even when the backend is a database.
    local_folder: Arc<Folder>,
    pub outbox: Arc<Outbox>,
    /// For a remote player, this holds their games while they are not logged in. It is `None` for
    /// a local player.
    remote_guest: Option<Arc<Memory>>,
    /// The profile whose saves and replays this store reads and writes, or `None` for a guest.
    profile: Option<Id>,
}

impl Store {
    /// Opens a store in a data folder. Without a folder, the store is empty and every write to it
    /// fails.
    ///
    /// `scores_file` is a score table to use instead of the folder's own, such as one that several
    /// users share.
    pub fn new(folder: Option<PathBuf>, scores_file: Option<PathBuf>) -> Self {
        let local_folder = Arc::new(Folder::new(folder, scores_file));
        Self::from_parts(local_folder.clone(), local_folder)
    }

    fn from_parts(backend: Arc<dyn Backend>, local_folder: Arc<Folder>) -> Self {
        let outbox = Arc::new(Outbox::new(local_folder.clone()));
        Self { backend, local_folder, outbox, remote_guest: None, profile: None }
    }

    /// Opens a store in the MongoDB database at `url`. The outbox is kept in `folder`.
    #[cfg(feature = "mongodb")]
    pub fn connect(url: &str, folder: Option<PathBuf>) -> StoreResult<Self> {
        let backend = Arc::new(mongo::Mongo::connect(url)?);
        let local_folder = Arc::new(Folder::new(folder, None).with_outbox_for(backend.address()));
        Ok(Self::from_parts(backend, local_folder))
    }

    /// Always fails, with a message that says how to get a build that supports MongoDB.
    #[cfg(not(feature = "mongodb"))]
    pub fn connect(_url: &str, _folder: Option<PathBuf>) -> StoreResult<Self> {
        let advice =
            "this build of Helo has no database support; reinstall with --features mongodb";
        Err(StoreError::new("MongoDB", Cause::damaged(advice)))
    }

    /// Returns a store on the same data for this profile, or for a guest if `profile` is `None`.
    pub fn for_profile(&self, profile: Option<Id>) -> Self {
        Self { profile, ..self.clone() }
    }

    /// Returns a store on the same data for a remote player who has just connected.
    ///
    /// Until they log in, their games are kept in memory, apart from those of every other guest.
    /// Their error messages do not reveal the server's paths.
    pub fn for_remote_player(&self) -> Self {
        Self { remote_guest: Some(Arc::default()), profile: None, ..self.clone() }
    }

    /// Returns lines for the help screen that say where the data is stored. A remote player gets
    /// none.
    pub fn storage_locations(&self) -> Vec<String> {
        if self.is_remote() { Vec::new() } else { self.backend.storage_locations() }
    }

    /// Gives up on a database that is slow to answer, because the program is ending. Writes then
    /// fail at once as they do in an outage, and so go to the outbox.
    pub fn stop_waiting(&self) {
        self.backend.stop_waiting();
    }

    /// Adds or replaces an entry in the outbox. If this fails, the entry is held in memory instead.
    pub fn put_in_outbox<G: StoredGame>(&self, name: &str, saved: &Saved<G>) -> StoreResult<()> {
        self.redact_paths(self.outbox.put(name, saved))
    }

    /// Reads the scores. This takes no lock, and does not repair a damaged table.
    pub fn scores(&self) -> StoreResult<LoadedScores> {
        self.redact_paths(self.backend.scores())
    }

    /// Repairs the score table if it is damaged, and adds `score` if it is good enough to be
    /// ranked. Returns the resulting scores.
    pub fn update_scores(&self, score: Option<&Score>) -> StoreResult<LoadedScores> {
        self.redact_paths(self.backend.update_scores(&|scores| {
            let score = score?;
            // The player may have changed their name while they were using a different score
            // table, so bring their earlier rows in this one up to date.
            let renamed = score.profile.and_then(|id| scores.assigned_to(id, &score.name, &[]));
            let with_new_score = renamed.as_ref().unwrap_or(scores).with_score(score);
            with_new_score.or(renamed)
        }))
    }

    /// Puts `name` on every score of `profile`. The scores of `guest_games`, which the player won
    /// before logging in, are assigned to the profile too.
    pub fn assign_scores(&self, profile: Id, name: &Name, guest_games: &[Id]) -> StoreResult<()> {
        let assign = |scores: &Scores| scores.assigned_to(profile, name, guest_games);
        self.redact_paths(self.backend.update_scores(&assign))?;
        Ok(())
    }

    /// Records `game` as the player's first try at the daily map of `day`, unless they have tried
    /// that map before. Returns the id of the game that really was their first try.
    pub fn record_first_try(&self, day: NaiveDate, player: Id, game: Id) -> StoreResult<Id> {
        self.redact_paths(self.backend.record_first_try(day, player, game))
    }

    fn is_remote(&self) -> bool {
        self.remote_guest.is_some()
    }

    /// For a remote player, removes the server's folders and addresses from an error. Every result
    /// that such a player could see must pass through here.
    fn redact_paths<T>(&self, result: StoreResult<T>) -> StoreResult<T> {
        result.map_err(|error| self.redact_error(error))
    }

    /// Like [`redact_paths`](Self::redact_paths), for an error that is not in a `Result`.
    fn redact_error(&self, error: StoreError) -> StoreError {
        if self.is_remote() { error.redact_paths() } else { error }
    }
}
