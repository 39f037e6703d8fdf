//! The arena during one tick: what a power can find in it and do to it.

use super::power::StackedStats;
use super::spatial_grid::SpatialGrid;
use super::state::{Flash, MOST_SHOTS, Shot};
use super::{Breed, Event, Power, Rules, Snapshot};
use crate::model::realtime::Point;

/// For how many ticks a power that has hit an enemy leaves it alone.
const SPARING: u8 = 14;

pub(super) struct TickContext<'a> {
    pub rules: &'a Rules,
    pub state: &'a mut Snapshot,
    pub events: &'a mut Vec<Event>,
    /// It holds until the enemies move, which they do last.
    pub crowd: SpatialGrid,
    /// By breed.
    pub radii: [i32; 3],
}

impl<'a> TickContext<'a> {
    /// How far an enemy that is blown back goes in a tick.
    pub const RECOIL: i32 = 200;

    pub fn new(rules: &'a Rules, state: &'a mut Snapshot, events: &'a mut Vec<Event>) -> Self {
        let radii = Breed::ALL.map(|it| rules.build(it).radius.units());
        Self {
            crowd: SpatialGrid::of(&state.enemies, radii, rules.0.arena.size()),
            rules,
            state,
            events,
            radii,
        }
    }

    /// The living enemies that a circle touches.
    pub fn touching(&self, at: Point, radius: i32) -> Vec<usize> {
        let mut found = Vec::new();
        self.crowd.touching(at, radius, |it| {
            found.extend((self.state.enemies[it.index].life > 0).then_some(it.index));
            true
        });
        found
    }

    pub fn nearest(&self, to: Point, reach: i32, but: &[usize]) -> Option<usize> {
        let living = self.state.enemies.iter().enumerate().filter(|(index, it)| {
            it.life > 0 && it.at.is_within(reach, to) && !but.contains(index)
        });
        living.min_by_key(|(_, it)| (it.at - to).square()).map(|(index, _)| index)
    }

    pub fn shoot(&mut self, power: Power, StackedStats { stacks, .. }: StackedStats, way: Point) {
        if self.state.shots.len() < MOST_SHOTS {
            self.state.shots.push(Shot { power, at: self.state.player, way, age: 0, stacks });
        }
    }

    /// Strikes all that a circle touches and this power has not just hit, and returns them.
    pub fn strike_all(&mut self, power: Power, at: Point, radius: i32, damage: u32) -> Vec<usize> {
        let mut struck = self.touching(at, radius);
        struck.retain(|&it| self.state.enemies[it].spared[power as usize] == 0);
        struck.iter().for_each(|&index| self.strike(power, index, damage));
        struck
    }

    pub fn strike(&mut self, power: Power, index: usize, damage: u32) {
        let enemy = &mut self.state.enemies[index];
        (enemy.life, enemy.spared[power as usize]) = (enemy.life.saturating_sub(damage), SPARING);
        if enemy.life > 0 {
            return self.events.push(Event::Hit);
        }
        self.events.push(Event::Killed(enemy.breed));
        self.state.flashes.push((Flash::Death(enemy.at, enemy.breed), 0));
        self.state.kills = self.state.kills.saturating_add(1);
    }
}

impl super::state::Enemy {
    /// Whether it has been hit so lately that it should show.
    pub(crate) fn is_flinching(&self) -> bool {
        self.spared.iter().any(|&ticks| ticks > SPARING - 3)
    }
}
