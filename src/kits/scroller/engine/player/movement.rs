//! Runs, jumps, swims and flies the player among the tiles.

use crate::kits::scroller::engine::rules::{Lift, PlayerStats, changed_by};
use crate::kits::scroller::engine::{
    Cell, EffectKind, Event, Feature, Layout, Power, TILE, Tile, World,
};
use crate::model::realtime::Point;

/// The upward speed that [`Power::Rocket`] gives.
const ROCKET_SPEED: i32 = 900;
/// How much faster a jump is with [`Power::Boots`], in percent.
const BOOTS_BONUS: i8 = 30;

/// How water changes the player's numbers, in percent.
const WATER_GRAVITY: i8 = -72;
const WATER_FALL_SPEED: i8 = -82;
const WATER_RUN_SPEED: i8 = -22;
const STROKE_SPEED: i8 = -58;

fn changed(speed: u16, percent: i8) -> u16 {
    changed_by(speed.into(), percent) as u16
}

impl World {
    /// Returns the player's numbers as they are at the moment, on foot or in a vehicle.
    pub fn player_stats(&self) -> PlayerStats {
        let stats = *self.rules.player();
        let vehicle = self.state.player.vehicle.and_then(|symbol| self.rules.thing(symbol));
        vehicle.and_then(|thing| thing.ride).map_or(stats, |ride| stats.riding(ride))
    }

    pub fn player_centre(&self) -> Point {
        self.state.player.body.centre(self.rules.player().size)
    }

    /// Returns the special tile that the middle of the player is in, if any.
    pub fn surroundings(&self) -> Option<Feature> {
        self.terrain().feature(Cell::containing(self.player_centre()))
    }

    pub fn is_swimming(&self) -> bool {
        self.surroundings() == Some(Feature::Water)
    }

    /// Returns true if the player was standing on something at the end of the last tick.
    pub fn is_grounded(&self) -> bool {
        self.state.player.ground_timer > self.rules.player().coyote_ticks
    }

    /// Returns true if a jet pack or a rocket is pushing the player upward.
    pub fn is_thrusting(&self) -> bool {
        let has_jet_pack = matches!(self.player_stats().lift, Lift::Thrust(_));
        (has_jet_pack && self.wants_to_rise()) || self.state.player.has_power(Power::Rocket)
    }

    /// Returns true if jump was pressed recently, or the stick is held up.
    fn wants_to_rise(&self) -> bool {
        self.state.player.jump_timer > 0 || self.is_holding_up()
    }

    pub(super) fn is_holding_up(&self) -> bool {
        self.state.stick.direction().y() < 0
    }

    /// Applies gravity and the player's input, and then moves the player among the tiles.
    pub(in crate::kits::scroller::engine) fn move_player(&mut self, events: &mut Vec<Event>) {
        let was_swimming = self.is_swimming();
        let was_grounded = self.is_grounded();
        let stats = self.player_stats();

        self.press_jump_if_pushed_up();
        self.accelerate(stats);
        self.apply_lift(stats, events);
        self.fire_if_ready(events);
        self.state.player.advance_timers();

        let belt_speed = if was_grounded { self.belt_speed() } else { 0 };
        self.move_player_horizontally(self.state.player.body.velocity.x() + belt_speed);
        // The body is moved as a copy, because the terrain borrows `self`.
        let mut body = self.state.player.body;
        let has_landed = body.move_vertically(stats.size, self.terrain());
        self.state.player.body = body;

        if has_landed {
            self.state.player.touch_ground(&stats);
            if !was_grounded {
                self.effects.add(EffectKind::Dust, body.position);
            }
        }
        if self.is_swimming() != was_swimming {
            self.effects.add(EffectKind::Splash, self.player_centre());
        }
    }

