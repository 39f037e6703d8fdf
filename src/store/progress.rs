//! A player's *progress* in one game, such as their statistics. It is one document for each player
//! and game. Unlike coins it is kept for guests too, as their saves are.
//!
//! The store does not look inside it. Only the game knows what it means.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::collection::CollectionKey;
use super::error::none_if_not_found;
use super::{
    Cause, Collection, Id, Store, StoreError, StoreResult, StoredGame, Timestamp, document,
};

/// The latest version of the file format.
const VERSION: i64 = 1;

/// The layout of the file.
#[derive(Serialize, Deserialize)]
struct ProgressFile<T> {
    version: i64,
    /// When it was last changed. `helo store copy` keeps the later of two.
    when: Timestamp,
    progress: T,
}

impl Store {
    /// Reads the player's progress in the game `G`. It is the default if they have none yet.
    pub fn progress<G: StoredGame, T: Default + DeserializeOwned>(&self) -> StoreResult<T> {
        let Some(text) = self.progress_text::<G>()? else { return Ok(T::default()) };
        let file: ProgressFile<T> =
            document::parse(&text, VERSION).map_err(|cause| self.progress_error::<G>(cause))?;
        Ok(file.progress)
    }

    /// Changes the player's progress as one atomic step. If another window gets in first, `edit` is
    /// called again on the newer progress.
    ///
    /// Damaged progress is copied aside and started afresh. Returns a warning if that happened.
    pub fn update_progress<G: StoredGame, T: Default + Serialize + DeserializeOwned>(
        &self,
        when: Timestamp,
        mut edit: impl FnMut(&mut T),
    ) -> StoreResult<Option<String>> {
        let key = self.progress_key::<G>();
        let storage = self.personal_storage();
        let to_text = |progress| {
            document::to_toml(&ProgressFile { version: VERSION, when, progress })
                .map_err(|cause| self.progress_error::<G>(cause))
        };

        let mut warning = None;
        loop {
            let Some(old_text) = self.progress_text::<G>()? else {
                self.redact_paths(storage.write_if_missing(key, G::NAME, &to_text(T::default())?))?;
                // Reading it back fails if something other than a file is in its way.
                self.redact_paths(storage.read(key, G::NAME))?;
                continue;
            };
            let mut progress = match document::parse::<ProgressFile<T>>(&old_text, VERSION) {
                Ok(file) => file.progress,
                Err(cause @ Cause::Damaged(_)) => {
                    let copy_name =
                        format!("{}-damaged-{}", G::NAME, Id::hash_of(old_text.as_bytes()));
                    self.redact_paths(storage.write_if_missing(key, &copy_name, &old_text))?;
                    let error = self.progress_error::<G>(cause);
                    warning = Some(format!(
                        "{error}; it starts afresh, and a copy was kept as {copy_name}"
                    ));
                    T::default()
                }
                Err(cause) => return Err(self.progress_error::<G>(cause)),
            };

            edit(&mut progress);
            if self.redact_paths(storage.replace(key, G::NAME, &old_text, &to_text(progress)?))? {
                return Ok(warning);
            }
        }
    }

    fn progress_key<G: StoredGame>(&self) -> CollectionKey {
        CollectionKey::new(self.profile, Collection::Progress, G::FOLDER)
    }

    fn progress_text<G: StoredGame>(&self) -> StoreResult<Option<String>> {
        none_if_not_found(
            self.redact_paths(self.personal_storage().read(self.progress_key::<G>(), G::NAME)),
        )
    }

    fn progress_error<G: StoredGame>(&self, cause: Cause) -> StoreError {
        let location = self.personal_storage().location(self.progress_key::<G>(), G::NAME);
        self.redact_error(StoreError::new(location, cause))
    }
}
