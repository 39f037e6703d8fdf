//! MongoDB as a vault, which several servers can share.
//!
//! Every change is one write to one document, so it needs no transaction and no replica set.
//! Where it depends on what was read, it is made only if the document's revision still stands.

mod connection;
mod games;
mod profiles;
mod scores;

use std::time::Duration;

use connection::Connection;
use mongodb::bson::{self, Document, doc};
use mongodb::error::{Error, ErrorKind, WriteFailure};
use mongodb::options::IndexOptions;
use mongodb::{Database, IndexModel};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backend::Backend;
use super::scores::MEMORY;
use super::{Cause, Id, StoreError, StoreResult};

const GAMES: &str = "games";
const DAYS: &str = "days";
const PROFILES: &str = "profiles";
const RECEIPTS: &str = "receipts";
const SCORES: &str = "scores";
const TRIES: &str = "tries";

/// The version of every document's layout. Games and profiles also carry their own.
const VERSION: i64 = 1;

pub struct Mongo {
    link: Connection,
}

impl Mongo {
    pub fn connect(url: &str) -> StoreResult<Self> {
        let link = Connection::open(url)?;
        link.run(create_indexes)?;
        Ok(Self { link })
    }

    /// The database's URL, without its user, password or options.
    pub fn address(&self) -> &str {
        self.link.address()
    }

    /// The document that `filter` matches, unless a newer Helo wrote it.
    fn find_one(
        &self,
        collection: &'static str,
        filter: Document,
    ) -> StoreResult<Option<Document>> {
        let found = self.link.on(collection, |it| async move { it.find_one(filter).await })?;
        match found.as_ref().and_then(|it| it.get_i64("version").ok()) {
            Some(version) if version > VERSION => Err(self.link.failure(Cause::Newer(version))),
            _ => Ok(found),
        }
    }

    /// One field of each document that `filter` matches.
    fn column<T: DeserializeOwned>(
        &self,
        collection: &'static str,
        filter: Document,
        field: &'static str,
        order: Document,
    ) -> StoreResult<Vec<T>> {
        let found = self.link.on(collection, |it| async move {
            let (mut cursor, mut all) =
                (it.find(filter).projection(doc! { field: 1 }).sort(order).await?, Vec::new());
            while cursor.advance().await? {
                all.push(cursor.deserialize_current()?);
            }
            Ok(all)
        })?;
        found.into_iter().map(|document| self.field(document, field)).collect()
    }

    /// Changes the document that `filter` matches, or makes one.
    fn upsert(
        &self,
        collection: &'static str,
        filter: Document,
        mut change: Document,
    ) -> StoreResult<()> {
        change.insert("$max", doc! { "version": VERSION });
        self.link.on(collection, |it| async move {
            it.update_one(filter, change).upsert(true).await.map(drop)
        })
    }

    fn delete_all(&self, collection: &'static str, filter: Document) -> StoreResult<()> {
        self.link.on(collection, |it| async move { it.delete_many(filter).await.map(drop) })
    }

    fn field<T: DeserializeOwned>(&self, mut document: Document, name: &str) -> StoreResult<T> {
        bson::deserialize_from_bson(document.remove(name).unwrap_or_default())
            .map_err(|why| self.link.failure(Cause::damaged(format!("{name} is damaged: {why}"))))
    }

    fn encode(&self, value: &impl Serialize) -> StoreResult<bson::Bson> {
        bson::serialize_to_bson(value).map_err(|why| self.link.failure(Cause::damaged(why)))
    }
}

impl Backend for Mongo {
    fn storage_locations(&self) -> Vec<String> {
        vec![format!("Saves, replays and scores: {}", self.address())]
    }
}

async fn create_indexes(database: Database) -> Result<(), Error> {
    let unique = || Some(IndexOptions::builder().unique(true).build());
    let memory = Duration::from_secs(MEMORY.unsigned_abs() * 24 * 60 * 60);
    let indexes = [
        (GAMES, doc! { "owner": 1, "shelf": 1, "name": 1 }, unique()),
        (GAMES, doc! { "owner": 1, "shelf": 1, "written": -1 }, None),
        (PROFILES, doc! { "name": 1 }, unique()),
        (PROFILES, doc! { "profile.keys": 1 }, None),
        (RECEIPTS, doc! { "owner": 1, "game": 1 }, unique()),
        (TRIES, doc! { "written": 1 }, Some(IndexOptions::builder().expire_after(memory).build())),
    ];
    for (collection, keys, options) in indexes {
        let index = IndexModel::builder().keys(keys).options(options).build();
        database.collection::<Document>(collection).create_index(index).await?;
    }
    Ok(())
}

fn owner_name(owner: Option<Id>) -> String {
    owner.map_or("guests".into(), String::from)
}

/// Turns the refusal of a unique index into `None`.
fn unless_duplicate<T>(written: Result<T, Error>) -> Result<Option<T>, Error> {
    const DUPLICATE_KEY: i32 = 11_000;
    written.map(Some).or_else(|error| match &*error.kind {
        ErrorKind::Write(WriteFailure::WriteError(it)) if it.code == DUPLICATE_KEY => Ok(None),
        _ => Err(error),
    })
}

fn missing(what: impl AsRef<str>) -> StoreError {
    StoreError::new(what.as_ref(), Cause::Missing)
}
