//! Finding enemies, hurting them, and what happens when one dies.

use std::ops::ControlFlow;

use super::build::Strength;
use super::setup::Character;
use super::state::{Effect, Item, Notice};
use super::tick::Tick;
use super::{Enemy, Event, Passive};
use crate::model::realtime::Point;

const FLASH_TICKS: u8 = 3;
const PUSHED_TICKS: u8 = 7;
const SLOWED_TICKS: u8 = 20;
/// How many pieces a splitter leaves.
const SPLIT_COUNT: u32 = 3;
/// A heart is dropped once in this many kills.
const KILLS_PER_HEART: u32 = 180;

impl Tick<'_> {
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

    /// Returns the indices of the enemies on the screen within `range` of `origin`, nearest first.
    pub fn targets_near(&self, origin: Point, range: i32) -> Vec<usize> {
        let position_of = |index: usize| self.state.enemies[index].position;
        let mut targets = self.enemies_touching(origin, range);
        targets.retain(|&index| self.state.is_in_view(position_of(index), 0));
        targets.sort_by_key(|&index| (position_of(index) - origin).square());
        targets
    }

    /// Hurts every enemy that touches a circle.
    pub fn blast(&mut self, strength: Strength, centre: Point, radius: i32) {
        for index in self.enemies_touching(centre, radius) {
            self.hurt_enemy(index, strength);
        }
    }

    /// Hurts those of `enemies` that this power has not hurt a moment ago, and returns them. It is
    /// for powers that stay in touch with an enemy for many ticks.
    pub fn graze(&mut self, strength: Strength, mut enemies: Vec<usize>) -> Vec<usize> {
        let slot = strength.power.element_index();
        let haste_percent = 100 + self.state.build.bonus(Passive::Haste);
        let rehit = u32::from(strength.power.stats().rehit);
        // A power with no cooldown has only this way to gain from Haste.
        let is_constant = strength.power.stats().cooldown == 0;
        let immune_ticks = if is_constant { rehit * 100 / haste_percent } else { rehit };

        enemies.retain(|&index| self.state.enemies[index].immunity[slot] == 0);
        for &index in &enemies {
            self.state.enemies[index].immunity[slot] = immune_ticks as u8;
            self.hurt_enemy(index, strength);
        }
        enemies
    }

    pub fn push_enemy(&mut self, index: usize) {
        self.state.enemies[index].pushed_ticks = PUSHED_TICKS;
    }

    pub fn slow_enemy(&mut self, index: usize) {
        self.state.enemies[index].slowed_ticks = SLOWED_TICKS;
    }

    pub fn hurt_enemy(&mut self, index: usize, strength: Strength) {
        let is_doubled =
            self.state.build.character == Character::Bastion && self.state.is_standing_still();
        let damage = if is_doubled { strength.damage * 2 } else { strength.damage };

        let enemy = &mut self.state.enemies[index];
        if !enemy.is_alive() {
            return;
        }
        enemy.flash_ticks = FLASH_TICKS;
        if enemy.shield > 0 {
            enemy.shield -= 1;
            return;
        }

        let damage = damage.min(enemy.health);
        enemy.health -= damage;
        let total = self.state.tally.damage.entry(strength.power).or_default();
        *total = total.saturating_add(damage);
        if !enemy.is_alive() {
            self.kill_enemy(index);
        }
    }

    fn kill_enemy(&mut self, index: usize) {
        let Enemy { kind, position, is_elite, .. } = self.state.enemies[index];
        let stats = kind.stats();
        self.state.tally.kills += 1;
        self.state.add_effect(Effect::Death(position, kind));
        self.events.push(Event::Killed(kind));

        if stats.experience > 0 {
            self.drop_item(Item::Gem(stats.experience), position);
        }
        if self.state.tally.kills.is_multiple_of(KILLS_PER_HEART) {
            self.drop_item(Item::Heart, position);
        }
        if is_elite || stats.is_boss {
            self.drop_item(Item::Prize, position);
            self.state.add_effect(Effect::Ripple(position));
        }
        if stats.is_boss {
            self.state.tally.bosses.push(kind);
            self.state.bullets.retain(|bullet| bullet.source != kind);
            self.state.show_notice(Notice::Defeated(kind));
        }
        if let Some(piece) = stats.splits_into {
            self.spawn_around(piece, SPLIT_COUNT, position, stats.radius);
        }
    }
}
