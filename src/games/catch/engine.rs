//! The rules of Coin Catch: run along the floor, and catch the coins that fall.

use serde::{Deserialize, Serialize};

use crate::model::realtime::{Knob, Live, Order, OutOfRange, Point, Refusal, Stick, check_ranges};
use crate::model::sealed::Sealed;
use crate::model::{Dice, Game, Outcome, Seed};

/// The size of the field, in pixels.
pub const WIDTH: i32 = 40;
pub const HEIGHT: i32 = 30;
/// A coin is caught if it lands at most this far from the player.
const REACH: i32 = 3;
const COINS_TO_WIN: u16 = 20;

/// Every number that a rule set can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub lives: u8,
}

/// Everything that changes during a game. This is what a save holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    tick: u32,
    /// The direction that the player is holding.
    stick: Stick,
    /// How fast the game runs, in percent.
    speed: u16,
    player_x: i32,
    pub caught: u16,
    pub lives: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Catch {
    seed: Seed,
    state: State,
}

pub enum Event {
    Caught,
    Missed,
}

/// The one rule that can be changed during a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed;

impl Catch {
    /// Where the falling coin is, in pixels. It falls one pixel each tick.
    pub fn coin(&self) -> (i32, i32) {
        let coin_number = self.state.tick / HEIGHT as u32;
        let x = Dice::new(self.seed, &[coin_number.into()]).roll(WIDTH as usize);
        let y = self.state.tick % HEIGHT as u32;
        (x as i32, y as i32)
    }

    /// Moves the player and the coin by one tick. Returns an event if the coin has landed.
    fn tick(&mut self) -> Option<Event> {
        let (coin_x, coin_y) = self.coin();
        let state = &mut self.state;
        state.tick += 1;
        state.player_x = (state.player_x + 2 * state.stick.direction().x()).clamp(0, WIDTH - 1);

        let has_landed = coin_y == HEIGHT - 1;
        if !has_landed {
            return None;
        }
        if (coin_x - state.player_x).abs() <= REACH {
            state.caught += 1;
            Some(Event::Caught)
        } else {
            state.lives -= 1;
            Some(Event::Missed)
        }
    }
}

impl Sealed for Catch {}

impl Game for Catch {
    const NAME: &'static str = "catch";
    type Setup = Rules;
    type Action = Order<Speed>;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = &'a State;
    type Snapshot = State;
    type Impossible = OutOfRange;

    fn start_version(_version: u32, rules: &Rules, seed: Seed) -> Self {
        let state = State {
            tick: 0,
            stick: Stick::default(),
            speed: 100,
            player_x: WIDTH / 2,
            caught: 0,
            lives: rules.lives,
        };
        Self { seed, state }
    }

    fn act(&mut self, order: impl Into<Order<Speed>>) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let mut events = Vec::new();
        match order.into() {
            Order::Steer(stick) => self.state.stick = stick,
            Order::Press(_) => return Err(Refusal::NoButton),
            Order::Pick(_) => return Err(Refusal::NoOffer),
            Order::Set(Speed, percent) if Speed.range().contains(&percent) => {
                self.state.speed = percent
            }
            Order::Set(..) => return Err(Refusal::OutOfRange),
            Order::Wait(ticks) => {
                for _ in 0..ticks {
                    if let Some(event) = self.tick() {
                        events.push(event);
                    }
                    if self.outcome().is_some() {
                        break;
                    }
                }
            }
        }
        Ok(events)
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_won = self.state.caught >= COINS_TO_WIN;
        let is_over = is_won || self.state.lives == 0;
        is_over.then(|| Outcome::new(is_won, self.state.caught.into()))
    }

    fn view(&self) -> &State {
        &self.state
    }

    fn snapshot(&self) -> State {
        self.state.clone()
    }

    /// A save may have been edited, so every number that could cause a panic is checked.
    fn restore_version(
        _version: u32,
        _: &Rules,
        seed: Seed,
        state: State,
    ) -> Result<Self, OutOfRange> {
        check_ranges(&[
            ("tick", state.tick < 1_000_000),
            ("speed", Speed.range().contains(&state.speed)),
            ("player_x", (0..WIDTH).contains(&state.player_x)),
        ])?;
        Ok(Self { seed, state })
    }
}

impl Live for Catch {
    type Knob = Speed;

    fn ticks(&self) -> u32 {
        self.state.tick
    }

    fn stick(&self) -> Stick {
        self.state.stick
    }

    fn position(&self) -> Point {
        Point::new(self.state.player_x * Point::PIXEL, (HEIGHT - 1) * Point::PIXEL)
    }

    fn setting(&self, _: Speed) -> u16 {
        self.state.speed
    }
}

impl Sealed for Speed {}

impl Knob for Speed {
    const ALL: &[Self] = &[Speed];
    const SPEED: Self = Speed;

    fn name(self) -> &'static str {
        "speed"
    }
}
