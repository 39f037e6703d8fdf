//! The player's movement: running, jumping, landing and firing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::physics::Body;
use super::rules::{Lift, PlayerStats};
use super::{ActiveActor, Event, Layout, Power, Role, World};
use crate::model::realtime::{Button, Point, Refusal, TICKS};

/// The upward speed that [`Power::Rocket`] gives.
const ROCKET_SPEED: i32 = 900;
/// The vertical speed at which the outer shots of [`Power::Spread`] move away from the middle one.
const SPREAD_DRIFT: i16 = 200;
/// The time in which the player gains [`PlayerStats::speed_growth`].
const SPEED_GROWTH_TICKS: u64 = 10 * TICKS as u64;

/// The player's state. Each timer counts down by one on every tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub body: Body,
    /// While this is above 0, a recent press of jump still counts.
    #[serde(rename = "jump")]
    jump_timer: u8,
    /// While this is above 0, a recent press of fire still counts.
    #[serde(rename = "fire")]
    fire_timer: u8,
    /// While this is above 0, the player is on the ground, or left it recently enough to jump.
    #[serde(rename = "footing")]
    ground_timer: u8,
    /// The ticks until the player can fire again.
    #[serde(rename = "reload")]
    reload_timer: u8,
    /// The ticks until the player can be hurt again.
    #[serde(rename = "grace")]
    pub invulnerable_ticks: u8,
    /// The ticks that are left of each active power.
    pub powers: BTreeMap<Power, u16>,
}

impl Player {
    pub fn has_power(&self, power: Power) -> bool {
        self.powers.contains_key(&power)
    }

    /// Puts the player at `position`, standing still and facing right, with no buttons pressed.
    pub(super) fn reset_to(&mut self, position: Point) {
        self.body = Body { position, ..Body::default() };
        self.jump_timer = 0;
        self.fire_timer = 0;
    }

    /// Remembers a button press, so that the next few ticks can act on it.
    pub(super) fn press(&mut self, button: Button, stats: &PlayerStats) -> Result<(), Refusal> {
        let timer = match button {
            Button::Jump if stats.lift != Lift::Bounce => &mut self.jump_timer,
            Button::Fire if stats.shot.is_some() => &mut self.fire_timer,
            _ => return Err(Refusal::NoButton),
        };

        // A timer that is still full shows that no tick has passed since the last press.
        let full = stats.input_buffer_ticks + 1;
        if *timer == full {
            return Err(Refusal::Pressed);
        }
        *timer = full;
        Ok(())
    }

    /// Sends the player upward at `speed`, and uses up any press of jump.
    pub(super) fn launch(&mut self, speed: u16) {
        self.body.set_velocity_y(-i32::from(speed));
        self.jump_timer = 0;
        self.ground_timer = 0;
    }

    fn touch_ground(&mut self, stats: &PlayerStats) {
        self.ground_timer = stats.coyote_ticks + 1;
    }

    /// Counts down every timer, and removes the powers that have run out.
    fn advance_timers(&mut self) {
        self.jump_timer = self.jump_timer.saturating_sub(1);
        self.fire_timer = self.fire_timer.saturating_sub(1);
        self.ground_timer = self.ground_timer.saturating_sub(1);
        self.reload_timer = self.reload_timer.saturating_sub(1);
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);

        self.powers.retain(|_, ticks_left| {
            let is_active = *ticks_left > 0;
            *ticks_left = ticks_left.saturating_sub(1);
            is_active
        });
    }
}

/// A platform that the player has fallen onto.
struct Landing {
    /// The platform's index among the actors.
    index: usize,
    role: Role,
    /// The `y` of the platform's top edge.
    top: i32,
}

impl World {
    /// Returns true if the player was standing on something at the end of the last tick.
    pub fn is_grounded(&self) -> bool {
        self.state.player.ground_timer > self.rules.player().coyote_ticks
    }

