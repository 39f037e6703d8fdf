//! The things that are about: they come as the camera nears them, follow their patterns, and go.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::course::foot_of;
use super::physics::{Body, Size};
use super::thing::{Step, Thing};
use super::{Layout, Power, Role, TILE, World};
use crate::model::Dice;
use crate::model::realtime::Point;

pub(super) const MOST_ACTORS: usize = 400;
/// How far out of view a thing is kept, as its pattern may bring it back.
const WINGS: i32 = 8 * TILE;
const MAGNET_REACH: i32 = 6 * TILE;
const MAGNET_SPEED: i32 = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    /// That of its thing.
    pub symbol: char,
    /// Where the map has it.
    pub home: Point,
    pub body: Body,
    pub age: u32,
    pub hits: u16,
    /// The ticks for which it shows that it was hit.
    pub flinch: u8,
    /// What is added to the downward speed of its pattern.
    drift: i16,
    /// The ticks until it crumbles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuse: Option<u8>,
}

impl Actor {
    pub fn is_lurking(&self, thing: &Thing) -> bool {
        thing.step(self.age, self.hits).is_some_and(|(step, _)| step.lurks > 0)
    }
}

impl World {
    /// Each actor that is in play, with its index and its thing.
    pub fn cast(&self) -> impl Iterator<Item = (usize, &Actor, &Thing)> {
        self.state.actors.iter().enumerate().filter_map(|(index, actor)| {
            let thing = self.rules.thing(actor.symbol)?;
            (self.state.has_power_ups || !thing.role.is_power_up()).then_some((index, actor, thing))
        })
    }

    /// Brings on the things that the map has in some lines.
    pub(super) fn populate(&mut self, lines: Range<i32>) {
        for cell in self.layout().cells(lines) {
            let (symbol, home) = (self.terrain().symbol(cell), foot_of(cell));
            let Some(thing) = self.rules.thing(symbol) else { continue };
            let luck = Dice::new(self.seed, &[cell.0 as u64, cell.1 as u64]).roll(100);
            // A platform is level with the top of its cell, and what flies is in the middle.
            let raised = match TILE - thing.size.height() {
                spare if thing.role.is_platform() => spare,
                spare if !thing.falls => spare.max(0) / 2,
                _ => 0,
            };
            if luck >= thing.rarity.into() && !self.state.gone.contains(&home) {
                let body =
                    Body { at: home - Point::new(0, raised), faces_left: true, ..Body::default() };
                self.bring_on(Actor { symbol, home, body, ..Actor::default() });
            }
        }
    }

    pub(super) fn fire_from(&mut self, body: Body, symbol: char, drift: i16) {
        let at = body.at - Point::new(0, Point::PIXEL);
        let body = Body { at, speed: Point::default(), ..body };
        self.bring_on(Actor { symbol, body, drift, ..Actor::default() });
    }

    fn bring_on(&mut self, actor: Actor) {
        if self.state.actors.len() < MOST_ACTORS {
            self.state.actors.push(actor);
        }
    }

    /// How far back a body may move before the left of the view stops it, as a negative number.
    pub(super) fn room_behind(&self, at: Point, size: Size) -> i32 {
        match self.layout() {
            Layout::Tower => i32::MIN,
            _ => (self.camera().x() + size.half_width() - at.x()).min(0),
        }
    }

    pub(super) fn move_actors(&mut self) {
        let (mut actors, mut fired) = (std::mem::take(&mut self.state.actors), Vec::new());
        actors.retain_mut(|actor| {
            let Some(thing) = self.rules.thing(actor.symbol) else { return false };
            let step = thing.step(actor.age, actor.hits);
            if let Some((step, true)) = step {
                self.begin_step(actor, step);
                fired.extend(step.fires.map(|symbol| (actor.body, symbol)));
            }
            let is_whole = self.move_actor(actor, thing, step.map(|(step, _)| step));
            (actor.age, actor.flinch) = (actor.age + 1, actor.flinch.saturating_sub(1));
            actor.fuse = actor.fuse.map(|it| it.saturating_sub(1));
            if actor.fuse == Some(0) {
                self.state.puffs.push((actor.body.at, 0));
            }
            is_whole && actor.fuse != Some(0) && self.is_about(actor, thing)
        });
        self.state.actors = actors;
        fired.into_iter().for_each(|(body, symbol)| self.fire_from(body, symbol, 0));
    }

    fn begin_step(&self, actor: &mut Actor, step: &Step) {
        if step.turns {
            let away = self.layout().between(actor.body.at, self.state.player.body.at);
            actor.body.faces_left = away.x() < 0;
        }
        if step.rise != 0 {
            actor.body.set_fall(-i32::from(step.rise));
        }
    }

    /// Returns false if it has broken.
    fn move_actor(&self, actor: &mut Actor, thing: &Thing, step: Option<&Step>) -> bool {
        let (body, size, terrain) = (&mut actor.body, thing.size, self.terrain());
        let (run, rise, lurks) = step.map_or((0, 0, 0), |it| (it.run, it.rise, it.lurks.into()));
        let to_player = self.layout().between(body.at, self.state.player.body.at);
        let fall = match thing.falls {
            true => self.rules.player().pull(body.speed.y()),
            false => i32::from(actor.drift) - i32::from(rise),
        };
        body.speed = Point::new(body.facing() * i32::from(run), fall);
        match thing.role {
            _ if lurks > 0 => {
                let edge = self.camera().x() + self.layout().view().x() - TILE;
                let sought = to_player.y() - Point::PIXEL;
                body.at = Point::new(edge, body.at.y() + sought.clamp(-lurks, lurks));
            }
            Role::Coin
                if self.state.player.has(Power::Magnet)
                    && to_player.rough_length() < MAGNET_REACH =>
            {
                body.at += to_player.with_length(MAGNET_SPEED);
            }
            Role::Shot | Role::Bolt => {
                let is_stopped = body.slide(body.speed.x(), size, terrain);
                body.fall(size, terrain);
                return !is_stopped && body.speed.y() == fall;
            }
            role if thing.falls => {
                // A boss stays in view, as the level cannot end without it.
                let room =
                    if role == Role::Boss { self.room_behind(body.at, size) } else { i32::MIN };
                let is_stopped = body.slide(body.speed.x().max(room), size, terrain);
                let is_at_ledge =
                    body.fall(size, terrain) && run != 0 && body.is_at_ledge(size, terrain);
                body.faces_left ^= is_stopped || is_at_ledge;
            }
            _ => body.at = self.layout().wrap(body.at + body.speed),
        }
        true
    }

    /// Whether it is near enough to matter. A shot cannot hit what is out of sight.
    fn is_about(&self, actor: &Actor, thing: &Thing) -> bool {
        let wings = if thing.role == Role::Shot { 0 } else { WINGS };
        let (at, view) = (actor.body.at - self.camera(), self.layout().view());
        (-wings..view.x() + wings).contains(&at.x()) && (-wings..view.y() + wings).contains(&at.y())
    }
}
