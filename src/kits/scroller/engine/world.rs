//! A game as it stands, and the order of things in a tick.

use serde::{Deserialize, Serialize};

use super::actors::{Actor, MOST_ACTORS};
use super::course::{Layout, TILE, Terrain};
use super::physics::{Body, FASTEST};
use super::player::Player;
use super::{Dial, Event, Rules};
use crate::model::realtime::{
    Knob, LAST_TICK, Order, OutOfRange, Point, Refusal, Stick, TICKS, check,
};
use crate::model::{Outcome, Seed};

/// How long all stands still after a life is lost or a level is won.
const LULL: u8 = 24;
/// How long a puff of dust lasts.
const PUFF: u8 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub rules: Rules,
    pub(super) seed: Seed,
    pub state: State,
}

/// The changing part of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub tick: u32,
    pub speed: u16,
    pub has_power_ups: bool,
    pub stick: Stick,
    pub lives: u8,
    pub points: u32,
    pub kills: u32,
    pub gold: u32,
    pub(super) is_won: bool,
    /// How far the camera has moved. It never goes back, except to a checkpoint.
    pub(super) scrolled: i32,
    pub checkpoint: Point,
    /// The ticks until play goes on from the checkpoint.
    pub lull: u8,
    /// The homes of what has paid its points in this level, and so does not come back.
    pub(super) gone: Vec<Point>,
    /// Each with its age.
    pub puffs: Vec<(Point, u8)>,
    pub player: Player,
    pub(super) actors: Vec<Actor>,
}

impl World {
    pub fn new(rules: &Rules, seed: Seed) -> Self {
        let lives = rules.player().lives.get();
        let state = State { speed: 100, has_power_ups: true, lives, ..State::default() };
        let mut world = Self { rules: rules.clone(), seed, state };
        world.state.checkpoint = world.terrain().start(0).unwrap_or_default();
        world.enter();
        world
    }

    pub fn restore(rules: &Rules, seed: Seed, state: State) -> Result<Self, OutOfRange> {
        let world = Self { rules: rules.clone(), seed, state };
        let state = &world.state;
        // The last level begins here, and in a tick a platform may add its speed to the player's.
        let farthest = 100_000 * i64::from(TILE) + i64::from(state.tick) * i64::from(2 * FASTEST);
        let is_within = |it: Point, of: Point, most: i64| {
            it.x().abs_diff(of.x()).max(it.y().abs_diff(of.y())) as i64 <= most
        };
        let origin = Point::default();
        let is_near = |at: Point| is_within(at, world.camera(), (2_000 * TILE).into());
        let is_sound =
            |it: &Body| is_near(it.at) && is_within(it.speed, origin, (2 * FASTEST).into());
        let is_actor = |it: &Actor| {
            let is_known = rules.thing(it.symbol).is_some_and(|thing| it.hits <= thing.armour);
            is_known
                && it.age <= state.tick
                && is_sound(&it.body)
                && is_within(it.home, origin, farthest)
        };
        check(&[
            ("tick", state.tick <= LAST_TICK),
            ("speed", Dial::Speed.range().contains(&state.speed)),
            ("scrolled", (0..=farthest).contains(&state.scrolled.into())),
        ])?;
        check(&[
            ("the player", is_sound(&state.player.body)),
            (
                "the checkpoint",
                is_near(state.checkpoint) || world.terrain().start(0) == Some(state.checkpoint),
            ),
            ("a puff", state.puffs.iter().all(|&(at, age)| is_near(at) && age < PUFF)),
            ("an actor", state.actors.len() <= MOST_ACTORS && state.actors.iter().all(is_actor)),
        ])
        .map(|()| world.clone())
    }

