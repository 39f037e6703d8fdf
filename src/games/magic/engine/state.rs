//! Everything that changes during a game.
//!
//! These types are stored in save files, so their serialized keys and the order of their fields
//! must not change.

use serde::{Deserialize, Serialize};

use super::{Breed, Dial, Power, Rules};
use crate::model::realtime::{Knob, MAX_TICKS, OutOfRange, Point, Stick, check_ranges};
use crate::model::{Dice, Seed};

/// The most stacks that the player can have of one power.
pub(super) const MAX_STACKS: u8 = 20;
/// After a power hits an enemy, that power's shots ignore the enemy for this many ticks.
pub(super) const IMMUNITY_TICKS: u8 = 14;
/// How long an enemy is highlighted after a hit.
const FLINCH_TICKS: u8 = 3;
/// The largest explosion that a snapshot may contain.
const MAX_BURST_RADIUS: i32 = 1_000 * Point::PIXEL;

/// The state of a game as plain data. It is only validated when a game is restored from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// The number of ticks played so far.
    pub(super) tick: u32,
    /// The value of [`Dial::Speed`].
    #[serde(rename = "speed")]
    pub(super) speed_percent: u16,
    pub(super) health: u16,
    pub(super) kills: u32,
    /// The player's position.
    pub(crate) player: Point,
    /// The direction in which the player is moving.
    pub(super) stick: Stick,
    /// The ticks until the player can be hurt again.
    #[serde(rename = "grace")]
    pub(crate) invulnerable_ticks: u16,
    /// The ticks until the next enemy appears.
    #[serde(rename = "lull")]
    pub(super) spawn_timer: u16,
    /// One slot for each power, in the order of [`Power::ALL`].
    #[serde(rename = "belt")]
    pub(crate) powers: [PowerSlot; Power::COUNT],
    /// Each pick-up's power and position, oldest first.
    pub(crate) pickups: Vec<(Power, Point)>,
    pub(crate) enemies: Vec<Enemy>,
    pub(crate) shots: Vec<Shot>,
    /// Each flash and its age in ticks.
    pub(crate) flashes: Vec<(Flash, u8)>,
}

/// The state of one of the player's powers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PowerSlot {
    /// How many times the player has gained this power. At 0 they do not have it.
    pub stacks: u8,
    /// The ticks until the power can fire again.
    #[serde(rename = "wait")]
    pub cooldown: u16,
    /// False if the power has been switched off with [`Dial::Power`].
    pub is_on: bool,
}

/// An enemy in the arena.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Enemy {
    pub breed: Breed,
    #[serde(rename = "at")]
    pub position: Point,
    /// At 0 the enemy is dead, and is removed before the tick ends.
    #[serde(rename = "life")]
    pub health: u32,
    #[serde(rename = "born")]
    pub spawn_tick: u32,
    /// For each power, the ticks until its shots can hit this enemy again. Without this, a wave
    /// would do damage on every tick while it passes through.
    #[serde(rename = "spared")]
    pub immunity: [u8; Power::COUNT],
    /// For how many more ticks wind pushes the enemy away from the player.
    #[serde(rename = "reeling")]
    pub knockback_ticks: u8,
}

/// A projectile that one of the player's powers has fired.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shot {
    pub power: Power,
    #[serde(rename = "at")]
    pub position: Point,
    /// In units per tick. An earth stone uses it only as the direction in which its spiral starts.
    #[serde(rename = "way")]
    pub velocity: Point,
    /// The ticks since the shot was fired.
    pub age: u16,
    /// How many stacks the power had when the shot was fired.
    pub stacks: u8,
}

/// A brief visual effect. It is only drawn, and does not affect the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Flash {
    /// A fireball's explosion, with its centre and radius.
    Burst(Point, i32),
    /// One jump of a lightning bolt, from the first point to the second.
    Bolt(Point, Point),
    /// The sparks where an enemy of this breed died.
    Death(Point, Breed),
}

impl Flash {
    /// How many ticks a flash lasts.
    pub const LIFETIME: u8 = 6;
}

