//! Magic Simulation: stay alive in an arena, while your powers shoot by themselves.

mod autopilot;
mod enemy;
mod power;
mod rules;
mod spatial_grid;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod tick_context;

pub use autopilot::autopilot;
pub use enemy::Breed;
pub use power::Power;
pub use rules::{Dial, Rules};
pub(crate) use state::{Flash, Shot};
pub use state::{Snapshot, View};

use crate::model::realtime::{
    Knob, LAST_TICK, Live, Order, OutOfRange, Point, Refusal, Stick, TICKS,
};
use crate::model::sealed::Sealed;
use crate::model::{Game, Outcome, Seed};

/// A game of Magic Simulation. It is always lost in the end, and scores the seconds survived.
#[derive(Clone, Debug, PartialEq)]
pub struct Magic {
    rules: Rules,
    seed: Seed,
    state: Snapshot,
}

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player took a pick-up.
    Gained(Power),
    /// An enemy was hit, and lives.
    Hit,
    /// An enemy was killed.
    Killed(Breed),
    /// The player lost so much health.
    Hurt(u16),
    /// The game has ended.
    Died,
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
        Self { rules: *rules, seed, state: Snapshot::first(rules, seed) }
    }

    fn act(&mut self, order: impl Into<Order<Dial>>) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        match order.into() {
            _ if self.outcome().is_some() => return Err(Refusal::Over),
            Order::Steer(stick) => self.state.stick = stick,
            Order::Press(_) => return Err(Refusal::NoButton),
            Order::Set(dial, value) if !dial.range().contains(&value) => {
                return Err(Refusal::OutOfRange);
            }
            Order::Set(Dial::Speed, percent) => self.state.speed = percent,
            Order::Set(Dial::Power(power), is_on) => {
                self.state.belt[power as usize].is_on = is_on > 0
            }
            Order::Wait(ticks) => {
                for _ in 0..ticks {
                    self.tick(&mut events);
                    if self.outcome().is_some() {
                        events.push(Event::Died);
                        break;
                    }
                }
            }
        }
        Ok(events)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.state.health == 0 || self.state.tick >= LAST_TICK)
            .then(|| Outcome::new(false, (self.state.tick / TICKS).into()))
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
        state.check(rules).map(|()| Self { rules: *rules, seed, state })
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
            Dial::Speed => self.state.speed,
            Dial::Power(power) => self.state.belt[power as usize].is_on.into(),
        }
    }
}
