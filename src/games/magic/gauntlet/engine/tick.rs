//! One tick of a run. [`Tick::run`] lists its phases in order.

use super::power::Passive;
use super::setup::{Character, Danger};
use super::state::{Effect, HURT_TICKS, PLAYER_RADIUS, RUN_TICKS, State};
use super::{Enemy, Event, Kind};
use crate::games::magic::engine::SpatialGrid;
use crate::model::Dice;
use crate::model::realtime::{Point, TICKS};

/// How far the player's centre stays from the walls.
pub const WALL_MARGIN: i32 = 2 * Point::PIXEL;
/// The player cannot be hurt for this many ticks after a hit.
const GRACE_AFTER_HIT: u8 = 21;

/// How far away enemies are thrown back when the Bastion is hit.
const BASTION_PUSH_RADIUS: i32 = 14 * Point::PIXEL;
/// The run ends with a wave that spreads from the player and clears the arena. It starts now.
const FINALE_TICK: u32 = RUN_TICKS - 2 * TICKS;

/// Everything that the phases of a tick read and change.
///
/// Enemies are identified by their index in `state.enemies`. A dead one stays in that list until
/// the enemies move, and a new one is not in the grid until the next tick.
pub struct Tick<'a> {
    pub state: &'a mut State,
    pub danger: Danger,
    pub dice: Dice,
    pub events: &'a mut Vec<Event>,
    pub grid: SpatialGrid,
}

impl State {
    /// Returns the radius of the wave that ends a won run, once it has started.
    pub fn finale_radius(&self) -> Option<i32> {
        Some(self.tick.checked_sub(FINALE_TICK)? as i32 * Point::PIXEL)
    }
}

impl<'a> Tick<'a> {
    pub fn new(
        state: &'a mut State,
        danger: Danger,
        dice: Dice,
        events: &'a mut Vec<Event>,
    ) -> Self {
        let circles = state.enemies.iter().map(|enemy| (enemy.position, enemy.radius()));
        let grid = SpatialGrid::new(circles, state.arena);
        Self { state, danger, dice, events, grid }
    }

    pub fn run(mut self) {
        self.advance_timers();
        self.move_player();
        self.cast_powers();
        self.update_shots();
        self.update_pickups();
        self.update_attacks();
        self.update_bullets();
        self.touch_player();
        match self.state.finale_radius() {
            Some(radius) => self.clear_arena(radius),
            None => {
                self.spawn_enemies();
                self.lay_mine();
            }
        }
        self.move_enemies();
    }

    fn advance_timers(&mut self) {
        let state = &mut *self.state;
        state.tick += 1;
        state.player.grace_ticks = state.player.grace_ticks.saturating_sub(1);
        state.player.hurt_ticks = state.player.hurt_ticks.saturating_sub(1);
        state.notice =
            state.notice.and_then(|(notice, ticks)| Some((notice, ticks.checked_sub(1)?)));
        state.effects.retain_mut(|(effect, age)| {
            *age += 1;
            *age < effect.lifetime()
        });

        let health_per_minute = state.build.bonus(Passive::Mending);
        if health_per_minute > 0 && state.tick.is_multiple_of(60 * TICKS / health_per_minute) {
            state.heal(1);
        }
    }

    fn move_player(&mut self) {
        let state = &mut *self.state;
        let velocity = state.player_velocity();
        state.player.position = state.inside_walls(state.player.position + velocity, WALL_MARGIN);
    }

    /// Hurts the player if enemies are touching them. Only the strongest counts.
    fn touch_player(&mut self) {
        let touching = self.enemies_touching(self.state.player.position, PLAYER_RADIUS);
        let kinds = touching.into_iter().map(|index| self.state.enemies[index].kind);
        if let Some(kind) = kinds.max_by_key(|kind| kind.stats().damage) {
            self.hurt_player(kind);
        }
    }

    pub fn hurt_player(&mut self, source: Kind) {
        let state = &mut *self.state;
        if state.player.grace_ticks > 0 || state.finale_radius().is_some() {
            return;
        }
        let full_damage = u32::from(source.stats().damage) * self.danger.damage_percent() / 100;
        let damage =
            (full_damage * (100 - state.build.bonus(Passive::Plating))).div_ceil(100) as u16;

        state.player.health = state.player.health.saturating_sub(damage);
        state.player.grace_ticks = GRACE_AFTER_HIT;
        state.player.hurt_ticks = HURT_TICKS;
        state.tally.first_hurt_tick.get_or_insert(state.tick);
        state.tally.last_hurt_by = Some(source);
        self.events.push(Event::Hurt { damage, source });

        if state.build.character == Character::Bastion {
            let position = state.player.position;
            state.add_effect(Effect::Ripple(position));
            for index in self.enemies_touching(position, BASTION_PUSH_RADIUS) {
                self.push_enemy(index);
            }
        }
    }

    /// Removes the enemies and their shots within `radius` of the player. They give no points.
    fn clear_arena(&mut self, radius: i32) {
        let centre = self.state.player.position;
        self.state.bullets.retain(|bullet| !bullet.position.is_within(radius, centre));
        for index in self.enemies_touching(centre, radius) {
            let Enemy { position, kind, .. } = self.state.enemies[index];
            self.state.enemies[index].health = 0;
            self.state.add_effect(Effect::Death(position, kind));
        }
    }
}
