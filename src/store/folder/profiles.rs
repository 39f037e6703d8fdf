//! Profiles in the data folder.
//!
//! Each profile has a private folder that is named after its id. That folder holds `profile.toml`,
//! a backup of it, and `receipts/`, which has an empty file for each archived receipt. See
//! [`pointers`](super::pointers) for how a profile is found by name or by ssh key.

use std::fs;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{Folder, entry_names, seal};
use crate::store::backend::{ProfileEdit, ProfileKey, ProfileStorage};
use crate::store::disk::{self, WriteMode};
use crate::store::error::none_if_not_found;
use crate::store::{Cause, Id, Profile, StoreError, StoreResult, WithPath};

impl Folder {
    fn profile_file(&self, id: Id) -> StoreResult<PathBuf> {
        Ok(self.player_folder(Some(id))?.join("profile.toml"))
    }

    /// Returns the path of a copy of the profile as Helo last wrote it.
    fn backup_file(&self, id: Id) -> StoreResult<PathBuf> {
        Ok(self.profile_file(id)?.with_added_extension("good"))
    }

    fn receipts_folder(&self, id: Id) -> StoreResult<PathBuf> {
        Ok(self.player_folder(Some(id))?.join("receipts"))
    }

    /// Reads a profile's file or its backup, and checks that it has the expected id.
    fn read_profile(&self, id: Id, path: &Path) -> StoreResult<Profile> {
        let text = disk::read_text(path)?;
        let seal = none_if_not_found(self.load_seal())?;
        let profile = seal::parse_profile(&text, seal.as_ref()).with_path(path)?;
        if profile.id != id {
            let cause = Cause::damaged("its id does not match its folder's name");
            return Err(StoreError::new(path, cause));
        }
        Ok(profile)
    }

    /// Writes a profile and updates the indexes. `previous` is the version that it replaces.
    ///
    /// New index entries are written before the profile, and an old name is removed after it. So
    /// the profile can still be found if the program dies part of the way through.
    fn write_profile(&self, profile: &Profile, previous: Option<&Profile>) -> StoreResult<()> {
        let name = profile.identity.name.folded();
        let previous_name = previous.map(|previous| previous.identity.name.folded());
        let is_new_name = previous_name.as_ref() != Some(&name);
        let _names_lock = if is_new_name { Some(self.claim_name(&name, profile)?) } else { None };

        for fingerprint in &profile.ssh_keys {
            let is_new_key =
                previous.is_none_or(|previous| !previous.ssh_keys.contains(fingerprint));
            if is_new_key {
                self.write_index(ProfileKey::SshKey(fingerprint), profile.id)?;
            }
        }

        let path = self.profile_file(profile.id)?;
        disk::create_private_folder(disk::folder_of(&path)).with_path(&path)?;
        let text = self.load_or_create_seal()?.profile_to_toml(profile).with_path(&path)?;
        disk::write(&path, text.as_bytes(), WriteMode::Private)?;
        // The change has been made by now, so it must not fail just because the backup does.
        _ = disk::write(&self.backup_file(profile.id)?, text.as_bytes(), WriteMode::PrivateBackup);

        if is_new_name && let Some(previous_name) = previous_name {
            self.remove_from_index(ProfileKey::Name(&previous_name));
        }
        Ok(())
    }

    /// Adds a name to the index for `profile`, or fails if the name is taken.
    ///
    /// The caller must hold the returned lock until the profile has been written. Until then, the
    /// name would still look free to anyone else.
    fn claim_name(&self, folded_name: &str, profile: &Profile) -> StoreResult<Lock> {
        let lock = self.lock_names()?;
        let key = ProfileKey::Name(folded_name);
        if self.find_profile(key)?.is_some() {
            return Err(StoreError::name_taken(&profile.identity.name));
        }
        self.write_index(key, profile.id)?;
        Ok(lock)
    }

    fn lock_names(&self) -> StoreResult<Lock> {
        self.locks.lock(&self.root()?.join("profiles/names"), WriteMode::Private)
    }

