//! Encrypts the coins and the progress in a profile's file, so that they cannot simply be edited.
//!
//! Those values are moved out of the file's `[holdings]` table and into one encrypted string, named
//! `sealed`. The encryption is authenticated, so any change to that string is detected.
//!
//! The key is in the data folder, so that a copy of the folder is complete. This stops someone with
//! a text editor, but not someone who goes looking for the key.

use std::path::PathBuf;

use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};
use toml::Table;

use super::Folder;
use crate::store::disk::{self, WriteMode};
use crate::store::{Cause, Profile, StoreError, StoreResult, WithPath, document, profile};

/// The latest version of the format of the key file.
const KEY_FILE_VERSION: i64 = 1;

/// The length of the encryption key, in bytes.
const KEY_LENGTH: usize = 32;
/// The length of the random nonce at the start of a sealed string, in bytes.
const NONCE_LENGTH: usize = 24;

/// The fields of the player's data that stay readable in the file. All the others are sealed.
const READABLE_FIELDS: [&str; 2] = ["preferences", "totals"];

/// The cipher that seals the profiles in one data folder.
pub struct Seal(XChaCha20Poly1305);

/// The layout of `profiles/seal.toml`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyFile {
    version: i64,
    /// The encryption key, in hexadecimal.
    key: String,
}

impl Folder {
    fn key_file(&self) -> StoreResult<PathBuf> {
        Ok(self.root()?.join("profiles/seal.toml"))
    }

    pub(super) fn load_seal(&self) -> StoreResult<Seal> {
        let path = self.key_file()?;
        let text = disk::read_text(&path)?;
        let file: KeyFile = document::parse(&text, KEY_FILE_VERSION).with_path(&path)?;
        Seal::from_hex_key(&file.key).ok_or_else(|| {
            StoreError::new(path, Cause::damaged("a key must be 64 hexadecimal digits"))
        })
    }

    /// Like [`load_seal`](Self::load_seal), but first creates a random key if there is none yet.
    pub(super) fn load_or_create_seal(&self) -> StoreResult<Seal> {
        let path = self.key_file()?;
        if !path.exists() {
            let key = random_bytes::<KEY_LENGTH>().with_path(&path)?;
            let file = KeyFile { version: KEY_FILE_VERSION, key: hex::encode(key) };
            let text = document::to_toml(&file).with_path(&path)?;
            disk::create_if_missing(&path, text.as_bytes(), WriteMode::Private).with_path(&path)?;
        }
        // Always read the key from the file, because another process may have created it first.
        self.load_seal()
    }
}

impl Seal {
    fn from_hex_key(hex_key: &str) -> Option<Self> {
        let key = hex::decode(hex_key).ok()?;
        XChaCha20Poly1305::new_from_slice(&key).ok().map(Self)
    }

    /// Returns the text of a profile's file, with its secret fields sealed.
    pub fn profile_to_toml(&self, profile: &Profile) -> Result<String, Cause> {
        let mut file = Table::try_from(profile).map_err(Cause::damaged)?;
        let secrets = player_data_in(&mut file).map(take_secret_fields).unwrap_or_default();
        let sealed = self.encrypt(&secrets, &profile.id.to_string())?;
        file.insert("sealed".into(), sealed.into());
        document::to_toml(&file)
    }

    /// Encrypts `secrets`, and returns the nonce followed by the ciphertext, in hexadecimal.
    ///
    /// The profile's id is authenticated too, so that the result cannot be pasted into another
    /// profile.
    fn encrypt(&self, secrets: &Table, profile_id: &str) -> Result<String, Cause> {
        let nonce = random_bytes::<NONCE_LENGTH>()?;
        let plaintext = document::to_toml(secrets)?;
        let payload = Payload { msg: plaintext.as_bytes(), aad: profile_id.as_bytes() };
        let ciphertext = self.0.encrypt(&XNonce::from(nonce), payload).map_err(Cause::damaged)?;
        Ok(hex::encode(nonce) + &hex::encode(ciphertext))
    }

    /// Reverses [`encrypt`](Self::encrypt). Returns `None` if the text or the id has been changed.
    fn decrypt(&self, sealed: &str, profile_id: &str) -> Option<Table> {
        let bytes = hex::decode(sealed).ok()?;
        let (&nonce, ciphertext) = bytes.split_first_chunk::<NONCE_LENGTH>()?;
        let payload = Payload { msg: ciphertext, aad: profile_id.as_bytes() };
        let plaintext = self.0.decrypt(&XNonce::from(nonce), payload).ok()?;
        str::from_utf8(&plaintext).ok()?.parse().ok()
    }
}

/// Parses the text of a profile's file.
///
/// If the sealed fields cannot be decrypted, or there is no key, those fields get their default
/// values and the profile is marked as tampered with.
pub fn parse_profile(text: &str, seal: Option<&Seal>) -> Result<Profile, Cause> {
    let mut file: Table = document::parse(text, profile::VERSION)?;
    let secrets = unseal(&mut file, seal);
    let mut is_tampered = secrets.is_none();

    if let Some(player_data) = player_data_in(&mut file) {
        // Helo never writes secret fields in the open, so someone else added any that are there.
        let forged = take_secret_fields(player_data);
        is_tampered |= !forged.is_empty();
        player_data.extend(secrets.unwrap_or_default());
    }

    let profile: Profile =
        file.try_into().map_err(|error: toml::de::Error| Cause::damaged(error.message()))?;
    Ok(Profile { is_tampered, ..profile })
}

/// Removes the `sealed` string from a profile's file, and decrypts it if possible.
fn unseal(file: &mut Table, seal: Option<&Seal>) -> Option<Table> {
    let sealed = file.remove("sealed")?;
    let profile_id = file.get("id")?.as_str()?;
    seal?.decrypt(sealed.as_str()?, profile_id)
}

/// Returns the table in a profile's file that holds the [`PlayerData`](crate::store::PlayerData).
fn player_data_in(file: &mut Table) -> Option<&mut Table> {
    file.get_mut("holdings")?.as_table_mut()
}

/// Removes the fields that belong inside the seal, and returns them.
fn take_secret_fields(player_data: &mut Table) -> Table {
    let (readable, secret) = std::mem::take(player_data)
        .into_iter()
        .partition(|(field, _)| READABLE_FIELDS.contains(&field.as_str()));
    *player_data = readable;
    secret
}

/// Returns secure random bytes from the operating system.
fn random_bytes<const N: usize>() -> Result<[u8; N], Cause> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(Cause::damaged)?;
    Ok(bytes)
}
