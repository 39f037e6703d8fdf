//! Adds new enemies and pick-ups to the arena.
//!
//! Each spawn rolls dice that are made from the seed and the tick, so there is no generator state
//! to save. Changing the order of the rolls would change the game that a seed gives.

use super::rules::SpawnRules;
use super::state::Enemy;
use super::tick::PICKUP_RANGE;
use super::{Breed, Magic, Power};
use crate::model::Dice;
use crate::model::realtime::{Point, TICKS};

pub(super) const TICKS_PER_MINUTE: u64 = TICKS as u64 * 60;

/// These give enemies and pick-ups separate streams of random numbers.
const ENEMY_STREAM: u64 = 1;
const PICKUP_STREAM: u64 = 2;

/// An enemy that would appear this close to the player appears on the opposite side instead.
const SAFE_DISTANCE: i32 = 16 * Point::PIXEL;
/// The least distance between a pick-up and the sides of the arena.
const PICKUP_MARGIN: i32 = 2 * PICKUP_RANGE;

impl Magic {
    /// Adds an enemy at the edge of the arena, if one is due and there is space for it.
    pub(super) fn spawn_enemy(&mut self) {
        let spawns = self.rules.spawns();
        let tick = self.state.tick;

        self.state.spawn_timer = self.state.spawn_timer.saturating_sub(1);
        if self.state.spawn_timer > 0 || self.state.enemies.len() >= spawns.max_enemies.into() {
            return;
        }
        self.state.spawn_timer = spawns.gap_at(tick);

        let mut dice = Dice::new(self.seed, &[ENEMY_STREAM, tick.into()]);
        let Some(breed) = self.roll_breed(&mut dice) else { return };
        let stats = self.rules.enemy(breed);
        let position =
            self.rules.arena().clamp(self.roll_edge_point(&mut dice), stats.radius.units());

        let health = u64::from(stats.health.get()) * spawns.health_percent_at(tick) / 100;
        let health = u32::try_from(health).unwrap_or(u32::MAX);
        self.state.enemies.push(Enemy::new(breed, position, health, tick));
    }

    /// Picks one of the breeds that can appear by now, in proportion to their weights.
    fn roll_breed(&self, dice: &mut Dice) -> Option<Breed> {
        let mut bag = Vec::new();
        for breed in Breed::ALL {
            let stats = self.rules.enemy(breed);
            if self.state.tick >= stats.first_tick.into() {
                bag.extend(std::iter::repeat_n(breed, stats.weight.into()));
            }
        }
        dice.draw(&mut bag)
    }

    /// Picks a point on the edge of the arena's rectangle, away from the player.
    fn roll_edge_point(&self, dice: &mut Dice) -> Point {
        // Pick a point on the top or left side. Half of the time, mirror it through the centre.
        let size = self.rules.arena().size();
        let distance = dice.roll((size.x() + size.y()) as usize) as i32;
        let top_or_left = if distance < size.x() {
            Point::new(distance, 0)
        } else {
            Point::new(0, distance - size.x())
        };
        let point = if dice.roll(2) == 0 { top_or_left } else { size - top_or_left };

        if point.is_within(SAFE_DISTANCE, self.state.player) { size - point } else { point }
    }

    /// Adds a pick-up at a random position, if one is due. Its power is one that is switched on.
    pub(super) fn spawn_pickup(&mut self) {
        let pickup_rules = self.rules.pickups();
        let arena = self.rules.arena();
        let state = &mut self.state;
        if !state.tick.is_multiple_of(pickup_rules.interval.get().into()) {
            return;
        }

        let mut dice = Dice::new(self.seed, &[PICKUP_STREAM, state.tick.into()]);
        let x = dice.roll(arena.size().x() as usize) as i32;
        let y = dice.roll(arena.size().y() as usize) as i32;
        let mut enabled_powers: Vec<Power> =
            Power::ALL.iter().copied().filter(|&power| state.slot(power).is_on).collect();
        if let Some(power) = dice.draw(&mut enabled_powers) {
            state.pickups.push((power, arena.clamp(Point::new(x, y), PICKUP_MARGIN)));
        }

        let excess = state.pickups.len().saturating_sub(pickup_rules.max_count.into());
        state.pickups.drain(..excess);
    }
}

impl SpawnRules {
    /// Returns the number of ticks between enemies at this point in the game.
    fn gap_at(&self, tick: u32) -> u16 {
        let ramp = u64::from(self.ramp_ticks.get());
        let elapsed = u64::from(tick).min(ramp);
        let remaining = ramp - elapsed;
        let weighted_sum =
            u64::from(self.first_gap) * remaining + u64::from(self.last_gap) * elapsed;
        (weighted_sum / ramp) as u16
    }

    /// Returns the health of an enemy that appears on this tick, in percent of its base health.
    ///
    /// After `m` minutes the bonus is `health_growth * m * (m + 3) / 4`. The player's damage grows
    /// only linearly, a stack at a time, so quadratic health makes sure that every game ends.
    fn health_percent_at(&self, tick: u32) -> u64 {
        let tick = u64::from(tick);
        let numerator = u64::from(self.health_growth) * tick * (tick + 3 * TICKS_PER_MINUTE);
        100 + numerator / (4 * TICKS_PER_MINUTE * TICKS_PER_MINUTE)
    }
}
