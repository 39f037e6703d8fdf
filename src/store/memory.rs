//! A remote guest's own shelves, which end with the visit.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use chrono::NaiveDate;

use super::vault::{Rack, Shelves};
use super::{Cause, Id, StoreError, Stored};

#[derive(Default)]
pub struct Memory(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    /// The name and the text of each game, in the order of writing.
    racks: BTreeMap<Rack, Vec<(String, String)>>,
    days: BTreeSet<NaiveDate>,
}

impl Memory {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn on<T>(&self, rack: Rack, work: impl FnOnce(&mut Vec<(String, String)>) -> T) -> T {
        work(self.contents().racks.entry(rack).or_default())
    }
}

impl Shelves for Memory {
    fn names_by_age(&self, rack: Rack) -> Stored<Vec<String>> {
        Ok(self.on(rack, |games| games.iter().rev().map(|(name, _)| name.clone()).collect()))
    }

    fn read(&self, rack: Rack, name: &str) -> Stored<String> {
        self.on(rack, |games| games.iter().find(|it| it.0 == name).map(|(_, text)| text.clone()))
            .ok_or_else(|| StoreError::new(self.place(rack, name), Cause::Missing))
    }

    fn write(&self, rack: Rack, name: &str, text: &str) -> Stored<()> {
        self.on(rack, |games| {
            games.retain(|it| it.0 != name);
            games.push((name.into(), text.into()));
        });
        Ok(())
    }

    fn remove(&self, rack: Rack, name: &str) -> Stored<()> {
        self.on(rack, |games| games.retain(|it| it.0 != name));
        Ok(())
    }

    fn days(&self, _owner: Option<Id>) -> Stored<BTreeSet<NaiveDate>> {
        Ok(self.contents().days.clone())
    }

    fn add_day(&self, _owner: Option<Id>, day: NaiveDate) -> Stored<Option<String>> {
        self.contents().days.insert(day);
        Ok(None)
    }
}
