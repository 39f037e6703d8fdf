//! Files that a host has imported to add to a game, such as more levels.
//!
//! The store holds them as text. Only the game knows what they mean.

use super::backend::CollectionKey;
use super::{Cause, Collection, Store, StoreResult, WithPath};

pub(super) fn key() -> CollectionKey {
    CollectionKey::shared(Collection::Content)
}

impl Store {
    /// The names of the imported files, sorted.
    pub fn content_names(&self) -> StoreResult<Vec<String>> {
        self.redact_paths(self.backend.names(key()))
    }

    /// Reads an imported file, and hands its text to `parse`. Any error names the file.
    pub fn read_content<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> StoreResult<T> {
        let text = self.redact_paths(self.backend.read(key(), name))?;
        self.redact_paths(parse(&text).with_path(self.backend.place(key(), name).as_ref()))
    }

    /// Stores an imported file, in place of any earlier one of the same name.
    pub fn write_content(&self, name: &str, text: &str) -> StoreResult<()> {
        self.backend.write(key(), name, text)
    }
}
