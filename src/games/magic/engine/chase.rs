//! Moves the enemies. Each one chases the player, and is pushed aside by enemies that crowd it.
//!
//! Speeds are in the units of [`Point`] per tick.

use super::spawn::TICKS_PER_MINUTE;
use super::state::Enemy;
use super::tick_context::TickContext;
use crate::model::realtime::Point;

/// The speed at which wind pushes an enemy away from the player.
pub(super) const KNOCKBACK_SPEED: i32 = 200;
/// The limit on an enemy's normal speed, however long the game has lasted.
const MAX_ENEMY_SPEED: u64 = 3_000;

impl TickContext<'_> {
    /// Moves every enemy, counts down its timers, and removes the dead ones.
    ///
    /// This leaves the grid out of date, so it must be the last phase that uses the context.
    pub(super) fn update_enemies(&mut self) {
        // Work out every velocity first, so that all enemies react to the same positions.
        let mut velocities: Vec<Point> =
            self.state.enemies.iter().map(|enemy| self.chase_velocity(enemy)).collect();
        for entry in self.grid.entries() {
            velocities[entry.index] += self.grid.separation_velocity(entry);
        }

        for (enemy, velocity) in self.state.enemies.iter_mut().zip(velocities) {
            let radius = self.enemy_radii[enemy.breed as usize];
            enemy.position = self.rules.arena().clamp(enemy.position + velocity, radius);
            enemy.knockback_ticks = enemy.knockback_ticks.saturating_sub(1);
            enemy.immunity = enemy.immunity.map(|ticks| ticks.saturating_sub(1));
        }
        self.state.enemies.retain(Enemy::is_alive);
    }

    /// Returns the velocity that `enemy` would have if no other enemy were in its way.
    fn chase_velocity(&self, enemy: &Enemy) -> Point {
        let to_player = self.state.player - enemy.position;
        if enemy.knockback_ticks > 0 {
            return to_player.with_length(-KNOCKBACK_SPEED);
        }

        let radius = self.enemy_radii[enemy.breed as usize];
        let has_reached_player = self.state.player.is_within(radius, enemy.position);
        if has_reached_player {
            return Point::default();
        }

        let direct = to_player.with_length(self.current_speed(enemy));
        enemy.breed.movement().velocity(direct, self.state.tick - enemy.spawn_tick)
    }

    /// Returns the speed of `enemy`, which grows steadily as the game goes on.
    fn current_speed(&self, enemy: &Enemy) -> i32 {
        let growth = u64::from(self.rules.spawns().speed_growth);
        let percent = 100 + growth * u64::from(self.state.tick) / TICKS_PER_MINUTE;
        let base_speed = u64::from(self.rules.enemy(enemy.breed).speed);
        (base_speed * percent / 100).min(MAX_ENEMY_SPEED) as i32
    }
}
