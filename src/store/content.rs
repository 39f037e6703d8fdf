//! The characters and levels that a host has added to Destiny Roll.

use std::path::Path;
use std::sync::Arc;

use super::backend::CollectionKey;
use super::error::WithPath;
use super::{Cause, Collection, Store, StoreError, StoreResult, document};
use crate::games::destiny::engine::Content;

const VERSION: i64 = 1;

pub(super) fn add(codex: &Content, text: &str) -> Result<Content, Cause> {
    codex.with(document::parse(text, VERSION)?).map_err(Cause::damaged)
}

pub(super) fn rack() -> CollectionKey {
    CollectionKey::new(None, Collection::Content, "")
}

impl Store {
    /// The built-in codex with each file added in the order of their names, and why any was not.
    pub fn codex(&self) -> (Arc<Content>, Vec<StoreError>) {
        match self.redact_paths(self.backend.names(rack())) {
            Ok(names) => self.codex_of(&names),
            Err(error) => (Content::built_in(), vec![error]),
        }
    }

    fn codex_of(&self, names: &[String]) -> (Arc<Content>, Vec<StoreError>) {
        let (mut codex, mut failures) = (Content::built_in(), Vec::new());
        for name in names {
            let added = |text: String| {
                add(&codex, &text).with_path(self.backend.place(rack(), name).as_ref())
            };
            match self.redact_paths(self.backend.read(rack(), name).and_then(added)) {
                Ok(more) => codex = Arc::new(more),
                Err(error) => failures.push(error),
            }
        }
        (codex, failures)
    }

    /// Stores the `text` of the file at `source` under `name`, if it is sound.
    pub fn import(&self, name: &str, text: &str, source: &Path) -> StoreResult<()> {
        let mut earlier = self.backend.names(rack())?;
        earlier.retain(|it| it.as_str() < name);
        add(&self.codex_of(&earlier).0, text).with_path(source)?;
        self.backend.write(rack(), name, text)
    }
}
