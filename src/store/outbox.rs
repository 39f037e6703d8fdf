//! The outbox, where games wait until they can be written to the backend.
//!
//! It is a folder on this machine, so it needs no lock and no database. If even that folder cannot
//! be written, as on a full disk, an entry is held in memory until there is room again.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use super::backend::GameStorage;
use super::collection::CollectionKey;
use super::folder::Folder;
use super::mutex::lock;
use super::{Collection, MatchRecord, Saved, StoreError, StoreResult, StoredGame, WithPath};

/// The most text that is held in memory. Beyond that, a new entry is dropped.
const MAX_HELD_BYTES: usize = 64 << 20;

/// The outbox of one data folder. It holds the entries of every player and every game.
pub struct Outbox {
    folder: Arc<Folder>,
    held: Mutex<HeldEntries>,
}

/// The entries that could not be written to the folder.
#[derive(Default)]
struct HeldEntries {
    /// The text of each entry, by its name.
    texts: BTreeMap<String, String>,
    total_bytes: usize,
}

impl HeldEntries {
    fn insert(&mut self, name: &str, text: String) {
        self.remove(name);
        if self.total_bytes + text.len() <= MAX_HELD_BYTES {
            self.total_bytes += text.len();
            self.texts.insert(name.into(), text);
        }
    }

    fn remove(&mut self, name: &str) {
        if let Some(text) = self.texts.remove(name) {
            self.total_bytes -= text.len();
        }
    }
}

fn key() -> CollectionKey {
    CollectionKey::shared(Collection::Outbox)
}

impl Outbox {
    pub(super) fn new(folder: Arc<Folder>) -> Self {
        Self { folder, held: Mutex::default() }
    }

    /// Adds or replaces an entry. If this fails, the entry is held in memory instead.
    pub(super) fn put<G: StoredGame>(&self, name: &str, saved: &Saved<G>) -> StoreResult<()> {
        self.write(name, saved.to_toml().with_path(name.as_ref())?)
    }

    /// Like [`put`](Self::put), for a finished match.
    pub fn put_match(&self, name: &str, record: &MatchRecord) -> StoreResult<()> {
        self.write(name, record.to_toml().with_path(name.as_ref())?)
    }

    /// Reads an entry that [`put_match`](Self::put_match) added.
    pub fn get_match(&self, name: &str) -> StoreResult<MatchRecord> {
        MatchRecord::parse(&self.read(name)?).with_path(name.as_ref())
    }

    fn write(&self, name: &str, text: String) -> StoreResult<()> {
        let result = self.folder.write(key(), name, &text);
        match result {
            Ok(()) => self.held().remove(name),
            Err(_) => self.held().insert(name, text),
        }
        result
    }

    /// Returns the names of all entries, sorted.
    pub fn names(&self) -> Vec<String> {
        let mut names = self.folder.names(key()).unwrap_or_default();
        names.extend(self.held().texts.keys().cloned());
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Reads an entry. Fails if it has gone, or belongs to another game.
    pub fn get<G: StoredGame>(&self, name: &str) -> StoreResult<Saved<G>> {
        Saved::parse(&self.read(name)?).map_err(|cause| StoreError::new(name, cause))
    }

    fn read(&self, name: &str) -> StoreResult<String> {
        let held_text = self.held().texts.get(name).cloned();
        match held_text {
            Some(text) => Ok(text),
            None => self.folder.read(key(), name),
        }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.is_held_in_memory(name) || self.folder.contains(key(), name)
    }

    /// Returns true if the entry will be lost when the program ends.
    pub fn is_held_in_memory(&self, name: &str) -> bool {
        self.held().texts.contains_key(name)
    }

    /// Removes an entry, if it exists. One that stays behind is only delivered again.
    pub fn remove(&self, name: &str) {
        self.held().remove(name);
        _ = self.folder.remove(key(), name);
    }

    /// Tries again to write the entries that are held in memory to the folder.
    pub fn write_held_entries(&self) {
        let mut held = self.held();
        while let Some((name, text)) = held.texts.first_key_value()
            && self.folder.write(key(), name, text).is_ok()
        {
            let name = name.clone();
            held.remove(&name);
        }
    }

    fn held(&self) -> MutexGuard<'_, HeldEntries> {
        lock(&self.held)
    }
}
