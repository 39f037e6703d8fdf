//! Moves each actor by its pattern, and removes the actors that are finished.

use super::physics::{Body, Size};
use super::thing::{Step, Thing};
use super::{Actor, Power, Role, TILE, World};
use crate::model::realtime::Point;

/// How far out of view an actor is kept, because its pattern may bring it back.
const DESPAWN_MARGIN: i32 = 8 * TILE;
/// The distance from which [`Power::Magnet`] attracts coins, and the speed at which they come.
const MAGNET_RANGE: i32 = 6 * TILE;
const MAGNET_SPEED: i32 = 1_000;

impl World {
    /// Advances every actor by one tick. Anything that they fire first moves on the next tick.
    pub(super) fn move_actors(&mut self) {
        // The actors are taken out of the state, so that each can change while `self` is borrowed.
        let mut actors = std::mem::take(&mut self.state.actors);
        let mut fired = Vec::new();
        actors.retain_mut(|actor| self.update_actor(actor, &mut fired));
        self.state.actors = actors;

        for (shooter, symbol) in fired {
            self.spawn_projectile(shooter, symbol, 0);
        }
    }

    /// Advances one actor, and returns false if it should be removed. If it fires, its body and the
    /// projectile's symbol are added to `fired`.
    fn update_actor(&mut self, actor: &mut Actor, fired: &mut Vec<(Body, char)>) -> bool {
        let Some(thing) = self.rules.thing(actor.symbol) else { return false };

        let current_step = thing.current_step(actor.age, actor.hits);
        if let Some((step, elapsed)) = current_step
            && elapsed == 0
        {
            self.begin_step(&mut actor.body, step);
            if let Some(symbol) = step.fires {
                fired.push((actor.body, symbol));
            }
        }
        let is_intact = self.move_actor(actor, thing, current_step.map(|(step, _)| step));

        actor.age += 1;
        actor.flinch_ticks = actor.flinch_ticks.saturating_sub(1);
        actor.crumble_timer = actor.crumble_timer.map(|ticks| ticks.saturating_sub(1));
        if actor.crumble_timer == Some(0) {
            self.state.puffs.push((actor.body.position, 0));
            return false;
        }
        is_intact && self.is_near_view(actor, thing)
    }

    /// Makes the turn and the jump that a step begins with, if it has them.
    fn begin_step(&self, body: &mut Body, step: &Step) {
        if step.turns {
            body.faces_left = self.offset_to_player(body).x() < 0;
        }
        if step.rise_speed != 0 {
            body.set_velocity_y(-i32::from(step.rise_speed));
        }
    }

    /// Sets an actor's velocity from its step, and moves it. Returns false if it broke on a tile.
    fn move_actor(&self, actor: &mut Actor, thing: &Thing, step: Option<&Step>) -> bool {
        let run_speed = step.map_or(0, |step| i32::from(step.run_speed));
        let rise_speed = step.map_or(0, |step| i32::from(step.rise_speed));
        let lurk_speed = step.map_or(0, |step| i32::from(step.lurk_speed));

        let body = &mut actor.body;
        let velocity_y = if thing.falls {
            self.rules.player().apply_gravity(body.velocity.y())
        } else {
            i32::from(actor.drift) - rise_speed
        };
        body.velocity = Point::new(body.facing() * run_speed, velocity_y);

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

    fn offset_to_player(&self, body: &Body) -> Point {
        self.layout().offset(body.position, self.state.player.body.position)
    }

    fn is_in_magnet_range(&self, body: &Body) -> bool {
        self.state.player.has_power(Power::Magnet)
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
