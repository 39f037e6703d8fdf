//! A game in progress: its orders, its lives and levels, and the phases of a tick.
//!
//! [`World::tick`] lists the phases in order. Each is a method of `World` in a neighbouring module.

use super::effects::{EffectKind, Effects};
use super::rules::changed_by;
use super::state::{PUFF_LIFETIME, State};
use super::terrain::Terrain;
use super::{Dial, Event, Layout, Rules, Tally};
use crate::model::realtime::{Knob, MAX_TICKS, Order, OutOfRange, Refusal, TICKS};
use crate::model::{Outcome, Seed};

/// How many ticks everything stands still after the player loses a life or finishes a level.
const RESPAWN_DELAY: u8 = 24;
/// The time in which a speed that grows gains its `haste`.
const SPEED_GROWTH_TICKS: u64 = 10 * TICKS as u64;

/// One game of any scroller.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub rules: Rules,
    pub(super) seed: Seed,
    pub state: State,
    pub effects: Effects,
}

impl World {
    /// Starts a game, with the player at the start of the course.
    pub fn new(rules: &Rules, seed: Seed) -> Self {
        let lives = rules.player().lives.get();
        let tally = rules.keeps_tally().then(Tally::default);
        let mut state =
            State { speed_percent: 100, has_power_ups: true, lives, tally, ..State::default() };

        let first_slot = rules.first_slot();
        state.player.weapons =
            &rules.weapons_before(first_slot as usize) | &rules.loadout().weapons;

        let mut world = Self { rules: rules.clone(), seed, state, effects: Effects::default() };
        world.state.checkpoint = world.terrain().start_position(first_slot).unwrap_or_default();
        world.respawn();
        if let Some(symbol) = rules.gear().starts_with {
            world.give_power_up(symbol, &mut Vec::new());
        }
        world
    }

    /// Resumes a game from a saved state, if that state is valid.
    pub fn restore(rules: &Rules, seed: Seed, state: State) -> Result<Self, OutOfRange> {
        let world = Self { rules: rules.clone(), seed, state, effects: Effects::default() };
        world.validate_state()?;
        Ok(world)
    }

