//! Who is playing: a guest, whose holdings last as long as the program, or a profile.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::{AutoLogin, HashedPassword, LoginProof, PlayError, PlayResult, PlayerStore};
use crate::store::{Collection, Id, Identity, Name, PlayerData, Profile};

/// What premium costs: about ten good wins.
pub const PREMIUM_PRICE: u64 = 220;

/// How the name of a remote guest starts, and that of no profile does.
pub const GUEST_SIGN: char = '~';

/// The player, as screens show them.
#[derive(Clone, Debug)]
pub struct Account {
    /// The name that their games go by.
    pub name: Name,
    /// `None` for a guest.
    pub identity: Option<Identity>,
    pub data: PlayerData,
    /// Whether they may open and save files by path.
    pub has_files: bool,
    /// What could let them in without a password, and whether it does.
    pub auto_login: Option<AutoLogin>,
    pub is_remembered: bool,
    /// Whether the profile was changed by hand, so that this is its last good copy.
    pub is_changed: bool,
}

/// What the clerk knows of the player.
#[derive(Default)]
pub struct Player {
    pub profile: Option<(Id, Name)>,
    /// The profile's hash as it was when they logged in.
    pub password: String,
    pub guest: Guest,
    last_read: Option<Account>,
    /// The first try at a daily map, and whose it was, as last heard from the store.
    pub first_try: Option<((NaiveDate, Id), Id)>,
}

/// What a guest has done in this run, and takes along into a new profile.
#[derive(Default)]
pub struct Guest {
    pub data: PlayerData,
    pub files: BTreeSet<(&'static str, Collection, String)>,
    pub wins: Vec<Id>,
    pub days: BTreeSet<NaiveDate>,
}

impl PlayerStore {
    pub fn account(&self) -> PlayResult<Account> {
        let Some(id) = self.profile_id() else { return Ok(self.guest_account()) };
        let Profile { identity, data, is_changed, .. } = match self.base.profile(id) {
            Err(error) if error.is_not_found() => {
                self.tell("your profile has been deleted, so you are a guest now".into());
                return self.log_out();
            }
            Err(error) => {
                self.warn_on_error::<()>(Err(error.clone()));
                return Err(error.into());
            }
            Ok(profile) => profile,
        };
        self.player().profile = Some((id, identity.name.clone()));
        let is_remembered =
            self.recalled().is_ok_and(|it| it.is_some_and(|profile| profile.id == id));
        let account = Account {
            identity: Some(identity),
            data,
            is_remembered,
            is_changed,
            ..self.guest_account()
        };
        Ok(self.player().last_read.insert(account).clone())
    }

    /// The account as it is now. If the store cannot be read, it is the account as last read.
    pub fn latest_account(&self) -> Account {
        if let Ok(account) = self.account() {
            return account;
        }
        let last_read = self.player().last_read.clone();
        last_read.filter(|_| self.has_profile()).unwrap_or_else(|| self.guest_account())
    }

    /// Goes back to the last good copy of a profile that was changed by hand.
    pub fn restore_profile(&self) -> PlayResult<Account> {
        let aside = self.base.restore_profile(self.profile_id().ok_or(PlayError::NoProfile)?)?;
        self.note(aside.map(|place| format!("the changed profile is kept as {place}")));
        // Payments have been waiting for this.
        self.flush_outbox();
        self.account()
    }

    pub fn guest_account(&self) -> Account {
        let (data, has_files) = (self.player().guest.data.clone(), self.files().is_ok());
        Account {
            name: self.name(),
            identity: None,
            data,
            has_files,
            auto_login: self.auto_login(),
            is_remembered: false,
            is_changed: false,
        }
    }

    pub fn has_profile(&self) -> bool {
        self.profile_id().is_some()
    }

