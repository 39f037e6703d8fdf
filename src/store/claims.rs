//! Claims, which decide between windows that want the same game.
//!
//! A claim says that one session has taken something, such as a kept game. It is written once and
//! never changed, so the first session to ask wins, and no lock is needed on any backend.

use serde::{Deserialize, Serialize};

use super::collection::CollectionKey;
use super::error::none_if_not_found;
use super::{Cause, Id, Store, StoreError, StoreResult, document};

/// The latest version of the file format.
const VERSION: i64 = 1;

/// A player's latest claims are kept, and at least this many of them.
const CLAIMS_KEPT: usize = 500;
/// Old claims are removed only when this many have built up, because finding the oldest is slow.
const PRUNE_BATCH: usize = 100;

/// The layout of the file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ClaimFile {
    version: i64,
    session: Id,
}

impl Store {
    /// Claims `name` for `session`, unless it has been claimed before. Returns the session that
    /// holds the claim afterwards.
    pub fn claim(&self, name: &str, session: Id) -> StoreResult<Id> {
        let key = CollectionKey::claims(self.profile);
        let text = document::to_toml(&ClaimFile { version: VERSION, session })
            .map_err(|cause| StoreError::new(name, cause))?;
        self.redact_paths(self.personal_storage().write_if_missing(key, name, &text))?;

        let claimant = self.claimant(name)?;
        // An old claim that stays behind does no harm.
        _ = self.remove_old_claims();
        Ok(claimant.unwrap_or(session))
    }

    /// Returns the session that has claimed `name`, if there is one.
    pub fn claimant(&self, name: &str) -> StoreResult<Option<Id>> {
        let key = CollectionKey::claims(self.profile);
        let read = self.redact_paths(self.personal_storage().read(key, name));
        let Some(text) = none_if_not_found(read)? else { return Ok(None) };
        match document::parse::<ClaimFile>(&text, VERSION) {
            Ok(file) => Ok(Some(file.session)),
            // A power cut can leave the file empty, which must not make a game unplayable.
            Err(Cause::Damaged(_)) => Ok(None),
            Err(cause) => Err(StoreError::new(name, cause)),
        }
    }

    fn remove_old_claims(&self) -> StoreResult<()> {
        let key = CollectionKey::claims(self.profile);
        let storage = self.personal_storage();
        if storage.names(key)?.len() >= CLAIMS_KEPT + PRUNE_BATCH {
            for name in storage.names_by_age(key)?.iter().skip(CLAIMS_KEPT) {
                storage.remove(key, name)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_claims_are_kept() {
        let store = Store::new(None, None).for_remote_player();
        for number in 0..600 {
            store.claim(&number.to_string(), Id(number)).unwrap();
        }
        assert_eq!(store.claimant("99").unwrap(), None);
        assert_eq!(store.claimant("100").unwrap(), Some(Id(100)));
    }
}
