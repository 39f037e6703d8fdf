//! Games and daily wins in MongoDB.
//!
//! A game's document holds the same text as its file would, so games have one format in every
//! backend.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use mongodb::bson::{Document, doc};

use super::{DAYS, GAMES, Mongo, owner_id};
use crate::store::backend::{GameSize, GameStorage, ProfileStorage};
use crate::store::collection::CollectionKey;
use crate::store::{Cause, Id, StoreError, StoreResult};

/// Returns a filter that matches every game in one of Helo's collections. The database's name for
/// such a collection is `shelf`.
fn collection_filter(key: CollectionKey) -> Document {
    doc! { "owner": owner_id(key.owner), "shelf": key.name() }
}

/// Returns a filter that matches one game.
fn game_filter(key: CollectionKey, name: &str) -> Document {
    let mut filter = collection_filter(key);
    filter.insert("name", name);
    filter
}

/// Returns the part of an update that sets `written`. The time comes from the database, because the
/// clocks of several servers may disagree.
fn written_now() -> Document {
    doc! { "written": { "$type": "timestamp" } }
}

impl Mongo {
    /// Fails if `owner` is a profile that has been deleted.
    fn check_not_deleted(&self, owner: Option<Id>) -> StoreResult<()> {
        if let Some(id) = owner {
            self.profile(id)?;
        }
        Ok(())
    }
}

impl GameStorage for Mongo {
    fn names_by_age(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        let newest_first = doc! { "written": -1 };
        self.find_values(GAMES, collection_filter(key), "name", newest_first)
    }

    fn sizes(&self, keys: &[CollectionKey]) -> StoreResult<Vec<GameSize>> {
        let Some(first_key) = keys.first() else { return Ok(Vec::new()) };
        let shelves: Vec<_> = keys.iter().map(|key| key.name()).collect();
        let filter = doc! { "owner": owner_id(first_key.owner), "shelf": { "$in": shelves } };
        let projection = doc! { "shelf": 1, "name": 1, "bytes": { "$strLenBytes": "$text" } };

        let mut sizes = Vec::new();
        for mut game in self.find_many(GAMES, filter, projection, doc! { "written": -1 })? {
            let shelf: String = self.take_field(&mut game, "shelf")?;
            if let Some(&key) = keys.iter().find(|key| key.name() == shelf) {
                let name = self.take_field(&mut game, "name")?;
                sizes.push(GameSize { key, name, bytes: self.take_field(&mut game, "bytes")? });
            }
        }
        Ok(sizes)
    }

    /// Asks only for the name, because the text can be megabytes long.
    fn contains(&self, key: CollectionKey, name: &str) -> bool {
        let found = self.find_values::<String>(GAMES, game_filter(key, name), "name", doc! {});
        found.is_ok_and(|names| !names.is_empty())
    }

    fn read(&self, key: CollectionKey, name: &str) -> StoreResult<String> {
        match self.find_one(GAMES, game_filter(key, name))? {
            Some(mut game) => self.take_field(&mut game, "text"),
            None => Err(StoreError::new(self.location(key, name), Cause::Missing)),
        }
    }

    fn write(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        self.check_not_deleted(key.owner)?;
        let update = doc! { "$set": { "text": text }, "$currentDate": written_now() };
        self.upsert(GAMES, game_filter(key, name), update)
    }

    fn write_if_missing(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        self.check_not_deleted(key.owner)?;
        let update = doc! { "$setOnInsert": { "text": text }, "$currentDate": written_now() };
        self.upsert(GAMES, game_filter(key, name), update)
    }

    fn replace(&self, key: CollectionKey, name: &str, old: &str, new: &str) -> StoreResult<bool> {
        let mut filter = game_filter(key, name);
        filter.insert("text", old);
        let update = doc! { "$set": { "text": new }, "$currentDate": written_now() };
        self.connection.run_on(GAMES, |collection| async move {
            Ok(collection.update_one(filter, update).await?.matched_count > 0)
        })
    }

    fn remove(&self, key: CollectionKey, name: &str) -> StoreResult<()> {
        self.delete_many(GAMES, game_filter(key, name))
    }

    fn daily_wins(&self, owner: Option<Id>) -> StoreResult<BTreeSet<NaiveDate>> {
        match self.find_one(DAYS, doc! { "_id": owner_id(owner) })? {
            Some(mut days) => self.take_field(&mut days, "won"),
            None => Ok(BTreeSet::new()),
        }
    }

    fn add_daily_win(&self, owner: Option<Id>, day: NaiveDate) -> StoreResult<Option<String>> {
        self.check_not_deleted(owner)?;
        let update = doc! { "$addToSet": { "won": day.to_string() } };
        self.upsert(DAYS, doc! { "_id": owner_id(owner) }, update)?;
        Ok(None)
    }
}
