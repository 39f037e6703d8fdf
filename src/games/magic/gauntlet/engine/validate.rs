//! Checks a state that was read from a file. The limits keep all the arithmetic of a tick, and of
//! drawing it, from overflowing.

use super::build::{Build, POWER_SLOTS};
use super::enemy::Enemy;
use super::offer::first_offer;
use super::power::{MAX_RANK, Power};
use super::setup::Setup;
use super::state::{
    ARENA_SIZE, Effect, MAX_BULLETS, MAX_EFFECTS, MAX_ENEMIES, MAX_PICKUPS, MAX_SHOTS, RUN_TICKS,
    State,
};
use super::waves::{CREDIT_PER_ENEMY, RESERVED_ENEMIES};
use super::zone::Zone;
use crate::model::realtime::{Knob, OutOfRange, Point, check_ranges};

/// How far beyond the walls a shot or a beam can reach.
const MAX_OVERSHOOT: i32 = 150 * Point::PIXEL;
const MAX_SPEED: i32 = 5 * Point::PIXEL;
const MAX_ZONE_RADIUS: i32 = 20 * Point::PIXEL;
const MAX_ZONE_LENGTH: i32 = 100 * Point::PIXEL;
const MAX_LEVEL: u16 = 500;
/// No count in a real run comes near this.
const MAX_COUNT: u32 = 10_000_000;

impl State {
    pub(super) fn validate(&self, setup: &Setup) -> Result<(), OutOfRange> {
        // The other checks rely on the build.
        check_ranges(&[(
            "build",
            self.build.character == setup.character && self.build.is_valid(),
        )])?;

        let shots = self.shots.iter().map(|shot| (shot.position, shot.velocity));
        let bullets = self.bullets.iter().map(|bullet| (bullet.position, bullet.velocity));
        let pickups = self.pickups.iter().map(|pickup| (pickup.position, Point::default()));
        let is_valid_effect = |&(effect, age): &(Effect, u8)| {
            age < effect.lifetime() && is_valid_zone(zone_of(effect))
        };
        check_ranges(&[
            ("tick", self.tick <= RUN_TICKS),
            ("speed_percent", super::Dial::SPEED.range().contains(&self.speed_percent)),
            ("arena", self.arena == ARENA_SIZE),
            ("level", (1..=MAX_LEVEL).contains(&self.level)),
            ("experience", self.experience <= MAX_COUNT),
            ("offer", self.offer.len() <= first_offer().len()),
            ("spawn_credit", self.spawn_credit < CREDIT_PER_ENEMY),
            ("player.position", is_near_arena(self.player.position)),
            ("player.health", self.player.health <= self.build.max_health()),
            ("tally", self.tally.kills <= MAX_COUNT && self.tally.bosses.len() <= MAX_ENEMIES),
            ("enemies", self.enemies.len() <= MAX_ENEMIES + RESERVED_ENEMIES),
            ("enemies", self.enemies.iter().all(is_valid_enemy)),
            ("shots", are_valid(shots, MAX_SHOTS)),
            ("bullets", are_valid(bullets, MAX_BULLETS)),
            ("pickups", are_valid(pickups, MAX_PICKUPS)),
            ("effects", self.effects.len() <= MAX_EFFECTS),
            ("effects", self.effects.iter().all(is_valid_effect)),
        ])
    }
}

impl Build {
    fn is_valid(&self) -> bool {
        let holders_of =
            |element| self.powers.iter().filter(|held| held.power.contains(element)).count();
        let has_valid_powers = self.powers.len() <= POWER_SLOTS
            && Power::ELEMENTS.into_iter().all(|element| holders_of(element) <= 1)
            && self.powers.iter().all(|held| (1..=MAX_RANK).contains(&held.rank))
            && self.powers.iter().all(|held| held.charge <= MAX_COUNT);
        let has_valid_passives = self.passives.len() <= self.character.stats().passive_slots
            && self
                .passives
                .iter()
                .all(|held| (1..=held.passive.stats().max_rank).contains(&held.rank));
        has_valid_powers && has_valid_passives
    }
}

fn is_near_arena(position: Point) -> bool {
    (-MAX_OVERSHOOT..=ARENA_SIZE.x() + MAX_OVERSHOOT).contains(&position.x())
        && (-MAX_OVERSHOOT..=ARENA_SIZE.y() + MAX_OVERSHOOT).contains(&position.y())
}

fn is_valid_motion(position: Point, velocity: Point) -> bool {
    let speeds = -MAX_SPEED..=MAX_SPEED;
    is_near_arena(position) && speeds.contains(&velocity.x()) && speeds.contains(&velocity.y())
}

/// Checks a list of positions and velocities.
fn are_valid(mut motions: impl ExactSizeIterator<Item = (Point, Point)>, max_count: usize) -> bool {
    motions.len() <= max_count
        && motions.all(|(position, velocity)| is_valid_motion(position, velocity))
}

fn is_valid_enemy(enemy: &Enemy) -> bool {
    is_valid_motion(enemy.position, enemy.velocity)
        && is_near_arena(enemy.target)
        && (1..=enemy.max_health).contains(&enemy.health)
        && enemy.max_health <= MAX_COUNT
}

fn zone_of(effect: Effect) -> Zone {
    match effect {
        Effect::Blast(zone, _) | Effect::Strike(zone) => zone,
        Effect::Bolt(from, to) => Zone { from, to, radius: 0 },
        Effect::Death(centre, _) | Effect::Ripple(centre) => Zone::circle(centre, 0),
    }
}

fn is_valid_zone(zone: Zone) -> bool {
    is_near_arena(zone.from)
        && is_near_arena(zone.to)
        && zone.from.is_within(MAX_ZONE_LENGTH, zone.to)
        && (0..=MAX_ZONE_RADIUS).contains(&zone.radius)
}
