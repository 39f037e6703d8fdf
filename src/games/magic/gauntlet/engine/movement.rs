//! Moves the enemies. Speeds are in units per tick.

use super::enemy::{Activity, Enemy, Kind, Movement};
use super::state::{RUN_TICKS, State};
use super::tick::Tick;
use crate::model::realtime::Point;

/// How much faster enemies are at the end of a run than at its start, as a percentage.
const FINAL_SPEED_GAIN: u32 = 40;
const PUSH_SPEED: i32 = 220;
const SLOWED_PERCENT: i32 = 50;
/// An enemy that keeps its distance stops this far from the player, which is on the screen.
const SHOOTING_DISTANCE: i32 = 18 * Point::PIXEL;
/// How far beyond the edge of the screen an enemy that flies straight is gone for good.
const DEPARTURE_MARGIN: i32 = 24 * Point::PIXEL;
/// A boss that is off the screen moves at this speed, so that it cannot be left behind.
const BOSS_CATCH_UP_SPEED: i32 = 240;

impl State {
    /// Returns the speed at which a kind of enemy chases the player now.
    pub fn speed_of(&self, kind: Kind) -> i32 {
        let gain_percent = (self.tick * FINAL_SPEED_GAIN / RUN_TICKS) as i32;
        kind.stats().speed * (100 + gain_percent) / 100
    }
}

impl Tick<'_> {
    /// Moves every enemy, counts down its timers, and removes the dead ones.
    ///
    /// This leaves the grid out of date, so it must be the last phase.
    pub fn move_enemies(&mut self) {
        let mut nudges = vec![Point::default(); self.state.enemies.len()];
        for entry in self.grid.entries() {
            nudges[entry.index] = self.grid.separation_velocity(entry);
        }

        let mut enemies = std::mem::take(&mut self.state.enemies);
        for (enemy, nudge) in enemies.iter_mut().zip(nudges) {
            move_enemy(self.state, enemy, nudge);
            enemy.age = enemy.age.wrapping_add(1);
            enemy.slowed_ticks = enemy.slowed_ticks.saturating_sub(1);
            enemy.pushed_ticks = enemy.pushed_ticks.saturating_sub(1);
            enemy.flash_ticks = enemy.flash_ticks.saturating_sub(1);
            for ticks in &mut enemy.immunity {
                *ticks = ticks.saturating_sub(1);
            }
        }
        enemies.retain(Enemy::is_alive);
        self.state.enemies = enemies;
    }
}

/// `nudge` is the velocity that would move the enemy away from those that crowd it.
fn move_enemy(state: &State, enemy: &mut Enemy, nudge: Point) {
    let stats = enemy.kind.stats();
    if stats.movement == Movement::Straight {
        // It flies over the walls, and over the other enemies.
        enemy.position += enemy.velocity;
        if !state.is_in_view(enemy.position, DEPARTURE_MARGIN) {
            enemy.health = 0;
        }
        return;
    }

    let is_heavy = stats.is_heavy || enemy.is_elite;
    let step = match enemy.activity {
        Activity::WindingUp => Point::default(),
        Activity::Lunging => enemy.velocity,
        Activity::Moving if enemy.pushed_ticks > 0 && !is_heavy => {
            state.player.position.heading_to(enemy.position, PUSH_SPEED) + nudge
        }
        Activity::Moving => {
            enemy.velocity = chase_velocity(state, enemy);
            if enemy.slowed_ticks > 0 && !is_heavy {
                enemy.velocity = enemy.velocity.scaled(SLOWED_PERCENT, 100);
            }
            if stats.is_boss { enemy.velocity } else { enemy.velocity + nudge }
        }
    };
    enemy.position = state.inside_walls(enemy.position + step, enemy.radius());
}

fn chase_velocity(state: &State, enemy: &Enemy) -> Point {
    let stats = enemy.kind.stats();
    let player = state.player.position;
    let is_left_behind = stats.is_boss && !state.is_in_view(enemy.position, 0);
    let speed = if is_left_behind { BOSS_CATCH_UP_SPEED } else { state.speed_of(enemy.kind) };
    let direct = (player - enemy.position).with_length(speed);

    match stats.movement {
        Movement::Distant if enemy.position.is_within(SHOOTING_DISTANCE, player) => {
            direct.perpendicular().scaled(1, 2)
        }
        Movement::Weave => {
            let swing = Point::at_angle(u32::from(enemy.age) * 2, 100).y();
            direct + direct.perpendicular().scaled(swing, 100)
        }
        _ if enemy.position.is_within(stats.radius, player) => Point::default(),
        _ => direct,
    }
}
