//! Passwords, and the ways to get into a profile with or without one.

use chrono::TimeDelta;

use super::password::{hash, is_right};
use super::{Account, PlayError, PlayResult, PlayerStore};
use crate::store::{Id, Name, Profile, StoreResult};

/// Proof that a password was right.
#[derive(Clone)]
pub struct LoginProof(pub(super) Id);

/// A password that has been hashed. The password itself is never kept.
#[derive(Clone)]
pub struct HashedPassword(pub(super) String);

/// What can stand in for a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoLogin {
    Machine,
    SshKey,
}

impl PlayerStore {
    /// Hashes a new password, which is slow.
    pub fn hash_password(&self, password: &str) -> PlayResult<HashedPassword> {
        if password.is_empty() {
            return Err(PlayError::EmptyPassword);
        }
        self.shared_limits
            .hashing
            .pass(|| hash(password))
            .map(HashedPassword)
            .map_err(PlayError::from)
    }

    /// Checks a password. It is slow, and changes nobody's login.
    pub fn check_password(&self, name: &str, password: &str) -> PlayResult<LoginProof> {
        let named = name.parse().ok().map(|name| self.base.profile_named(&name));
        let profile = named.transpose()?.flatten();
        // The wait is looked at and a failure counted inside, so that no crowd of guesses gets by.
        self.shared_limits.hashing.pass(|| {
            if let Some(wait) = self.wait_for_next_try() {
                return Err(PlayError::TooManyLogins { seconds: wait.num_seconds() + 1 });
            }
            let ticket = match profile {
                Some(profile) => {
                    is_right(password, &profile.password).then_some(LoginProof(profile.id))
                }
                // Hashing all the same makes a wrong name take as long as a wrong password.
                None => hash(password).ok().and(None),
            };
            ticket.ok_or_else(|| {
                self.shared_limits.failures.add(self.address(), self.now(), u32::MAX);
                self.log("gave a wrong name or password");
                PlayError::WrongLogin
            })
        })
    }

    fn wait_for_next_try(&self) -> Option<TimeDelta> {
        let (failures, last) = self.shared_limits.failures.of(self.address(), self.now())?;
        let doublings = failures.checked_sub(self.shared_limits.quotas.login_tries)?;
        Some(last + TimeDelta::seconds(2 << doublings.min(5)) - self.now())
            .filter(|&wait| wait > TimeDelta::zero())
    }

    pub fn log_in(&self, LoginProof(id): LoginProof, is_remembered: bool) -> PlayResult<Account> {
        self.admit(self.base.profile(id)?);
        self.warn_on_error(self.remember(id, is_remembered));
        self.account()
    }

    /// Logs in the profile that this machine remembers, or that the visitor's key is linked to.
    pub fn recall(&self) {
        if let Some(Some(profile)) = self.warn_on_error(self.recalled()) {
            self.admit(profile);
        }
    }

    /// A machine forgets who has logged out, since others may use it. A key stays linked.
    pub fn log_out(&self) -> PlayResult<Account> {
        let profile =
            self.player().profile.take().filter(|_| self.auto_login() == Some(AutoLogin::Machine));
        profile.map(|(id, _)| self.warn_on_error(self.remember(id, false)));
        self.account()
    }

    /// Finds a profile without its password. This is for whoever owns the store.
    pub fn find_profile(&self, name: &Name) -> PlayResult<Id> {
        match self.base.profile_named(name)? {
            Some(profile) => Ok(profile.id),
            None => Err(PlayError::UnknownProfile(name.as_str().into())),
        }
    }

    /// Sets a password without the old one. This is for whoever owns the store.
    pub fn reset_password(&self, id: Id, password: &str) -> PlayResult<()> {
        let hashed = self.hash_password(password)?;
        Ok(self.base.update_profile(id, |profile| hashed.apply(profile))?)
    }

    fn admit(&self, profile: Profile) {
        self.log(&format!("logged in as {}", profile.identity.name.as_str()));
        let mut player = self.player();
        (player.profile, player.password) =
            (Some((profile.id, profile.identity.name)), profile.password);
    }

    pub(super) fn auto_login(&self) -> Option<AutoLogin> {
        self.remote
            .as_ref()
            .map_or(Some(AutoLogin::Machine), |it| it.key.as_ref().map(|_| AutoLogin::SshKey))
    }

    pub(super) fn recalled(&self) -> StoreResult<Option<Profile>> {
        match &self.remote {
            None => self.base.remembered(),
            Some(remote) => {
                remote.key.as_ref().map_or(Ok(None), |key| self.base.profile_with_key(key))
            }
        }
    }

    /// Has the token open `id`, or stop doing so.
    pub(super) fn remember(&self, id: Id, is_wanted: bool) -> StoreResult<()> {
        if is_wanted == self.recalled().is_ok_and(|it| it.is_some_and(|profile| profile.id == id)) {
            return Ok(());
        }
        let holder = is_wanted.then_some(id);
        match &self.remote {
            None => self.base.remember(holder),
            Some(remote) => {
                remote.key.as_ref().map_or(Ok(()), |key| self.base.link_key(key, holder))
            }
        }
    }
}

impl HashedPassword {
    /// A new password unlinks every key, as it may be meant to shut somebody out.
    pub(super) fn apply(&self, profile: &mut Profile) {
        profile.password.clone_from(&self.0);
        profile.keys.clear();
    }
}
