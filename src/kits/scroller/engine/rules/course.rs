//! The parts of a rules file that belong to the course: its map, its zones and its flood.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::kits::scroller::engine::physics::MAX_SPEED;
use crate::kits::scroller::engine::tile::Feature;
use crate::kits::scroller::engine::{Layout, is_default, is_valid_name};
use crate::model::realtime::{OutOfRange, check_ranges};

const MAX_ZONES: usize = 100;

/// A course whose map has not been parsed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RawCourse {
    pub layout: Layout,
    pub map: String,
    /// True if a game is just one of the levels, which the [`Loadout`](super::Loadout) chooses.
    #[serde(rename = "one_level", default, skip_serializing_if = "is_default")]
    pub is_one_level: bool,
    /// The tiles that this map has besides the usual ones, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tiles: BTreeMap<String, SpecialTile>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub zones: Vec<Zone>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flood: Option<Flood>,
}

/// Says which character of the map stands for a [`Feature`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpecialTile {
    pub symbol: char,
    #[serde(rename = "kind")]
    pub feature: Feature,
}

/// A stretch of the course that has its own name and look. It lasts until the next one begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub name: String,
    #[serde(rename = "from")]
    pub first_slot: u16,
    /// The name of its backdrop and tiles.
    pub scenery: String,
}

/// Something that rises through a tower, and takes a life if it reaches the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flood {
    #[serde(rename = "rise")]
    pub start_speed: u16,
    /// How much the speed grows in ten seconds.
    #[serde(rename = "haste")]
    pub speed_growth: u16,
    #[serde(rename = "top")]
    pub top_speed: u16,
    /// It is never more than this many tiles below the view, however fast the player climbs.
    #[serde(rename = "lag")]
    pub max_lag: u8,
}

impl RawCourse {
    pub fn validate(&self) -> Result<(), OutOfRange> {
        let are_zones_in_order =
            self.zones.is_sorted_by(|earlier, later| earlier.first_slot < later.first_slot);
        let is_flood_valid = self.flood.is_none_or(|flood| {
            self.layout == Layout::Tower && i32::from(flood.top_speed) <= MAX_SPEED
        });
        check_ranges(&[
            ("one_level (only with levels)", !self.is_one_level || self.layout == Layout::Levels),
            ("the number of zones (up to 100)", self.zones.len() <= MAX_ZONES),
            ("a zone's from (greater than the one before)", are_zones_in_order),
            (
                "a zone's name (1 to 24 characters)",
                self.zones.iter().all(|zone| is_valid_name(&zone.name)),
            ),
            ("the flood (only in a tower, and up to 3000)", is_flood_valid),
            (
                "a tile's speed (up to 1000)",
                self.tiles.values().all(|tile| tile.feature.has_valid_speed()),
            ),
        ])
    }
}