    /// Takes a profile's lock, and then reads the profile.
    fn lock_profile(&self, id: Id) -> StoreResult<(Lock, Profile)> {
        self.check_not_deleted(Some(id))?;
        let lock = self.locks.lock(&self.profile_file(id)?, WriteMode::Private)?;
        Ok((lock, self.profile(id)?))
    }
}

impl ProfileStorage for Folder {
    fn profile_ids(&self) -> StoreResult<Vec<Id>> {
        match self.root() {
            Ok(root) => ids_in(&root.join("profiles")),
            // Without a data folder, there are no profiles.
            Err(_) => Ok(Vec::new()),
        }
    }

    /// If the profile's file was changed outside Helo, this returns the backup instead, marked as
    /// tampered with.
    fn profile(&self, id: Id) -> StoreResult<Profile> {
        let result = self.read_profile(id, &self.profile_file(id)?);
        let is_tampered = match &result {
            Ok(profile) => profile.is_tampered,
            Err(error) => matches!(error.cause, Cause::Damaged(_)),
        };
        if is_tampered && let Ok(backup) = self.read_profile(id, &self.backup_file(id)?) {
            return Ok(Profile { is_tampered: true, ..backup });
        }
        result
    }

    fn find_profile(&self, key: ProfileKey) -> StoreResult<Option<Profile>> {
        let indexed = self.read_index(key).and_then(|id| self.profile(id));
        // The index may point to a profile that has given up the key, or never finished taking it.
        let has_key = |profile: &Profile| match key {
            ProfileKey::Name(name) => profile.identity.name.folded() == name,
            ProfileKey::SshKey(fingerprint) => profile.ssh_keys.contains(fingerprint),
        };
        Ok(none_if_not_found(indexed)?.filter(has_key))
    }

    fn create_profile(&self, profile: &Profile) -> StoreResult<()> {
        self.write_profile(profile, None)
    }

    fn update_profile(&self, id: Id, edit: ProfileEdit) -> StoreResult<()> {
        let (_lock, previous) = self.lock_profile(id)?;
        if previous.is_tampered {
            return Err(StoreError::new(self.profile_file(id)?, Cause::Tampered));
        }
        let mut profile = previous.clone();
        edit(&mut profile)?;
        self.write_profile(&profile, Some(&previous))
    }

    fn restore_profile(&self, id: Id) -> StoreResult<Option<String>> {
        let (_lock, profile) = self.lock_profile(id)?;
        if !profile.is_tampered {
            return Ok(None);
        }
        // `profile` was read from the backup if there is one, so writing it undoes the change.
        let tampered_copy = disk::back_up_damaged(&self.profile_file(id)?, WriteMode::Private)?;
        self.write_profile(&profile, Some(&profile))?;
        Ok(Some(tampered_copy.display().to_string()))
    }

    fn delete_profile(&self, id: Id) -> StoreResult<()> {
        let (_lock, profile) = self.lock_profile(id)?;
        let folder = self.player_folder(Some(id))?;
        let _names_lock = self.lock_names()?;
        fs::remove_dir_all(&folder).with_path(&folder)?;
        self.remove_from_index(ProfileKey::Name(&profile.identity.name.folded()));
        Ok(())
    }

    fn archive_receipts(&self, id: Id, games: &[Id]) -> StoreResult<()> {
        let folder = self.receipts_folder(id)?;
        disk::create_empty_files(&folder, games.iter().map(Id::to_string)).with_path(&folder)
    }

    fn has_archived_receipt(&self, id: Id, game: Id) -> StoreResult<bool> {
        Ok(self.receipts_folder(id)?.join(game.to_string()).exists())
    }

    fn archived_receipts(&self, id: Id) -> StoreResult<Vec<Id>> {
        ids_in(&self.receipts_folder(id)?)
    }
}

/// Returns the names in a folder that are ids, and ignores the others.
fn ids_in(folder: &Path) -> StoreResult<Vec<Id>> {
    let names = entry_names(folder)?;
    Ok(names.into_iter().filter_map(|name| Id::try_from(name).ok()).collect())
}
