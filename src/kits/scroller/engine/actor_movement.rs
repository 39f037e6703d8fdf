//! Moves each actor by its pattern, and removes the actors that are finished.

use super::effects::EffectKind;
use super::physics::{Body, MAX_SPEED, Size};
use super::step::Step;
use super::thing::Thing;
use super::{Actor, Event, Power, Role, TILE, World};
use crate::model::realtime::Point;

/// How far out of view an actor is kept, because its pattern may bring it back.
const DESPAWN_MARGIN: i32 = 8 * TILE;
/// The distance from which [`Power::Magnet`] attracts coins, and the speed at which they come.
const MAGNET_RANGE: i32 = 6 * TILE;
const MAGNET_SPEED: i32 = 1_000;

impl World {
    /// Advances every actor by one tick. Anything that they fire first moves on the next tick.
    pub(super) fn move_actors(&mut self, events: &mut Vec<Event>) {
        self.steer_seeking_shots();

        // The actors are taken out of the state, so that each can change while `self` is borrowed.
        let mut actors = std::mem::take(&mut self.state.actors);
        let mut fired = Vec::new();
        actors.retain_mut(|actor| self.update_actor(actor, &mut fired, events));
        self.state.actors = actors;

        for (shooter, symbol) in fired {
            self.spawn_projectile(shooter, symbol, 0);
        }
    }

    /// Advances one actor, and returns false if it should be removed. If it fires, its body and the
    /// projectile's symbol are added to `fired`.
    fn update_actor(
        &mut self,
        actor: &mut Actor,
        fired: &mut Vec<(Body, char)>,
        events: &mut Vec<Event>,
    ) -> bool {
        let Some(thing) = self.rules.thing(actor.symbol) else { return false };

        let current_step = actor.current_step(thing);
        if let Some((step, elapsed)) = current_step
            && elapsed == 0
        {
            self.begin_step(&mut actor.body, step);
            if let Some(symbol) = step.fires {
                fired.push((actor.body, symbol));
            }
            if step.warns && (thing.role == Role::Boss || thing.entrance.is_some()) {
                events.push(Event::Warned);
            }
        }
        let is_intact = self.move_actor(actor, thing, current_step.map(|(step, _)| step));

        actor.age += 1;
        if !thing.phases.is_empty() {
            self.continue_fight(actor, thing);
        }

        actor.flinch_ticks = actor.flinch_ticks.saturating_sub(1);
        actor.crumble_timer = actor.crumble_timer.map(|ticks| ticks.saturating_sub(1));
        if actor.crumble_timer == Some(0) {
            self.state.puffs.push((actor.body.position, 0));
            self.effects.add(EffectKind::Dust, actor.body.position);
            return false;
        }
        if !is_intact {
            self.effects.add(EffectKind::Sparks, actor.body.centre(thing.size));
        }
        let has_expired = thing.lifetime > 0 && actor.age >= thing.lifetime.into();
        is_intact && !has_expired && self.is_near_view(actor, thing)
    }

    /// Points each of the player's shots that seeks towards the nearest enemy.
    fn steer_seeking_shots(&mut self) {
        let mut headings = Vec::new();
        for shot in self.active_actors().filter(|active| active.thing.role == Role::Shot) {
            let Some((step, _)) = shot.actor.current_step(shot.thing) else { continue };
            if step.seek_speed == 0 {
                continue;
            }
            let enemies = self.active_actors().filter(|active| active.thing.role.is_enemy());
            let offsets = enemies.map(|enemy| self.layout().offset(shot.centre(), enemy.centre()));
            let offset = offsets.min_by_key(|offset| offset.square());
            let ahead = Point::new(shot.actor.body.facing(), 0);
            headings
                .push((shot.index, offset.unwrap_or(ahead).with_length(step.seek_speed.into())));
        }
        for (index, velocity) in headings {
            self.state.actors[index].body.velocity = velocity;
        }
    }

    /// Makes the turn, the jump and the aim that a step begins with, if it has them.
    fn begin_step(&self, body: &mut Body, step: &Step) {
        if step.turns {
            body.faces_left = self.offset_to_player(body).x() < 0;
        }
        if step.rise_speed != 0 {
            body.set_velocity_y(-i32::from(step.rise_speed));
        }
        if step.aim_speed > 0 {
            body.velocity = self.heading_to_player(body, step.aim_speed);
            body.faces_left = body.velocity.x() < 0;
        }
    }

