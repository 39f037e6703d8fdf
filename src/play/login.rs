//! Logging in to a profile, with a password or automatically, and logging out.

use chrono::TimeDelta;

use super::account::ActiveProfile;
use super::{Account, PlayError, PlayResult, PlayerStore, password};
use crate::store::{Id, Name, Profile, StoreResult};

/// The wait after an address has used up its free login tries, in seconds.
const FIRST_WAIT_SECONDS: i64 = 2;

/// How many times further wrong passwords double that wait. The longest wait is 64 seconds.
const MAX_WAIT_DOUBLINGS: u32 = 5;

/// Proof that the player gave the right password for a profile. [`PlayerStore::log_in`] needs one.
#[derive(Clone)]
pub struct LoginProof(pub(super) Id);

/// The hash of a password. The password itself is never stored.
#[derive(Clone)]
pub struct HashedPassword(pub(super) String);

impl HashedPassword {
    /// Makes this the profile's password. That also unlinks all its ssh keys, because the change
    /// may be meant to lock somebody out.
    pub(super) fn set_on(&self, profile: &mut Profile) {
        profile.password_hash.clone_from(&self.0);
        profile.ssh_keys.clear();
    }
}

/// A way to log in without a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoLogin {
    /// This machine remembers a local player's profile.
    Machine,
    /// A remote player's ssh key is linked to their profile.
    SshKey,
}

impl PlayerStore {
    /// Hashes a new password. This is slow on purpose.
    pub fn hash_password(&self, password: &str) -> PlayResult<HashedPassword> {
        if password.is_empty() {
            return Err(PlayError::EmptyPassword);
        }
        let hash = self.shared_limits.hashing.with_permit(|| password::hash(password))?;
        Ok(HashedPassword(hash))
    }

    /// Checks a name and a password, without logging anyone in. This is slow on purpose.
    pub fn check_password(&self, name: &str, password: &str) -> PlayResult<LoginProof> {
        let profile = match name.parse() {
            Ok(name) => self.base_store.profile_named(&name)?,
            Err(_) => None,
        };

        // The wait is checked, and a failure is counted, inside the semaphore. Otherwise any number
        // of simultaneous guesses could pass the check before the first of them had failed.
        self.shared_limits.hashing.with_permit(|| {
            if let Some(wait) = self.time_until_next_try() {
                return Err(PlayError::TooManyLogins { seconds: wait.num_seconds() + 1 });
            }

            if let Some(profile) = profile {
                if password::verify(password, &profile.password_hash) {
                    return Ok(LoginProof(profile.id));
                }
            } else {
                // Hashing anyway makes a wrong name take as long as a wrong password.
                password::verify_against_nothing(password);
            }

            self.shared_limits.failed_logins.try_add(self.address(), self.now(), u32::MAX);
            self.log("gave a wrong name or password");
            Err(PlayError::WrongLogin)
        })
    }

    /// Returns how long the player's address must wait to try a password, or `None` if it need not.
    fn time_until_next_try(&self) -> Option<TimeDelta> {
        let failures = self.shared_limits.failed_logins.recent(self.address(), self.now())?;
        let doublings = failures.count.checked_sub(self.shared_limits.quotas.free_login_tries)?;
        let wait = TimeDelta::seconds(FIRST_WAIT_SECONDS << doublings.min(MAX_WAIT_DOUBLINGS));

        let remaining = failures.latest + wait - self.now();
        (remaining > TimeDelta::zero()).then_some(remaining)
    }

    /// Logs the player in. `is_remembered` turns automatic login on or off for the profile.
    pub fn log_in(&self, proof: LoginProof, is_remembered: bool) -> PlayResult<Account> {
        let LoginProof(id) = proof;
        self.set_active_profile(self.base_store.profile(id)?);
        self.warn_on_error(self.set_auto_login(id, is_remembered));
        self.account()
    }

    /// Logs in to the profile that this machine remembers, or that a remote player's ssh key is
    /// linked to. If there is none, the player stays a guest.
    pub fn try_auto_login(&self) {
        match self.auto_login_profile() {
            Ok(Some(profile)) => self.set_active_profile(profile),
            Ok(None) => {}
            Err(error) => self.add_warning(format!(
                "{error}; you could not be logged in, so you are a guest, and your coins and games \
                 will not reach your profile"
            )),
        }
    }

    /// Makes the player a guest again.
    ///
    /// A machine stops remembering the profile, because other people may use it. An ssh key is
    /// personal, so it stays linked.
    pub fn log_out(&self) -> PlayResult<Account> {
        let profile = self.player().profile.take();
        if let Some(profile) = profile
            && self.auto_login() == Some(AutoLogin::Machine)
        {
            self.warn_on_error(self.set_auto_login(profile.id, false));
        }
        self.account()
    }

    /// Finds a profile by name, without its password. This is only for the owner of the store.
    pub fn find_profile(&self, name: &Name) -> PlayResult<Id> {
        match self.base_store.profile_named(name)? {
            Some(profile) => Ok(profile.id),
            None => Err(PlayError::UnknownProfile(name.as_str().into())),
        }
    }

    /// Sets a profile's password, without the old one. This is only for the owner of the store.
    pub fn reset_password(&self, id: Id, password: &str) -> PlayResult<()> {
        let hashed = self.hash_password(password)?;
        Ok(self.base_store.update_profile(id, |profile| hashed.set_on(profile))?)
    }

    fn set_active_profile(&self, profile: Profile) {
        self.log(&format!("logged in as {}", profile.identity.name.as_str()));
        let mut player = self.player();
        player.profile = Some(ActiveProfile { id: profile.id, name: profile.identity.name });
        player.password_hash = profile.password_hash;
    }

    /// Returns the kind of automatic login that this player can use. A remote player who connected
    /// without an ssh key has none.
    pub(super) fn auto_login(&self) -> Option<AutoLogin> {
        match &self.remote {
            None => Some(AutoLogin::Machine),
            Some(remote) if remote.key.is_some() => Some(AutoLogin::SshKey),
            Some(_) => None,
        }
    }

    /// Reads the profile that this machine, or this remote player's ssh key, logs in to.
    fn auto_login_profile(&self) -> StoreResult<Option<Profile>> {
        let Some(remote) = &self.remote else { return self.base_store.remembered_profile() };
        match &remote.key {
            Some(key) => self.base_store.profile_with_key(key),
            None => Ok(None),
        }
    }

    /// Returns true if this machine, or this remote player's ssh key, logs in to the profile `id`.
    pub(super) fn logs_in_automatically(&self, id: Id) -> bool {
        matches!(self.auto_login_profile(), Ok(Some(profile)) if profile.id == id)
    }

    /// Turns automatic login on or off for the profile `id`.
    pub(super) fn set_auto_login(&self, id: Id, is_on: bool) -> StoreResult<()> {
        // Turning it off for this profile must not disturb the automatic login of another.
        if is_on == self.logs_in_automatically(id) {
            return Ok(());
        }

        let profile = is_on.then_some(id);
        let Some(remote) = &self.remote else { return self.base_store.remember_profile(profile) };
        match &remote.key {
            Some(key) => self.base_store.link_key(key, profile),
            None => Ok(()),
        }
    }
}