impl Enemy {
    pub(super) fn new(breed: Breed, position: Point, health: u32, spawn_tick: u32) -> Self {
        Self {
            breed,
            position,
            health,
            spawn_tick,
            immunity: [0; Power::COUNT],
            knockback_ticks: 0,
        }
    }

    pub(super) fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// Returns true if the enemy was hit within the last few ticks, and should be highlighted.
    pub(crate) fn is_flinching(&self) -> bool {
        self.immunity.iter().any(|&ticks| ticks > IMMUNITY_TICKS - FLINCH_TICKS)
    }
}

impl Snapshot {
    /// Returns the state of a new game: the player is in the centre and has one random power.
    pub(super) fn initial(rules: &Rules, seed: Seed) -> Self {
        let mut powers = [PowerSlot { stacks: 0, cooldown: 0, is_on: true }; Power::COUNT];
        let starting_power = Dice::new(seed, &[]).roll(Power::COUNT);
        powers[starting_power].stacks = 1;

        Self {
            tick: 0,
            speed_percent: 100,
            health: rules.player().health.get(),
            kills: 0,
            player: rules.arena().centre(),
            stick: Stick::default(),
            invulnerable_ticks: 0,
            spawn_timer: 0,
            powers,
            pickups: Vec::new(),
            enemies: Vec::new(),
            shots: Vec::new(),
            flashes: Vec::new(),
        }
    }

    pub(super) fn slot(&self, power: Power) -> &PowerSlot {
        &self.powers[power as usize]
    }

    pub(super) fn slot_mut(&mut self, power: Power) -> &mut PowerSlot {
        &mut self.powers[power as usize]
    }

    pub(super) fn add_flash(&mut self, flash: Flash) {
        self.flashes.push((flash, 0));
    }

    /// Checks that every number is in a range that the engine can handle. A snapshot comes from a
    /// file, which may have been edited.
    pub(super) fn validate(&self, rules: &Rules) -> Result<(), OutOfRange> {
        // The bounds are generous, because shots may fly some way outside the arena.
        let size = rules.arena().size();
        let is_in_bounds = |point: Point| {
            point.x().unsigned_abs() <= 2 * size.x().unsigned_abs()
                && point.y().unsigned_abs() <= 2 * size.y().unsigned_abs()
        };
        let is_valid_enemy = |enemy: &Enemy| {
            is_in_bounds(enemy.position) && enemy.spawn_tick <= self.tick && enemy.is_alive()
        };
        let is_valid_shot = |shot: &Shot| {
            is_in_bounds(shot.position)
                && is_in_bounds(shot.velocity)
                && (1..=MAX_STACKS).contains(&shot.stacks)
                && shot.age <= rules.power(shot.power).lifetime
        };
        let is_valid_flash = |&(flash, age): &(Flash, u8)| {
            let has_valid_shape = match flash {
                Flash::Burst(centre, radius) => {
                    is_in_bounds(centre) && (0..=MAX_BURST_RADIUS).contains(&radius)
                }
                Flash::Bolt(from, to) => is_in_bounds(from) && is_in_bounds(to),
                Flash::Death(position, _) => is_in_bounds(position),
            };
            has_valid_shape && age < Flash::LIFETIME
        };

        check_ranges(&[
            ("the tick", self.tick <= MAX_TICKS),
            ("the speed", Dial::Speed.range().contains(&self.speed_percent)),
            ("the health", self.health <= rules.player().health.get()),
            ("the player's position", is_in_bounds(self.player)),
            ("a power's stacks", self.powers.iter().all(|slot| slot.stacks <= MAX_STACKS)),
            ("a pick-up", self.pickups.iter().all(|&(_, position)| is_in_bounds(position))),
            ("an enemy", self.enemies.iter().all(is_valid_enemy)),
            ("a shot", self.shots.iter().all(is_valid_shot)),
            ("a flash", self.flashes.iter().all(is_valid_flash)),
        ])
    }
}
