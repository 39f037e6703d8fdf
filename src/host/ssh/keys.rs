//! The server's own key, and the list of keys that may connect to a private server.

use std::path::{Path, PathBuf};

use anyhow::bail;
use rand::TryRng;
use rand::rngs::SysRng;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PublicKey};

use crate::store::Files;

/// The private key with which the server proves its identity to clients.
pub struct HostKey(PrivateKey);

impl HostKey {
    /// Reads the key at `path`. If there is no such file, it first writes a new Ed25519 key there.
    pub fn load_or_create(path: &Path) -> anyhow::Result<Self> {
        let mut seed = [0; 32];
        SysRng.try_fill_bytes(&mut seed)?;
        let new_key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
        let new_text = new_key.to_openssh(LineEnding::LF)?;

        let text = Files::default().read_or_create_secret(path, &new_text)?;
        match PrivateKey::from_openssh(text) {
            Ok(key) if !key.is_encrypted() => Ok(Self(key)),
            _ => bail!("{}: it is not an OpenSSH private key without a passphrase", path.display()),
        }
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

/// Returns a key's fingerprint as OpenSSH prints it: `SHA256:` and then the hash in Base64.
pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

/// The path of a file in the format of OpenSSH's `authorized_keys`. The file is read again for each
/// client, so changing it needs no restart.
#[derive(Clone)]
pub struct AuthorizedKeys(pub PathBuf);

/// The contents of an [`AuthorizedKeys`] file.
#[derive(Default)]
pub struct KeyList {
    /// The fingerprint of each key that may connect.
    pub fingerprints: Vec<String>,
    /// A warning for each line that was skipped.
    pub warnings: Vec<String>,
}

impl AuthorizedKeys {
    /// Reads the file.
    ///
    /// A line that starts with options, such as `from="..."`, is skipped. Options are restrictions,
    /// and this server would not enforce them.
    pub fn read(&self) -> anyhow::Result<KeyList> {
        let text = Files::default().read_text(&self.0)?;
        let mut list = KeyList::default();
        for (line_number, line) in (1_usize..).zip(text.lines()) {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }

            // The first two words are the key's type and its data. The rest is a comment.
            let words: Vec<_> = line.split_whitespace().take(2).collect();
            match PublicKey::from_openssh(&words.join(" ")) {
                Ok(key) => list.fingerprints.push(fingerprint(&key)),
                Err(_) => list.warnings.push(format!(
                    "{}: line {line_number}: skipped; it must be a public key with no options",
                    self.0.display()
                )),
            }
        }
        Ok(list)
    }
}
