//! Actors, and how they are created. An *actor* is one instance of a [`Thing`] in a game.
//!
//! Only the things near the view exist as actors. One is spawned when the camera approaches its
//! cell in the map, or when something fires it. [`actor_movement`](super::actor_movement) moves it,
//! and removes it once it is far out of view.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::physics::Body;
use super::step::{Step, duration, step_at};
use super::thing::{Entrance, Thing};
use super::{Role, TILE, World};
use crate::model::Dice;
use crate::model::realtime::Point;

/// No actor is spawned while this many exist.
pub(super) const MAX_ACTORS: usize = 400;

/// One enemy, coin, platform, shot or other object in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    /// The symbol of the [`Thing`] that defines the actor.
    pub symbol: char,
    /// The bottom centre of the actor's cell in the map, or the origin if it was fired.
    #[serde(rename = "home")]
    pub spawn_point: Point,
    pub body: Body,
    /// The ticks since it was spawned, which decide where it is in its pattern.
    pub age: u32,
    /// The hits that it has taken.
    pub hits: u16,
    /// For how many more ticks it is highlighted after a hit.
    #[serde(rename = "flinch")]
    pub flinch_ticks: u8,
    /// A downward speed that is added to its pattern's. It makes the shots of a spread fan out.
    pub(super) drift: i16,
    /// The ticks until a crumbling platform disappears. It is `None` until the player lands there.
    #[serde(rename = "fuse", skip_serializing_if = "Option::is_none")]
    pub crumble_timer: Option<u8>,
    /// What a thing that has phases is doing. It is `None` until the fight begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack: Option<Attack>,
}

/// One use of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// Its place among the thing's attacks, which are in order of name.
    pub index: u8,
    /// The actor's age when it began.
    pub began: u32,
    /// How many more hits the actor can take during it. At 0 it is guarded. Hurting the player
    /// makes this 0 at once.
    pub opening: u16,
}

impl Actor {
    /// Returns the step that the actor is on, and how many ticks ago that began. `thing` is its
    /// definition.
    pub(super) fn current_step<'a>(&self, thing: &'a Thing) -> Option<(&'a Step, u32)> {
        if !thing.phases.is_empty() {
            let attack = self.attack?;
            let steps = thing.attacks.values().nth(attack.index.into())?;
            return step_at(steps, self.age.checked_sub(attack.began)?);
        }
        let is_raging = !thing.rage_pattern.is_empty() && self.hits > thing.armour / 2;
        let steps = if is_raging { &thing.rage_pattern } else { &thing.pattern };
        step_at(steps, self.age.checked_rem(duration(steps))?)
    }
}

/// An actor that is in play, together with its definition.
#[derive(Clone, Copy)]
pub struct ActiveActor<'a> {
    /// The actor's index in the state's list of actors.
    pub(super) index: usize,
    pub actor: &'a Actor,
    pub thing: &'a Thing,
}

impl ActiveActor<'_> {
    fn is_on_step(&self, test: fn(&Step) -> bool) -> bool {
        self.actor.current_step(self.thing).is_some_and(|(step, _)| test(step))
    }

    /// Returns true if the actor is waiting at the right edge of the view.
    pub fn is_lurking(&self) -> bool {
        self.is_on_step(|step| step.lurk_speed > 0)
    }

    /// Returns true if the actor is about to attack.
    pub fn is_warning(&self) -> bool {
        self.is_on_step(|step| step.warns)
    }

    /// Returns true if the actor cannot be touched at the moment.
    pub fn is_off(&self) -> bool {
        self.is_on_step(|step| step.is_off)
    }

    /// Returns true if the actor cannot be damaged at the moment.
    pub fn is_guarded(&self) -> bool {
        let has_no_opening = !self.thing.phases.is_empty()
            && self.actor.attack.is_none_or(|attack| attack.opening == 0);
        has_no_opening || self.is_on_step(|step| step.is_guarded)
    }

    pub fn centre(&self) -> Point {
        self.actor.body.centre(self.thing.size)
    }
}

impl World {
    /// Returns the actors that can be seen and touched. That is all of them, except for power-ups
    /// while those are switched off.
    pub fn active_actors(&self) -> impl Iterator<Item = ActiveActor<'_>> {
        self.state.actors.iter().enumerate().filter_map(|(index, actor)| {
            let thing = self.rules.thing(actor.symbol)?;
            let is_active = self.state.has_power_ups || !thing.role.is_power_up();
            is_active.then_some(ActiveActor { index, actor, thing })
        })
    }

    pub fn boss(&self) -> Option<ActiveActor<'_>> {
        self.active_actors().find(|active| active.thing.role == Role::Boss)
    }

    /// Spawns an actor for each thing that the map has in these [lines](super::layout).
    pub(super) fn spawn_actors(&mut self, lines: Range<i32>) {
        for cell in self.layout().cells_in(lines) {
            let symbol = self.terrain().symbol(cell);
            let Some(thing) = self.rules.thing(symbol) else { continue };

            // The roll depends only on the seed and the cell, so a lost life does not change it.
            let roll = Dice::new(self.seed, &[cell.column as u64, cell.row as u64]).roll(100);
            let is_left_out = roll < thing.rarity.into();
            let spawn_point = cell.bottom_centre();
            if is_left_out || self.state.used_spawn_points.contains(&spawn_point) {
                continue;
            }

            let position = spawn_point - Point::new(0, height_in_cell(thing));
            let body = Body { position, faces_left: true, ..Body::default() };
            self.add_actor(Actor { symbol, spawn_point, body, ..Actor::default() });
        }
    }

    /// Spawns the thing with this symbol a pixel above the shooter's feet, facing the same way.
    pub(super) fn spawn_projectile(&mut self, shooter: Body, symbol: char, drift: i16) {
        let body = Body {
            position: shooter.position - Point::new(0, Point::PIXEL),
            velocity: Point::default(),
            faces_left: shooter.faces_left,
        };
        self.add_actor(Actor { symbol, body, drift, ..Actor::default() });
    }

    fn add_actor(&mut self, mut actor: Actor) {
        let Some(thing) = self.rules.thing(actor.symbol) else { return };
        let usual = actor.body.position;
        let camera = self.camera();
        actor.body.position = match thing.entrance {
            None => usual,
            Some(Entrance::Above) => {
                Point::new(self.state.player.body.position.x(), camera.y() + thing.size.height())
            }
            Some(Entrance::Across) => {
                Point::new(camera.x() + self.layout().view_size().x() / 2, usual.y())
            }
            Some(Entrance::Higher(pixels)) => {
                usual - Point::new(0, i32::from(pixels) * Point::PIXEL)
            }
        };

        if self.state.actors.len() < MAX_ACTORS {
            self.state.actors.push(actor);
        }
    }
}

/// Returns how far above the bottom of its cell a thing starts. A platform's top is level with the
/// cell's top, a thing that falls stands on the bottom, and a thing that flies is centred if it
/// fits.
fn height_in_cell(thing: &Thing) -> i32 {
    let spare_height = TILE - thing.size.height();
    if thing.role.is_platform() {
        spare_height
    } else if thing.falls {
        0
    } else {
        spare_height.max(0) / 2
    }
}