    pub fn obey(&mut self, order: Order<Dial>) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        match order {
            _ if self.outcome().is_some() => return Err(Refusal::Over),
            Order::Steer(stick) => self.state.stick = stick,
            Order::Press(button) => self.state.player.press(button, self.rules.player())?,
            Order::Set(dial, value) if !dial.range().contains(&value) => {
                return Err(Refusal::OutOfRange);
            }
            Order::Set(Dial::Speed, percent) => self.state.speed = percent,
            Order::Set(Dial::PowerUps, value) => {
                self.state.has_power_ups = value > 0;
                self.state.player.powers.retain(|_, _| value > 0);
            }
            Order::Wait(ticks) => {
                for _ in 0..ticks {
                    self.tick(&mut events);
                    if let Some(outcome) = self.outcome() {
                        events.push(if outcome.is_win() { Event::Won } else { Event::Lost });
                        break;
                    }
                }
            }
        }
        Ok(events)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let State { is_won, lives, tick, points, .. } = self.state;
        (is_won || lives == 0 || tick >= LAST_TICK).then(|| Outcome::new(is_won, points.into()))
    }

    pub fn layout(&self) -> Layout {
        self.rules.course().layout
    }

    pub fn terrain(&self) -> Terrain<'_> {
        Terrain { course: self.rules.course(), seed: self.seed }
    }

    /// The top left of what is in view.
    pub fn camera(&self) -> Point {
        let by = self.state.scrolled;
        if self.layout() == Layout::Tower { Point::new(0, -by) } else { Point::new(by, 0) }
    }

    /// The place of the piece that the camera is on, which among levels is the level's, from 0.
    pub fn place(&self) -> i32 {
        self.state.scrolled / TILE / self.rules.course().stride()
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let state = &mut self.state;
        state.tick += 1;
        state.puffs.iter_mut().for_each(|(_, age)| *age += 1);
        state.puffs.retain(|&(_, age)| age < PUFF);
        if let Some(left) = state.lull.checked_sub(1) {
            state.lull = left;
            (left == 0).then(|| self.enter());
            return;
        }
        let before = state.player.body.at;
        self.move_player(events);
        self.move_actors();
        self.land(before, events);
        self.scroll();
        self.hit_enemies(events);
        self.touch(before, events);
    }

    /// Where the camera would be to have the player in their usual place in the view.
    fn aim(&self) -> i32 {
        let at = self.state.player.body.at;
        let wanted = match self.layout() {
            Layout::Levels => at.x() - 7 * TILE,
            Layout::Track => at.x() - 3 * TILE,
            Layout::Tower => 4 * TILE + Point::PIXEL - at.y(),
        };
        let (first, last) = self.terrain().limits(at).into_inner();
        wanted.clamp(first, last)
    }

    /// The first line of the course that is still out of sight.
    fn horizon(&self) -> i32 {
        let view = self.layout().view();
        (self.state.scrolled + if self.layout() == Layout::Tower { view.y() } else { view.x() })
            / TILE
            + 2
    }

    fn scroll(&mut self) {
        let horizon = self.horizon();
        self.state.scrolled = self.state.scrolled.max(self.aim());
        let lines = horizon..self.horizon();
        self.earn(lines.len() as u32, self.rules.scoring().tile);
        self.populate(lines);
    }

    /// Starts afresh from the checkpoint.
    fn enter(&mut self) {
        self.state.player.stand_at(self.state.checkpoint);
        self.state.scrolled = self.aim();
        self.state.actors.clear();
        self.state.puffs.clear();
        self.populate(self.state.scrolled / TILE..self.horizon());
    }

    pub(super) fn earn(&mut self, count: u32, points: u16) {
        self.state.points = self.state.points.saturating_add(count.saturating_mul(points.into()));
    }

    pub(super) fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.state.lives -= 1;
        self.state.lull = LULL;
        self.state.player.powers.clear();
        self.state.player.grace = self.rules.player().grace;
        events.push(Event::LostLife);
    }

    pub(super) fn end_level(&mut self, events: &mut Vec<Event>) {
        let next = self.place() + 1;
        if let Some(start) = self.rules.course().levels().and(self.terrain().start(next)) {
            (self.state.checkpoint, self.state.lull) = (start, LULL);
            self.state.gone.clear();
            return events.push(Event::Level(next as usize + 1));
        }
        let scoring = self.rules.scoring();
        self.earn(self.state.lives.into(), scoring.life);
        self.earn(u32::from(scoring.par).saturating_sub(self.state.tick / TICKS), scoring.second);
        self.state.is_won = true;
    }

    /// Whether a life or the level has just ended, so that nothing more happens in this tick.
    pub(super) fn is_halted(&self) -> bool {
        self.state.lull > 0 || self.state.is_won
    }
}
