//! Finding, changing and paying profiles, in any vault.

use super::backend::ProfileKey;
use super::profile::folded;
use super::{AddRewards, Id, Name, Payment, Profile, Store, StoreError, StoreResult};

/// At so many receipts in a profile, the older half moves out to the archive.
const RECEIPTS: usize = 64;

impl Store {
    pub fn profile(&self, id: Id) -> StoreResult<Profile> {
        self.redact_paths(self.backend.profile(id))
    }

    pub fn profile_named(&self, name: &Name) -> StoreResult<Option<Profile>> {
        self.redact_paths(self.backend.find(ProfileKey::Name(&folded(name))))
    }

    /// The profile that has linked the ssh key with this fingerprint.
    pub fn profile_with_key(&self, key: &str) -> StoreResult<Option<Profile>> {
        self.redact_paths(self.backend.find(ProfileKey::Key(key)))
    }

    /// Every profile, or why it cannot be read.
    pub fn profiles(&self) -> StoreResult<Vec<StoreResult<Profile>>> {
        let all = self.redact_paths(self.backend.ids())?.into_iter().map(|id| self.profile(id));
        Ok(all.filter(|read| !read.as_ref().is_err_and(StoreError::is_not_found)).collect())
    }

    pub fn create_profile(&self, profile: &Profile) -> StoreResult<()> {
        self.redact_paths(self.backend.create(profile))
    }

    /// Reads, changes and writes a profile as one step, so that two windows lose no change.
    /// `change` may be called again, if another got in first.
    pub fn update_profile<T>(
        &self,
        id: Id,
        mut change: impl FnMut(&mut Profile) -> T,
    ) -> StoreResult<T> {
        self.try_update(id, |profile| Ok(change(profile)))
    }

    fn try_update<T>(
        &self,
        id: Id,
        mut change: impl FnMut(&mut Profile) -> StoreResult<T>,
    ) -> StoreResult<T> {
        let mut answer = None;
        self.redact_paths(self.backend.update(id, &mut |profile| {
            profile.revise();
            change(profile).map(|it| answer = Some(it))
        }))?;
        Ok(answer.expect("an update that succeeds has called its edit"))
    }

    /// Pays for a game unless that has been done, and returns the coins that it brought.
    pub fn pay(&self, id: Id, payment: &Payment, add_rewards: AddRewards) -> StoreResult<u64> {
        self.try_update(id, |Profile { data, .. }| {
            let is_paid =
                data.receipts.contains(&payment.id) || self.backend.is_archived(id, payment.id)?;
            let old = data.receipts.len().saturating_sub(RECEIPTS / 2);
            if data.receipts.len() >= RECEIPTS
                && self.backend.archive(id, &data.receipts[..old]).is_ok()
            {
                data.receipts.drain(..old);
            }
            data.pay_unless(is_paid, payment, add_rewards)
                .map_err(|cause| StoreError::new("the profile", cause))
        })
    }

    /// Goes back to the last good copy of a profile, and returns where the changed one is kept.
    pub fn restore_profile(&self, id: Id) -> StoreResult<Option<String>> {
        self.redact_paths(self.backend.restore(id))
    }

    /// Deletes a profile with all its saves and replays. Its rows stay in the score table.
    pub fn delete_profile(&self, id: Id) -> StoreResult<()> {
        self.redact_paths(self.backend.delete(id))
    }

    /// Lets an ssh key log in as `id`, and as no other profile. With `None` it logs in as nobody.
    pub fn link_key(&self, key: &str, id: Option<Id>) -> StoreResult<()> {
        let holder = self.profile_with_key(key)?.map(|profile| profile.id);
        if holder == id {
            return Ok(());
        }
        holder.map_or(Ok(()), |id| self.update_profile(id, |it| _ = it.keys.remove(key)))?;
        id.map_or(Ok(()), |id| self.update_profile(id, |it| _ = it.keys.insert(key.into())))
    }

    /// The profile that this machine logs in without asking.
    pub fn remembered(&self) -> StoreResult<Option<Profile>> {
        match self.local.remembered()?.map(|id| self.profile(id)) {
            Some(Err(error)) if error.is_not_found() => Ok(None),
            found => found.transpose(),
        }
    }

    pub fn remember(&self, id: Option<Id>) -> StoreResult<()> {
        self.local.remember(id)
    }
}
