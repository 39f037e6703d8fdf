//! In-memory storage for a remote player who has not logged in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use chrono::NaiveDate;

use super::backend::GameStorage;
use super::collection::CollectionKey;
use super::{Cause, Id, StoreError, StoreResult};

/// The games and daily wins of one remote guest. They are lost when the guest disconnects.
#[derive(Default)]
pub struct Memory(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    /// The games in each collection, with the most recently written last.
    collections: BTreeMap<CollectionKey, Vec<Entry>>,
    daily_wins: BTreeSet<NaiveDate>,
}

/// One stored game.
struct Entry {
    name: String,
    text: String,
}

impl Memory {
    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Contents {
    fn entries(&mut self, key: CollectionKey) -> &mut Vec<Entry> {
        self.collections.entry(key).or_default()
    }
}

impl GameStorage for Memory {
    fn names_by_age(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        let mut contents = self.lock();
        Ok(contents.entries(key).iter().rev().map(|entry| entry.name.clone()).collect())
    }

    fn read(&self, key: CollectionKey, name: &str) -> StoreResult<String> {
        let mut contents = self.lock();
        match contents.entries(key).iter().find(|entry| entry.name == name) {
            Some(entry) => Ok(entry.text.clone()),
            None => Err(StoreError::new(self.location(key, name), Cause::Missing)),
        }
    }

    fn write(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        let mut contents = self.lock();
        let entries = contents.entries(key);
        entries.retain(|entry| entry.name != name);
        entries.push(Entry { name: name.into(), text: text.into() });
        Ok(())
    }

    fn remove(&self, key: CollectionKey, name: &str) -> StoreResult<()> {
        self.lock().entries(key).retain(|entry| entry.name != name);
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
