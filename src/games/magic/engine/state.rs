//! All that changes in a game, and the player's view of it.

use serde::{Deserialize, Serialize};

use super::rules::Arena;
use super::{Breed, Dial, Power, Rules};
use crate::model::realtime::{Knob, LAST_TICK, OutOfRange, Point, Stick, check};
use crate::model::{Dice, Seed};

pub(super) const MOST_STACKS: u8 = 20;
pub(super) const MOST_SHOTS: usize = 6_000;

/// The changing part of a game as plain data, which nothing has checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub(super) tick: u32,
    pub(super) speed: u16,
    pub(super) health: u16,
    pub(super) kills: u32,
    pub(crate) player: Point,
    pub(super) stick: Stick,
    /// The ticks for which nothing can hurt the player.
    pub(crate) grace: u16,
    /// The ticks until the next enemy.
    pub(super) lull: u16,
    pub(crate) belt: [PowerSlot; 5],
    pub(crate) pickups: Vec<(Power, Point)>,
    pub(crate) enemies: Vec<Enemy>,
    pub(crate) shots: Vec<Shot>,
    /// Each with its age.
    pub(crate) flashes: Vec<(Flash, u8)>,
}

/// How the player holds one power.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PowerSlot {
    pub stacks: u8,
    /// The ticks until it can shoot.
    pub wait: u16,
    pub is_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Enemy {
    pub breed: Breed,
    pub at: Point,
    pub life: u32,
    pub born: u32,
    /// For each power, the ticks for which it cannot hit again. So a wave hits once as it passes.
    pub spared: [u8; 5],
    /// The ticks for which it is still being blown back.
    pub reeling: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shot {
    pub power: Power,
    pub at: Point,
    /// Its step in a tick.
    pub way: Point,
    pub age: u16,
    /// The stacks of its power when it was cast.
    pub stacks: u8,
}

/// Something that has done its work, and is only there to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Flash {
    Burst(Point, i32),
    Bolt(Point, Point),
    Death(Point, Breed),
}

impl Flash {
    pub const TICKS: u8 = 6;
}

impl Snapshot {
    pub(super) fn first(rules: &Rules, seed: Seed) -> Self {
        let first = Dice::new(seed, &[]).roll(Power::ALL.len());
        Self {
            tick: 0,
            speed: 100,
            health: rules.0.player.health.get(),
            kills: 0,
            player: rules.0.arena.size().times(1, 2),
            stick: Stick::default(),
            grace: 0,
            lull: 0,
            belt: std::array::from_fn(|index| PowerSlot {
                stacks: (index == first).into(),
                wait: 0,
                is_on: true,
            }),
            pickups: Vec::new(),
            enemies: Vec::new(),
            shots: Vec::new(),
            flashes: Vec::new(),
        }
    }

    pub(super) fn check(&self, rules: &Rules) -> Result<(), OutOfRange> {
        let size = rules.0.arena.size();
        let is_near = |at: Point| {
            at.x().unsigned_abs() <= 2 * size.x().unsigned_abs()
                && at.y().unsigned_abs() <= 2 * size.y().unsigned_abs()
        };
        let is_sound = |&(flash, age): &(Flash, u8)| {
            age < Flash::TICKS
                && match flash {
                    Flash::Burst(at, reach) => {
                        is_near(at) && (0..=1_000 * Point::PIXEL).contains(&reach)
                    }
                    Flash::Bolt(from, to) => is_near(from) && is_near(to),
                    Flash::Death(at, _) => is_near(at),
                }
        };
        let is_flying = |it: &Shot| {
            is_near(it.at)
                && is_near(it.way)
                && (1..=MOST_STACKS).contains(&it.stacks)
                && it.age <= rules.might(it.power).lifetime
        };
        check(&[
            ("the tick", self.tick <= LAST_TICK),
            ("the speed", Dial::Speed.range().contains(&self.speed)),
            ("the health", self.health <= rules.0.player.health.get()),
            ("the player's place", is_near(self.player)),
            ("a power's stacks", self.belt.iter().all(|it| it.stacks <= MOST_STACKS)),
            ("a pick-up", self.pickups.iter().all(|&(_, at)| is_near(at))),
            (
                "an enemy",
                self.enemies.iter().all(|it| is_near(it.at) && it.born <= self.tick && it.life > 0),
            ),
            ("a shot", self.shots.iter().all(is_flying)),
            ("a flash", self.flashes.iter().all(is_sound)),
        ])
    }
}

/// What the player may see, which in this game is everything but what is to come.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) state: &'a Snapshot,
}

impl View<'_> {
    /// The player's health. The game ends at 0.
    pub fn health(self) -> u16 {
        self.state.health
    }

    /// The enemies killed.
    pub fn kills(self) -> u32 {
        self.state.kills
    }

    /// How many of a power the player holds.
    pub fn stacks(self, power: Power) -> u8 {
        self.state.belt[power as usize].stacks
    }

    /// Each enemy and its place.
    pub fn enemies(self) -> impl Iterator<Item = (Breed, Point)> {
        self.state.enemies.iter().map(|it| (it.breed, it.at))
    }

    /// Each pick-up and its place.
    pub fn pickups(self) -> impl Iterator<Item = (Power, Point)> {
        self.state.pickups.iter().copied()
    }

    pub(crate) fn most_health(self) -> u16 {
        self.rules.0.player.health.get()
    }

    pub(crate) fn arena(self) -> Arena {
        self.rules.0.arena
    }

    /// How far a power has cooled down, from 0 to `steps`.
    pub(crate) fn readiness(self, power: Power, steps: u16) -> u16 {
        let held = self.state.belt[power as usize];
        let cooldown = u32::from(self.rules.might(power).stacked(held.stacks).cooldown.max(1));
        (cooldown.saturating_sub(held.wait.into()) * u32::from(steps) / cooldown) as u16
    }

    /// Half the width of a shot.
    pub(crate) fn girth(self, shot: &Shot) -> i32 {
        self.rules.might(shot.power).stacked(shot.stacks).radius
    }
}
