//! Seals the wallet and each game's progress inside a profile's file.
//!
//! The key is in the data folder, so that copying the folder moves everything. So this stops
//! a text editor, and not someone who goes looking for the key.

use std::path::PathBuf;

use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};
use toml::Table;

use super::Folder;
use crate::store::disk::{self, WriteMode};
use crate::store::error::WithPath;
use crate::store::profile::VERSION;
use crate::store::{Cause, Profile, StoreResult, document};

const KEY_VERSION: i64 = 1;
/// The keys of `[holdings]` that stay readable in the file. Every other key is sealed.
const UNSEALED: [&str; 2] = ["preferences", "totals"];

pub struct Seal(XChaCha20Poly1305);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyFile {
    version: i64,
    key: String,
}

fn random<const N: usize>() -> Result<[u8; N], Cause> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map(|()| bytes).map_err(Cause::damaged)
}

impl Folder {
    fn key_file(&self) -> StoreResult<PathBuf> {
        Ok(self.path()?.join("profiles/seal.toml"))
    }

    pub(super) fn seal(&self) -> StoreResult<Seal> {
        let path = self.key_file()?;
        let file: KeyFile = document::parse(&disk::read(&path)?, KEY_VERSION).with_path(&path)?;
        let cipher =
            hex::decode(file.key).ok().and_then(|key| XChaCha20Poly1305::new_from_slice(&key).ok());
        cipher.map(Seal).ok_or(Cause::damaged("a key is 64 hexadecimal digits")).with_path(&path)
    }

    /// Like [`seal`](Self::seal), making a key if there is none yet.
    pub(super) fn seal_for_writing(&self) -> StoreResult<Seal> {
        let path = self.key_file()?;
        if !path.exists() {
            let key = hex::encode(random::<32>().with_path(&path)?);
            disk::create_once(
                &path,
                &document::print(&KeyFile { version: KEY_VERSION, key }).with_path(&path)?,
                WriteMode::Private,
            )?;
        }
        self.seal()
    }
}

impl Seal {
    pub fn print(&self, profile: &Profile) -> Result<String, Cause> {
        let mut file = Table::try_from(profile).map_err(Cause::damaged)?;
        let secret = holdings_of(&mut file).map(take_sealed_keys).unwrap_or_default();

        // The id is sealed in too, so that a wallet cannot be moved to another profile.
        let (nonce, text, id) =
            (random::<24>()?, document::print(&secret)?, profile.id.to_string());
        let payload = Payload { msg: text.as_bytes(), aad: id.as_bytes() };
        let sealed = self.0.encrypt(&XNonce::from(nonce), payload).map_err(Cause::damaged)?;
        file.insert("sealed".into(), hex::encode([&nonce[..], &sealed].concat()).into());
        document::print(&file)
    }

    fn open(&self, sealed: &str, id: &str) -> Option<Table> {
        let bytes = hex::decode(sealed).ok()?;
        let (&nonce, msg) = bytes.split_first_chunk::<24>()?;
        let text =
            self.0.decrypt(&XNonce::from(nonce), Payload { msg, aad: id.as_bytes() }).ok()?;
        str::from_utf8(&text).ok()?.parse().ok()
    }
}

/// Reads a profile. If its seal is broken, or there is no key, it is marked as changed and has an
/// empty wallet.
pub fn parse(text: &str, seal: Option<&Seal>) -> Result<Profile, Cause> {
    let mut file: Table = document::parse(text, VERSION)?;
    let sealed = file.remove("sealed");
    let opened = || seal?.open(sealed.as_ref()?.as_str()?, file.get("id")?.as_str()?);
    let (secret, mut is_changed) = (opened(), false);
    if let Some(data) = holdings_of(&mut file) {
        // Helo never writes these keys outside the seal, so someone else added any that are there.
        is_changed = !take_sealed_keys(data).is_empty();
        data.extend(secret.clone().unwrap_or_default());
    }
    let profile: Profile =
        file.try_into().map_err(|why: toml::de::Error| Cause::damaged(why.message()))?;
    Ok(Profile { is_changed: is_changed || secret.is_none(), ..profile })
}

fn holdings_of(file: &mut Table) -> Option<&mut Table> {
    file.get_mut("holdings")?.as_table_mut()
}

/// Removes the keys that belong inside the seal, and returns them.
fn take_sealed_keys(holdings: &mut Table) -> Table {
    let (unsealed, sealed) =
        std::mem::take(holdings).into_iter().partition(|(key, _)| UNSEALED.contains(&key.as_str()));
    *holdings = unsealed;
    sealed
}
