//! Profiles in MongoDB. A unique index on the folded name stops two profiles from sharing a name.

use mongodb::bson::{Document, doc};

use super::{DAYS, GAMES, Mongo, PROFILES, RECEIPTS, VERSION, none_if_duplicate};
use crate::store::backend::{ProfileEdit, ProfileKey, ProfileStorage};
use crate::store::{Id, Profile, StoreError, StoreResult, profile};

impl Mongo {
    fn profile_matching(&self, filter: Document) -> StoreResult<Option<Profile>> {
        let Some(mut document) = self.find_one(PROFILES, filter)? else {
            return Ok(None);
        };
        if let Ok(stored_profile) = document.get_document("profile") {
            self.check_version(stored_profile, profile::VERSION)?;
        }
        self.take_field(&mut document, "profile").map(Some)
    }

    fn profile_document(&self, profile: &Profile) -> StoreResult<Document> {
        Ok(doc! {
            "_id": profile.id.to_string(),
            "version": VERSION,
            "name": profile.identity.name.folded(),
            "profile": self.serialize(profile)?,
        })
    }
}

/// Returns a filter that matches a profile's archived receipt for one game.
fn receipt_filter(id: Id, game: Id) -> Document {
    doc! { "owner": id.to_string(), "game": game.to_string() }
}

impl ProfileStorage for Mongo {
    fn profile_ids(&self) -> StoreResult<Vec<Id>> {
        self.find_values(PROFILES, doc! {}, "_id", doc! { "_id": 1 })
    }

    fn profile(&self, id: Id) -> StoreResult<Profile> {
        let found = self.profile_matching(doc! { "_id": id.to_string() })?;
        found.ok_or_else(StoreError::profile_deleted)
    }

    fn find_profile(&self, key: ProfileKey) -> StoreResult<Option<Profile>> {
        self.profile_matching(match key {
            ProfileKey::Name(name) => doc! { "name": name },
            ProfileKey::SshKey(fingerprint) => doc! { "profile.keys": fingerprint },
        })
    }

    fn create_profile(&self, profile: &Profile) -> StoreResult<()> {
        let document = self.profile_document(profile)?;
        let inserted = self.connection.run_on(PROFILES, |profiles| async move {
            none_if_duplicate(profiles.insert_one(document).await)
        })?;
        match inserted {
            Some(_) => Ok(()),
            None => Err(StoreError::name_taken(&profile.identity.name)),
        }
    }

    fn update_profile(&self, id: Id, edit: ProfileEdit) -> StoreResult<()> {
        // The loop repeats only if another writer succeeded, so someone always makes progress.
        loop {
            let mut profile = self.profile(id)?;
            let same_revision =
                doc! { "_id": id.to_string(), "profile.revision": profile.revision };
            edit(&mut profile)?;

            let document = self.profile_document(&profile)?;
            let replaced = self.connection.run_on(PROFILES, |profiles| async move {
                none_if_duplicate(profiles.replace_one(same_revision, document).await)
            })?;
            let Some(result) = replaced else {
                return Err(StoreError::name_taken(&profile.identity.name));
            };
            if result.matched_count > 0 {
                return Ok(());
            }
        }
    }

    fn delete_profile(&self, id: Id) -> StoreResult<()> {
        let id = id.to_string();
        self.delete_many(GAMES, doc! { "owner": &id })?;
        self.delete_many(RECEIPTS, doc! { "owner": &id })?;
        self.delete_many(DAYS, doc! { "_id": &id })?;
        // The profile itself is deleted last, so that an interrupted deletion can be run again.
        self.delete_many(PROFILES, doc! { "_id": &id })
    }

    fn archive_receipts(&self, id: Id, games: &[Id]) -> StoreResult<()> {
        for &game in games {
            // An upsert copies the filter's fields to the new document, which needs no others.
            self.upsert(RECEIPTS, receipt_filter(id, game), doc! {})?;
        }
        Ok(())
    }

    fn has_archived_receipt(&self, id: Id, game: Id) -> StoreResult<bool> {
        Ok(self.find_one(RECEIPTS, receipt_filter(id, game))?.is_some())
    }

    fn archived_receipts(&self, id: Id) -> StoreResult<Vec<Id>> {
        self.find_values(RECEIPTS, doc! { "owner": id.to_string() }, "game", doc! { "game": 1 })
    }
}
