//! The rules of the gauntlet: build up powers from the upgrades on offer, and last twelve minutes.
//!
//! Start reading at [`tick`], which lists what happens in one step of a run. The units are those of
//! [the classic game](crate::games::magic::engine), and so is the way that collisions are found.

mod attacks;
pub mod bots;
mod build;
mod bullets;
mod casting;
mod combat;
mod content;
mod crowd;
mod enemy;
mod movement;
mod offer;
mod pickups;
mod power;
mod setup;
mod shots;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod validate;
mod waves;
mod zone;

pub use build::{Build, OVERCHARGE_PERCENT, POWER_SLOTS, Upgrade};
pub use bullets::Bullet;
pub use casting::STONE_RADIUS;
pub use crowd::crowded_run;
pub use enemy::{Activity, Attack, Enemy, Kind};
pub use offer::{BOUNTY_POINTS, REPAIR_HEALTH};
pub use power::{MAX_RANK, Passive, Power};
pub use setup::{Character, Danger, Setup};
pub use shots::METEOR_FALL_TICKS;
pub use state::{Effect, Item, Notice, Pickup, RUN_TICKS, Shot, State, VIEW_SIZE};
use tick::Tick;

pub use waves::{Formation, Pressure};
pub use zone::Zone;

use crate::model::realtime::{Knob, Live, Order, OutOfRange, Point, Refusal, Stick, TICKS};
use crate::model::sealed::Sealed;
use crate::model::{Dice, Game, Outcome, Seed};

const POINTS_PER_BOSS: u32 = 500;
const POINTS_FOR_WINNING: u32 = 2_000;

/// The first number of each stream of dice.
const TICK_DICE: u64 = 0;
const OFFER_DICE: u64 = 1;

/// One run of the gauntlet.
#[derive(Clone, Debug, PartialEq)]
pub struct Gauntlet {
    setup: Setup,
    seed: Seed,
    state: State,
}

/// The one rule that can be changed during a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Speed,
}

impl Sealed for Dial {}

impl Knob for Dial {
    const ALL: &[Self] = &[Self::Speed];
    const SPEED: Self = Self::Speed;

    fn name(self) -> &'static str {
        "speed"
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Killed(Kind),
    Collected(Item),
    LevelledUp(u16),
    /// An offer has opened, and the run waits for a pick.
    Offered,
    Took(Upgrade),
    Arrived(Formation, Kind),
    BossWindsUp,
    /// An enemy's bomb or beam went off.
    Explosion,
    Hurt {
        damage: u16,
        source: Kind,
    },
    Died,
    Won,
}

impl Gauntlet {
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Returns the score so far: a point for each second and each kill, and bonuses.
    pub fn points(&self) -> u32 {
        let tally = &self.state.tally;
        let mut points = self.state.tick / TICKS
            + tally.kills
            + tally.bosses.len() as u32 * POINTS_PER_BOSS
            + u32::from(tally.bounties) * BOUNTY_POINTS;
        if self.is_won() {
            points += POINTS_FOR_WINNING;
        }
        points * self.setup.danger.damage_percent() / 100
    }

    pub fn is_won(&self) -> bool {
        self.state.player.health > 0 && self.state.tick >= RUN_TICKS
    }

    fn is_over(&self) -> bool {
        self.state.player.health == 0 || self.state.tick >= RUN_TICKS
    }

    /// Runs `count` ticks, or fewer if an offer opens or the run ends first.
    fn run_ticks(&mut self, count: u32, events: &mut Vec<Event>) {
        for _ in 0..count {
            if !self.state.offer.is_empty() {
                break;
            }
            let dice = Dice::new(self.seed, &[TICK_DICE, self.state.tick.into()]);
            Tick::new(&mut self.state, self.setup.danger, dice, events).run();
            if self.is_over() {
                events.push(if self.is_won() { Event::Won } else { Event::Died });
                break;
            }
            self.open_offer_if_owed(events);
        }
    }

    fn open_offer_if_owed(&mut self, events: &mut Vec<Event>) {
        if self.state.offers_owed > 0 && self.state.finale_radius().is_none() {
            self.state.offers_owed -= 1;
            let mut dice = Dice::new(self.seed, &[OFFER_DICE, self.state.picks.into()]);
            self.state.offer = offer::draw_offer(&self.state.build, &mut dice);
            events.push(Event::Offered);
        }
    }

    /// Takes an upgrade from the offer. `number` counts from 1.
    fn pick(&mut self, number: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.state.offer.is_empty() {
            return Err(Refusal::NoOffer);
        }
        let index = usize::from(number).checked_sub(1);
        let upgrade =
            *index.and_then(|index| self.state.offer.get(index)).ok_or(Refusal::NoChoice)?;
        self.state.take_upgrade(upgrade);
        events.push(Event::Took(upgrade));
        self.open_offer_if_owed(events);
        Ok(())
    }
}

impl Sealed for Gauntlet {}

impl Game for Gauntlet {
    const NAME: &'static str = "gauntlet";

    type Setup = Setup;
    type Action = Order<Dial>;
    type Event = Event;
    type Refusal = Refusal;
    /// The state has no seed, and so tells nothing of what comes next.
    type View<'a> = &'a State;
    type Snapshot = State;
    type Impossible = OutOfRange;

    fn start_version(_version: u32, setup: &Setup, seed: Seed) -> Self {
        Self { setup: *setup, seed, state: State::new(setup.character) }
    }

    fn act(&mut self, order: impl Into<Order<Dial>>) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let mut events = Vec::new();
        match order.into() {
            Order::Steer(stick) => self.state.stick = stick,
            Order::Wait(ticks) => self.run_ticks(ticks, &mut events),
            Order::Pick(number) => self.pick(number, &mut events)?,
            Order::Press(_) => return Err(Refusal::NoButton),
            Order::Set(dial, value) if dial.range().contains(&value) => {
                self.state.speed_percent = value;
            }
            Order::Set(..) => return Err(Refusal::OutOfRange),
        }
        Ok(events)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::new(self.is_won(), self.points().into()))
    }

    fn view(&self) -> &State {
        &self.state
    }

    fn snapshot(&self) -> State {
        self.state.clone()
    }

    fn restore_version(
        _version: u32,
        setup: &Setup,
        seed: Seed,
        state: State,
    ) -> Result<Self, OutOfRange> {
        state.validate(setup)?;
        Ok(Self { setup: *setup, seed, state })
    }
}

impl Live for Gauntlet {
    type Knob = Dial;

    fn ticks(&self) -> u32 {
        self.state.tick
    }

    fn stick(&self) -> Stick {
        self.state.stick
    }

    fn position(&self) -> Point {
        self.state.player.position
    }

    fn setting(&self, _: Dial) -> u16 {
        self.state.speed_percent
    }
}
