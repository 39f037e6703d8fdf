//! Games in MongoDB. Each holds the very text of its file, so it has one format in any vault.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use mongodb::bson::{Document, doc};

use super::{DAYS, GAMES, Mongo, missing, owner_name};
use crate::store::backend::{CollectionKey, GameStorage, ProfileStorage};
use crate::store::{Id, StoreResult};

fn all_on(key: CollectionKey) -> Document {
    doc! { "owner": owner_name(key.owner), "shelf": key.name() }
}

fn one_on(key: CollectionKey, name: &str) -> Document {
    let mut filter = all_on(key);
    filter.insert("name", name);
    filter
}

impl Mongo {
    fn check_living(&self, owner: Option<Id>) -> StoreResult<()> {
        owner.map_or(Ok(()), |id| self.profile(id).map(drop))
    }
}

impl GameStorage for Mongo {
    fn names_by_age(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        self.column(GAMES, all_on(key), "name", doc! { "written": -1 })
    }

    fn read(&self, key: CollectionKey, name: &str) -> StoreResult<String> {
        let game = self.find_one(GAMES, one_on(key, name))?;
        self.field(game.ok_or_else(|| missing(self.place(key, name)))?, "text")
    }

    fn write(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        self.check_living(key.owner)?;
        // The database's own clock, which unlike those of several servers gives one order.
        let change = doc! { "$set": { "text": text }, "$currentDate": { "written": { "$type": "timestamp" } } };
        self.upsert(GAMES, one_on(key, name), change)
    }

    fn remove(&self, key: CollectionKey, name: &str) -> StoreResult<()> {
        self.delete_all(GAMES, one_on(key, name))
    }

    fn days(&self, owner: Option<Id>) -> StoreResult<BTreeSet<NaiveDate>> {
        let found = self.find_one(DAYS, doc! { "_id": owner_name(owner) })?;
        found.map_or(Ok(BTreeSet::new()), |days| self.field(days, "won"))
    }

    fn add_day(&self, owner: Option<Id>, day: NaiveDate) -> StoreResult<Option<String>> {
        self.check_living(owner)?;
        let change = doc! { "$addToSet": { "won": day.to_string() } };
        self.upsert(DAYS, doc! { "_id": owner_name(owner) }, change).map(|()| None)
    }
}
