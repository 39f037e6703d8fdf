//! A remote guest's own shelves, which end with the visit.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use chrono::NaiveDate;

use super::backend::{CollectionKey, GameStorage};
use super::{Cause, Id, StoreError, StoreResult};

#[derive(Default)]
pub struct Memory(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    /// The name and the text of each game, in the order of writing.
    collections: BTreeMap<CollectionKey, Vec<(String, String)>>,
    days: BTreeSet<NaiveDate>,
}

impl Memory {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn on<T>(&self, key: CollectionKey, work: impl FnOnce(&mut Vec<(String, String)>) -> T) -> T {
        work(self.contents().collections.entry(key).or_default())
    }
}

impl GameStorage for Memory {
    fn names_by_age(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        Ok(self.on(key, |games| games.iter().rev().map(|(name, _)| name.clone()).collect()))
    }

    fn read(&self, key: CollectionKey, name: &str) -> StoreResult<String> {
        self.on(key, |games| games.iter().find(|it| it.0 == name).map(|(_, text)| text.clone()))
            .ok_or_else(|| StoreError::new(self.place(key, name), Cause::Missing))
    }

    fn write(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        self.on(key, |games| {
            games.retain(|it| it.0 != name);
            games.push((name.into(), text.into()));
        });
        Ok(())
    }

    fn remove(&self, key: CollectionKey, name: &str) -> StoreResult<()> {
        self.on(key, |games| games.retain(|it| it.0 != name));
        Ok(())
    }

    fn days(&self, _owner: Option<Id>) -> StoreResult<BTreeSet<NaiveDate>> {
        Ok(self.contents().days.clone())
    }

    fn add_day(&self, _owner: Option<Id>, day: NaiveDate) -> StoreResult<Option<String>> {
        self.contents().days.insert(day);
        Ok(None)
    }
}