    /// Sets the player's velocity from their steering, gravity, and any water or draught.
    fn accelerate(&mut self, mut stats: PlayerStats) {
        let surroundings = self.surroundings();
        let mut run_speed =
            self.grown_speed(stats.start_speed, stats.speed_growth, stats.top_speed);
        if surroundings == Some(Feature::Water) {
            run_speed = changed(run_speed, WATER_RUN_SPEED);
            stats.gravity = changed(stats.gravity, WATER_GRAVITY);
            stats.max_fall_speed = changed(stats.max_fall_speed, WATER_FALL_SPEED);
        }
        let direction =
            if self.layout() == Layout::Track { 1 } else { self.state.stick.direction().x() };

        let player = &mut self.state.player;
        let old_velocity_y = player.body.velocity.y();
        let velocity_y = match surroundings {
            Some(Feature::Draught(lift)) => {
                player.can_cut_jump = false;
                (old_velocity_y - i32::from(lift)).max(-i32::from(stats.rise_speed))
            }
            _ if player.is_flipped => -stats.apply_gravity(-old_velocity_y),
            _ => stats.apply_gravity(old_velocity_y),
        };
        player.body.velocity = Point::new(direction * i32::from(run_speed), velocity_y);
        if direction != 0 {
            player.body.faces_left = direction < 0;
        }
    }

    /// Returns the speed of the belt under the player's feet, or 0 if there is none.
    fn belt_speed(&self) -> i32 {
        match self.terrain().feature(Cell::containing(self.state.player.body.position)) {
            Some(Feature::Belt(speed)) => speed.into(),
            _ => 0,
        }
    }

    /// Moves the player by `distance`, as far as the walls and the left edge of the view allow.
    pub(super) fn move_player_horizontally(&mut self, distance: i32) {
        let size = self.rules.player().size;
        let mut body = self.state.player.body;
        let distance = self.limit_leftward_move(distance, body.position, size);
        body.move_horizontally(distance, size, self.terrain());
        self.state.player.body = body;
    }

    /// Gives the player any upward speed that is due from a rocket, thrust or a jump.
    fn apply_lift(&mut self, stats: PlayerStats, events: &mut Vec<Event>) {
        let wants_to_rise = self.wants_to_rise();
        let is_swimming = self.is_swimming();
        let player = &mut self.state.player;
        let is_pressed = player.jump_timer > 0;

        if player.has_power(Power::Rocket) {
            return player.body.set_velocity_y(-ROCKET_SPEED);
        }
        let should_jump = match stats.lift {
            Lift::Jump if is_swimming => is_pressed,
            // Here holding the key makes a jump higher, so it must not also start the next one.
            Lift::Jump if stats.has_variable_jump() => is_pressed && player.ground_timer > 0,
            Lift::Jump => wants_to_rise && player.ground_timer > 0,
            Lift::Flap | Lift::Flip => is_pressed,
            Lift::Bounce => player.ground_timer > 0,
            Lift::Thrust(acceleration) => {
                if wants_to_rise {
                    let velocity_y = player.body.velocity.y() - i32::from(acceleration);
                    player.body.set_velocity_y(velocity_y.max(-i32::from(stats.rise_speed)));
                }
                false
            }
        };
        if should_jump {
            self.jump(stats);
            events.push(Event::Jumped);
        } else {
            self.cut_released_jump(stats);
        }
    }

    fn jump(&mut self, stats: PlayerStats) {
        // Within a tile of the surface, a stroke becomes a leap that can reach the bank.
        let above_head =
            self.state.player.body.position - Point::new(0, stats.size.height() + TILE);
        let is_under_water = self.is_swimming()
            && self.terrain().tile_and_feature(Cell::containing(above_head)) != (Tile::Air, None);
        if self.is_grounded() {
            self.effects.add(EffectKind::Dust, self.state.player.body.position);
        }

        let player = &mut self.state.player;
        if stats.lift == Lift::Flip {
            player.is_flipped = !player.is_flipped;
            player.launch(0);
        } else if is_under_water {
            player.launch(changed(stats.rise_speed, STROKE_SPEED));
        } else {
            let bonus = if player.has_power(Power::Boots) { BOOTS_BONUS } else { 0 };
            player.launch(changed(stats.rise_speed, bonus));
            player.can_cut_jump = stats.has_variable_jump();
        }
    }

    /// Slows a jump whose key is no longer held.
    fn cut_released_jump(&mut self, stats: PlayerStats) {
        let is_held = self.is_holding_up();
        let player = &mut self.state.player;
        let released_velocity = -i32::from(stats.released_rise_speed);
        if player.body.velocity.y() >= released_velocity {
            player.can_cut_jump = false;
        } else if player.can_cut_jump && !is_held {
            player.body.set_velocity_y(released_velocity);
        }
    }
}
