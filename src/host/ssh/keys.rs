//! The server's own key, and the keys that a private arcade lets in.

use std::path::{Path, PathBuf};

use anyhow::Context;
use rand::TryRng;
use rand::rngs::SysRng;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PublicKey};

use crate::store::Files;

pub struct HostKey(PrivateKey);

impl HostKey {
    /// Reads the key at `path`, or makes one there.
    pub fn at(path: &Path) -> anyhow::Result<Self> {
        let mut seed = [0; 32];
        SysRng.try_fill_bytes(&mut seed)?;
        let new = PrivateKey::from(Ed25519Keypair::from_seed(&seed)).to_openssh(LineEnding::LF)?;
        let text = Files::default().read_or_make_secret(path, &new)?;
        let key = PrivateKey::from_openssh(text).ok().filter(|key| !key.is_encrypted());
        key.map(Self).with_context(|| {
            format!("{}: it is not an OpenSSH private key without a passphrase", path.display())
        })
    }

    pub fn fingerprint(&self) -> String {
        fingerprint(self.0.public_key())
    }
}

impl From<HostKey> for PrivateKey {
    fn from(key: HostKey) -> Self {
        key.0
    }
}

pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

/// A file in the format of `authorized_keys`. It is read afresh for each caller.
#[derive(Clone)]
pub struct AuthorizedKeys(pub PathBuf);

impl AuthorizedKeys {
    /// The fingerprint of each key, or why a line gives none.
    ///
    /// A line with options is refused, because they are restrictions that would not be enforced.
    pub fn read(&self) -> anyhow::Result<Vec<Result<String, String>>> {
        let text = Files::default().read_text(&self.0)?;
        let lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let key = |(number, line): (usize, &str)| {
            let words: Vec<_> = line.split_whitespace().take(2).collect();
            PublicKey::from_openssh(&words.join(" ")).map(|key| fingerprint(&key)).map_err(|_| {
                format!(
                    "{}: line {number}: it is not a public key without options",
                    self.0.display()
                )
            })
        };
        Ok(lines.map(key).collect())
    }
}
