//! What a player brings to a game, and the gear that they can buy.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::PlayerStats;
use super::player::MAX_HEARTS;
use crate::kits::scroller::engine::physics::MAX_SPEED;
use crate::kits::scroller::engine::{is_default, is_valid_name};
use crate::model::realtime::{OutOfRange, check_ranges};

const MAX_DESCRIPTION_LENGTH: usize = 60;

/// The player's own part of the rules. It is stored with them, so a replay needs no profile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Loadout {
    /// The level to play, counting from 1, if a game is one level. `None` means the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// The name of the [`Gear`] that is worn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gear: Option<String>,
    /// The symbols of the weapons that were won in earlier games.
    #[serde(skip_serializing_if = "is_default")]
    pub weapons: BTreeSet<char>,
    /// The player's best distance in tiles, and best time, or 0. These are only shown.
    #[serde(skip_serializing_if = "is_default")]
    pub best_distance: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub best_ticks: u32,
}

/// Something from the shop, which changes some numbers for better and others for worse.
///
/// Apart from `hearts`, each change is a percentage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gear {
    /// The price in gold.
    pub price: u16,
    #[serde(rename = "about")]
    pub description: String,
    #[serde(skip_serializing_if = "is_default")]
    pub hearts: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub run: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub rise: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub fall: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub reload: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub flood: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub points: i8,
    /// True if coins are always attracted.
    #[serde(rename = "magnet", skip_serializing_if = "is_default")]
    pub is_magnet: bool,
    /// The symbol of a power-up or a vehicle that the player starts with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starts_with: Option<char>,
}

/// Returns `value`, made greater or smaller by `percent`.
pub fn changed_by(value: u32, percent: i8) -> u32 {
    let changed = i64::from(value) * (100 + i64::from(percent)) / 100;
    changed.clamp(0, u32::MAX.into()) as u32
}

impl Gear {
    /// Returns the numbers of a player who wears this.
    pub(super) fn apply_to(&self, mut stats: PlayerStats) -> PlayerStats {
        let change_speed = |speed: &mut u16, percent| {
            *speed = changed_by((*speed).into(), percent).min(MAX_SPEED as u32) as u16;
        };
        change_speed(&mut stats.start_speed, self.run);
        change_speed(&mut stats.top_speed, self.run);
        change_speed(&mut stats.rise_speed, self.rise);
        change_speed(&mut stats.max_fall_speed, self.fall);
        if self.hearts != 0 {
            let hearts = stats.hearts.max(1).saturating_add_signed(self.hearts);
            stats.hearts = hearts.clamp(1, MAX_HEARTS);
        }
        stats
    }

    pub(super) fn validate(
        &self,
        name: &str,
        is_thing: impl Fn(char) -> bool,
    ) -> Result<(), OutOfRange> {
        let is_description_valid = self.description.chars().count() <= MAX_DESCRIPTION_LENGTH
            && !self.description.contains(char::is_control);
        check_ranges(&[
            ("the name (1 to 24 characters)", is_valid_name(name)),
            ("about (up to 60 characters)", is_description_valid),
            ("what it starts with (a thing's symbol)", self.starts_with.is_none_or(is_thing)),
        ])
    }
}
