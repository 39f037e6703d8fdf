//! The numbers and the map that a game is played with. `docs/scrollers.md` describes the file
//! format.
//!
//! These types are stored in saves and read from players' own rules files, so their serialized keys
//! and the order of their fields must not change. Times are in ticks, and speeds in units per tick.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::course::{Course, MapError};
use super::layout::Layout;
use super::physics::{MAX_SPEED, Size};
use super::thing::{Role, Thing};
use crate::model::overlay;
use crate::model::realtime::{Knob, OutOfRange, check_ranges};
use crate::model::sealed::Sealed;

/// Every number that a game uses, and its map. They are validated when they are deserialized.
/// Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "RawRules")]
pub struct Rules(Arc<ValidRules>);

/// A rules file that has passed validation, and the data that is derived from it.
#[derive(Debug, PartialEq, Eq)]
struct ValidRules {
    raw: RawRules,
    course: Course,
    /// The name and definition of each thing, by its symbol.
    things_by_symbol: BTreeMap<char, (String, Thing)>,
}

/// The tables of a rules file, exactly as they are serialized.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawRules {
    player: PlayerStats,
    scoring: Scoring,
    /// The definition of each thing, by its name.
    things: BTreeMap<String, Thing>,
    course: RawCourse,
}

/// A course whose map has not been parsed.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawCourse {
    layout: Layout,
    map: String,
}

/// The player's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerStats {
    /// The number of lives at the start.
    pub lives: NonZeroU8,
    pub size: Size,
    /// The horizontal speed at the start of the game.
    #[serde(rename = "run")]
    pub start_speed: u16,
    /// How much the horizontal speed grows in ten seconds.
    #[serde(rename = "haste")]
    pub speed_growth: u16,
    /// The limit on the horizontal speed.
    #[serde(rename = "top")]
    pub top_speed: u16,
    /// The downward speed that is added on each tick. It also applies to things that fall.
    pub gravity: u16,
    #[serde(rename = "fall")]
    pub max_fall_speed: u16,
    pub lift: Lift,
    /// The upward speed of a jump, a flap or a bounce, or the limit that thrust builds up to.
    #[serde(rename = "rise")]
    pub rise_speed: u16,
    /// How long a button press is remembered, so that a jump just before landing still works.
    #[serde(rename = "early")]
    pub input_buffer_ticks: u8,
    /// How long after running off a ledge a jump still works. This is known as "coyote time".
    #[serde(rename = "late")]
    pub coyote_ticks: u8,
    /// How long the player cannot be hurt after a hit.
    #[serde(rename = "grace")]
    pub invulnerable_ticks: u8,
    /// The symbol of the thing that the player fires, if they can fire.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shot: Option<char>,
    /// The least time between shots.
    #[serde(rename = "reload", default)]
    pub reload_ticks: u8,
}

/// How the player goes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lift {
    /// The jump button works when the player is on the ground.
    Jump,
    /// The jump button also works in the air.
    Flap,
    /// The player jumps automatically on landing. There is no jump button.
    Bounce,
    /// The jump button adds this much upward speed on each tick.
    Thrust(u16),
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

    pub fn player(&self) -> &PlayerStats {
        &self.0.raw.player
    }

    pub(super) fn scoring(&self) -> Scoring {
        self.0.raw.scoring
    }

    pub fn course(&self) -> &Course {
        &self.0.course
    }

    /// Checks that every level has an exit or a boss, or something that fires one.
    pub fn check_exits(&self) -> Result<(), RulesError> {
        let is_end = |symbol| {
            self.thing(symbol).is_some_and(|thing| matches!(thing.role, Role::Exit | Role::Boss))
        };
        let fires_end = |thing: &Thing| {
            thing
                .pattern
                .iter()
                .chain(&thing.rage_pattern)
                .filter_map(|step| step.fires)
                .any(is_end)
        };
        self.course()
            .check_exits(|symbol| is_end(symbol) || self.thing(symbol).is_some_and(fires_end))
            .map_err(RulesError::Map)
    }

    /// Returns the definition of the thing that has this symbol.
    pub fn thing(&self, symbol: char) -> Option<&Thing> {
        self.0.things_by_symbol.get(&symbol).map(|(_, thing)| thing)
    }

    /// Returns the name of the thing that has this symbol, or an empty string if there is none.
    pub fn thing_name(&self, symbol: char) -> &str {
        self.0.things_by_symbol.get(&symbol).map_or("", |(name, _)| name)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.raw.serialize(serializer)
    }
}

impl TryFrom<RawRules> for Rules {
    type Error = RulesError;

    fn try_from(raw: RawRules) -> Result<Self, RulesError> {
        let mut things_by_symbol = BTreeMap::new();
        for (name, thing) in &raw.things {
            let previous = things_by_symbol.insert(thing.symbol, (name.clone(), thing.clone()));
            if previous.is_some() {
                return Err(RulesError::DuplicateSymbol(thing.symbol));
            }
        }

        let is_thing = |symbol: char| things_by_symbol.contains_key(&symbol);
        for (name, thing) in &raw.things {
            thing
                .validate(is_thing)
                .map_err(|error| RulesError::Thing { name: name.clone(), error })?;
        }
        raw.player.validate(is_thing).map_err(RulesError::Player)?;
        let course =
            Course::parse(raw.course.layout, &raw.course.map, is_thing).map_err(RulesError::Map)?;

        Ok(Self(Arc::new(ValidRules { raw, course, things_by_symbol })))
    }
}

impl PlayerStats {
    /// Returns a vertical velocity after one tick of gravity.
    pub(super) fn apply_gravity(&self, velocity_y: i32) -> i32 {
        (velocity_y + i32::from(self.gravity)).min(self.max_fall_speed.into())
    }

    /// Checks the numbers' ranges. `is_thing` says whether a character is the symbol of a thing.
    fn validate(&self, is_thing: impl Fn(char) -> bool) -> Result<(), OutOfRange> {
        let speeds =
            [self.start_speed, self.top_speed, self.gravity, self.max_fall_speed, self.rise_speed];
        check_ranges(&[
            ("a speed (up to 3000)", speeds.iter().all(|&speed| i32::from(speed) <= MAX_SPEED)),
            ("the size (1 to 8)", self.size.is_within(8)),
            ("early or late (up to 30)", self.input_buffer_ticks <= 30 && self.coyote_ticks <= 30),
            ("the shot (a thing's symbol)", self.shot.is_none_or(is_thing)),
        ])
    }
}

/// A setting that can be changed while the game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    /// Whether power-ups appear. Switching them off also removes the player's powers.
    PowerUps,
    /// How fast the game runs, in percent. See [`Knob::SPEED`].
    Speed,
}

impl Sealed for Dial {}

impl Knob for Dial {
    const ALL: &[Self] = &[Self::PowerUps, Self::Speed];
    const SPEED: Self = Self::Speed;

    fn name(self) -> &'static str {
        match self {
            Self::PowerUps => "power-ups",
            Self::Speed => "speed",
        }
    }
}
