//! Bots that play the gauntlet. They are used to balance it, and as `auto` in the arena.

mod picking;
mod steering;

pub use picking::sensible_pick;
pub use steering::dodge;

use super::{Gauntlet, Power, Setup, State};
use crate::model::realtime::{Order, Point, Stick};
use crate::model::{Dice, Game, Record, Seed};

/// How long a bot takes to react, in ticks. It is 233 ms.
pub const REACTION_TICKS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    Still,
    /// Goes round and round without looking, and takes this many ticks for each lap.
    Circling(u32),
    Dodging,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    Random,
    Sensible,
}

/// A bot with a person's reactions. It looks at the screen once in every [`REACTION_TICKS`], and
/// what it decides takes effect that many ticks later.
#[derive(Clone, Copy, Debug)]
pub struct Bot {
    pub steering: Steering,
    pub picking: Picking,
    pub first_power: Power,
}

impl Bot {
    /// Plays a run until it ends, or `max_ticks` have passed.
    pub fn play(self, setup: Setup, seed: Seed, max_ticks: u32) -> (Gauntlet, Record<Gauntlet>) {
        let mut record = Record::<Gauntlet>::new(setup, seed);
        let mut run = record.start();
        // These dice only make the random picks, and have no part in the run itself.
        let mut dice = Dice::new(seed, &[u64::MAX]);
        let mut decision = Stick::default();

        while run.outcome().is_none() && run.state.tick < max_ticks {
            if !run.state.offer.is_empty() {
                let pick = Order::Pick(self.pick(&run.state, &mut dice));
                give_order(&mut run, &mut record, pick);
                continue;
            }
            if run.state.tick.is_multiple_of(REACTION_TICKS) {
                if decision != run.state.stick {
                    give_order(&mut run, &mut record, Order::Steer(decision));
                }
                decision = self.steer(&run.state);
            }
            give_order(&mut run, &mut record, Order::Wait(1));
        }
        (run, record)
    }

    fn steer(self, state: &State) -> Stick {
        match self.steering {
            Steering::Still => Stick::default(),
            Steering::Circling(lap_ticks) => {
                let angle = state.tick * Point::FULL_TURN / lap_ticks;
                Stick::toward(Point::at_angle(angle, Point::PIXEL))
            }
            Steering::Dodging => dodge(state, REACTION_TICKS as i32),
        }
    }

    fn pick(self, state: &State, dice: &mut Dice) -> u8 {
        match self.picking {
            // The first offer lists the elements in order.
            _ if state.picks == 0 => self.first_power as u8 + 1,
            Picking::Random => dice.roll(state.offer.len()) as u8 + 1,
            Picking::Sensible => sensible_pick(state),
        }
    }
}

fn give_order(run: &mut Gauntlet, record: &mut Record<Gauntlet>, order: Order<super::Dial>) {
    run.act(order).expect("a bot gives only orders that are allowed");
    record.push(order);
}
