//! Pointer files, each of which holds just the id of a profile.
//!
//! The pointers in `profiles/names/` and `profiles/keys/` are indexes. Each is named after the hash
//! of a player's name or ssh key. So looking up a profile takes no longer as more are added, and
//! no text from a player ever becomes part of a path.
//!
//! `remembered.toml` points to the profile that is logged in automatically.

use std::fs;
use std::path::{Path, PathBuf};

use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};

use super::Folder;
use crate::store::backend::ProfileKey;
use crate::store::disk::{self, WriteMode};
use crate::store::error::none_if_not_found;
use crate::store::{Id, StoreResult, WithPath, document};

/// The latest version of the file format.
const VERSION: i64 = 1;

/// The number of bytes of a hash that are used in the name of an index file.
const HASH_LENGTH: usize = 16;

/// The layout of a pointer file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PointerFile {
    version: i64,
    profile: Id,
}

impl Folder {
    /// Returns the id that the index has for `key`. That profile may no longer have the key.
    pub(super) fn read_index(&self, key: ProfileKey) -> StoreResult<Id> {
        read_pointer(&self.index_file(key)?)
    }

    pub(super) fn write_index(&self, key: ProfileKey, profile: Id) -> StoreResult<()> {
        write_pointer(&self.index_file(key)?, profile)
    }

    /// Tries to remove `key` from the index. It does no harm if an old entry stays behind.
    pub(super) fn remove_from_index(&self, key: ProfileKey) {
        if let Ok(path) = self.index_file(key) {
            _ = fs::remove_file(path);
        }
    }

    fn index_file(&self, key: ProfileKey) -> StoreResult<PathBuf> {
        let (index, text) = match key {
            ProfileKey::Name(name) => ("names", name),
            ProfileKey::SshKey(fingerprint) => ("keys", fingerprint),
        };
        // The hash must be cryptographic. Otherwise someone could choose a name with the same hash
        // as another player's, and take over that player's entry.
        let hash = hex::encode(&Blake2s256::digest(text)[..HASH_LENGTH]);
        Ok(self.root()?.join(format!("profiles/{index}/{hash}.toml")))
    }

    /// Returns the id of the profile that is logged in automatically, if there is one.
    pub fn remembered_id(&self) -> StoreResult<Option<Id>> {
        none_if_not_found(self.remembered_file().and_then(|path| read_pointer(&path)))
    }

    /// Sets or clears the id of the profile that is logged in automatically.
    pub fn set_remembered_id(&self, id: Option<Id>) -> StoreResult<()> {
        let path = self.remembered_file()?;
        if let Some(id) = id {
            return write_pointer(&path, id);
        }
        none_if_not_found(fs::remove_file(&path).with_path(&path))?;
        Ok(())
    }

    fn remembered_file(&self) -> StoreResult<PathBuf> {
        Ok(self.root()?.join("remembered.toml"))
    }
}

fn read_pointer(path: &Path) -> StoreResult<Id> {
    let file: PointerFile = document::parse(&disk::read_text(path)?, VERSION).with_path(path)?;
    Ok(file.profile)
}

fn write_pointer(path: &Path, profile: Id) -> StoreResult<()> {
    let text = document::to_toml(&PointerFile { version: VERSION, profile }).with_path(path)?;
    disk::write(path, text.as_bytes(), WriteMode::Private)
}
