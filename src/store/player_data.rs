//! A player's coins, statistics, preferences and progress, and how a finished game changes them.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Cause, Id};

/// The most coins that a player can have. It is the largest number that TOML can hold.
const MAX_COINS: u64 = i64::MAX as u64;

/// Everything that a player has earned or chosen.
///
/// It is stored as part of a [`Profile`](super::Profile). A guest has one too, but only until the
/// program ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerData {
    pub coins: u64,
    /// True if the player has bought premium, which unlocks extra features.
    pub premium: bool,
    /// The ids of the latest games whose rewards have been paid, oldest first. They are kept next
    /// to the coins so that a single write records both a payment and its receipt.
    pub(super) receipts: Vec<Id>,
    /// The statistics for each game that has been played, by the game's name.
    pub totals: BTreeMap<String, Totals>,
    /// The preferences that the player has chosen, with the same keys and values as `config.toml`.
    pub preferences: BTreeMap<String, String>,
    /// The data that each game keeps between plays, by the game's name. The store does not look
    /// inside it.
    #[serde(flatten)]
    games: BTreeMap<String, toml::Table>,
}

/// A player's statistics for one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Totals {
    pub played: u64,
    pub won: u64,
    /// The best score.
    pub best: i64,
}

/// A function that adds the rewards for a finished game to a player's data.
pub type AddRewards<'a> = &'a dyn Fn(&mut PlayerData) -> Result<(), Cause>;

/// A finished game that is to be counted in the player's totals and rewarded.
#[derive(Clone, Debug)]
pub struct Payment {
    /// The id of the game that was played. Each id is rewarded only once.
    pub id: Id,
    /// The [name](crate::model::Game::NAME) of the game.
    pub game: &'static str,
    pub is_win: bool,
    /// The score, or `None` if it cannot be compared with other scores.
    pub score: Option<i64>,
}

impl PlayerData {
    /// Sets some preferences. An empty value removes that preference.
    pub fn set_preferences(&mut self, values: &BTreeMap<String, String>) {
        self.preferences.extend(values.clone());
        self.preferences.retain(|_, value| !value.is_empty());
    }

    /// Returns the data that the named game keeps between plays, or the default if it has none.
    pub fn game_data<T: Default + DeserializeOwned>(&self, game: &str) -> Result<T, Cause> {
        let Some(table) = self.games.get(game) else {
            return Ok(T::default());
        };
        table.clone().try_into().map_err(|error: toml::de::Error| {
            Cause::damaged(format!("the progress in {game} cannot be read: {}", error.message()))
        })
    }

    /// Replaces the data that the named game keeps between plays.
    pub fn set_game_data(&mut self, game: &str, data: &impl Serialize) -> Result<(), Cause> {
        let table = toml::Table::try_from(data).map_err(Cause::damaged)?;
        self.games.insert(game.into(), table);
        Ok(())
    }

    /// Counts a finished game, adds its rewards, and returns the number of coins earned.
    ///
    /// A game that is loaded and finished a second time earns nothing, but it can still set a best
    /// score.
    pub fn pay(&mut self, payment: &Payment, add_rewards: AddRewards) -> Result<u64, Cause> {
        self.update_best_score(payment);
        if self.receipts.contains(&payment.id) {
            return Ok(0);
        }

        let totals = self.totals_for(payment);
        totals.played = totals.played.saturating_add(1);
        if payment.is_win {
            totals.won = totals.won.saturating_add(1);
        }
        self.receipts.push(payment.id);

        let coins_before = self.coins;
        add_rewards(self)?;
        Ok(self.coins.saturating_sub(coins_before))
    }

    /// Raises the best score for the payment's game, if the payment's score is higher.
    pub(super) fn update_best_score(&mut self, payment: &Payment) {
        let totals = self.totals_for(payment);
        totals.best = totals.best.max(payment.score.unwrap_or(0));
    }

    fn totals_for(&mut self, payment: &Payment) -> &mut Totals {
        self.totals.entry(payment.game.into()).or_default()
    }

    /// Adds coins, up to [`MAX_COINS`].
    pub fn add_coins(&mut self, coins: u64) {
        self.coins = self.coins.saturating_add(coins).min(MAX_COINS);
    }
}
