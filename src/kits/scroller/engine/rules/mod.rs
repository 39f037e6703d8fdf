//! The numbers and the map that a game is played with. `docs/scroller-levels.md` describes the file
//! format.
//!
//! These types are stored in saves and read from players' own rules files, so their serialized keys
//! and the order of their fields must not change. A field that older files lack is left out while
//! it has its default. Times are in ticks, and speeds in units per tick.

mod course;
mod dial;
mod file;
mod loadout;
mod player;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use course::{Flood, Zone};
pub use dial::Dial;
use file::{RawRules, RulesError, Scoring, ValidRules};
pub use loadout::{Gear, Loadout, changed_by};
pub use player::{Lift, PlayerStats, Ride};
use serde::{Deserialize, Serialize, Serializer};

use super::course::Course;
use super::is_default;
use super::thing::{Role, Thing};
use crate::model::overlay;

/// Every number that a game uses, and its map. They are validated when they are deserialized.
/// Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "RawRules")]
pub struct Rules {
    /// What is the same for every player.
    shared: Arc<ValidRules>,
    own: Arc<OwnRules>,
}

/// A loadout, and the numbers that follow from it.
#[derive(Debug, PartialEq, Eq)]
struct OwnRules {
    loadout: Loadout,
    /// The gear that is worn, or the default, which changes nothing.
    gear: Gear,
    player: PlayerStats,
}

impl Rules {
    /// Loads rules that are compiled into the program, and panics if they are invalid. Each of the
    /// TOML `files` overrides the ones before it.
    pub fn built_in(files: &[&str], map: &str) -> Self {
        const TESTED: &str = "a test loads every rule set";
        let mut table = toml::Table::new();
        for file in files {
            table = overlay(table, file.parse().expect(TESTED));
        }
        overlay(table, toml::toml! { course.map = map }).try_into().expect(TESTED)
    }

    fn new(shared: Arc<ValidRules>, loadout: Loadout) -> Self {
        let worn = loadout.gear.as_ref().and_then(|name| shared.raw.gear.get(name));
        let gear = worn.cloned().unwrap_or_default();
        let player = gear.apply_to(shared.raw.player);
        Self { shared, own: Arc::new(OwnRules { loadout, gear, player }) }
    }

    /// Returns these rules with another loadout. Any part of it that they have no use for is
    /// dropped.
    pub fn with_loadout(&self, mut loadout: Loadout) -> Self {
        loadout.level.take_if(|level| !self.has_level_choice(*level));
        loadout.gear.take_if(|name| !self.shop().contains_key(name));
        loadout.weapons.retain(|&symbol| self.weapons_before(usize::MAX).contains(&symbol));
        if !self.keeps_tally() {
            loadout.best_distance = 0;
            loadout.best_ticks = 0;
        }
        Self::new(self.shared.clone(), loadout)
    }

    /// Returns these rules with another map.
    #[cfg(test)]
    pub fn with_map(&self, map: &str, player: PlayerStats) -> Self {
        let mut raw = RawRules { player, ..self.shared.raw.clone() };
        raw.course.map = map.into();
        raw.try_into().unwrap()
    }

    pub fn loadout(&self) -> &Loadout {
        &self.own.loadout
    }

    /// Returns the player's numbers, as their gear has changed them.
    pub fn player(&self) -> &PlayerStats {
        &self.own.player
    }

    pub(super) fn gear(&self) -> &Gear {
        &self.own.gear
    }

    /// Returns all the gear that can be bought, by name.
    pub fn shop(&self) -> &BTreeMap<String, Gear> {
        &self.shared.raw.gear
    }

    pub(super) fn scoring(&self) -> Scoring {
        self.shared.raw.scoring
    }

    /// Returns true if a game counts its feats, as missions and achievements need.
    pub fn keeps_tally(&self) -> bool {
        self.scoring().keeps_tally
    }

    pub fn course(&self) -> &Course {
        &self.shared.course
    }

    pub fn zones(&self) -> &[Zone] {
        &self.shared.raw.course.zones
    }

    /// Returns the index of the zone that a slot is in, if it is in one.
    pub fn zone_index(&self, slot: i32) -> Option<usize> {
        self.zones().iter().rposition(|zone| i32::from(zone.first_slot) <= slot)
    }

    pub fn flood(&self) -> Option<Flood> {
        self.shared.raw.course.flood
    }

    /// Returns true if a game is just one of the levels.
    pub fn is_one_level(&self) -> bool {
        self.shared.raw.course.is_one_level
    }

    /// Returns true if a loadout may choose this level, counting from 1.
    pub fn has_level_choice(&self, level: u8) -> bool {
        self.is_one_level() && (1..=self.course().pieces.len()).contains(&level.into())
    }

    /// Returns the slot in which the game starts.
    pub fn first_slot(&self) -> i32 {
        self.loadout().level.map_or(0, |level| i32::from(level) - 1)
    }

    /// Returns the weapons that are yielded in the first `level_count` levels.
    pub fn weapons_before(&self, level_count: usize) -> BTreeSet<char> {
        self.shared.weapons_by_piece.iter().take(level_count).flatten().copied().collect()
    }

    /// Checks that every level has an exit or a boss, or something that fires one.
    pub fn check_exits(&self) -> Result<(), RulesError> {
        let is_end = |symbol| {
            self.thing(symbol).is_some_and(|thing| matches!(thing.role, Role::Exit | Role::Boss))
        };
        let fires_end = |thing: &Thing| thing.steps().filter_map(|step| step.fires).any(is_end);
        self.course()
            .check_exits(|symbol| is_end(symbol) || self.thing(symbol).is_some_and(fires_end))
            .map_err(RulesError::Map)
    }

    /// Returns the definition of the thing that has this symbol.
    pub fn thing(&self, symbol: char) -> Option<&Thing> {
        self.shared.things_by_symbol.get(&symbol).map(|(_, thing)| thing)
    }

    /// Returns the name of the sprite that shows the thing that has this symbol.
    pub fn sprite_name(&self, symbol: char) -> &str {
        let chosen = self.thing(symbol).and_then(|thing| thing.sprite.as_deref());
        chosen.unwrap_or(self.thing_name(symbol))
    }

    /// Returns the name of the thing that has this symbol, or an empty string if there is none.
    pub fn thing_name(&self, symbol: char) -> &str {
        self.shared.things_by_symbol.get(&symbol).map_or("", |(name, _)| name)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct WithLoadout<'a> {
            #[serde(flatten)]
            raw: &'a RawRules,
            #[serde(skip_serializing_if = "Option::is_none")]
            loadout: Option<&'a Loadout>,
        }
        let loadout = Some(self.loadout()).filter(|&loadout| !is_default(loadout));
        WithLoadout { raw: &self.shared.raw, loadout }.serialize(serializer)
    }
}

impl TryFrom<RawRules> for Rules {
    type Error = RulesError;

    fn try_from(mut raw: RawRules) -> Result<Self, RulesError> {
        raw.base = None;
        let loadout = std::mem::take(&mut raw.loadout);
        let rules = Self::new(Arc::new(raw.validate()?), Loadout::default());
        let fitted = rules.with_loadout(loadout.clone());

        let kept = fitted.loadout();
        if kept.level != loadout.level {
            Err(RulesError::Loadout("level"))
        } else if kept.gear != loadout.gear {
            Err(RulesError::Loadout("gear"))
        } else if kept.weapons != loadout.weapons {
            Err(RulesError::Loadout("weapon"))
        } else {
            Ok(fitted)
        }
    }
}
