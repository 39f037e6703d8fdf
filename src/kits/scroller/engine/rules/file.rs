//! A rules file as it is written, and its validation.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::course::RawCourse;
use super::{Gear, Loadout, PlayerStats};
use crate::kits::scroller::engine::course::{Course, MapError, Piece};
use crate::kits::scroller::engine::is_default;
use crate::kits::scroller::engine::thing::Thing;
use crate::kits::scroller::engine::tile::{Feature, is_free_symbol};
use crate::model::realtime::{OutOfRange, check_ranges};

/// The tables of a rules file, exactly as they are serialized.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RawRules {
    /// The rule set that a player's file changes. It has been applied by the time this is read.
    #[serde(default, skip_serializing)]
    pub base: Option<String>,
    pub player: PlayerStats,
    pub scoring: Scoring,
    /// The definition of each thing, by its name.
    pub things: BTreeMap<String, Thing>,
    pub course: RawCourse,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gear: BTreeMap<String, Gear>,
    /// [`Rules`](super::Rules) moves this out of here, and writes it itself.
    #[serde(default, skip_serializing)]
    pub loadout: Loadout,
}

/// A rules file that has passed validation, and the data that is derived from it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct ValidRules {
    pub raw: RawRules,
    pub course: Course,
    /// The name and definition of each thing, by its symbol.
    pub things_by_symbol: BTreeMap<char, (String, Thing)>,
    /// The weapons that the things in each piece yield.
    pub weapons_by_piece: Vec<BTreeSet<char>>,
}

/// The points for progress and for winning. Each [`Thing`] has its own points as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// The points for each tile that the camera scrolls.
    #[serde(rename = "tile")]
    pub per_tile: u16,
    /// The points for each life that is left after a win.
    #[serde(rename = "life", default)]
    pub per_life: u16,
    /// The points for each second by which a win beats `par_seconds`.
    #[serde(rename = "second", default)]
    pub per_second: u16,
    #[serde(rename = "par", default)]
    pub par_seconds: u16,
    /// The points for passing close to something harmful without being hurt.
    #[serde(rename = "near_miss", default, skip_serializing_if = "is_default")]
    pub per_near_miss: u16,
    /// True if the game keeps a [`Tally`](crate::kits::scroller::engine::Tally).
    #[serde(rename = "tally", default, skip_serializing_if = "is_default")]
    pub keeps_tally: bool,
}

/// Why a rules file was rejected.
#[derive(Debug, thiserror::Error)]
pub enum RulesError {
    #[error("two things have the symbol {0:?}")]
    DuplicateSymbol(char),
    #[error("things.{}: {error}", name.escape_debug())]
    Thing { name: String, error: OutOfRange },
    #[error("player: {0}")]
    Player(OutOfRange),
    #[error("course.map: {0}")]
    Map(MapError),
    #[error("course: {0}")]
    Course(OutOfRange),
    #[error("gear.{}: {error}", name.escape_debug())]
    Gear { name: String, error: OutOfRange },
    #[error("loadout: these rules have no such {0}")]
    Loadout(&'static str),
}

impl RawRules {
    pub fn validate(self) -> Result<ValidRules, RulesError> {
        let mut things_by_symbol = BTreeMap::new();
        for (name, thing) in &self.things {
            let previous = things_by_symbol.insert(thing.symbol, (name.clone(), thing.clone()));
            if previous.is_some() {
                return Err(RulesError::DuplicateSymbol(thing.symbol));
            }
        }

        let is_thing = |symbol: char| things_by_symbol.contains_key(&symbol);
        for (name, thing) in &self.things {
            thing
                .validate(is_thing)
                .map_err(|error| RulesError::Thing { name: name.clone(), error })?;
        }
        for (name, gear) in &self.gear {
            gear.validate(name, is_thing)
                .map_err(|error| RulesError::Gear { name: name.clone(), error })?;
        }
        self.player.validate(is_thing).map_err(RulesError::Player)?;
        self.course.validate().map_err(RulesError::Course)?;

        let features = self.features(is_thing).map_err(RulesError::Course)?;
        let course = Course::parse(self.course.layout, &self.course.map, features, is_thing)
            .map_err(RulesError::Map)?;

        let weapons_in = |piece: &Piece| {
            let yielding = self.things.values().filter(|thing| thing.yields.is_some());
            let present = yielding.filter(|thing| piece.contains(thing.symbol));
            present.filter_map(|thing| thing.yields).collect()
        };
        let weapons_by_piece = course.pieces.iter().map(weapons_in).collect();
        Ok(ValidRules { raw: self, course, things_by_symbol, weapons_by_piece })
    }

    /// Returns the feature that each special tile's symbol stands for.
    fn features(
        &self,
        is_thing: impl Fn(char) -> bool,
    ) -> Result<BTreeMap<char, Feature>, OutOfRange> {
        let mut features = BTreeMap::new();
        for tile in self.course.tiles.values() {
            let is_new = features.insert(tile.symbol, tile.feature).is_none();
            let is_free = is_new && is_free_symbol(tile.symbol) && !is_thing(tile.symbol);
            check_ranges(&[("a tile's symbol (ASCII, and not used by anything else)", is_free)])?;
        }
        Ok(features)
    }
}
