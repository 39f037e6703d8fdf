//! The working data of one tick, and the operations that powers use to find and damage enemies.

use std::ops::ControlFlow;

use super::spatial_grid::SpatialGrid;
use super::state::{Flash, IMMUNITY_TICKS, Shot};
use super::{Breed, Event, Power, Rules, Snapshot};
use crate::model::realtime::Point;

/// No shot is fired while this many are in flight.
const MAX_SHOTS: usize = 6_000;

/// Everything that the phases of a tick read and change.
///
/// Enemies are identified by their index in `state.enemies`. A dead enemy stays in that list until
/// the last phase, so the indices are valid for as long as the context is used.
pub(super) struct TickContext<'a> {
    pub rules: &'a Rules,
    pub state: &'a mut Snapshot,
    pub events: &'a mut Vec<Event>,
    /// The enemies' positions. They are correct until the enemies move, in the last phase.
    pub grid: SpatialGrid,
    /// The radius of each breed in units, indexed by `breed as usize`.
    pub enemy_radii: [i32; Breed::COUNT],
}

impl<'a> TickContext<'a> {
    pub fn new(rules: &'a Rules, state: &'a mut Snapshot, events: &'a mut Vec<Event>) -> Self {
        let enemy_radii = Breed::ALL.map(|breed| rules.enemy(breed).radius.units());
        let circles =
            state.enemies.iter().map(|enemy| (enemy.position, enemy_radii[enemy.breed as usize]));
        let grid = SpatialGrid::new(circles, rules.arena().size());
        Self { rules, state, events, grid, enemy_radii }
    }

    /// Returns the indices of the living enemies that touch a circle.
    pub fn enemies_touching(&self, centre: Point, radius: i32) -> Vec<usize> {
        let mut indices = Vec::new();
        self.grid.visit_touching(centre, radius, |entry| {
            if self.state.enemies[entry.index].is_alive() {
                indices.push(entry.index);
            }
            ControlFlow::Continue(())
        });
        indices
    }

    /// Returns the index of the nearest living enemy within `range` of `origin`, ignoring the
    /// indices in `excluded`.
    pub fn nearest_enemy(&self, origin: Point, range: i32, excluded: &[usize]) -> Option<usize> {
        let candidates = self.state.enemies.iter().enumerate().filter(|(index, enemy)| {
            enemy.is_alive() && enemy.position.is_within(range, origin) && !excluded.contains(index)
        });
        let (index, _) = candidates.min_by_key(|(_, enemy)| (enemy.position - origin).square())?;
        Some(index)
    }

    /// Fires a shot from the player's position, unless too many are in flight already.
    pub fn add_shot(&mut self, power: Power, stacks: u8, velocity: Point) {
        if self.state.shots.len() < MAX_SHOTS {
            let position = self.state.player;
            self.state.shots.push(Shot { power, position, velocity, age: 0, stacks });
        }
    }

    /// Damages every enemy that touches a circle and is not immune to `power`. Returns their
    /// indices.
    pub fn damage_area(
        &mut self,
        power: Power,
        centre: Point,
        radius: i32,
        damage: u32,
    ) -> Vec<usize> {
        let mut targets = self.enemies_touching(centre, radius);
        targets.retain(|&index| self.state.enemies[index].immunity[power as usize] == 0);
        for &index in &targets {
            self.damage_enemy(power, index, damage);
        }
        targets
    }

    /// Damages one enemy, whether or not it is immune, and makes it briefly immune to `power`.
    pub fn damage_enemy(&mut self, power: Power, index: usize, damage: u32) {
        let enemy = &mut self.state.enemies[index];
        enemy.health = enemy.health.saturating_sub(damage);
        enemy.immunity[power as usize] = IMMUNITY_TICKS;
        if enemy.is_alive() {
            self.events.push(Event::Hit);
            return;
        }

        let flash = Flash::Death(enemy.position, enemy.breed);
        self.events.push(Event::Killed(enemy.breed));
        self.state.add_flash(flash);
        self.state.kills = self.state.kills.saturating_add(1);
    }
}
