//! In-memory storage for a remote player who has not logged in.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard};

use chrono::NaiveDate;

use super::backend::{GameSize, GameStorage};
use super::collection::CollectionKey;
use super::mutex::lock;
use super::{Cause, Id, StoreError, StoreResult};

/// The games and daily wins of one remote guest. They are lost when the guest disconnects.
#[derive(Default)]
pub struct Memory(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    /// The games of all collections, with the most recently written last.
    entries: Vec<Entry>,
    daily_wins: BTreeSet<NaiveDate>,
}

/// One stored game.
struct Entry {
    key: CollectionKey,
    name: String,
    text: String,
}

impl Entry {
    fn is(&self, key: CollectionKey, name: &str) -> bool {
        self.name == name && self.key == key
    }
}

impl Memory {
    fn lock(&self) -> MutexGuard<'_, Contents> {
        lock(&self.0)
    }
}

impl GameStorage for Memory {
    fn names_by_age(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        Ok(self.sizes(&[key])?.into_iter().map(|game| game.name).collect())
    }

    fn sizes(&self, keys: &[CollectionKey]) -> StoreResult<Vec<GameSize>> {
        let mut sizes = Vec::new();
        for Entry { key, name, text } in self.lock().entries.iter().rev() {
            if keys.contains(key) {
                sizes.push(GameSize { key: *key, name: name.clone(), bytes: text.len() as u64 });
            }
        }
        Ok(sizes)
    }

    fn read(&self, key: CollectionKey, name: &str) -> StoreResult<String> {
        match self.lock().entries.iter().find(|entry| entry.is(key, name)) {
            Some(entry) => Ok(entry.text.clone()),
            None => Err(StoreError::new(self.location(key, name), Cause::Missing)),
        }
    }

    fn write(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        let entries = &mut self.lock().entries;
        entries.retain(|entry| !entry.is(key, name));
        entries.push(Entry { key, name: name.into(), text: text.into() });
        Ok(())
    }

    fn write_if_missing(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        let entries = &mut self.lock().entries;
        if !entries.iter().any(|entry| entry.is(key, name)) {
            entries.push(Entry { key, name: name.into(), text: text.into() });
        }
        Ok(())
    }

    fn replace(&self, key: CollectionKey, name: &str, old: &str, new: &str) -> StoreResult<bool> {
        let entries = &mut self.lock().entries;
        let entry = entries.iter_mut().find(|entry| entry.is(key, name) && entry.text == old);
        let Some(entry) = entry else { return Ok(false) };
        entry.text = new.into();
        Ok(true)
    }

    fn remove(&self, key: CollectionKey, name: &str) -> StoreResult<()> {
        self.lock().entries.retain(|entry| !entry.is(key, name));
        Ok(())
    }

    fn daily_wins(&self, _owner: Option<Id>) -> StoreResult<BTreeSet<NaiveDate>> {
        Ok(self.lock().daily_wins.clone())
    }

    fn add_daily_win(&self, _owner: Option<Id>, day: NaiveDate) -> StoreResult<Option<String>> {
        self.lock().daily_wins.insert(day);
        Ok(None)
    }
}
