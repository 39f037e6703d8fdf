//! The rules of Magic Simulation: stay alive in an arena while your powers fire automatically.
//!
//! Start reading at [`tick`], which lists what happens in one step of the game.
//!
//! # Units
//!
//! All arithmetic is in integers, so that a recorded game replays exactly on any machine.
//!
//! - Time is in ticks. There are [`TICKS`] (30) in a second.
//! - Positions and lengths are in fixed-point *units*. There are [`Point::PIXEL`] (300) in a pixel.
//!   The origin is the arena's top left corner, and `y` grows downward.
//! - Speeds are in units per tick. One unit per tick equals a tenth of a pixel per second, so the
//!   speeds in a rules file need no conversion.
//! - Angles are in 64ths of a turn, clockwise from the right.
//!
//! # Collisions
//!
//! The player, the enemies and the shots are all circles. Two circles touch if the distance between
//! their centres is at most the sum of their radii. Only the positions at each tick are tested, not
//! the path between them. A [`spatial_grid`] keeps the number of tests small.

mod arena;
mod autopilot;
mod chase;
mod enemy;
mod power;
mod rules;
mod spatial_grid;
mod spawn;
mod spell;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod tick_context;
mod view;

pub use autopilot::autopilot;
pub use enemy::Breed;
pub use power::Power;
pub use rules::{Dial, Rules};
pub(super) use spatial_grid::SpatialGrid;
pub use state::Snapshot;
pub(crate) use state::{Flash, Shot};
pub use view::View;

use crate::model::realtime::{
    Knob, Live, MAX_TICKS, Order, OutOfRange, Point, Refusal, Stick, TICKS,
};
use crate::model::sealed::Sealed;
use crate::model::{Game, Outcome, Seed};

/// A game of Magic Simulation. It always ends in a loss, and the score is the number of seconds
/// that the player survived.
#[derive(Clone, Debug, PartialEq)]
pub struct Magic {
    rules: Rules,
    seed: Seed,
    state: Snapshot,
}

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player collected a pick-up of this power.
    Gained(Power),
    /// An enemy was hit and survived.
    Hit,
    /// An enemy of this breed was killed.
    Killed(Breed),
    /// The player took this much damage.
    Hurt(u16),
    /// The game has ended.
    Died,
}

impl Magic {
    fn apply(&mut self, order: Order<Dial>) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }

        let mut events = Vec::new();
        match order {
            Order::Steer(stick) => self.state.stick = stick,
            Order::Press(_) => return Err(Refusal::NoButton),
            Order::Pick(_) => return Err(Refusal::NoOffer),
            Order::Set(dial, value) => self.change_setting(dial, value)?,
            Order::Wait(ticks) => self.run_ticks(ticks, &mut events),
        }
        Ok(events)
    }

    fn change_setting(&mut self, dial: Dial, value: u16) -> Result<(), Refusal> {
        if !dial.range().contains(&value) {
            return Err(Refusal::OutOfRange);
        }
        match dial {
            Dial::Speed => self.state.speed_percent = value,
            Dial::Power(power) => self.state.slot_mut(power).is_on = value > 0,
        }
        Ok(())
    }

    /// Runs `count` ticks, or fewer if the game ends first.
    fn run_ticks(&mut self, count: u32, events: &mut Vec<Event>) {
        for _ in 0..count {
            self.tick(events);
            if self.outcome().is_some() {
                events.push(Event::Died);
                break;
            }
        }
    }
}

impl Sealed for Magic {}

impl Game for Magic {
    const NAME: &'static str = "magic";

    type Setup = Rules;
    type Action = Order<Dial>;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;
    type Snapshot = Snapshot;
    type Impossible = OutOfRange;

    fn start_version(_version: u32, rules: &Rules, seed: Seed) -> Self {
        Self { rules: *rules, seed, state: Snapshot::initial(rules, seed) }
    }

    fn act(&mut self, order: impl Into<Order<Dial>>) -> Result<Vec<Event>, Refusal> {
        self.apply(order.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.state.health == 0 || self.state.tick >= MAX_TICKS;
        let seconds_survived = self.state.tick / TICKS;
        is_over.then(|| Outcome::new(false, seconds_survived.into()))
    }

    fn view(&self) -> View<'_> {
        View { rules: &self.rules, state: &self.state }
    }

    fn snapshot(&self) -> Snapshot {
        self.state.clone()
    }

    fn restore_version(
        _version: u32,
        rules: &Rules,
        seed: Seed,
        state: Snapshot,
    ) -> Result<Self, OutOfRange> {
        state.validate(rules)?;
        Ok(Self { rules: *rules, seed, state })
    }
}

impl Live for Magic {
    type Knob = Dial;

    fn ticks(&self) -> u32 {
        self.state.tick
    }

    fn stick(&self) -> Stick {
        self.state.stick
    }

    fn position(&self) -> Point {
        self.state.player
    }

    fn setting(&self, dial: Dial) -> u16 {
        match dial {
            Dial::Speed => self.state.speed_percent,
            Dial::Power(power) => self.state.slot(power).is_on.into(),
        }
    }
}
