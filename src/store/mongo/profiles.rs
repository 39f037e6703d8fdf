//! Profiles in MongoDB. A unique index on the folded name keeps two from sharing one.

use mongodb::bson::{Document, doc};

use super::{DAYS, GAMES, Mongo, PROFILES, RECEIPTS, unless_duplicate};
use crate::store::backend::{Edit, ProfileKey, ProfileStorage};
use crate::store::profile::{VERSION, folded};
use crate::store::{Cause, Id, Profile, StoreError, StoreResult};

impl Mongo {
    fn profile_where(&self, filter: Document) -> StoreResult<Option<Profile>> {
        let Some(found) = self.find_one(PROFILES, filter)? else { return Ok(None) };
        match found.get_document("profile").and_then(|it| it.get_i64("version")) {
            Ok(version) if version > VERSION => Err(self.link.failure(Cause::Newer(version))),
            _ => self.field(found, "profile").map(Some),
        }
    }

    fn document_of(&self, profile: &Profile) -> StoreResult<Document> {
        Ok(doc! {
            "_id": profile.id.to_string(),
            "version": super::VERSION,
            "name": folded(&profile.identity.name),
            "profile": self.encode(profile)?,
        })
    }
}

fn receipt(id: Id, game: Id) -> Document {
    doc! { "owner": id.to_string(), "game": game.to_string() }
}

impl ProfileStorage for Mongo {
    fn ids(&self) -> StoreResult<Vec<Id>> {
        self.column(PROFILES, doc! {}, "_id", doc! { "_id": 1 })
    }

    fn profile(&self, id: Id) -> StoreResult<Profile> {
        self.profile_where(doc! { "_id": id.to_string() })?.ok_or_else(StoreError::deleted)
    }

    fn find(&self, alias: ProfileKey) -> StoreResult<Option<Profile>> {
        self.profile_where(match alias {
            ProfileKey::Name(name) => doc! { "name": name },
            ProfileKey::Key(key) => doc! { "profile.keys": key },
        })
    }

    fn create(&self, profile: &Profile) -> StoreResult<()> {
        let new = self.document_of(profile)?;
        let created = self
            .link
            .on(PROFILES, |it| async move { unless_duplicate(it.insert_one(new).await) })?;
        created.map(drop).ok_or_else(|| StoreError::name_taken(&profile.identity.name))
    }

    fn update(&self, id: Id, edit: Edit) -> StoreResult<()> {
        // Each miss means that another writer got through, so the queue always moves.
        loop {
            let mut profile = self.profile(id)?;
            let unchanged = doc! { "_id": id.to_string(), "profile.revision": profile.revision };
            edit(&mut profile)?;
            let new = self.document_of(&profile)?;
            let replaced = self.link.on(PROFILES, |it| async move {
                unless_duplicate(it.replace_one(unchanged, new).await)
            })?;
            if replaced.ok_or_else(|| StoreError::name_taken(&profile.identity.name))?.matched_count
                > 0
            {
                return Ok(());
            }
        }
    }

    fn delete(&self, id: Id) -> StoreResult<()> {
        let id = id.to_string();
        // The profile goes last, so that a deletion which was broken off can be done again.
        [(GAMES, "owner"), (RECEIPTS, "owner"), (DAYS, "_id"), (PROFILES, "_id")]
            .into_iter()
            .try_for_each(|(collection, field)| self.delete_all(collection, doc! { field: &id }))
    }

    fn archive(&self, id: Id, games: &[Id]) -> StoreResult<()> {
        games.iter().try_for_each(|&game| self.upsert(RECEIPTS, receipt(id, game), doc! {}))
    }

    fn is_archived(&self, id: Id, game: Id) -> StoreResult<bool> {
        Ok(self.find_one(RECEIPTS, receipt(id, game))?.is_some())
    }

    fn archived(&self, id: Id) -> StoreResult<Vec<Id>> {
        self.column(RECEIPTS, doc! { "owner": id.to_string() }, "game", doc! { "game": 1 })
    }
}
