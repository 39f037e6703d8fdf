//! Who is playing: a guest, whose holdings last as long as the program, or a profile.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use chrono::TimeDelta;

use super::Clerk;
use crate::store::{Holdings, Id, Identity, Name, Profile, Shelf, Stamp};

/// What premium costs: about ten good wins.
pub const PREMIUM_PRICE: u64 = 220;
/// After so many wrong passwords in a row, each further one doubles a wait.
const FREE_TRIES: u32 = 3;
/// One message for both, so that it does not tell which names exist.
const WRONG: &str = "wrong name or password";

/// The player, as screens show them.
#[derive(Clone, Debug, Default)]
pub struct Account {
    /// `None` for a guest.
    pub identity: Option<Identity>,
    pub holdings: Holdings,
}

/// What the clerk knows of the player.
#[derive(Default)]
pub(super) struct Player {
    pub profile: Option<(Id, Name)>,
    pub guest: Guest,
    failures: u32,
    barred_until: Option<Stamp>,
}

/// What a guest has done in this run, and takes along into a new profile.
#[derive(Default)]
pub(super) struct Guest {
    pub holdings: Holdings,
    pub files: Vec<(Shelf, String)>,
    pub wins: Vec<Id>,
    pub days: Vec<chrono::NaiveDate>,
}

/// Proof that a password was right.
#[derive(Clone)]
pub struct Ticket(Id);

/// A password that has been hashed. The password itself is never kept.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    /// This takes tens of milliseconds and 19 MiB, on purpose.
    pub fn of(password: &str) -> Result<Self, String> {
        if password.is_empty() {
            return Err("a password cannot be empty".into());
        }
        let hash = Argon2::default().hash_password(password.as_bytes());
        hash.map(|hash| Self(hash.to_string())).map_err(|why| why.to_string())
    }
}

fn is_password(hash: &str, password: &str) -> bool {
    // A file could ask for more memory than the machine has.
    let is_affordable = |it: &PasswordHash| {
        argon2::Params::try_from(it).is_ok_and(|it| it.m_cost() <= 1 << 18 && it.t_cost() <= 16)
    };
    let hash = PasswordHash::new(hash).ok().filter(is_affordable);
    hash.is_some_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
}

fn plainly(why: impl ToString) -> String {
    why.to_string()
}

impl Clerk {
    pub fn account(&self) -> Result<Account, String> {
        let Some(id) = self.profile_id() else {
            return Ok(Account { identity: None, holdings: self.player().guest.holdings.clone() });
        };
        let Profile { identity, holdings, .. } = self.base.profile(id).map_err(plainly)?;
        self.player().profile = Some((id, identity.name.clone()));
        Ok(Account { identity: Some(identity), holdings })
    }

    pub fn has_profile(&self) -> bool {
        self.profile_id().is_some()
    }

    /// Logs in the profile that asked to be remembered, if there is one.
    pub fn recall(&self) {
        if let Some(Some(profile)) = self.carry_on(self.base.remembered()) {
            self.player().profile = Some((profile.id, profile.identity.name));
        }
    }

    /// Checks a password. It is slow, and changes nobody's login.
    pub fn check_password(&self, name: &str, password: &str) -> Result<Ticket, String> {
        let wait = self.player().barred_until.map(|until| until - self.now());
        if let Some(wait) = wait.filter(|&wait| wait > TimeDelta::zero()) {
            return Err(format!("too many wrong tries; wait {} s", wait.num_seconds() + 1));
        }
        let profile = name
            .parse()
            .ok()
            .map(|name| self.base.profile_named(&name))
            .transpose()
            .map_err(plainly)?;
        let ticket = match profile.flatten() {
            Some(profile) => is_password(&profile.password, password).then_some(Ticket(profile.id)),
            // Hashing all the same makes a wrong name take as long as a wrong password.
            None => Secret::of(password).ok().and(None),
        };
        let mut player = self.player();
        player.failures = if ticket.is_some() { 0 } else { player.failures + 1 };
        let doublings = player.failures.checked_sub(FREE_TRIES);
        player.barred_until = doublings.map(|it| self.now() + TimeDelta::seconds(2 << it.min(5)));
        ticket.ok_or(WRONG.into())
    }

    pub fn log_in(&self, Ticket(id): Ticket, is_remembered: bool) -> Result<Account, String> {
        let name = self.base.profile(id).map_err(plainly)?.identity.name;
        self.player().profile = Some((id, name));
        self.carry_on(if is_remembered { self.base.remember(id) } else { self.base.forget(id) });
        self.account()
    }