    /// Returns true if a jet pack or a rocket is pushing the player upward.
    pub fn is_thrusting(&self) -> bool {
        let has_jet_pack = matches!(self.rules.player().lift, Lift::Thrust(_));
        (has_jet_pack && self.wants_to_rise()) || self.state.player.has_power(Power::Rocket)
    }

    /// Returns true if jump was pressed recently, or the stick is held up.
    fn wants_to_rise(&self) -> bool {
        self.state.player.jump_timer > 0 || self.state.stick.direction().y() < 0
    }

    /// Applies gravity and the player's input, and then moves the player among the tiles.
    pub(super) fn move_player(&mut self, events: &mut Vec<Event>) {
        let stats = *self.rules.player();
        let direction =
            if self.layout() == Layout::Track { 1 } else { self.state.stick.direction().x() };
        let velocity_x = direction * self.run_speed();

        let body = &mut self.state.player.body;
        body.velocity = Point::new(velocity_x, stats.apply_gravity(body.velocity.y()));
        if direction != 0 {
            body.faces_left = direction < 0;
        }

        self.apply_lift(events);
        self.fire_if_ready(events);
        self.state.player.advance_timers();

        self.move_player_horizontally(velocity_x);
        // The body is moved as a copy, because the terrain borrows `self`.
        let mut body = self.state.player.body;
        let has_landed = body.move_vertically(stats.size, self.terrain());
        self.state.player.body = body;
        if has_landed {
            self.state.player.touch_ground(&stats);
        }
    }

    /// Returns the player's horizontal speed, which may grow as the game goes on.
    fn run_speed(&self) -> i32 {
        let stats = self.rules.player();
        let gained =
            u64::from(stats.speed_growth) * u64::from(self.state.tick) / SPEED_GROWTH_TICKS;
        (u64::from(stats.start_speed) + gained).min(stats.top_speed.into()) as i32
    }

    /// Moves the player by `distance`, as far as the walls and the left edge of the view allow.
    fn move_player_horizontally(&mut self, distance: i32) {
        let size = self.rules.player().size;
        let mut body = self.state.player.body;
        let distance = self.limit_leftward_move(distance, body.position, size);
        body.move_horizontally(distance, size, self.terrain());
        self.state.player.body = body;
    }

    /// Gives the player any upward speed that is due from a rocket, thrust or a jump.
    fn apply_lift(&mut self, events: &mut Vec<Event>) {
        let wants_to_rise = self.wants_to_rise();
        let stats = self.rules.player();
        let player = &mut self.state.player;

        if player.has_power(Power::Rocket) {
            player.body.set_velocity_y(-ROCKET_SPEED);
            return;
        }

        let should_jump = match stats.lift {
            Lift::Jump => wants_to_rise && player.ground_timer > 0,
            Lift::Flap => player.jump_timer > 0,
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
            player.launch(stats.rise_speed);
            events.push(Event::Jumped);
        }
    }

    /// Fires if the button was pressed recently and the player has reloaded.
    fn fire_if_ready(&mut self, events: &mut Vec<Event>) {
        let stats = self.rules.player();
        let player = &mut self.state.player;
        let Some(shot_symbol) = stats.shot else { return };
        if player.fire_timer == 0 || player.reload_timer > 0 {
            return;
        }
        player.fire_timer = 0;
        player.reload_timer = stats.reload_ticks;

        let shooter = player.body;
        let drifts: &[i16] =
            if player.has_power(Power::Spread) { &[0, SPREAD_DRIFT, -SPREAD_DRIFT] } else { &[0] };
        for &drift in drifts {
            self.spawn_projectile(shooter, shot_symbol, drift);
        }
        events.push(Event::Fired);
    }

    /// Stands the player on a platform actor, if they fell onto one during this tick.
    pub(super) fn land_on_platform(&mut self, previous_position: Point, events: &mut Vec<Event>) {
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
                events.push(Event::Jumped);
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

        let landings = self.active_actors().filter_map(|ActiveActor { index, actor, thing }| {
            if !thing.role.is_platform() {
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
