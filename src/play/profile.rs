//! Creating, editing, restoring, deleting and listing profiles.

use std::mem;

use super::account::{GUEST_PREFIX, GuestFile};
use super::{Account, HashedPassword, LoginProof, PlayError, PlayResult, PlayerStore};
use crate::store::{Collection, Id, Identity, Name, PlayerData, Profile};

impl PlayerStore {
    /// Creates a profile for the guest, and logs them in to it. Everything that they have earned
    /// and stored during this run moves into the profile.
    pub fn create_profile(
        &self,
        id: Id,
        identity: Identity,
        password: HashedPassword,
        is_remembered: bool,
    ) -> PlayResult<Account> {
        check_profile_name(&identity.name)?;
        let name = identity.name.clone();

        let signups = &self.shared_limits.signups;
        let max_signups = self.shared_limits.quotas.max_new_profiles;
        if self.remote.is_some() && !signups.try_add(self.address(), self.now(), max_signups) {
            return Err(PlayError::TooManyProfiles);
        }

        let profile = Profile::new(id, password.0, identity, self.guest_account().data);
        if let Err(error) = self.base_store.create_profile(&profile) {
            // A failed attempt, such as one with a name that is taken, does not use up the quota.
            signups.remove_one(self.address());
            return Err(error.into());
        }
        self.log(&format!("created the profile {}", name.as_str()));

        self.move_guest_into_profile(id, &name);
        self.log_in(LoginProof(id), is_remembered)
    }

    /// Gives the guest's stored games, daily streak and scores to a new profile.
    fn move_guest_into_profile(&self, id: Id, name: &Name) {
        let guest = mem::take(&mut self.player().guest);
        let profile_store = self.base_store.for_profile(Some(id));

        for game in &self.games {
            for collection in Collection::PERSONAL {
                // Local guests share their folders, so only the files from this run are moved.
                let is_theirs = |file_name: &str| {
                    guest.files.contains(&GuestFile::new(game.name, collection, file_name))
                };
                let moves =
                    self.base_store.move_games(collection, game.folder, &profile_store, is_theirs);
                for result in moves {
                    self.warn_on_error(result);
                }
            }
        }
        for &day in &guest.days_won {
            self.warn_on_error(profile_store.add_daily_win(day));
        }
        self.warn_on_error(self.base_store.assign_scores(id, name, &guest.ranked_games));
    }

    /// Edits the player's profile.
    ///
    /// Only the fields that differ between `before` and `after` are written, so that edits which
    /// another window has made to other fields survive.
    pub fn edit_profile(
        &self,
        before: &Identity,
        after: &Identity,
        new_password: Option<HashedPassword>,
        is_remembered: bool,
    ) -> PlayResult<Account> {
        let id = self.editable_profile()?;
        if after.name != before.name {
            check_profile_name(&after.name)?;
        }

        let name = self.base_store.update_profile(id, |profile| {
            set_if_changed(&mut profile.identity.name, &before.name, &after.name);
            set_if_changed(&mut profile.identity.age, &before.age, &after.age);
            set_if_changed(&mut profile.identity.picture, &before.picture, &after.picture);
            if let Some(password) = &new_password {
                password.set_on(profile);
            }
            profile.identity.name.clone()
        })?;
        // The profile's rows in the score table follow a change of name.
        self.warn_on_error(self.base_store.assign_scores(id, &name, &[]));

        if let Some(HashedPassword(hash)) = new_password {
            self.player().password_hash = hash;
        }
        self.set_auto_login(id, is_remembered)?;
        self.account()
    }

    /// Replaces a profile that was edited by hand with its last good copy.
    pub fn restore_profile(&self) -> PlayResult<Account> {
        let id = self.profile_id().ok_or(PlayError::NoProfile)?;
        let backup = self.base_store.restore_profile(id)?;
        self.report_damage(
            backup.map(|location| format!("the changed profile is kept as {location}")),
        );
        // An edited profile cannot be paid, so its payments have been waiting in the outbox.
        self.flush_outbox();
        self.account()
    }

    /// Deletes the player's profile. They continue as a guest.
    pub fn delete_profile(&self) -> PlayResult<Account> {
        let id = self.editable_profile()?;
        self.warn_on_error(self.set_auto_login(id, false));
        self.base_store.delete_profile(id)?;
        self.log("deleted their profile");
        self.log_out()
    }

    /// Returns the id of the player's profile, if they may still edit or delete it. A change of
    /// password takes that right from everyone who logged in before the change.
    fn editable_profile(&self) -> PlayResult<Id> {
        let id = self.profile_id().ok_or(PlayError::NoProfile)?;
        let profile = self.base_store.profile(id)?;
        if profile.password_hash != self.player().password_hash {
            return Err(PlayError::PasswordChanged);
        }
        Ok(profile.id)
    }

    /// Lists every profile that can be read. The others are reported as damaged.
    pub fn profiles(&self) -> PlayResult<Vec<(Identity, PlayerData)>> {
        let mut readable = Vec::new();
        for result in self.base_store.profiles()? {
            match result {
                Ok(profile) => readable.push((profile.identity, profile.data)),
                Err(error) => self.report_damage(Some(error.to_string())),
            }
        }
        Ok(readable)
    }
}

/// Fails if `name` could pass for the name of a remote guest, or of another profile.
fn check_profile_name(name: &Name) -> PlayResult<()> {
    if name.as_str().starts_with(GUEST_PREFIX) {
        return Err(PlayError::NameHasGuestPrefix(GUEST_PREFIX));
    }
    if name.has_hidden_padding() {
        return Err(PlayError::NameHasHiddenPadding);
    }
    Ok(())
}

/// Sets `stored` to `after`, but only if that differs from `before`.
fn set_if_changed<T: Clone + PartialEq>(stored: &mut T, before: &T, after: &T) {
    if before != after {
        stored.clone_from(after);
    }
}
