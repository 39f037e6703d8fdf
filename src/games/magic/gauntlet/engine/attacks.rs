//! The enemies' attacks. Each is announced by a wind-up, in which the enemy stands still and the
//! zones that the attack will cover are marked.
//!
//! The marks and the damage both come from [`Enemy::attack_zones`], so they cannot disagree.

use super::Event;
use super::bullets::BULLET_RADIUS;
use super::enemy::{Activity, Attack, Enemy, Kind};
use super::state::{Effect, PLAYER_RADIUS};
use super::tick::Tick;
use super::zone::Zone;
use crate::model::realtime::Point;

const BULLET_SPEED: i32 = 170;
const LUNGE_SPEED: i32 = 480;
/// The angle between two shots of a fan, in 64ths of a turn.
const FAN_SPREAD: u32 = 4;
/// How much of a shot's path is marked, beyond the enemy that fires it.
const AIM_LENGTH: i32 = 6 * Point::PIXEL;
const BEAM_LENGTH: i32 = 64 * Point::PIXEL;
const BEAM_RADIUS: i32 = 2 * Point::PIXEL;
const BOMB_RADIUS: i32 = 5 * Point::PIXEL;
/// How far from the first bomb the others fall.
const BOMB_SPACING: i32 = 15 * Point::PIXEL;
/// How far beyond the player a blinker lands.
const BLINK_DISTANCE: i32 = 12 * Point::PIXEL;
/// How far from a boss's edge the shards that it calls up appear.
const SUMMON_GAP: i32 = 3 * Point::PIXEL;

impl Enemy {
    /// Returns the zones of the attack that is being announced, if there is one.
    pub fn attack_zones(&self) -> Vec<Zone> {
        let Some(attack) = self.next_attack().filter(|_| self.activity == Activity::WindingUp)
        else {
            return Vec::new();
        };
        let radius = self.radius();
        let line = |offset, radius| Zone::line(self.position, offset, radius);

        match attack {
            Attack::Fan(count) => {
                let paths = self.aim(radius + AIM_LENGTH).spread_in_fan(count, FAN_SPREAD);
                paths.map(|path| line(path, BULLET_RADIUS)).collect()
            }
            Attack::Ring(count) => {
                let paths = self.aim(radius + AIM_LENGTH).spread_around(count);
                paths.map(|path| line(path, BULLET_RADIUS)).collect()
            }
            Attack::Summon(_) => vec![Zone::circle(self.position, radius + SUMMON_GAP)],
            Attack::Lunge(distance) => vec![line(self.aim(distance), radius)],
            Attack::Detonate(blast_radius) => vec![Zone::circle(self.position, blast_radius)],
            Attack::Blink => vec![Zone::circle(self.target + self.aim(BLINK_DISTANCE), 2 * radius)],
            Attack::Beams(count) => {
                let beams = self.aim(BEAM_LENGTH).spread_around(count);
                beams.map(|beam| line(beam, BEAM_RADIUS)).collect()
            }
            Attack::Bombard(count) => {
                let mut zones = vec![Zone::circle(self.target, BOMB_RADIUS)];
                for offset in self.aim(BOMB_SPACING).spread_around(count - 1) {
                    zones.push(Zone::circle(self.target + offset, BOMB_RADIUS));
                }
                zones
            }
        }
    }

    /// Returns a vector of `length` towards the target, at the nearest of the 64 angles.
    fn aim(&self, length: i32) -> Point {
        Point::at_angle((self.target - self.position).angle(), length)
    }

    fn start(&mut self, activity: Activity, ticks: u8) {
        self.activity = activity;
        self.timer = ticks;
    }
}

impl Tick<'_> {
    /// Moves each enemy that has attacks on to its next activity, when the present one is over.
    pub fn update_attacks(&mut self) {
        for index in 0..self.state.enemies.len() {
            let enemy = &mut self.state.enemies[index];
            let Some(attack) = enemy.next_attack() else { continue };
            enemy.timer = enemy.timer.saturating_sub(1);
            if enemy.timer > 0 || !enemy.is_alive() {
                continue;
            }
            match enemy.activity {
                Activity::Moving => self.wind_up_if_in_range(index),
                Activity::WindingUp => self.release_attack(index, attack),
                Activity::Lunging => enemy.start(Activity::Moving, enemy.kind.stats().interval),
            }
        }
    }

    /// No enemy starts an attack from off the screen.
    fn wind_up_if_in_range(&mut self, index: usize) {
        let player = self.state.player.position;
        let Enemy { kind, position, .. } = self.state.enemies[index];
        let stats = kind.stats();
        let is_in_range = stats.range == 0 || position.is_within(stats.range, player);
        if is_in_range && self.state.is_in_view(position, 0) {
            // Half of all attacks are aimed ahead, so that going straight on does not dodge them.
            let lead_ticks = if self.dice.roll(2) == 0 { stats.wind_up.into() } else { 0 };
            let target = player + self.state.player_velocity().scaled(lead_ticks, 1);
            let enemy = &mut self.state.enemies[index];
            enemy.target = target;
            enemy.start(Activity::WindingUp, stats.wind_up);
            if stats.is_boss {
                self.events.push(Event::BossWindsUp);
            }
        }
    }

    fn release_attack(&mut self, index: usize, attack: Attack) {
        let enemy = &mut self.state.enemies[index];
        let zones = enemy.attack_zones();
        let Enemy { kind, position, .. } = *enemy;
        let shot_velocity = enemy.aim(BULLET_SPEED);
        enemy.attacks_made = enemy.attacks_made.wrapping_add(1);
        enemy.start(Activity::Moving, kind.stats().interval);

        match attack {
            Attack::Fan(count) => {
                self.fire(kind, position, shot_velocity.spread_in_fan(count, FAN_SPREAD));
            }
            Attack::Ring(count) => self.fire(kind, position, shot_velocity.spread_around(count)),
            Attack::Lunge(distance) => {
                enemy.velocity = enemy.aim(LUNGE_SPEED);
                enemy.start(Activity::Lunging, (distance / LUNGE_SPEED) as u8);
            }
            Attack::Detonate(_) => {
                enemy.health = 0;
                self.strike(kind, &zones);
            }
            Attack::Blink => enemy.position = zones[0].from,
            Attack::Beams(_) | Attack::Bombard(_) => self.strike(kind, &zones),
            Attack::Summon(count) => {
                self.spawn_around(Kind::Shard, count, position, zones[0].radius)
            }
        }
    }

    fn fire(&mut self, source: Kind, position: Point, velocities: impl Iterator<Item = Point>) {
        for velocity in velocities {
            self.add_bullet(source, position, velocity);
        }
    }

    /// Hurts the player if they are in one of `zones`.
    fn strike(&mut self, source: Kind, zones: &[Zone]) {
        self.events.push(Event::Explosion);
        self.state.add_effect(Effect::Ripple(zones[0].from));
        for &zone in zones {
            self.state.add_effect(Effect::Strike(zone));
            if zone.touches(self.state.player.position, PLAYER_RADIUS) {
                self.hurt_player(source);
            }
        }
    }
}
