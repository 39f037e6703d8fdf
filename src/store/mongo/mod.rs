//! The MongoDB backend, which several servers can share.
//!
//! Every change is a single write to a single document, so no transactions and no replica set are
//! needed. A change that depends on what was read uses optimistic locking: the write succeeds only
//! if the document still has the revision that was read, and otherwise it is tried again.

mod client;
mod connection;
mod games;
mod profiles;
mod scores;

use std::time::Duration;

use connection::Connection;
use mongodb::IndexModel;
use mongodb::bson::{self, Bson, Document, doc};
use mongodb::error::{Error, ErrorKind, WriteFailure};
use mongodb::options::IndexOptions;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backend::Backend;
use super::scores::RETENTION_DAYS;
use super::{Cause, Id, StoreResult};

// The names of the MongoDB collections. `docs/formats.md` describes their documents.
const GAMES: &str = "games";
const DAYS: &str = "days";
const PROFILES: &str = "profiles";
const RECEIPTS: &str = "receipts";
const SCORES: &str = "scores";
const TRIES: &str = "tries";

/// The latest version of the layout of every document. The games and profiles inside the documents
/// also have versions of their own.
const VERSION: i64 = 1;

/// A MongoDB database that is used as a backend.
pub struct Mongo {
    connection: Connection,
}

impl Mongo {
    /// Connects to the database, and creates any indexes that it lacks.
    pub fn connect(url: &str) -> StoreResult<Self> {
        let connection = Connection::open(url)?;
        for (collection_name, indexes) in indexes() {
            connection.run_on(collection_name, |collection| async move {
                match collection.create_indexes(indexes).await {
                    // A user who may only read can still list scores and make backups.
                    Err(error) if is_unauthorized(&error) => Ok(()),
                    result => result.map(drop),
                }
            })?;
        }
        Ok(Self { connection })
    }

    /// Returns the database's URL, without its user, password or options.
    pub fn address(&self) -> &str {
        self.connection.address()
    }

    /// Returns the document that `filter` matches. Fails if a newer Helo wrote it.
    fn find_one(&self, collection_name: &str, filter: Document) -> StoreResult<Option<Document>> {
        let found = self.connection.run_on(collection_name, |collection| async move {
            collection.find_one(filter).await
        })?;
        if let Some(document) = &found {
            self.check_version(document, VERSION)?;
        }
        Ok(found)
    }

    /// Fails if the document has a `version` that is later than `latest_version`.
    fn check_version(&self, document: &Document, latest_version: i64) -> StoreResult<()> {
        match document.get_i64("version") {
            Ok(version) if version > latest_version => {
                Err(self.connection.error(Cause::NewerFormat(version)))
            }
            _ => Ok(()),
        }
    }

    /// Returns the value of one field from each document that `filter` matches.
    fn find_values<T: DeserializeOwned>(
        &self,
        collection_name: &str,
        filter: Document,
        field: &'static str,
        sort_order: Document,
    ) -> StoreResult<Vec<T>> {
        let projection = doc! { field: 1 };
        let mut documents = self.find_many(collection_name, filter, projection, sort_order)?;
        documents.iter_mut().map(|document| self.take_field(document, field)).collect()
    }

    fn find_many(
        &self,
        collection_name: &str,
        filter: Document,
        projection: Document,
        sort_order: Document,
    ) -> StoreResult<Vec<Document>> {
        self.connection.run_on(collection_name, |collection| async move {
            let mut cursor =
                collection.find(filter).projection(projection).sort(sort_order).await?;
            let mut documents = Vec::new();
            while cursor.advance().await? {
                documents.push(cursor.deserialize_current()?);
            }
            Ok(documents)
        })
    }

    /// Updates the document that `filter` matches, or creates it if there is none.
    fn upsert(
        &self,
        collection_name: &str,
        filter: Document,
        mut update: Document,
    ) -> StoreResult<()> {
        // `$max` gives a new document its version, and never lowers that of a newer document.
        update.insert("$max", doc! { "version": VERSION });
        self.connection.run_on(collection_name, |collection| async move {
            collection.update_one(filter, update).upsert(true).await?;
            Ok(())
        })
    }

    fn delete_many(&self, collection_name: &str, filter: Document) -> StoreResult<()> {
        self.connection.run_on(collection_name, |collection| async move {
            collection.delete_many(filter).await?;
            Ok(())
        })
    }

    /// Removes a field from a document, and deserializes its value.
    fn take_field<T: DeserializeOwned>(
        &self,
        document: &mut Document,
        field: &str,
    ) -> StoreResult<T> {
        let value = document.remove(field).unwrap_or_default();
        bson::deserialize_from_bson(value).map_err(|error| {
            self.connection.error(Cause::Damaged(format!("{field} is damaged: {error}")))
        })
    }

    fn serialize(&self, value: &impl Serialize) -> StoreResult<Bson> {
        bson::serialize_to_bson(value).map_err(|error| self.connection.error(Cause::damaged(error)))
    }
}

impl Backend for Mongo {
    fn storage_locations(&self) -> Vec<String> {
        vec![format!("Saves, replays and scores: {}", self.address())]
    }

    fn stop_waiting(&self) {
        self.connection.stop_waiting();
    }
}

/// Returns the indexes of each collection that has any.
fn indexes() -> [(&'static str, Vec<IndexModel>); 4] {
    const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

    let unique = || Some(IndexOptions::builder().unique(true).build());
    // The database itself deletes first tries when they reach this age.
    let retention = Duration::from_secs(RETENTION_DAYS.unsigned_abs() * SECONDS_PER_DAY);
    let expiring = Some(IndexOptions::builder().expire_after(retention).build());

    let index = |keys, options| IndexModel::builder().keys(keys).options(options).build();
    let game_indexes = vec![
        index(doc! { "owner": 1, "shelf": 1, "name": 1 }, unique()),
        index(doc! { "owner": 1, "shelf": 1, "written": -1 }, None),
    ];
    let profile_indexes =
        vec![index(doc! { "name": 1 }, unique()), index(doc! { "profile.keys": 1 }, None)];
    [
        (GAMES, game_indexes),
        (PROFILES, profile_indexes),
        (RECEIPTS, vec![index(doc! { "owner": 1, "game": 1 }, unique())]),
        (TRIES, vec![index(doc! { "written": 1 }, expiring)]),
    ]
}

/// Returns true if the database's user is not allowed to do what was asked.
fn is_unauthorized(error: &Error) -> bool {
    const UNAUTHORIZED_CODE: i32 = 13;
    /// The code that the smaller kinds of Atlas cluster give instead.
    const ATLAS_ERROR_CODE: i32 = 8_000;

    match &*error.kind {
        ErrorKind::Command(failure) => matches!(failure.code, UNAUTHORIZED_CODE | ATLAS_ERROR_CODE),
        _ => false,
    }
}

/// Returns the text that identifies a profile, or the guests, as the owner of a document.
fn owner_id(owner: Option<Id>) -> String {
    match owner {
        Some(id) => id.to_string(),
        None => "guests".into(),
    }
}

/// Turns the error for a write that would break a unique index into `Ok(None)`.
fn none_if_duplicate<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if is_duplicate_key(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

fn is_duplicate_key(error: &Error) -> bool {
    const DUPLICATE_KEY_CODE: i32 = 11_000;

    match &*error.kind {
        ErrorKind::Write(WriteFailure::WriteError(failure)) => failure.code == DUPLICATE_KEY_CODE,
        _ => false,
    }
}
