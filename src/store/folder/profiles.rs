//! The profiles in the data folder.
//!
//! Each has a private folder named for its id, and `names/` and `keys/` map the hash of an alias
//! to that id. So nothing but listing them all takes longer as profiles are added, and no name is
//! ever a path.

use std::fs;
use std::path::{Path, PathBuf};

use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::{Folder, ids_in, seal};
use crate::store::backend::{Edit, ProfileKey, ProfileStorage};
use crate::store::disk::{self, WriteMode};
use crate::store::error::WithPath;
use crate::store::profile::folded;
use crate::store::{Cause, Id, Profile, StoreError, StoreResult, document};

const POINTER_VERSION: i64 = 1;

/// A file that names a profile.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pointer {
    version: i64,
    profile: Id,
}

impl Folder {
    fn profile_file(&self, id: Id) -> StoreResult<PathBuf> {
        Ok(self.home(Some(id))?.join("profile.toml"))
    }

    fn good_copy(&self, id: Id) -> StoreResult<PathBuf> {
        Ok(self.profile_file(id)?.with_added_extension("good"))
    }

    fn read_profile(&self, id: Id, path: &Path) -> StoreResult<Profile> {
        let text = disk::read(path)?;
        let profile = seal::parse(&text, unless_absent(self.seal())?.as_ref()).with_path(path)?;
        if profile.id == id {
            Ok(profile)
        } else {
            Err(Cause::damaged("its id is not its folder's")).with_path(path)
        }
    }

    fn receipts(&self, id: Id) -> StoreResult<PathBuf> {
        Ok(self.home(Some(id))?.join("receipts"))
    }

    fn pointer_file(&self, alias: ProfileKey) -> StoreResult<PathBuf> {
        let (kind, text) = match alias {
            ProfileKey::Name(name) => ("names", name),
            ProfileKey::Key(key) => ("keys", key),
        };
        // A hash that cannot be forged, or a chosen name could take the place of another.
        let hash: String =
            Blake2s256::digest(text)[..16].iter().map(|it| format!("{it:02x}")).collect();
        Ok(self.path()?.join(format!("profiles/{kind}/{hash}.toml")))
    }

    fn remembered_file(&self) -> StoreResult<PathBuf> {
        Ok(self.path()?.join("remembered.toml"))
    }

    pub fn remembered(&self) -> StoreResult<Option<Id>> {
        unless_absent(self.remembered_file().and_then(|path| follow(&path)))
    }

    pub fn remember(&self, id: Option<Id>) -> StoreResult<()> {
        let path = self.remembered_file()?;
        id.map_or_else(
            || unless_absent(fs::remove_file(&path).with_path(&path)).map(drop),
            |id| point(&path, id),
        )
    }

    /// Writes a profile, and before it the aliases that `old` did not have.
    fn write_profile(&self, profile: &Profile, old: Option<&Profile>) -> StoreResult<()> {
        let (name, old_name) =
            (folded(&profile.identity.name), old.map(|it| folded(&it.identity.name)));
        let _names =
            (old_name.as_ref() != Some(&name)).then(|| self.claim(&name, profile)).transpose()?;
        for key in profile.keys.iter().filter(|&key| old.is_none_or(|old| !old.keys.contains(key)))
        {
            point(&self.pointer_file(ProfileKey::Key(key))?, profile.id)?;
        }
        let path = self.profile_file(profile.id)?;
        disk::create_private_folder(disk::folder_of(&path)).with_path(&path)?;
        let text = self.seal_for_writing()?.print(profile).with_path(&path)?;
        disk::write(&path, text.as_bytes(), WriteMode::Private)?;
        // The change has been made, whether or not there is room for a copy of it.
        _ = disk::write(&self.good_copy(profile.id)?, text.as_bytes(), WriteMode::Spare);
        if let Some(old_name) = old_name.filter(|old_name| *old_name != name) {
            _ = fs::remove_file(self.pointer_file(ProfileKey::Name(&old_name))?);
        }
        Ok(())
    }

    /// Points `name` at a profile if it is free. No other can be claimed until the lock is dropped.
    fn claim(&self, name: &str, profile: &Profile) -> StoreResult<Lock> {
        let lock = self.lock_names()?;
        if self.find(ProfileKey::Name(name))?.is_some() {
            return Err(StoreError::name_taken(&profile.identity.name));
        }
        point(&self.pointer_file(ProfileKey::Name(name))?, profile.id).map(|()| lock)
    }

