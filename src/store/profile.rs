//! A player's profile: who they are, how they log in, and what they have earned.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Id, Name, PlayerData, Portrait};

/// The latest version of the format of a profile.
pub(super) const VERSION: i64 = 1;

/// A player's account.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub(super) version: i64,
    /// The id never changes, so a profile keeps its saves and scores when its name changes.
    pub id: Id,
    /// A number that rises with every change, so that the later of two copies can be recognized.
    /// It is the time of the change in microseconds, unless the clock has been set back.
    pub(super) revision: i64,
    /// An Argon2id hash of the password, including its salt and cost parameters.
    #[serde(rename = "password")]
    pub password_hash: String,
    /// The fingerprints of the ssh keys that can log in without the password.
    #[serde(rename = "keys")]
    pub ssh_keys: BTreeSet<String>,
    pub identity: Identity,
    #[serde(rename = "holdings")]
    pub data: PlayerData,
    /// True if the profile's file was changed outside Helo. This value then comes from the backup,
    /// if there is one, and the profile cannot be updated until it has been
    /// [restored](super::Store::restore_profile).
    #[serde(skip)]
    pub is_tampered: bool,
}

impl Profile {
    pub fn new(id: Id, password_hash: String, identity: Identity, data: PlayerData) -> Self {
        Self {
            version: VERSION,
            id,
            revision: 0,
            password_hash,
            ssh_keys: BTreeSet::new(),
            identity,
            data,
            is_tampered: false,
        }
    }

    /// Raises the revision. This must be done for every change.
    pub(super) fn bump_revision(&mut self) {
        let now = chrono::Utc::now().timestamp_micros();
        self.revision = self.revision.wrapping_add(1).max(now);
    }
}

/// The personal details that a player enters in the profile form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub name: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub age: Option<u8>,
    pub picture: Portrait,
}
