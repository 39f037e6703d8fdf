//! One tick of the game. [`Magic::tick`] lists its phases in order.

use super::state::{Flash, MAX_STACKS};
use super::tick_context::TickContext;
use super::{Event, Magic, Power};
use crate::model::realtime::Point;

/// Half the width of the player as drawn, which is how far they stay from the walls. The circle
/// that enemies must touch is normally smaller, so that a near miss feels fair.
const PLAYER_HALF_WIDTH: i32 = 3 * Point::PIXEL / 2;
/// How close the player must come to a pick-up to collect it.
pub(super) const PICKUP_RANGE: i32 = 3 * Point::PIXEL;

impl Magic {
    /// Advances the game by one tick, and appends what happened to `events`.
    pub(super) fn tick(&mut self, events: &mut Vec<Event>) {
        self.advance_timers();
        self.move_player();

        let mut context = TickContext::new(&self.rules, &mut self.state, events);
        context.collect_pickups();
        context.cast_powers();
        context.update_shots();
        context.hurt_player();
        context.update_enemies();

        self.spawn_enemy();
        self.spawn_pickup();
    }

    fn advance_timers(&mut self) {
        let state = &mut self.state;
        state.tick += 1;
        state.invulnerable_ticks = state.invulnerable_ticks.saturating_sub(1);
        state.flashes.retain_mut(|(_, age)| {
            *age += 1;
            *age < Flash::LIFETIME
        });
    }

    fn move_player(&mut self) {
        let velocity = self.state.stick.step(self.rules.player().speed.into());
        self.state.player =
            self.rules.arena().clamp(self.state.player + velocity, PLAYER_HALF_WIDTH);
    }
}

impl TickContext<'_> {
    /// Collects every pick-up in range. Each one adds a stack of its power and heals the player.
    fn collect_pickups(&mut self) {
        let healing = self.rules.pickups().healing;
        let max_health = self.rules.player().health.get();
        let state = &mut *self.state;
        let player = state.player;

        let collected =
            state.pickups.extract_if(.., |(_, position)| position.is_within(PICKUP_RANGE, player));
        for (power, _) in collected {
            let slot = &mut state.powers[power as usize];
            slot.stacks = (slot.stacks + 1).min(MAX_STACKS);
            state.health = state.health.saturating_add(healing).min(max_health);
            self.events.push(Event::Gained(power));
        }
    }

    /// Counts down each power's cooldown, and casts the powers that are ready.
    fn cast_powers(&mut self) {
        for &power in Power::ALL {
            let slot = self.state.slot_mut(power);
            slot.cooldown = slot.cooldown.saturating_sub(1);
            let is_ready = slot.is_on && slot.stacks > 0 && slot.cooldown == 0;
            if !is_ready {
                continue;
            }

            let stats = self.rules.power(power).stacked(slot.stacks);
            if power.spell().cast(self, stats) {
                self.state.slot_mut(power).cooldown = stats.cooldown;
            }
        }
    }

    /// Moves every shot and applies its damage. Removes the shots that are too old, used up or
    /// far outside the arena.
    fn update_shots(&mut self) {
        let size = self.rules.arena().size();
        let centre = self.rules.arena().centre();

        // The shots are taken out of the state, so that a spell can borrow the whole context.
        let mut shots = std::mem::take(&mut self.state.shots);
        shots.retain_mut(|shot| {
            let base_stats = self.rules.power(shot.power);
            shot.age += 1;
            if shot.age > base_stats.lifetime {
                return false;
            }

            let stats = base_stats.stacked(shot.stacks);
            if !shot.power.spell().update_shot(shot, self, stats) {
                return false;
            }

            // Allow half an arena on each side, because a stone may swing out and come back.
            let offset = shot.position - centre;
            offset.x().abs() < size.x() && offset.y().abs() < size.y()
        });
        self.state.shots = shots;
    }

    /// Damages the player if enemies are touching them. Only the strongest enemy counts.
    fn hurt_player(&mut self) {
        if self.state.invulnerable_ticks > 0 {
            return;
        }

        let player_stats = self.rules.player();
        let attackers = self.enemies_touching(self.state.player, player_stats.radius.units());
        let damage_of = |index: usize| self.rules.enemy(self.state.enemies[index].breed).damage;
        if let Some(damage) = attackers.into_iter().map(damage_of).max() {
            self.state.health = self.state.health.saturating_sub(damage);
            self.state.invulnerable_ticks = player_stats.invulnerable_ticks;
            self.events.push(Event::Hurt(damage));
        }
    }
}
