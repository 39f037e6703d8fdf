//! The profiles in the data folder.
//!
//! Each has a private folder named for its id, and `names/` maps the hash of a name to that id.
//! So nothing but listing them all takes longer as profiles are added, and no name is ever a path.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{self, Care};
use super::error::{Blame, Cause, StoreError};
use super::profile::folded;
use super::{Holdings, Id, Identity, Name, Payment, Profile, Store, document};

const VERSION: i64 = 1;
/// At so many receipts in a profile, the older half moves out to a file each.
const RECEIPTS: usize = 64;

/// A file that names a profile.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pointer {
    version: i64,
    profile: Id,
}

impl Store {
    pub(super) fn home_of(&self, id: Id) -> Result<PathBuf, StoreError> {
        Ok(self.folder()?.join(format!("profiles/{id}")))
    }

    fn profile_file(&self, id: Id) -> Result<PathBuf, StoreError> {
        Ok(self.home_of(id)?.join("profile.toml"))
    }

    fn name_file(&self, name: &Name) -> Result<PathBuf, StoreError> {
        Ok(self.folder()?.join(format!("profiles/names/{}.toml", Id::of(folded(name).as_bytes()))))
    }

    fn remembered_file(&self) -> Result<PathBuf, StoreError> {
        Ok(self.folder()?.join("remembered.toml"))
    }

    pub fn profile(&self, id: Id) -> Result<Profile, StoreError> {
        let path = self.profile_file(id)?;
        document::parse(&disk::read(&path)?, VERSION).blame(&path)
    }

    pub fn profile_named(&self, name: &Name) -> Result<Option<Profile>, StoreError> {
        // A crash can leave a name that points at a profile which never took it, or gave it up.
        let found = self.follow(self.name_file(name))?;
        Ok(found.filter(|profile| folded(&profile.identity.name) == folded(name)))
    }

    /// Every profile, or why it cannot be read.
    pub fn profiles(&self) -> Vec<Result<Profile, StoreError>> {
        let entries = self.folder().ok().and_then(|it| fs::read_dir(it.join("profiles")).ok());
        let names = entries
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|it| it.file_name().into_string().ok());
        let profiles = names.filter_map(|name| Some(self.profile(name.try_into().ok()?)));
        profiles.filter(|read| !read.as_ref().is_err_and(StoreError::is_absence)).collect()
    }

    pub fn create_profile(
        &self,
        id: Id,
        password: String,
        identity: Identity,
        holdings: Holdings,
    ) -> Result<(), StoreError> {
        let _names = self.claim(&identity.name, id)?;
        let home = self.home_of(id)?;
        disk::create_private_folder(&home).blame(&home)?;
        self.write_profile(&Profile { version: VERSION, id, password, identity, holdings })
    }

    /// Reads, changes and writes a profile under its lock, so that two windows lose no change.
    pub fn update_profile<T>(
        &self,
        id: Id,
        change: impl FnOnce(&mut Profile) -> T,
    ) -> Result<T, StoreError> {
        // Locking would bring back the folder of a profile that another window has deleted.
        self.profile(id)?;
        let _lock = self.patience.lock(&self.profile_file(id)?, Care::Private)?;
        let mut profile = self.profile(id)?;
        let old_name = profile.identity.name.clone();
        let answer = change(&mut profile);

        let is_renamed = folded(&old_name) != folded(&profile.identity.name);
        let _names = is_renamed.then(|| self.claim(&profile.identity.name, id)).transpose()?;
        self.write_profile(&profile)?;
        if is_renamed {
            _ = fs::remove_file(self.name_file(&old_name)?);
        }
        Ok(answer)
    }

    /// Pays for a game unless that has been done, and returns the coins that it brought.
    pub fn pay(&self, id: Id, payment: &Payment) -> Result<u64, StoreError> {
        let archive = self.home_of(id)?.join("receipts");
        self.update_profile(id, |Profile { holdings, .. }| {
            let is_paid = holdings.receipts.contains(&payment.id)
                || archive.join(payment.id.to_string()).exists();
            let old = holdings.receipts.len().saturating_sub(RECEIPTS / 2);
            let names = holdings.receipts[..old].iter().map(Id::to_string);
            if holdings.receipts.len() >= RECEIPTS && disk::touch_all(&archive, names).is_ok() {
                holdings.receipts.drain(..old);
            }
            holdings.take_unless(is_paid, payment)
        })
    }

    /// Deletes a profile with all its saves and replays. Its rows stay in the score table.
    pub fn delete_profile(&self, id: Id) -> Result<(), StoreError> {
        let (file, home) = (self.profile_file(id)?, self.home_of(id)?);
        let name = self.name_file(&self.profile(id)?.identity.name)?;
        let _lock = self.patience.lock(&file, Care::Private)?;
        _ = fs::remove_file(name);
        fs::remove_dir_all(&home).blame(&home)
    }

    /// The profile that is logged in without asking.
    pub fn remembered(&self) -> Result<Option<Profile>, StoreError> {
        self.follow(self.remembered_file())
    }

    pub fn remember(&self, id: Id) -> Result<(), StoreError> {
        point(self.remembered_file()?, id)
    }

    /// Stops remembering `id`, if it is the one that is remembered.
    pub fn forget(&self, id: Id) -> Result<(), StoreError> {
        let path = self.remembered_file()?;
        let is_it = self.remembered()?.is_some_and(|profile| profile.id == id);
        if is_it { fs::remove_file(&path).blame(&path) } else { Ok(()) }
    }

    fn write_profile(&self, profile: &Profile) -> Result<(), StoreError> {
        let path = self.profile_file(profile.id)?;
        disk::write(&path, document::print(profile).blame(&path)?.as_bytes(), Care::Private)
    }

    /// Points `name` at `id` if it is free. No other name can be claimed until the lock is dropped.
    fn claim(&self, name: &Name, id: Id) -> Result<super::lock::Lock, StoreError> {
        let lock = self.patience.lock(&self.folder()?.join("profiles/names"), Care::Private)?;
        if self.profile_named(name)?.is_some() {
            return Err(StoreError::new(name.as_str(), Cause::NameTaken));
        }
        point(self.name_file(name)?, id).map(|()| lock)
    }

    fn follow(&self, pointer: Result<PathBuf, StoreError>) -> Result<Option<Profile>, StoreError> {
        let read =
            |path: PathBuf| document::parse::<Pointer>(&disk::read(&path)?, VERSION).blame(&path);
        match pointer.and_then(read).and_then(|pointer| self.profile(pointer.profile)) {
            Err(error) if error.is_absence() => Ok(None),
            found => found.map(Some),
        }
    }
}

fn point(path: PathBuf, profile: Id) -> Result<(), StoreError> {
    let text = document::print(&Pointer { version: VERSION, profile }).blame(&path)?;
    disk::write(&path, text.as_bytes(), Care::Private)
}