    pub fn log_out(&self) -> Result<Account, String> {
        let profile = self.player().profile.take();
        profile.map(|(id, _)| self.carry_on(self.base.forget(id)));
        self.account()
    }

    /// Makes a profile of the guest, who takes along all that they have done in this run.
    pub fn create_profile(
        &self,
        id: Id,
        identity: Identity,
        secret: Secret,
        is_remembered: bool,
    ) -> Result<Account, String> {
        let (name, holdings) = (identity.name.clone(), self.player().guest.holdings.clone());
        self.base.create_profile(id, secret.0, identity, holdings).map_err(plainly)?;

        let (Guest { files, wins, days, .. }, own) =
            (std::mem::take(&mut self.player().guest), self.base.of(Some(id)));
        for (shelf, file) in files {
            self.carry_on(self.base.hand_over(shelf, &file, &own));
        }
        days.into_iter().for_each(|day| _ = self.carry_on(own.add_day(day)));
        self.carry_on(self.base.sign_scores(id, &name, &wins));
        self.log_in(Ticket(id), is_remembered)
    }

    /// Changes what differs between `before` and `after`, and so leaves another window's edits be.
    pub fn edit_profile(
        &self,
        before: &Identity,
        after: Identity,
        secret: Option<Secret>,
    ) -> Result<Account, String> {
        let id = self.profile_id().ok_or("a guest has no profile")?;
        let edit = |Profile { identity, password, .. }: &mut Profile| {
            adopt(&mut identity.name, &before.name, after.name);
            adopt(&mut identity.age, &before.age, after.age);
            adopt(&mut identity.picture, &before.picture, after.picture);
            secret.into_iter().for_each(|Secret(hash)| *password = hash);
            identity.name.clone()
        };
        let name = self.base.update_profile(id, edit).map_err(plainly)?;
        self.carry_on(self.base.sign_scores(id, &name, &[]));
        self.account()
    }

    pub fn delete_profile(&self) -> Result<Account, String> {
        let id = self.profile_id().ok_or("a guest has no profile")?;
        self.carry_on(self.base.forget(id));
        self.base.delete_profile(id).map_err(plainly)?;
        self.log_out()
    }

    /// Every profile, or why it cannot be read.
    pub fn profiles(&self) -> Vec<Result<Account, String>> {
        let account =
            |Profile { identity, holdings, .. }| Account { identity: Some(identity), holdings };
        self.base.profiles().into_iter().map(|read| read.map(account).map_err(plainly)).collect()
    }

    /// Sets a password without the old one. It is for whoever owns the files.
    pub fn reset_password(
        &self,
        name: &Name,
        secret: impl FnOnce() -> Result<Secret, String>,
    ) -> Result<(), String> {
        let profile = self.base.profile_named(name).map_err(plainly)?;
        let id = profile.ok_or_else(|| format!("there is no profile named {}", name.as_str()))?.id;
        let Secret(hash) = secret()?;
        self.base.update_profile(id, |profile| profile.password = hash).map_err(plainly)
    }

    /// Sets some preferences, and leaves the rest as they are.
    pub fn prefer(
        &self,
        values: std::collections::BTreeMap<String, String>,
    ) -> Result<Account, String> {
        self.update_holdings(|holdings| holdings.preferences.extend(values))?;
        self.account()
    }

    pub fn buy_premium(&self) -> Result<Account, String> {
        let buy = |holdings: &mut Holdings| match holdings.coins.checked_sub(PREMIUM_PRICE) {
            _ if holdings.premium => Ok(()),
            Some(rest) => {
                (holdings.coins, holdings.premium) = (rest, true);
                Ok(())
            }
            None => Err(format!("you need {} more coins", PREMIUM_PRICE - holdings.coins)),
        };
        self.update_holdings(buy)??;
        self.account()
    }

    fn update_holdings<T>(&self, change: impl FnOnce(&mut Holdings) -> T) -> Result<T, String> {
        match self.profile_id() {
            Some(id) => self
                .base
                .update_profile(id, |profile| change(&mut profile.holdings))
                .map_err(plainly),
            None => Ok(change(&mut self.player().guest.holdings)),
        }
    }
}

fn adopt<T: PartialEq>(stored: &mut T, before: &T, after: T) {
    if *before != after {
        *stored = after;
    }
}
