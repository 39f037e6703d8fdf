//! The [`Store`]'s methods for finding, changing and paying profiles.

use super::backend::ProfileKey;
use super::error::none_if_not_found;
use super::{AddRewards, Id, Name, Payment, PlayerData, Profile, Store, StoreError, StoreResult};

/// When a profile holds this many receipts, the older ones are moved to its archive.
const MAX_RECEIPTS: usize = 64;
/// The number of receipts that stay in the profile when the others are archived.
const RECEIPTS_KEPT: usize = MAX_RECEIPTS / 2;

impl Store {
    pub fn profile(&self, id: Id) -> StoreResult<Profile> {
        self.redact_paths(self.backend.profile(id))
    }

    /// Finds a profile by name, ignoring case.
    pub fn profile_named(&self, name: &Name) -> StoreResult<Option<Profile>> {
        self.redact_paths(self.backend.find_profile(ProfileKey::Name(&name.folded())))
    }

    /// Finds the profile that is linked to the ssh key with this fingerprint.
    pub fn profile_with_key(&self, fingerprint: &str) -> StoreResult<Option<Profile>> {
        self.redact_paths(self.backend.find_profile(ProfileKey::SshKey(fingerprint)))
    }

    /// Reads every profile. The list has an error in place of each one that cannot be read.
    pub fn profiles(&self) -> StoreResult<Vec<StoreResult<Profile>>> {
        let mut profiles = Vec::new();
        for id in self.redact_paths(self.backend.profile_ids())? {
            match self.profile(id) {
                // The profile may have been deleted since the ids were listed.
                Err(error) if error.is_not_found() => {}
                result => profiles.push(result),
            }
        }
        Ok(profiles)
    }

    /// Stores a new profile. Fails if its name is taken.
    pub fn create_profile(&self, profile: &Profile) -> StoreResult<()> {
        self.redact_paths(self.backend.create_profile(profile))
    }

    /// Reads, changes and writes a profile as one atomic step, so that no change is lost when the
    /// player has two windows open. Returns whatever `edit` returns.
    ///
    /// If another writer gets in first, `edit` may be called again on the newer profile.
    pub fn update_profile<T>(
        &self,
        id: Id,
        mut edit: impl FnMut(&mut Profile) -> T,
    ) -> StoreResult<T> {
        self.try_update_profile(id, |profile| Ok(edit(profile)))
    }

    /// Like [`update_profile`](Self::update_profile), but if `edit` fails, nothing is written.
    fn try_update_profile<T>(
        &self,
        id: Id,
        mut edit: impl FnMut(&mut Profile) -> StoreResult<T>,
    ) -> StoreResult<T> {
        let mut output = None;
        self.redact_paths(self.backend.update_profile(id, &mut |profile| {
            profile.bump_revision();
            output = Some(edit(profile)?);
            Ok(())
        }))?;
        Ok(output.expect("an update that succeeds has called its edit"))
    }

    /// Pays a profile for a finished game, and returns the number of coins earned. A game that has
    /// been paid for before earns nothing, however long ago that was.
    pub fn pay(&self, id: Id, payment: &Payment, add_rewards: AddRewards) -> StoreResult<u64> {
        self.try_update_profile(id, |profile| {
            let data = &mut profile.data;
            let is_already_paid = data.receipts.contains(&payment.id)
                || self.backend.has_archived_receipt(id, payment.id)?;
            self.archive_old_receipts(id, data);

            if is_already_paid {
                data.update_best_score(payment);
                return Ok(0);
            }
            data.pay(payment, add_rewards).map_err(|cause| StoreError::new("the profile", cause))
        })
    }

    /// If a profile has too many receipts, moves the older ones to its archive. If the archive
    /// cannot be written, they stay in the profile until the next payment.
    fn archive_old_receipts(&self, id: Id, data: &mut PlayerData) {
        if data.receipts.len() < MAX_RECEIPTS {
            return;
        }
        let old_count = data.receipts.len() - RECEIPTS_KEPT;
        if self.backend.archive_receipts(id, &data.receipts[..old_count]).is_ok() {
            data.receipts.drain(..old_count);
        }
    }

    /// If a profile was changed outside Helo, replaces it with its backup, and returns the path
    /// where the changed version was kept.
    pub fn restore_profile(&self, id: Id) -> StoreResult<Option<String>> {
        self.redact_paths(self.backend.restore_profile(id))
    }

    /// Deletes a profile with all its saves and replays. Its rows stay in the score table.
    pub fn delete_profile(&self, id: Id) -> StoreResult<()> {
        self.redact_paths(self.backend.delete_profile(id))
    }

    /// Lets the ssh key with this fingerprint log in to `new_owner`, and to no other profile. With
    /// `None`, the key is just unlinked.
    pub fn link_key(&self, fingerprint: &str, new_owner: Option<Id>) -> StoreResult<()> {
        let old_owner = self.profile_with_key(fingerprint)?.map(|profile| profile.id);
        if old_owner == new_owner {
            return Ok(());
        }
        if let Some(id) = old_owner {
            self.update_profile(id, |profile| profile.ssh_keys.remove(fingerprint))?;
        }
        if let Some(id) = new_owner {
            self.update_profile(id, |profile| profile.ssh_keys.insert(fingerprint.into()))?;
        }
        Ok(())
    }

    /// Returns the profile that is logged in automatically on this machine, if there is one.
    pub fn remembered_profile(&self) -> StoreResult<Option<Profile>> {
        match self.local_folder.remembered_id()? {
            Some(id) => none_if_not_found(self.profile(id)),
            None => Ok(None),
        }
    }

    /// Sets or clears the profile that is logged in automatically on this machine.
    pub fn remember_profile(&self, id: Option<Id>) -> StoreResult<()> {
        self.local_folder.set_remembered_id(id)
    }
}