    /// Sets an actor's velocity from its step, and moves it. Returns false if it broke on a tile.
    fn move_actor(&self, actor: &mut Actor, thing: &Thing, step: Option<&Step>) -> bool {
        let lurk_speed = step.map_or(0, |step| i32::from(step.lurk_speed));
        actor.body.velocity = self.velocity_of(actor, thing, step);
        let body = &mut actor.body;

        if lurk_speed > 0 {
            self.lurk(body, lurk_speed);
        } else if thing.role == Role::Coin && self.is_in_magnet_range(body) {
            body.position += self.offset_to_player(body).with_length(MAGNET_SPEED);
        } else if matches!(thing.role, Role::Shot | Role::Bolt) {
            return self.move_projectile(body, thing.size);
        } else if thing.falls {
            self.walk(body, thing);
        } else {
            // Anything else flies, and ignores the tiles.
            body.position = self.layout().wrap(body.position + body.velocity);
        }
        true
    }

    /// Returns the velocity that an actor's step gives it in this tick.
    fn velocity_of(&self, actor: &Actor, thing: &Thing, step: Option<&Step>) -> Point {
        let body = &actor.body;
        let run_speed = step.map_or(0, |step| i32::from(step.run_speed));
        let rise_speed = step.map_or(0, |step| i32::from(step.rise_speed));
        let seek_speed = step.map_or(0, |step| step.seek_speed);

        // These have already been pointed the right way.
        let is_aimed = step.is_some_and(|step| step.aim_speed > 0);
        if is_aimed || (seek_speed > 0 && thing.role == Role::Shot) {
            return body.velocity;
        }

        let velocity_y = if thing.falls {
            self.rules.player().apply_gravity(body.velocity.y())
        } else {
            i32::from(actor.drift) - rise_speed
        };
        let velocity = Point::new(body.facing() * run_speed, velocity_y);
        if seek_speed == 0 {
            return velocity;
        }

        let pull = self.heading_to_player(body, seek_speed);
        let y = if thing.falls { velocity_y } else { velocity_y + pull.y() };
        let x = velocity.x() + pull.x();
        Point::new(x.clamp(-MAX_SPEED, MAX_SPEED), y.clamp(-MAX_SPEED, MAX_SPEED))
    }

    /// Returns a velocity that takes a body to a pixel above the player's feet.
    fn heading_to_player(&self, body: &Body, speed: u16) -> Point {
        (self.offset_to_player(body) - Point::new(0, Point::PIXEL)).with_length(speed.into())
    }

    fn offset_to_player(&self, body: &Body) -> Point {
        self.layout().offset(body.position, self.state.player.body.position)
    }

    fn is_in_magnet_range(&self, body: &Body) -> bool {
        (self.state.player.has_power(Power::Magnet) || self.rules.gear().is_magnet)
            && self.offset_to_player(body).rough_length() < MAGNET_RANGE
    }

    /// Holds a body at the right edge of the view, and moves it by up to `speed` towards the height
    /// of a pixel above the player's feet.
    fn lurk(&self, body: &mut Body, speed: i32) {
        let x = self.camera().x() + self.layout().view_size().x() - TILE;
        let distance_y = self.offset_to_player(body).y() - Point::PIXEL;
        body.position = Point::new(x, body.position.y() + distance_y.clamp(-speed, speed));
    }

    /// Moves a shot or a bolt. Returns false if it hit a wall, a floor or a ceiling.
    fn move_projectile(&self, body: &mut Body, size: Size) -> bool {
        let velocity = body.velocity;
        let has_hit_wall = body.move_horizontally(velocity.x(), size, self.terrain());
        body.move_vertically(size, self.terrain());
        let has_hit_floor_or_ceiling = body.velocity.y() != velocity.y();
        !has_hit_wall && !has_hit_floor_or_ceiling
    }

    /// Moves a body that gravity acts on. It turns round at a wall or at a ledge.
    fn walk(&self, body: &mut Body, thing: &Thing) {
        let terrain = self.terrain();
        let is_running = body.velocity.x() != 0;
        let mut distance = body.velocity.x();
        if thing.role == Role::Boss {
            // A boss must stay in view, because the level cannot end until it is killed.
            distance = self.limit_leftward_move(distance, body.position, thing.size);
        }

        let has_hit_wall = body.move_horizontally(distance, thing.size, terrain);
        let is_on_ground = body.move_vertically(thing.size, terrain);
        let is_at_ledge = is_on_ground && is_running && body.is_at_ledge(thing.size, terrain);
        if has_hit_wall || is_at_ledge {
            body.faces_left = !body.faces_left;
        }
    }

    /// Returns true if an actor is close enough to the view to be kept. The player's shots get no
    /// margin, so that they cannot hit enemies that are out of sight.
    fn is_near_view(&self, actor: &Actor, thing: &Thing) -> bool {
        let margin = if thing.role == Role::Shot { 0 } else { DESPAWN_MARGIN };
        let position = actor.body.position - self.camera();
        let view_size = self.layout().view_size();
        (-margin..view_size.x() + margin).contains(&position.x())
            && (-margin..view_size.y() + margin).contains(&position.y())
    }
}