    /// Carries out an order and returns what happened. An order that is refused changes nothing.
    pub fn apply(&mut self, order: Order<Dial>) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }

        let mut events = Vec::new();
        match order {
            Order::Steer(stick) => self.state.stick = stick,
            Order::Press(button) => self.press(button)?,
            Order::Set(dial, value) => self.change_setting(dial, value)?,
            Order::Wait(ticks) => self.run_ticks(ticks, &mut events),
            Order::Pick(_) => return Err(Refusal::NoOffer),
        }
        Ok(events)
    }

    /// Returns the result of the game, or `None` if it is still being played.
    pub fn outcome(&self) -> Option<Outcome> {
        let state = &self.state;
        let is_over = state.is_won || state.lives == 0 || state.tick >= MAX_TICKS;
        is_over.then(|| Outcome::new(state.is_won, self.points().into()))
    }

    /// Returns the score so far, as the player's gear changes it.
    pub fn points(&self) -> u32 {
        changed_by(self.state.points, self.rules.gear().points)
    }

    /// Returns what a speed that grows during the game has reached.
    pub(super) fn grown_speed(&self, start: u16, growth: u16, top: u16) -> u16 {
        let gained = u64::from(growth) * u64::from(self.state.tick) / SPEED_GROWTH_TICKS;
        (u64::from(start) + gained).min(top.into()) as u16
    }

    pub fn layout(&self) -> Layout {
        self.rules.course().layout
    }

    pub fn terrain(&self) -> Terrain<'_> {
        Terrain { course: self.rules.course(), seed: self.seed }
    }

    fn change_setting(&mut self, dial: Dial, value: u16) -> Result<(), Refusal> {
        if !dial.range().contains(&value) {
            return Err(Refusal::OutOfRange);
        }
        match dial {
            Dial::Speed => self.state.speed_percent = value,
            Dial::PowerUps => {
                self.state.has_power_ups = value > 0;
                if !self.state.has_power_ups {
                    self.state.player.powers.clear();
                    self.state.player.leave_vehicle();
                }
            }
        }
        Ok(())
    }

    /// Runs `count` ticks, or fewer if the game ends first.
    fn run_ticks(&mut self, count: u32, events: &mut Vec<Event>) {
        for _ in 0..count {
            let first_event = events.len();
            self.tick(events);
            let outcome = self.outcome();
            if let Some(outcome) = outcome {
                events.push(if outcome.is_win() { Event::Won } else { Event::Lost });
            }
            self.update_tally(&events[first_event..]);
            self.effects.advance(&events[first_event..]);
            if outcome.is_some() {
                break;
            }
        }
    }

    /// Advances the game by one tick, and appends what happened to `events`.
    fn tick(&mut self, events: &mut Vec<Event>) {
        self.state.tick += 1;
        self.state.puffs.retain_mut(|(_, age)| {
            *age += 1;
            *age < PUFF_LIFETIME
        });

        if self.state.respawn_timer > 0 {
            self.state.respawn_timer -= 1;
            if self.state.respawn_timer == 0 {
                self.respawn();
            }
            return;
        }

        let previous_position = self.state.player.body.position;
        self.move_player(events);
        self.move_actors(events);
        self.land_on_platform(previous_position, events);
        self.scroll(events);
        self.raise_flood();
        self.resolve_shots(events);
        self.resolve_player_contacts(previous_position, events);
        self.resolve_terrain_hazards(events);
        self.score_near_miss(events);
    }

    /// Puts the player at the checkpoint, and resets the camera and the actors around it.
    fn respawn(&mut self) {
        self.state.player.reset_to(self.state.checkpoint);
        self.state.scrolled = self.target_scroll();
        if self.rules.flood().is_some() {
            self.state.flood_height = self.state.scrolled;
        }
        self.state.actors.clear();
        self.state.puffs.clear();
        self.spawn_actors(self.lines_in_range());
    }

    /// Adds `points_each` to the score, `count` times.
    pub(super) fn add_points(&mut self, count: u32, points_each: u16) {
        let points = count.saturating_mul(points_each.into());
        self.state.points = self.state.points.saturating_add(points);
    }

    pub(super) fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.state.lives -= 1;
        self.state.respawn_timer = RESPAWN_DELAY;
        self.state.player.powers.clear();
        self.state.player.invulnerable_ticks = self.rules.player().invulnerable_ticks;
        self.state.player.leave_vehicle();
        self.effects.add(EffectKind::Explosion, self.player_centre());
        events.push(Event::LostLife);
    }

    /// Moves on to the next level, or wins the game if there is none.
    pub(super) fn finish_level(&mut self, events: &mut Vec<Event>) {
        let next_slot = self.current_slot() + 1;
        if self.rules.course().has_levels()
            && !self.rules.is_one_level()
            && let Some(start) = self.terrain().start_position(next_slot)
        {
            self.state.checkpoint = start;
            self.state.respawn_timer = RESPAWN_DELAY;
            self.state.used_spawn_points.clear();
            events.push(Event::NextLevel(next_slot as usize + 1));
        } else {
            self.win();
        }
    }

    /// Ends the game, with bonus points for the lives and the time that are left.
    fn win(&mut self) {
        let scoring = self.rules.scoring();
        let seconds_taken = self.state.tick / TICKS;
        let seconds_under_par = u32::from(scoring.par_seconds).saturating_sub(seconds_taken);

        self.add_points(self.state.lives.into(), scoring.per_life);
        self.add_points(seconds_under_par, scoring.per_second);
        self.state.is_won = true;
    }

    /// Returns true if a life or a level has just ended, so the rest of the tick must be skipped.
    pub(super) fn is_interrupted(&self) -> bool {
        self.state.respawn_timer > 0 || self.state.is_won
    }
}
