//! The numbers of a game. `docs/scrollers.md` says what each means.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::course::{Course, Layout};
use super::physics::{FASTEST, Size};
use super::thing::Thing;
use crate::model::overlay;
use crate::model::realtime::{Knob, check};
use crate::model::sealed::Sealed;

/// Every number that a game uses, and its map. It is checked when it is deserialized.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Numbers")]
pub struct Rules(Arc<Checked>);

#[derive(Debug, PartialEq, Eq)]
struct Checked {
    numbers: Numbers,
    course: Course,
    /// Each thing with its name, by its symbol.
    legend: BTreeMap<char, (String, Thing)>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Numbers {
    player: Abilities,
    scoring: Scoring,
    things: BTreeMap<String, Thing>,
    course: Plan,
}

/// Speeds are in units a tick, and times in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Abilities {
    pub lives: NonZeroU8,
    pub size: Size,
    /// The speed sideways, which gains `haste` every ten seconds up to `top`.
    pub run: u16,
    pub haste: u16,
    pub top: u16,
    pub gravity: u16,
    pub fall: u16,
    pub lift: Lift,
    /// The upward speed that lifting gives, or builds up to.
    pub rise: u16,
    /// How long a press counts for, so that a jump may come early.
    pub early: u8,
    /// How long the ground counts for after it has been left.
    pub late: u8,
    pub grace: u8,
    /// The symbol of the thing that is fired.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shot: Option<char>,
    #[serde(default)]
    pub reload: u8,
}

/// How the player gets off the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lift {
    Jump,
    /// A jump that needs no ground.
    Flap,
    /// A jump that needs no key.
    Bounce,
    /// So much speed in each tick.
    Thrust(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// For each tile that the camera moves on.
    pub tile: u16,
    /// On winning, for each life that is left, and each second under `par`.
    #[serde(default)]
    pub life: u16,
    #[serde(default)]
    pub second: u16,
    #[serde(default)]
    pub par: u16,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    layout: Layout,
    map: String,
}

impl Rules {
    /// Reads rules that are compiled in. Each of the TOML `files` changes those before it.
    pub fn built_in(files: &[&str], map: &str) -> Self {
        const TESTED: &str = "a test loads every rule set";
        let mut table = toml::Table::new();
        for file in files {
            table = overlay(table, file.parse().expect(TESTED));
        }
        overlay(table, toml::toml! { course.map = map }).try_into().expect(TESTED)
    }

    pub fn player(&self) -> &Abilities {
        &self.0.numbers.player
    }

    pub(super) fn scoring(&self) -> Scoring {
        self.0.numbers.scoring
    }

    pub fn course(&self) -> &Course {
        &self.0.course
    }

    pub fn thing(&self, symbol: char) -> Option<&Thing> {
        self.0.legend.get(&symbol).map(|(_, thing)| thing)
    }

    pub fn name_of(&self, symbol: char) -> &str {
        self.0.legend.get(&symbol).map_or("", |(name, _)| name)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.numbers.serialize(serializer)
    }
}

impl TryFrom<Numbers> for Rules {
    type Error = String;

    fn try_from(numbers: Numbers) -> Result<Self, String> {
        let mut legend = BTreeMap::new();
        for (name, thing) in &numbers.things {
            if legend.insert(thing.symbol, (name.clone(), thing.clone())).is_some() {
                return Err(format!("two things have the symbol {:?}", thing.symbol));
            }
        }
        let is_known = |symbol: char| legend.contains_key(&symbol);
        for (name, thing) in &numbers.things {
            thing
                .check(is_known)
                .map_err(|why| format!("things.{}: {why}", name.escape_debug()))?;
        }
        let own = numbers.player;
        let speeds = [own.run, own.top, own.gravity, own.fall, own.rise];
        check(&[
            ("a speed (up to 3000)", speeds.iter().all(|&it| i32::from(it) <= FASTEST)),
            ("the size (1 to 8)", own.size.is_within(8)),
            ("early or late (up to 30)", own.early.max(own.late) <= 30),
            ("the shot (a thing's symbol)", own.shot.is_none_or(is_known)),
        ])
        .map_err(|why| format!("player: {why}"))?;
        let course = Course::read(numbers.course.layout, &numbers.course.map, is_known)
            .map_err(|why| format!("course.map: {why}"))?;
        Ok(Self(Arc::new(Checked { numbers, course, legend })))
    }
}

/// A rule that can change while the game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    PowerUps,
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
