//! Read-only access to a game, for screens, scripts and bots.

use super::arena::Arena;
use super::{Breed, Power, Rules, Shot, Snapshot};
use crate::model::realtime::Point;

/// What the player can see of a game. That is everything except the seed, which decides what
/// appears next.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) state: &'a Snapshot,
}

impl View<'_> {
    /// Returns the player's health. The game ends when it reaches 0.
    pub fn health(self) -> u16 {
        self.state.health
    }

    /// Returns the number of enemies killed so far.
    pub fn kills(self) -> u32 {
        self.state.kills
    }

    /// Returns how many stacks of `power` the player has, or 0 if they do not have it.
    pub fn stacks(self, power: Power) -> u8 {
        self.state.slot(power).stacks
    }

    /// Returns the breed and position of each enemy.
    pub fn enemies(self) -> impl Iterator<Item = (Breed, Point)> {
        self.state.enemies.iter().map(|enemy| (enemy.breed, enemy.position))
    }

    /// Returns the power and position of each pick-up.
    pub fn pickups(self) -> impl Iterator<Item = (Power, Point)> {
        self.state.pickups.iter().copied()
    }

    pub(crate) fn max_health(self) -> u16 {
        self.rules.player().health.get()
    }

    pub(crate) fn arena(self) -> Arena {
        *self.rules.arena()
    }

    /// Returns how much of a power's cooldown has passed, from 0 (just fired) to `steps` (ready).
    pub(crate) fn cooldown_progress(self, power: Power, steps: u16) -> u16 {
        let slot = self.state.slot(power);
        let stats = self.rules.power(power).stacked(slot.stacks);
        let total = u32::from(stats.cooldown.max(1));
        let elapsed = total.saturating_sub(slot.cooldown.into());
        (elapsed * u32::from(steps) / total) as u16
    }

    /// Returns the radius of a shot, in units.
    pub(crate) fn shot_radius(self, shot: &Shot) -> i32 {
        self.rules.power(shot.power).stacked(shot.stacks).radius
    }
}