    /// Makes a profile of the guest, who takes along all that they have done in this run.
    pub fn create_profile(
        &self,
        id: Id,
        identity: Identity,
        secret: HashedPassword,
        is_remembered: bool,
    ) -> PlayResult<Account> {
        let (name, signups) = (check_name(&identity)?, &self.shared_limits.signups);
        if self.remote.is_some()
            && !signups.add(self.address(), self.now(), self.shared_limits.quotas.new_profiles)
        {
            return Err(PlayError::TooManyProfiles);
        }
        let profile = Profile::new(id, secret.0, identity, self.guest_account().data);
        self.base.create_profile(&profile).inspect_err(|_| signups.take_back(self.address()))?;
        self.log(&format!("created the profile {}", name.as_str()));

        let (Guest { files, wins, days, .. }, own) =
            (std::mem::take(&mut self.player().guest), self.base.for_profile(Some(id)));
        for game in &self.games {
            for collection in Collection::PERSONAL {
                let is_theirs = |name: &str| files.contains(&(game.name, collection, name.into()));
                for moved in self.base.move_games(collection, game.folder, &own, is_theirs) {
                    self.warn_on_error(moved);
                }
            }
        }
        days.into_iter().for_each(|day| _ = self.warn_on_error(own.add_day(day)));
        self.warn_on_error(self.base.sign_scores(id, &name, &wins));
        self.log_in(LoginProof(id), is_remembered)
    }

    /// Changes what differs between `before` and `after`, and so leaves another window's edits be.
    pub fn edit_profile(
        &self,
        before: &Identity,
        after: &Identity,
        secret: Option<HashedPassword>,
        is_remembered: bool,
    ) -> PlayResult<Account> {
        let id = self.own_profile()?;
        check_name(after)?;
        let edit = |profile: &mut Profile| {
            adopt(&mut profile.identity.name, &before.name, &after.name);
            adopt(&mut profile.identity.age, &before.age, &after.age);
            adopt(&mut profile.identity.picture, &before.picture, &after.picture);
            secret.iter().for_each(|secret| secret.apply(profile));
            Some(profile.identity.name.clone())
        };
        if let Some(name) = self.base.update_profile(id, edit)? {
            self.warn_on_error(self.base.sign_scores(id, &name, &[]));
        }
        secret.into_iter().for_each(|HashedPassword(hash)| self.player().password = hash);
        self.remember(id, is_remembered)?;
        self.account()
    }

    pub fn delete_profile(&self) -> PlayResult<Account> {
        let id = self.own_profile()?;
        self.warn_on_error(self.remember(id, false));
        self.base.delete_profile(id)?;
        self.log("deleted their profile");
        self.log_out()
    }

    /// The profile that the player may change. A new password takes that from all who had the old.
    fn own_profile(&self) -> PlayResult<Id> {
        let profile = self.base.profile(self.profile_id().ok_or(PlayError::NoProfile)?)?;
        let is_current = profile.password == self.player().password;
        is_current.then_some(profile.id).ok_or(PlayError::PasswordChanged)
    }

    /// Every profile that can be read. The others leave a notice.
    pub fn profiles(&self) -> PlayResult<Vec<(Identity, PlayerData)>> {
        let all = self.base.profiles()?.into_iter();
        let readable =
            all.filter_map(|read| read.map_err(|why| self.note(Some(why.to_string()))).ok());
        Ok(readable.map(|it| (it.identity, it.data)).collect())
    }

    /// Sets some preferences, and leaves the rest as they are.
    pub fn prefer(&self, values: &BTreeMap<String, String>) -> PlayResult<Account> {
        self.update_data(|data| data.prefer(values))?;
        self.account()
    }

    pub fn buy_premium(&self) -> PlayResult<Account> {
        let shortfall = self.update_data(|data| {
            if !data.premium && data.coins >= PREMIUM_PRICE {
                (data.coins, data.premium) = (data.coins - PREMIUM_PRICE, true);
            }
            (!data.premium).then(|| PREMIUM_PRICE - data.coins)
        })?;
        shortfall.map_or_else(|| self.account(), |coins| Err(PlayError::NotEnoughCoins(coins)))
    }

    pub fn update_data<T>(&self, change: impl Fn(&mut PlayerData) -> T) -> PlayResult<T> {
        match self.profile_id() {
            Some(id) => self
                .base
                .update_profile(id, |profile| change(&mut profile.data))
                .map_err(PlayError::from),
            None => Ok(change(&mut self.player().guest.data)),
        }
    }
}

fn check_name(Identity { name, .. }: &Identity) -> PlayResult<Name> {
    match name.as_str().starts_with(GUEST_SIGN) {
        true => Err(PlayError::NameOfGuest(GUEST_SIGN)),
        false => Ok(name.clone()),
    }
}

fn adopt<T: Clone + PartialEq>(stored: &mut T, before: &T, after: &T) {
    if before != after {
        stored.clone_from(after);
    }
}
