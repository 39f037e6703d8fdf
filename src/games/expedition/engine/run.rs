//! A whole run: the floors in order, the offers between them, and the score.

use serde::{Deserialize, Serialize};

use super::content::RULES;
use super::generate::FloorRequest;
use super::validate::{self, Impossible};
use super::{Action, Cause, Choice, Event, Floor, Hero, Offer, Prize, Refusal, Setup};
use crate::model::sealed::Sealed;
use crate::model::{Dice, Game, Outcome, Seed};

pub const FLOOR_COUNT: u8 = 12;

/// The stream of the dice for offers. `generate.rs` uses those below it.
const OFFER_STREAM: u64 = 6;

/// One run of Expedition.
#[derive(Clone, Debug, PartialEq)]
pub struct Expedition {
    setup: Setup,
    seed: Seed,
    state: State,
}

/// The part of a run that changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// How many actions have been played, apart from picks.
    pub(super) steps: u32,
    /// The exit that was taken from each floor.
    pub(super) route: Vec<Prize>,
    /// The prizes that have been earned and not yet offered, in order.
    pub(super) prizes_due: Vec<Prize>,
    /// The first is waiting for a pick. The next floor begins when there are none left.
    pub(super) offers: Vec<Offer>,
    pub(super) floor: Floor,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    Died(Cause),
}

/// What the player can see. That is everything but the seed, and so the floors and offers to come.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub setup: &'a Setup,
    pub floor: &'a Floor,
    pub hero: &'a Hero,
    pub offer: Option<&'a Offer>,
    pub route: &'a [Prize],
    pub steps: u32,
}

impl View<'_> {
    pub fn ending(self) -> Option<Ending> {
        if self.route.last() == Some(&Prize::Home) {
            return Some(Ending::Won);
        }
        self.hero.killed_by.map(Ending::Died)
    }

    /// Returns the score so far.
    pub fn points(self) -> i64 {
        let points = &RULES.points;
        let mut total = points.treasure * i64::from(self.hero.treasures)
            + points.kill * i64::from(self.hero.kills)
            + points.boss * i64::from(self.hero.bosses_killed)
            + points.floor * self.route.len() as i64;
        if self.ending() == Some(Ending::Won) {
            total += points.win + points.life * i64::from(self.hero.life);
        }
        total * (100 + points.danger_percent * i64::from(self.setup.danger.get())) / 100
    }

    /// Returns the choices that `pick` can take. There are none unless an offer is waiting.
    pub fn choices(self) -> Vec<Choice> {
        self.offer.map(|offer| offer.choices(self.hero)).unwrap_or_default()
    }

    /// Returns every action that would be accepted now.
    pub fn legal_actions(self) -> Vec<Action> {
        if self.offer.is_some() {
            return (1..).take(self.choices().len()).map(Action::Pick).collect();
        }
        let mut actions = self.floor.candidate_actions();
        actions.retain(|&action| self.floor.clone().play_action(action).is_ok());
        actions
    }
}

impl Expedition {
    /// Starts a run after `equip` has changed the hero. That is how a relic's worth is measured.
    pub(super) fn start_with(setup: &Setup, seed: Seed, equip: impl FnOnce(&mut Hero)) -> Self {
        let mut hero = Hero::new(setup.character, setup.danger);
        equip(&mut hero);
        let mut floor = FloorRequest { setup, seed, number: 1, is_lair: false }.generate(hero);
        floor.events.clear();
        let state = State {
            steps: 0,
            route: Vec::new(),
            prizes_due: Vec::new(),
            offers: Vec::new(),
            floor,
        };
        Self { setup: *setup, seed, state }
    }

    fn play_turn(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let state = &mut self.state;
        let mut events = state.floor.play(action)?;
        state.steps = state.steps.saturating_add(1);

        if let Some(cause) = state.floor.hero.killed_by {
            events.push(Event::Lost(cause));
        } else if let Some(exit) = state.floor.exit_at(state.floor.player) {
            state.route.push(exit.prize);
            if exit.prize == Prize::Home {
                events.push(Event::Won);
                return Ok(events);
            }
            if state.floor.is_lair {
                state.prizes_due.push(Prize::Relic);
            }
            state.prizes_due.push(exit.prize);
            events.push(Event::Left);
            self.advance(&mut events);
        }
        Ok(events)
    }

    fn pick(&mut self, number: u8) -> Result<Vec<Event>, Refusal> {
        let choices = self.view().choices();
        let index = usize::from(number).checked_sub(1);
        let &choice = index
            .and_then(|index| choices.get(index))
            .ok_or(Refusal::NoSuchChoice(choices.len()))?;

        let state = &mut self.state;
        let next_offers = state.offers.remove(0).take(choice, &mut state.floor.hero);
        state.offers.splice(..0, next_offers);

        let mut events = vec![Event::Picked(choice)];
        self.advance(&mut events);
        Ok(events)
    }

    /// Once no offer is waiting, makes the next one or begins the next floor.
    fn advance(&mut self, events: &mut Vec<Event>) {
        let state = &mut self.state;
        if !state.offers.is_empty() {
            return;
        }
        let hero = &state.floor.hero;
        if state.prizes_due.is_empty() {
            let number = state.floor.number + 1;
            let is_lair = state.route.last() == Some(&Prize::Lair);
            let request = FloorRequest { setup: &self.setup, seed: self.seed, number, is_lair };
            state.floor = request.generate(hero.clone());
            events.push(Event::Arrived(number));
            events.append(&mut state.floor.events);
            return;
        }

        let stream = [OFFER_STREAM, state.floor.number.into(), state.prizes_due.len() as u64];
        let mut dice = Dice::new(self.seed, &stream);
        let offer = match state.prizes_due.remove(0) {
            Prize::Gadget => Offer::gadgets(hero, &mut dice),
            Prize::Trader => Offer::trader(hero, self.setup.danger, &mut dice),
            Prize::Medic => Offer::medic(self.setup.danger),
            Prize::Relic | Prize::Lair | Prize::Home => Offer::relics(hero, &mut dice),
        };
        // Only an edited save can have so many relics that none is left to offer.
        if offer.stock.is_empty() {
            return self.advance(events);
        }
        state.offers.push(offer);
    }
}

impl Sealed for Expedition {}

impl Game for Expedition {
    const NAME: &'static str = "expedition";
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;
    type Snapshot = State;
    type Impossible = Impossible;

    fn start_version(_version: u32, setup: &Setup, seed: Seed) -> Self {
        Self::start_with(setup, seed, |_| {})
    }

    fn act(&mut self, action: impl Into<Action>) -> Result<Vec<Event>, Refusal> {
        let is_offer_waiting = !self.state.offers.is_empty();
        match action.into() {
            _ if self.view().ending().is_some() => Err(Refusal::Over),
            Action::Pick(number) if is_offer_waiting => self.pick(number),
            _ if is_offer_waiting => Err(Refusal::MustPick),
            action => self.play_turn(action),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let view = self.view();
        view.ending().map(|ending| Outcome::new(ending == Ending::Won, view.points()))
    }

    fn view(&self) -> View<'_> {
        let State { steps, route, offers, floor, .. } = &self.state;
        View {
            setup: &self.setup,
            floor,
            hero: &floor.hero,
            offer: offers.first(),
            route,
            steps: *steps,
        }
    }

    fn snapshot(&self) -> State {
        self.state.clone()
    }

    fn restore_version(
        _version: u32,
        setup: &Setup,
        seed: Seed,
        state: State,
    ) -> Result<Self, Impossible> {
        validate::check(&state, setup)?;
        Ok(Self { setup: *setup, seed, state })
    }
}
