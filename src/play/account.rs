//! Who is playing, and what they own.
//!
//! A player is either a guest or logged in to a profile. A profile's coins and preferences are
//! stored, while a guest's last only until the program ends.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::practice::FirstTry;
use super::{AutoLogin, GameInfo, PlayError, PlayResult, PlayerStore};
use crate::store::{Collection, Id, Identity, Name, PlayerData, Score};

/// The price of premium, in coins. It takes about ten good wins to earn.
pub const PREMIUM_PRICE: u64 = 220;

/// The first character of every remote guest's name. A profile's name may not start with it.
pub(super) const GUEST_PREFIX: char = '~';

/// A copy of what the screens need to know about the player.
#[derive(Clone, Debug)]
pub struct Account {
    /// The name that is put on their saves and scores.
    pub name: Name,
    /// The id of their profile. It and `identity` are `None` for a guest.
    pub profile: Option<Id>,
    pub identity: Option<Identity>,
    pub data: PlayerData,
    /// True if they may open and save files by path.
    pub has_file_access: bool,
    /// The way of logging in without a password that is available to them, if there is one.
    pub auto_login: Option<AutoLogin>,
    /// True if automatic login is turned on for their profile.
    pub is_remembered: bool,
    /// True if the profile's file was edited by hand. This account then shows the last good copy.
    pub was_edited_by_hand: bool,
}

impl Account {
    /// Returns true if the player is connected to a server, and not at this machine.
    pub fn is_remote(&self) -> bool {
        !self.has_file_access
    }
}

/// What a [`PlayerStore`] holds in memory about its player.
#[derive(Default)]
pub(super) struct Player {
    /// `None` for a guest.
    pub profile: Option<ActiveProfile>,
    /// The profile's password hash at the time of login. It reveals a later change of password.
    pub password_hash: String,
    pub guest: Guest,
    /// The account as it was last read, for use while the store cannot be read.
    last_account: Option<Account>,
    /// The store's latest answer about a first try, so that not every autosave has to ask.
    pub first_try: Option<FirstTry>,
}

/// The profile that is logged in.
pub(super) struct ActiveProfile {
    pub id: Id,
    pub name: Name,
}

/// What a guest has done during this run. If they create a profile, all of it moves there.
#[derive(Default)]
pub(super) struct Guest {
    pub data: PlayerData,
    pub files: BTreeSet<GuestFile>,
    /// The ids of their games that had a score for the table.
    pub ranked_games: Vec<Id>,
    /// The days on which they won the daily map.
    pub days_won: BTreeSet<NaiveDate>,
}

impl Guest {
    /// Remembers that a score for the table is this guest's.
    pub fn add_score<G: GameInfo>(&mut self, score: &Score) {
        self.ranked_games.push(score.id);
        if let Some(day) = score.daily
            && G::scoring().has_daily_streak
        {
            self.days_won.insert(day);
        }
    }
}

/// Identifies a save, autosave, replay or ghost that a guest has stored.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GuestFile {
    game: &'static str,
    collection: Collection,
    name: String,
}

impl GuestFile {
    pub fn new(game: &'static str, collection: Collection, name: &str) -> Self {
        Self { game, collection, name: name.into() }
    }
}

impl PlayerStore {
    /// Reads the player's account. If their profile has been deleted, they are logged out.
    pub fn account(&self) -> PlayResult<Account> {
        let Some(id) = self.profile_id() else { return Ok(self.guest_account()) };
        let profile = match self.base_store.profile(id) {
            Ok(profile) => profile,
            Err(error) if error.is_not_found() => {
                self.add_warning("your profile has been deleted, so you are a guest now".into());
                return self.log_out();
            }
            Err(error) => {
                self.warn(&error);
                return Err(error.into());
            }
        };

        // Another window may have renamed the profile.
        self.player().profile = Some(ActiveProfile { id, name: profile.identity.name.clone() });

        let account = Account {
            profile: Some(id),
            identity: Some(profile.identity),
            data: profile.data,
            is_remembered: self.logs_in_automatically(id),
            was_edited_by_hand: profile.is_tampered,
            ..self.guest_account()
        };
        self.player().last_account = Some(account.clone());
        Ok(account)
    }

    /// Like [`account`](Self::account), but falls back to the last account that could be read.
    pub fn latest_account(&self) -> Account {
        if let Ok(account) = self.account() {
            return account;
        }
        let last_account = self.player().last_account.clone();
        match last_account {
            Some(account) if self.has_profile() => account,
            _ => self.guest_account(),
        }
    }

    /// Returns an account with the guest's data and no profile. It does not read the store.
    pub fn guest_account(&self) -> Account {
        let data = self.player().guest.data.clone();
        Account {
            name: self.name(),
            profile: None,
            identity: None,
            data,
            has_file_access: self.files().is_ok(),
            auto_login: self.auto_login(),
            is_remembered: false,
            was_edited_by_hand: false,
        }
    }

    /// Returns true if the player is logged in.
    pub fn has_profile(&self) -> bool {
        self.profile_id().is_some()
    }

    /// Sets the given preferences, and leaves the others as they are.
    pub fn set_preferences(&self, values: &BTreeMap<String, String>) -> PlayResult<Account> {
        self.update_data(|data| data.set_preferences(values))?;
        self.account()
    }

    /// Spends [`PREMIUM_PRICE`] coins on premium. A player who already has it is not charged.
    pub fn buy_premium(&self) -> PlayResult<Account> {
        let purchase = self.update_data(|data| {
            if data.premium {
                return Ok(());
            }
            if data.coins < PREMIUM_PRICE {
                return Err(PlayError::NotEnoughCoins { missing: PREMIUM_PRICE - data.coins });
            }
            data.coins -= PREMIUM_PRICE;
            data.premium = true;
            Ok(())
        })?;
        purchase.and_then(|()| self.account())
    }

    /// Changes the data of the profile or the guest as one step, and returns what `change` returns.
    ///
    /// `change` is called again if another window updates the profile at the same time.
    pub fn update_data<T>(&self, change: impl Fn(&mut PlayerData) -> T) -> PlayResult<T> {
        match self.profile_id() {
            Some(id) => {
                Ok(self.base_store.update_profile(id, |profile| change(&mut profile.data))?)
            }
            None => Ok(change(&mut self.player().guest.data)),
        }
    }
}
