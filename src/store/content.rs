//! The characters and levels that a host has added to Destiny Roll.

use std::path::Path;
use std::sync::Arc;

use super::error::Blame;
use super::vault::Rack;
use super::{Cause, Shelf, Store, StoreError, Stored, document};
use crate::games::destiny::engine::Codex;

const VERSION: i64 = 1;

pub(super) fn add(codex: &Codex, text: &str) -> Result<Codex, Cause> {
    codex.with(document::parse(text, VERSION)?).map_err(Cause::damaged)
}

pub(super) fn rack() -> Rack {
    Rack::new(None, Shelf::Content, "")
}

impl Store {
    /// The built-in codex with each file added in the order of their names, and why any was not.
    pub fn codex(&self) -> (Arc<Codex>, Vec<StoreError>) {
        match self.veiled(self.vault.names(rack())) {
            Ok(names) => self.codex_of(&names),
            Err(error) => (Codex::built_in(), vec![error]),
        }
    }

    fn codex_of(&self, names: &[String]) -> (Arc<Codex>, Vec<StoreError>) {
        let (mut codex, mut failures) = (Codex::built_in(), Vec::new());
        for name in names {
            let added =
                |text: String| add(&codex, &text).blame(self.vault.place(rack(), name).as_ref());
            match self.veiled(self.vault.read(rack(), name).and_then(added)) {
                Ok(more) => codex = Arc::new(more),
                Err(error) => failures.push(error),
            }
        }
        (codex, failures)
    }

    /// Stores the `text` of the file at `source` under `name`, if it is sound.
    pub fn import(&self, name: &str, text: &str, source: &Path) -> Stored<()> {
        let mut earlier = self.vault.names(rack())?;
        earlier.retain(|it| it.as_str() < name);
        add(&self.codex_of(&earlier).0, text).blame(source)?;
        self.vault.write(rack(), name, text)
    }
}
