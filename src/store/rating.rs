//! A player's rating in matches, as it is stored.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Cause, PlayerData, Totals};

/// The key of the rating in a player's data.
const DATA_KEY: &str = "rating";
/// The name under which rated matches are counted in a player's totals.
pub const MATCH_TOTALS: &str = "matches";

const POINTS_RANGE: RangeInclusive<f64> = 0.0..=5_000.0;
const DEVIATION_RANGE: RangeInclusive<f64> = 30.0..=350.0;
const VOLATILITY_RANGE: RangeInclusive<f64> = 0.01..=0.2;

/// The three numbers of the Glicko-2 rating system.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    /// The estimate of the player's strength. This is the number that players see.
    pub points: f64,
    /// How uncertain that estimate is. It falls as the player plays more matches.
    pub deviation: f64,
    /// How erratic the player's results are.
    pub volatility: f64,
}

impl Default for Rating {
    /// The usual first deviation is 350. With that, one race of eight would move a rating by 400.
    fn default() -> Self {
        Self { points: 1_500.0, deviation: 150.0, volatility: 0.06 }
    }
}

impl Rating {
    pub fn rounded(self) -> i64 {
        self.points.round() as i64
    }

    /// Returns the nearest rating whose numbers are all in range.
    pub fn clamped(self) -> Self {
        let clamp = |value: f64, range: RangeInclusive<f64>| {
            // Unlike `f64::clamp`, these two also replace a value that is not a number.
            value.max(*range.start()).min(*range.end())
        };
        Self {
            points: clamp(self.points, POINTS_RANGE),
            deviation: clamp(self.deviation, DEVIATION_RANGE),
            volatility: clamp(self.volatility, VOLATILITY_RANGE),
        }
    }
}

impl PlayerData {
    /// Returns the player's rating. One who has played no rated match has the default.
    pub fn rating(&self) -> Result<Rating, Cause> {
        Ok(self.game_data::<Rating>(DATA_KEY)?.clamped())
    }

    /// Returns how many rated matches the player has played and won.
    pub fn match_totals(&self) -> Totals {
        self.totals.get(MATCH_TOTALS).copied().unwrap_or_default()
    }

    pub fn set_rating(&mut self, rating: Rating) -> Result<(), Cause> {
        self.set_game_data(DATA_KEY, &rating.clamped())
    }
}
