//! What each power does when it fires. [`shots`](super::shots) has what its shots do afterwards.

use super::build::Strength;
use super::power::{Passive, Power};
use super::setup::Character;
use super::state::{Effect, MAX_SHOTS, Shot, State};
use super::tick::Tick;
use super::zone::Zone;
use crate::model::realtime::Point;

/// Powers aim only at enemies within this distance, so that the crowd gets onto the screen.
const AIM_RANGE: i32 = 19 * Point::PIXEL;
/// Lightning's first jump is at most this long.
const LIGHTNING_RANGE: i32 = 17 * Point::PIXEL;
const LASER_LENGTH: i32 = 32 * Point::PIXEL;
pub const STONE_RADIUS: i32 = 16 * Point::PIXEL / 10;
/// How far the stones turn in a tick, in 64ths of a turn.
const STONE_TURN: u32 = 2;
/// The angle between two icicles, in 64ths of a turn.
const ICICLE_SPREAD: u32 = 3;
/// The charge that the Comet's powers gain in each tick of moving, as a percentage of the usual.
const COMET_CHARGE_PERCENT: u32 = 130;

impl State {
    /// Returns where Earth's stones are. They follow from the time, so they need no shots.
    pub fn stone_positions(&self) -> Vec<Point> {
        if self.build.rank_of(Power::Earth) == 0 {
            return Vec::new();
        }
        let Strength { count, size, .. } = self.build.strength(Power::Earth);
        let first = Point::at_angle(self.tick * STONE_TURN, size);
        first.spread_around(count).map(|offset| self.player.position + offset).collect()
    }

    /// Returns false while the player's powers are off, as the Comet's are when it stands still.
    pub fn is_casting(&self) -> bool {
        self.build.character != Character::Comet || !self.is_standing_still()
    }
}

impl Tick<'_> {
    /// Charges each power, and fires those that are ready.
    pub fn cast_powers(&mut self) {
        if !self.state.is_casting() {
            return;
        }
        let mut gain = 100 + self.state.build.bonus(Passive::Haste);
        if self.state.build.character == Character::Comet {
            gain = gain * COMET_CHARGE_PERCENT / 100;
        }

        for slot in 0..self.state.build.powers.len() {
            let held = self.state.build.powers[slot];
            let needed = held.power.stats().cooldown * 100;
            let mut charge = held.charge.min(needed) + gain;
            if charge >= needed && self.cast(self.state.build.strength(held.power)) {
                charge -= needed;
            }
            self.state.build.powers[slot].charge = charge;
        }
    }

    /// Fires a power. Returns false if it has nothing to aim at, and so stays ready.
    fn cast(&mut self, strength: Strength) -> bool {
        let Strength { power, count, size, .. } = strength;
        let player = self.state.player.position;
        match power {
            Power::Earth => self.swing_stones(strength),
            Power::Steam => {
                for index in self.graze(strength, self.enemies_touching(player, size)) {
                    self.slow_enemy(index);
                }
            }
            Power::Lightning => return self.chain_lightning(strength),
            Power::Pylon | Power::Tempest => self.add_shot(power, player, Point::default()),
            _ => {
                let targets = self.targets_near(player, AIM_RANGE);
                if targets.is_empty() {
                    return false;
                }
                let positions = targets.iter().map(|&index| self.state.enemies[index].position);
                let positions: Vec<Point> = positions.take(3 * count as usize).collect();
                self.cast_at(strength, positions);
            }
        }
        true
    }

    /// Fires a power that is aimed. There is at least one of `targets`, and the nearest is first.
    fn cast_at(&mut self, strength: Strength, mut targets: Vec<Point>) {
        let Strength { power, count, .. } = strength;
        let player = self.state.player.position;
        let nearest = targets[0];
        let aim = |target: Point| player.heading_to(target, power.stats().speed);

        match power {
            Power::Fire => {
                for &target in targets.iter().cycle().take(count as usize) {
                    self.add_shot(power, player, aim(target));
                }
            }
            Power::Blizzard => {
                for velocity in aim(nearest).spread_in_fan(count, ICICLE_SPREAD) {
                    self.add_shot(power, player, velocity);
                }
            }
            Power::Meteor | Power::Mire => {
                // The nearest enemy is always a target, and the rest are spread over the crowd.
                targets.remove(0);
                self.add_shot(power, nearest, Point::default());
                for _ in 1..count {
                    let target = self.dice.draw(&mut targets).unwrap_or(nearest);
                    self.add_shot(power, target, Point::default());
                }
            }
            Power::Laser => {
                for &target in targets.iter().step_by(2).cycle().take(count as usize) {
                    self.fire_laser(strength, target);
                }
            }
            _ => {
                for velocity in aim(nearest).spread_around(count) {
                    self.add_shot(power, player, velocity);
                }
            }
        }
    }

    fn add_shot(&mut self, power: Power, position: Point, velocity: Point) {
        if self.state.shots.len() < MAX_SHOTS {
            self.state.shots.push(Shot { power, position, velocity, age: 0 });
        }
    }

    fn swing_stones(&mut self, strength: Strength) {
        for stone in self.state.stone_positions() {
            for index in self.graze(strength, self.enemies_touching(stone, STONE_RADIUS)) {
                self.push_enemy(index);
            }
        }
    }

    /// Strikes one enemy after another. Returns false if there was none to start with.
    fn chain_lightning(&mut self, strength: Strength) -> bool {
        let mut struck = Vec::new();
        let mut from = self.state.player.position;
        let mut range = LIGHTNING_RANGE;
        for _ in 0..strength.count {
            let targets = self.targets_near(from, range);
            let Some(index) = targets.into_iter().find(|index| !struck.contains(index)) else {
                break;
            };
            struck.push(index);
            from = self.shock(from, index, strength);
            range = strength.size;
        }
        !struck.is_empty()
    }

    /// Sends a bolt to an enemy, and returns where it ended.
    pub fn shock(&mut self, from: Point, index: usize, strength: Strength) -> Point {
        let to = self.state.enemies[index].position;
        self.state.add_effect(Effect::Bolt(from, to));
        self.hurt_enemy(index, strength);
        to
    }

    fn fire_laser(&mut self, strength: Strength, target: Point) {
        let player = self.state.player.position;
        let offset = Point::at_angle((target - player).angle(), LASER_LENGTH);
        let beam = Zone::line(player, offset, strength.size);
        self.state.add_effect(Effect::Blast(beam, strength.power));

        let middle = player + offset.scaled(1, 2);
        for index in self.enemies_touching(middle, LASER_LENGTH / 2 + strength.size) {
            let enemy = &self.state.enemies[index];
            if beam.touches(enemy.position, enemy.radius()) {
                self.hurt_enemy(index, strength);
            }
        }
    }
}