    fn lock_names(&self) -> StoreResult<Lock> {
        self.patience.lock(&self.path()?.join("profiles/names"), WriteMode::Private)
    }

    /// A profile as it stands once its lock is held.
    fn locked(&self, id: Id) -> StoreResult<(Lock, Profile)> {
        self.living_home(Some(id))?;
        let lock = self.patience.lock(&self.profile_file(id)?, WriteMode::Private)?;
        Ok((lock, self.profile(id)?))
    }
}

impl ProfileStorage for Folder {
    fn ids(&self) -> StoreResult<Vec<Id>> {
        Ok(unless_absent(self.path().and_then(|top| ids_in(&top.join("profiles"))))?
            .unwrap_or_default())
    }

    fn profile(&self, id: Id) -> StoreResult<Profile> {
        let read = self.read_profile(id, &self.profile_file(id)?);
        let is_changed = read
            .as_ref()
            .map_or_else(|why| matches!(why.cause, Cause::Damaged(_)), |it| it.is_changed);
        match is_changed.then(|| self.read_profile(id, &self.good_copy(id)?)) {
            Some(Ok(good)) => Ok(Profile { is_changed, ..good }),
            _ => read,
        }
    }

    fn find(&self, alias: ProfileKey) -> StoreResult<Option<Profile>> {
        let found = self.pointer_file(alias).and_then(|path| self.profile(follow(&path)?));
        // An alias may point at a profile which never took it, or has given it up.
        Ok(unless_absent(found)?.filter(|profile| match alias {
            ProfileKey::Name(name) => folded(&profile.identity.name) == name,
            ProfileKey::Key(key) => profile.keys.contains(key),
        }))
    }

    fn create(&self, profile: &Profile) -> StoreResult<()> {
        self.write_profile(profile, None)
    }

    fn update(&self, id: Id, edit: Edit) -> StoreResult<()> {
        let (_lock, old) = self.locked(id)?;
        if old.is_changed {
            return Err(Cause::Changed).with_path(&self.profile_file(id)?);
        }
        let mut profile = old.clone();
        edit(&mut profile)?;
        self.write_profile(&profile, Some(&old))
    }

    fn restore(&self, id: Id) -> StoreResult<Option<String>> {
        let (_lock, good) = self.locked(id)?;
        if !good.is_changed {
            return Ok(None);
        }
        let aside = disk::set_aside(&self.profile_file(id)?, WriteMode::Private)?;
        self.write_profile(&good, Some(&good)).map(|()| Some(aside.display().to_string()))
    }

    fn delete(&self, id: Id) -> StoreResult<()> {
        let ((_lock, profile), home) = (self.locked(id)?, self.home(Some(id))?);
        let _names = self.lock_names()?;
        fs::remove_dir_all(&home).with_path(&home)?;
        _ = fs::remove_file(self.pointer_file(ProfileKey::Name(&folded(&profile.identity.name)))?);
        Ok(())
    }

    fn archive(&self, id: Id, games: &[Id]) -> StoreResult<()> {
        let folder = self.receipts(id)?;
        disk::touch_all(&folder, games.iter().map(Id::to_string)).with_path(&folder)
    }

    fn is_archived(&self, id: Id, game: Id) -> StoreResult<bool> {
        Ok(self.receipts(id)?.join(game.to_string()).exists())
    }

    fn archived(&self, id: Id) -> StoreResult<Vec<Id>> {
        ids_in(&self.receipts(id)?)
    }
}

fn unless_absent<T>(found: StoreResult<T>) -> StoreResult<Option<T>> {
    found.map(Some).or_else(|error| if error.is_not_found() { Ok(None) } else { Err(error) })
}

fn follow(path: &Path) -> StoreResult<Id> {
    Ok(document::parse::<Pointer>(&disk::read(path)?, POINTER_VERSION).with_path(path)?.profile)
}

fn point(path: &Path, profile: Id) -> StoreResult<()> {
    let text = document::print(&Pointer { version: POINTER_VERSION, profile }).with_path(path)?;
    disk::write(path, text.as_bytes(), WriteMode::Private)
}
