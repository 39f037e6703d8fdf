//! One small physics engine, and the three games that are data for it.
//!
//! A [`World`] plays any [`Rules`]. Those hold a [`course`] of tiles, and the [`thing`]s that stand
//! on it. In a tick the [`player`] moves, then the [`actors`], and then whatever is in [`contact`] acts.

mod actors;
mod contact;
mod course;
mod games;
mod physics;
pub mod pilot;
mod player;
mod rules;
#[cfg(test)]
mod tests;
mod thing;
mod world;

use std::marker::PhantomData;

pub use actors::Actor;
pub use course::{Layout, TILE, Tile};
pub use games::{Hop, Jet, Kind, RuinRunner, Runner, ScrapJet, TowerHop};
pub use rules::{Dial, Rules};
pub use thing::{Power, Role};
pub use world::{State, World};

use crate::model::realtime::{Live, Order, OutOfRange, Point, Refusal, Stick};
use crate::model::sealed::Sealed;
use crate::model::{Game, Outcome, Seed};

/// A [`World`] under the name of one of the games, which keeps their saves and scores apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Scroller<K>(World, PhantomData<K>);

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Shot,
    Collected,
    Gained(Power),
    GainedLife,
    /// An enemy was hit, and lives.
    Hit,
    Killed,
    LostShield,
    LostLife,
    Checkpoint,
    /// The level of this number comes next.
    Level(usize),
    Won,
    Lost,
}

impl<K> Sealed for Scroller<K> {}

impl<K: Kind> Game for Scroller<K> {
    const NAME: &'static str = K::NAME;
    const RULES_VERSION: u32 = 1;

    type Setup = Rules;
    type Action = Order<Dial>;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = &'a World;
    type Snapshot = State;
    type Impossible = OutOfRange;

    fn start(rules: &Rules, seed: Seed) -> Self {
        Self(World::new(rules, seed), PhantomData)
    }

    fn act(&mut self, order: impl Into<Order<Dial>>) -> Result<Vec<Event>, Refusal> {
        self.0.obey(order.into())
    }

    fn joined(first: Order<Dial>, second: Order<Dial>) -> Option<Order<Dial>> {
        first.joined(second)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn view(&self) -> &World {
        &self.0
    }

    fn snapshot(&self) -> State {
        self.0.state.clone()
    }

    fn restore(rules: &Rules, seed: Seed, state: State) -> Result<Self, OutOfRange> {
        World::restore(rules, seed, state).map(|world| Self(world, PhantomData))
    }
}

impl<K: Kind> Live for Scroller<K> {
    type Knob = Dial;

    fn ticks(&self) -> u32 {
        self.0.state.tick
    }

    fn stick(&self) -> Stick {
        self.0.state.stick
    }

    fn position(&self) -> Point {
        self.0.state.player.body.at
    }

    fn setting(&self, dial: Dial) -> u16 {
        match dial {
            Dial::PowerUps => self.0.state.has_power_ups.into(),
            Dial::Speed => self.0.state.speed,
        }
    }
}
