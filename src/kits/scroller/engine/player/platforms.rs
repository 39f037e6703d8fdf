//! Lands the player on platforms that are actors, which may move, crumble or spring.

use crate::kits::scroller::engine::{ActiveActor, EffectKind, Event, Role, World};
use crate::model::realtime::Point;

/// A platform that the player has fallen onto.
struct Landing {
    /// The platform's index among the actors.
    index: usize,
    role: Role,
    /// The `y` of the platform's top edge.
    top: i32,
}

impl World {
    /// Stands the player on a platform actor, if they fell onto one during this tick.
    pub(in crate::kits::scroller::engine) fn land_on_platform(
        &mut self,
        previous_position: Point,
        events: &mut Vec<Event>,
    ) {
        let Some(landing) = self.find_landing(previous_position) else { return };

        let player = &mut self.state.player;
        player.body.position = Point::new(player.body.position.x(), landing.top);
        player.body.set_velocity_y(0);
        player.touch_ground(self.rules.player());

        let platform = &mut self.state.actors[landing.index];
        match landing.role {
            Role::Crumbling(ticks) if platform.crumble_timer.is_none() => {
                platform.crumble_timer = Some(ticks);
            }
            Role::Spring(speed) => {
                player.launch(speed);
                self.effects.add(EffectKind::Dust, player.body.position);
                events.push(Event::Sprang);
            }
            _ => {}
        }

        // A moving platform carries the player with it.
        let platform_velocity_x = platform.body.velocity.x();
        self.move_player_horizontally(platform_velocity_x);
    }

    /// Returns the highest platform whose top the player's feet crossed during this tick. Testing
    /// for a crossing, and not for an overlap, means that a fast fall cannot skip a thin platform.
    fn find_landing(&self, previous_position: Point) -> Option<Landing> {
        let feet = self.state.player.body.position;
        let half_width = self.rules.player().size.half_width();

        let landings = self.active_actors().filter_map(|active| {
            let ActiveActor { index, actor, thing } = active;
            if !thing.role.is_platform() || active.is_off() {
                return None;
            }
            let top = actor.body.position.y() - thing.size.height();
            let previous_top = top - actor.body.velocity.y();
            let has_crossed = previous_position.y() <= previous_top && feet.y() > top;

            let distance_x = self.layout().offset(feet, actor.body.position).x().abs();
            let is_in_line = distance_x < half_width + thing.size.half_width();
            (has_crossed && is_in_line).then_some(Landing { index, role: thing.role, top })
        });
        landings.min_by_key(|landing| landing.top)
    }
}
