//! Moves the shots of the player's powers, and applies their damage.

use super::build::Strength;
use super::power::Power;
use super::state::{Effect, Shot};
use super::tick::Tick;
use super::zone::Zone;
use crate::model::realtime::Point;

/// A meteor lands when it is this many ticks old.
pub const METEOR_FALL_TICKS: u8 = 8;
/// A crater does this fraction of its meteor's damage.
const CRATER_DAMAGE_DIVISOR: u32 = 5;
/// How close a fireball or a spark must come to an enemy to burst.
const FUSE_RADIUS: i32 = Point::PIXEL;
/// Half the depth of a wave, from front to back.
const WAVE_HALF_DEPTH: i32 = 3 * Point::PIXEL / 2;
/// How far a whirl or a spark can sense an enemy.
const SEEK_RANGE: i32 = 14 * Point::PIXEL;
/// A pylon fires once in this many ticks.
const PYLON_INTERVAL: u8 = 18;

impl Shot {
    /// Returns the radius of a Tempest's ring, which grows to `size` over its life.
    pub fn ring_radius(self, size: i32) -> i32 {
        size * i32::from(self.age) / i32::from(self.power.stats().lifetime.max(1))
    }
}

impl Tick<'_> {
    pub fn update_shots(&mut self) {
        // The shots are taken out of the state, so that each can change the rest of it.
        let mut shots = std::mem::take(&mut self.state.shots);
        shots.retain_mut(|shot| {
            shot.age = shot.age.saturating_add(1);
            shot.position += shot.velocity;
            shot.age <= shot.power.stats().lifetime && self.update_shot(shot)
        });
        self.state.shots = shots;
    }

    /// Returns false if the shot is used up.
    fn update_shot(&mut self, shot: &mut Shot) -> bool {
        let strength = self.state.build.strength(shot.power);
        match shot.power {
            Power::Fire => return !self.burst_on_contact(shot, strength),
            Power::Ion => {
                self.seek(shot);
                return !self.burst_on_contact(shot, strength);
            }
            Power::Water => self.update_wave(shot, strength),
            Power::Wind => {
                for index in self.graze_around(shot, strength) {
                    self.push_enemy(index);
                }
            }
            Power::Mire | Power::Blizzard => {
                for index in self.graze_around(shot, strength) {
                    self.slow_enemy(index);
                }
            }
            Power::Wildfire => {
                self.seek(shot);
                self.graze_around(shot, strength);
            }
            Power::Sandstorm => {
                self.return_to_player(shot);
                self.graze_around(shot, strength);
            }
            Power::Meteor => self.update_meteor(shot, strength),
            Power::Pylon => self.update_pylon(shot, strength),
            Power::Tempest => self.update_tempest(shot, strength),
            // These have no shots.
            Power::Earth | Power::Lightning | Power::Steam | Power::Laser => return false,
        }
        true
    }

    fn graze_around(&mut self, shot: &Shot, strength: Strength) -> Vec<usize> {
        self.graze(strength, self.enemies_touching(shot.position, strength.size))
    }

    /// Returns true if the shot has burst.
    fn burst_on_contact(&mut self, shot: &Shot, strength: Strength) -> bool {
        if self.enemies_touching(shot.position, FUSE_RADIUS).is_empty() {
            return false;
        }
        self.explode(shot, strength);
        true
    }

    fn explode(&mut self, shot: &Shot, strength: Strength) {
        self.blast(strength, shot.position, strength.size);
        self.state
            .add_effect(Effect::Blast(Zone::circle(shot.position, strength.size), shot.power));
    }

    /// Turns a shot a little towards the nearest enemy.
    fn seek(&self, shot: &mut Shot) {
        let Some(&index) = self.targets_near(shot.position, SEEK_RANGE).first() else { return };
        let speed = shot.power.stats().speed;
        let pull = shot.position.heading_to(self.state.enemies[index].position, speed / 3);
        shot.velocity = (shot.velocity + pull).with_length(speed);
    }

    /// Slows a disc evenly until half its life is over, and then brings it back to the player.
    fn return_to_player(&self, shot: &mut Shot) {
        let stats = shot.power.stats();
        let half_life = i32::from(stats.lifetime / 2);
        let ticks_to_turn = half_life - i32::from(shot.age);
        let speed = stats.speed * ticks_to_turn.abs() / half_life;
        shot.velocity = if ticks_to_turn > 0 {
            shot.velocity.with_length(speed)
        } else {
            shot.position.heading_to(self.state.player.position, speed)
        };
    }

    fn update_wave(&mut self, shot: &Shot, strength: Strength) {
        let to_tip = shot.velocity.perpendicular().with_length(strength.size);
        let crest = Zone::line(shot.position - to_tip, to_tip.scaled(2, 1), WAVE_HALF_DEPTH);
        let mut enemies = self.enemies_touching(shot.position, strength.size);
        enemies.retain(|&index| {
            let enemy = &self.state.enemies[index];
            crest.touches(enemy.position, enemy.radius())
        });
        self.graze(strength, enemies);
    }

    fn update_meteor(&mut self, shot: &Shot, strength: Strength) {
        if shot.age == METEOR_FALL_TICKS {
            self.explode(shot, strength);
        } else if shot.age > METEOR_FALL_TICKS {
            let damage = strength.damage / CRATER_DAMAGE_DIVISOR;
            self.graze_around(shot, Strength { damage, ..strength });
        }
    }

    fn update_pylon(&mut self, shot: &Shot, strength: Strength) {
        if shot.age % PYLON_INTERVAL == 1 {
            let targets = self.targets_near(shot.position, strength.size);
            for index in targets.into_iter().cycle().take(strength.count as usize) {
                self.shock(shot.position, index, strength);
            }
        }
    }

    fn update_tempest(&mut self, shot: &Shot, strength: Strength) {
        let radius = shot.ring_radius(strength.size);
        self.state.bullets.retain(|bullet| !bullet.position.is_within(radius, shot.position));
        for index in self.graze(strength, self.enemies_touching(shot.position, radius)) {
            self.push_enemy(index);
        }
    }
}
