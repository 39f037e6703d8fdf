//! A player's profile: who they are, and what they have earned and chosen.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{Cause, Id, Name, Portrait};

pub(super) const VERSION: i64 = 1;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub(super) version: i64,
    /// It never changes, so that all that belongs to a profile follows a change of name.
    pub id: Id,
    /// Rises with every change. It is the time in microseconds, unless the clock has gone back.
    pub(super) revision: i64,
    /// An Argon2id hash, with its salt and its costs.
    pub password: String,
    /// The fingerprints of the ssh keys that log in without the password.
    pub keys: BTreeSet<String>,
    pub identity: Identity,
    #[serde(rename = "holdings")]
    pub data: PlayerData,
    /// Whether its file was changed by hand. If so this is the last good copy, and cannot be
    /// updated until it has been [restored](super::Store::restore_profile).
    #[serde(skip)]
    pub is_changed: bool,
}

impl Profile {
    pub fn new(id: Id, password: String, identity: Identity, data: PlayerData) -> Self {
        Self {
            version: VERSION,
            id,
            revision: 0,
            password,
            keys: BTreeSet::new(),
            identity,
            data,
            is_changed: false,
        }
    }

    pub(super) fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1).max(chrono::Utc::now().timestamp_micros());
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub name: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub age: Option<u8>,
    pub picture: Portrait,
}

/// What a player has earned and chosen. A guest has this too, until the program ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerData {
    pub coins: u64,
    pub premium: bool,
    /// The latest games that were paid for. They are here so that paying is a single write.
    pub(super) receipts: Vec<Id>,

    /// By the name of each game that has been played.
    pub totals: BTreeMap<String, Totals>,
    /// Each preference that was chosen, as it would stand in `config.toml`.
    pub preferences: BTreeMap<String, String>,
    /// What each game keeps between plays, under the game's name. The store does not look inside.
    #[serde(flatten)]
    games: BTreeMap<String, toml::Table>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Totals {
    pub played: u64,
    pub won: u64,
    pub best: i64,
}

/// Adds the rewards for a finished game to a player's data.
pub type AddRewards<'a> = &'a dyn Fn(&mut PlayerData) -> Result<(), Cause>;

/// A finished game, as its player's totals count it. Each is paid for only once.
#[derive(Clone, Debug)]
pub struct Payment {
    pub id: Id,
    pub game: &'static str,
    pub is_win: bool,
    /// Its score, if that can be compared with others.
    pub score: Option<i64>,
}

impl PlayerData {
    /// Sets some preferences. An empty value takes a choice back.
    pub fn prefer(&mut self, values: &BTreeMap<String, String>) {
        self.preferences.extend(values.clone());
        self.preferences.retain(|_, value| !value.is_empty());
    }

    /// What the game named `game` keeps between plays. It is the default until it is first set.
    pub fn game_data<T: Default + DeserializeOwned>(&self, game: &str) -> Result<T, Cause> {
        let Some(table) = self.games.get(game) else { return Ok(T::default()) };
        table.clone().try_into().map_err(|error: toml::de::Error| {
            Cause::damaged(format!("the progress in {game} cannot be read: {}", error.message()))
        })
    }

    pub fn set_game_data(&mut self, game: &str, data: &impl Serialize) -> Result<(), Cause> {
        self.games.insert(game.into(), toml::Table::try_from(data).map_err(Cause::damaged)?);
        Ok(())
    }

    /// Pays for a game, and returns the coins that it brought: none if it was paid for before.
    pub fn pay(&mut self, payment: &Payment, add_rewards: AddRewards) -> Result<u64, Cause> {
        self.pay_unless(self.receipts.contains(&payment.id), payment, add_rewards)
    }

    /// A game that is loaded and finished again brings no reward, but can still set a best score.
    pub(super) fn pay_unless(
        &mut self,
        is_paid: bool,
        payment: &Payment,
        add_rewards: AddRewards,
    ) -> Result<u64, Cause> {
        let totals = self.totals.entry(payment.game.into()).or_default();
        totals.best = totals.best.max(payment.score.unwrap_or(0));
        if is_paid {
            return Ok(0);
        }
        totals.played = totals.played.saturating_add(1);
        totals.won = totals.won.saturating_add(payment.is_win.into());
        self.receipts.push(payment.id);
        let coins_before = self.coins;
        add_rewards(self)?;
        Ok(self.coins.saturating_sub(coins_before))
    }

    /// Adds coins, up to the largest number that TOML can hold.
    pub fn add_coins(&mut self, coins: u64) {
        self.coins = self.coins.saturating_add(coins).min(i64::MAX as u64);
    }
}

/// A name without its case, its invisible characters and its way of composing accents.
/// Names that fold alike clash.
pub(super) fn folded(name: &Name) -> String {
    let is_visible = |it: &char| !matches!(it, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    name.as_str()
        .chars()
        .filter(is_visible)
        .nfkc()
        .collect::<String>()
        .to_uppercase()
        .to_lowercase()
        .nfkc()
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_clash_regardless_of_case_in_any_script() {
        let fold = |name: &str| folded(&name.parse().unwrap());
        for (a, b) in [
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
            ("Ａｎｎ", "a\u{200b}nn"),
        ] {
            assert_eq!(fold(a), fold(b));
        }
        assert_ne!(fold("Zoë"), fold("Zoe"));
    }
}
