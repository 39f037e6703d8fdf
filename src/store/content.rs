//! The [`Store`]'s methods for content: files that a host has imported, such as extra levels.
//!
//! The store treats these files as plain text. Only the game that uses them knows what they mean.

use super::collection::CollectionKey;
use super::{Cause, Collection, Store, StoreResult, WithPath};

impl Store {
    /// Returns the names of the imported files, sorted.
    pub fn content_names(&self) -> StoreResult<Vec<String>> {
        let key = CollectionKey::shared(Collection::Content);
        self.redact_paths(self.backend.names(key))
    }

    /// Reads an imported file, and passes its text to `parse`. Any error names the file.
    pub fn read_content<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> StoreResult<T> {
        let key = CollectionKey::shared(Collection::Content);
        let text = self.redact_paths(self.backend.read(key, name))?;
        let location = self.backend.location(key, name);
        self.redact_paths(parse(&text).with_path(location.as_ref()))
    }

    /// Stores an imported file, replacing any earlier one of the same name.
    pub fn write_content(&self, name: &str, text: &str) -> StoreResult<()> {
        self.backend.write(CollectionKey::shared(Collection::Content), name, text)
    }
}
