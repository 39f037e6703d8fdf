//! The player's moves: running, getting off the ground, landing and firing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::physics::Body;
use super::rules::{Abilities, Lift};
use super::{Event, Layout, Power, Role, World};
use crate::model::realtime::{Button, Point, Refusal, TICKS};

const ROCKET_SPEED: i32 = 900;
/// How fast the outer shots of a spread part from the middle one.
const SPREAD: i16 = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub body: Body,
    /// The ticks for which a press of jump still counts, and one of fire.
    jump: u8,
    fire: u8,
    /// The ticks for which the ground still counts.
    footing: u8,
    reload: u8,
    /// The ticks for which nothing can hurt.
    pub grace: u8,
    /// Each with the ticks that it has left.
    pub powers: BTreeMap<Power, u16>,
}

impl Player {
    pub fn has(&self, power: Power) -> bool {
        self.powers.contains_key(&power)
    }

    pub(super) fn stand_at(&mut self, at: Point) {
        (self.body, self.jump, self.fire) = (Body { at, ..Body::default() }, 0, 0);
    }

    pub(super) fn press(&mut self, button: Button, own: &Abilities) -> Result<(), Refusal> {
        let wish = match button {
            Button::Jump if own.lift != Lift::Bounce => &mut self.jump,
            Button::Fire if own.shot.is_some() => &mut self.fire,
            _ => return Err(Refusal::NoButton),
        };
        let was = std::mem::replace(wish, own.early + 1);
        if was == *wish { Err(Refusal::Pressed) } else { Ok(()) }
    }

    pub(super) fn launch(&mut self, speed: u16) {
        self.body.set_fall(-i32::from(speed));
        (self.jump, self.footing) = (0, 0);
    }
}

impl World {
    pub fn is_grounded(&self) -> bool {
        self.state.player.footing > self.rules.player().late
    }

    /// Whether a flame would be seen under the player.
    pub fn is_thrusting(&self) -> bool {
        let has_jet = matches!(self.rules.player().lift, Lift::Thrust(_));
        (has_jet && self.wants_up()) || self.state.player.has(Power::Rocket)
    }

    fn wants_up(&self) -> bool {
        self.state.player.jump > 0 || self.state.stick.way().y() < 0
    }

    pub(super) fn move_player(&mut self, events: &mut Vec<Event>) {
        let own = *self.rules.player();
        let way = if self.layout() == Layout::Track { 1 } else { self.state.stick.way().x() };
        let gained = u64::from(own.haste) * u64::from(self.state.tick) / u64::from(10 * TICKS);
        let pace = (u64::from(own.run) + gained).min(own.top.into()) as i32;
        let body = &mut self.state.player.body;
        body.speed = Point::new(way * pace, own.pull(body.speed.y()));
        body.faces_left = if way == 0 { body.faces_left } else { way < 0 };
        self.lift(events);
        self.fire(events);

        let player = &mut self.state.player;
        for ticks in [
            &mut player.jump,
            &mut player.fire,
            &mut player.footing,
            &mut player.reload,
            &mut player.grace,
        ] {
            *ticks = ticks.saturating_sub(1);
        }
        player.powers.retain(|_, left| left.checked_sub(1).map(|less| *left = less).is_some());

        self.push_player(way * pace);
        let mut body = self.state.player.body;
        if body.fall(own.size, self.terrain()) {
            self.state.player.footing = own.late + 1;
        }
        self.state.player.body = body;
    }

    fn push_player(&mut self, by: i32) {
        let (mut body, size) = (self.state.player.body, self.rules.player().size);
        body.slide(by.max(self.room_behind(body.at, size)), size, self.terrain());
        self.state.player.body = body;
    }

    fn lift(&mut self, events: &mut Vec<Event>) {
        let (own, wants_up) = (self.rules.player(), self.wants_up());
        let player = &mut self.state.player;
        let leaps = match own.lift {
            _ if player.has(Power::Rocket) => return player.body.set_fall(-ROCKET_SPEED),
            Lift::Jump => wants_up && player.footing > 0,
            Lift::Flap => player.jump > 0,
            Lift::Bounce => player.footing > 0,
            Lift::Thrust(push) if wants_up => {
                let speed = player.body.speed.y() - i32::from(push);
                return player.body.set_fall(speed.max(-i32::from(own.rise)));
            }
            Lift::Thrust(_) => false,
        };
        if leaps {
            player.launch(own.rise);
            events.push(Event::Jumped);
        }
    }

    fn fire(&mut self, events: &mut Vec<Event>) {
        let (own, player) = (*self.rules.player(), &mut self.state.player);
        let Some(shot) = own.shot.filter(|_| player.fire > 0 && player.reload == 0) else { return };
        (player.fire, player.reload) = (0, own.reload);
        let (body, drifts) = (player.body, if player.has(Power::Spread) { 3 } else { 1 });
        for drift in [0, SPREAD, -SPREAD].into_iter().take(drifts) {
            self.fire_from(body, shot, drift);
        }
        events.push(Event::Shot);
    }

    /// Stops the player on the highest platform whose top their feet have crossed since `before`.
    pub(super) fn land(&mut self, before: Point, events: &mut Vec<Event>) {
        let (own, body) = (*self.rules.player(), self.state.player.body);
        let crossed = self.cast().filter_map(|(index, actor, thing)| {
            let top = actor.body.at.y() - thing.size.height();
            let away = self.layout().between(body.at, actor.body.at).x().abs();
            let is_over = away < own.size.half_width() + thing.size.half_width();
            let has_crossed = before.y() <= top - actor.body.speed.y() && top < body.at.y();
            (thing.role.is_platform() && is_over && has_crossed).then_some((top, index, thing.role))
        });
        let Some((top, index, role)) = crossed.min_by_key(|&(top, ..)| top) else { return };

        let (player, platform) = (&mut self.state.player, &mut self.state.actors[index]);
        (player.body.at, player.footing) = (Point::new(body.at.x(), top), own.late + 1);
        player.body.set_fall(0);
        match role {
            Role::Crumbling(ticks) => _ = platform.fuse.get_or_insert(ticks),
            Role::Spring(speed) => {
                player.launch(speed);
                events.push(Event::Jumped);
            }
            _ => {}
        }
        let carried = platform.body.speed.x();
        self.push_player(carried);
    }
}

impl Abilities {
    /// A downward speed after a tick of gravity, which is the same for all that falls.
    pub(super) fn pull(&self, speed: i32) -> i32 {
        (speed + i32::from(self.gravity)).min(self.fall.into())
    }
}
