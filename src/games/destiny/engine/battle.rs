//! A battle as it stands between turns, and what may be done in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    BadField, Character, Choice, Disable, Effect, Event, MoveKind, Order, Passive, QuestStat,
    Range, Setup, check, percent, tactics,
};
use crate::model::sealed::Sealed;
use crate::model::{Dice, Game, Outcome, Seed};

/// It scores a point for each point of damage dealt.
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub(super) setup: Arc<Setup>,
    seed: Seed,
    /// The enemies of this wave, the fallen included.
    pub(super) foes: Arc<[Character]>,
    pub(super) state: Snapshot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// How many turns have been played, and how many waves beaten.
    pub(super) turns: u16,
    pub(super) wave: u16,
    has_retreated: bool,
    pub(super) feats: BTreeMap<QuestStat, u32>,
    /// The team and the enemy, each from front to back.
    pub(super) lines: [Vec<Unit>; 2],
}

/// A character who is standing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    /// Its place when the line was whole.
    pub slot: usize,
    pub health: u32,
    pub mana: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<Disable>,
    /// For how many more turns it cannot be held.
    pub wary: u8,
    pub has_rallied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Team,
    Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub side: Side,
    /// From 0 at the front.
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the battle is over")]
    Over,
    #[error("nobody stands there")]
    Nobody,
    #[error("a held character loses the turn")]
    Held,
    #[error("that needs {0} mana")]
    Mana(u32),
    #[error("that target is out of reach")]
    OutOfReach,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Team { Self::Enemy } else { Self::Team }
    }

    pub fn at(self, index: usize) -> Place {
        Place { side: self, index }
    }
}

pub(super) fn line_of(characters: &[Character]) -> Vec<Unit> {
    let unit = |(slot, it): (usize, &Character)| Unit {
        slot,
        health: it.health,
        mana: it.starting_mana,
        held: None,
        wary: 0,
        has_rallied: false,
    };
    characters.iter().enumerate().map(unit).collect()
}

impl Battle {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many turns have been played.
    pub fn turns(&self) -> u16 {
        self.state.turns
    }

    /// From 1.
    pub fn wave(&self) -> u16 {
        self.state.wave + 1
    }

    pub fn damage_dealt(&self) -> u32 {
        self.state.feats.get(&QuestStat::Damage).copied().unwrap_or(0)
    }

    /// The stars that a win after so many turns earns.
    pub fn stars_after(&self, turns: u16) -> u8 {
        1 + self.setup.stars.iter().filter(|&&most| turns <= most).count() as u8
    }

    pub fn places(&self, side: Side) -> impl Iterator<Item = Place> + use<> {
        (0..self.state.lines[side as usize].len()).map(move |index| side.at(index))
    }

    pub fn everyone(&self) -> impl Iterator<Item = Place> + use<> {
        self.places(Side::Team).chain(self.places(Side::Enemy))
    }

    /// Somebody must stand there.
    pub fn unit(&self, place: Place) -> Unit {
        self.state.lines[place.side as usize][place.index]
    }

    pub fn character(&self, place: Place) -> &Character {
        &self.cast(place.side)[self.unit(place).slot]
    }

    fn cast(&self, side: Side) -> &[Character] {
        if side == Side::Team { &self.setup.team } else { &self.foes }
    }

    /// Whom a choice would touch, or why it cannot be made.
    pub fn targets(&self, who: Place, choice: Choice) -> Result<Vec<Place>, Refusal> {
        match choice.deed {
            MoveKind::Nothing => return Ok(Vec::new()),
            _ if !self.places(who.side).any(|it| it == who) => return Err(Refusal::Nobody),
            _ if self.unit(who).held.is_some() => return Err(Refusal::Held),
            _ => {}
        }
        let Some(it) = choice.deed.of(self.character(who)) else { return Ok(Vec::new()) };
        if it.cost > self.unit(who).mana {
            return Err(Refusal::Mana(it.cost));
        }
        let line = self.places(if it.effect.heals() { who.side } else { who.side.other() });
        let reached: Vec<_> = match it.range {
            Range::Front => line.take(1).collect(),
            Range::FrontTwo => line.take(2).collect(),
            Range::Any => line.skip(choice.target).take(1).collect(),
            Range::All => line.collect(),
        };
        let is_aimed = reached.iter().any(|it| it.index == choice.target);
        if is_aimed { Ok(reached) } else { Err(Refusal::OutOfReach) }
    }

    /// Every different choice that can be made.
    pub fn choices(&self, who: Place) -> Vec<Choice> {
        let aimed = |deed: MoveKind| {
            let is_aimed = deed.of(self.character(who)).is_some_and(|it| it.range == Range::Any);
            (0..if is_aimed { super::TEAM } else { 1 }).map(move |target| Choice { deed, target })
        };
        MoveKind::ALL
            .into_iter()
            .flat_map(aimed)
            .filter(|&it| self.targets(who, it).is_ok())
            .collect()
    }

    /// The healing that a deed brings to `target`, or its damage if that does not block.
    pub fn strength(&self, who: Place, deed: MoveKind, target: Place) -> u32 {
        let (own, other, unit) = (self.character(who), self.character(target), self.unit(target));
        let Some(it) = deed.of(own) else { return 0 };
        let defence = match (it.effect, deed) {
            (Effect::Heal | Effect::Rally, _) => {
                return percent(it.power, 100 + own.passive(Passive::Mender));
            }
            (Effect::Pierce, _) => 0,
            (_, MoveKind::Basic) => other.basic_defence + other.passive(Passive::Hide),
            _ => other.special_defence + other.passive(Passive::Hide),
        };
        let finishing =
            if unit.health * 2 <= other.health { own.passive(Passive::Finisher) } else { 0 };
        let power = percent(it.power, 100 + own.passive(Passive::Fury) + finishing);
        let frailty = match unit.held {
            Some(Disable::Petrified) => self.setup.terms.petrified,
            Some(Disable::Frozen) => self.setup.terms.frozen,
            _ => 100,
        };
        percent(power * 100 / (100 + defence), frailty.into()).max(1)
    }
}

impl Sealed for Battle {}

impl Game for Battle {
    const NAME: &'static str = "destiny";

    type Setup = Setup;
    type Action = Order;
    type Event = Event;
    type Refusal = Refusal;
    /// Nothing is hidden but the seed, which a battle does not give out.
    type View<'a> = &'a Self;
    type Snapshot = Snapshot;
    type Impossible = BadField;

    fn start_version(_version: u32, setup: &Setup, seed: Seed) -> Self {
        let foes = setup.wave(0);
        let lines = [line_of(&setup.team), line_of(&foes)];
        let state =
            Snapshot { turns: 0, wave: 0, has_retreated: false, feats: BTreeMap::new(), lines };
        Self { setup: Arc::new(setup.clone()), seed, foes: foes.into(), state }
    }

    fn act(&mut self, order: impl Into<Order>) -> Result<Vec<Event>, Refusal> {
        let plan = match order.into() {
            _ if self.outcome().is_some() => return Err(Refusal::Over),
            Order::Turn(plan) => plan,
            Order::Retreat => {
                self.state.has_retreated = true;
                return Ok(vec![Event::Lost]);
            }
        };
        for (index, &choice) in plan.iter().enumerate() {
            self.targets(Side::Team.at(index), choice)?;
        }
        // The enemy is handed the battle as it stood, and not the player's plan.
        let mut dice = Dice::new(self.seed, &[self.state.turns.into()]);
        let reply = tactics::wavering(self, Side::Enemy, &mut dice);
        Ok(self.play([plan, reply]))
    }

    fn outcome(&self) -> Option<Outcome> {
        let [team, enemy] = &self.state.lines;
        let is_won = match () {
            () if team.is_empty() || self.state.has_retreated => false,
            () if enemy.is_empty() => true,
            () if self.state.turns >= self.setup.last_turn() => false,
            () => return None,
        };
        Some(Outcome::new(is_won, self.damage_dealt().into()))
    }

    fn view(&self) -> &Self {
        self
    }

    fn snapshot(&self) -> Snapshot {
        self.state.clone()
    }

    fn restore_version(
        _version: u32,
        setup: &Setup,
        seed: Seed,
        state: Snapshot,
    ) -> Result<Self, BadField> {
        setup.check()?;
        let is_wave = state.wave <= state.turns
            && setup.wave_count().is_none_or(|it| usize::from(state.wave) < it);
        check(
            "state",
            &[
                ("turns", state.turns <= setup.last_turn(), "within the limit"),
                ("wave", is_wave, "one of the waves"),
            ],
        )?;
        let battle = Self {
            setup: Arc::new(setup.clone()),
            seed,
            foes: setup.wave(state.wave).into(),
            state,
        };
        let is_line = |side: Side| {
            let (line, cast) = (&battle.state.lines[side as usize], battle.cast(side));
            let fits = |unit: &Unit| {
                cast.get(unit.slot).is_some_and(|it| {
                    (1..=it.health).contains(&unit.health) && unit.mana <= it.mana
                })
            };
            line.is_sorted_by(|a, b| a.slot < b.slot) && line.iter().all(fits)
        };
        let are_lines = is_line(Side::Team) && is_line(Side::Enemy);
        check("state", &[("lines", are_lines, "in order, with health and mana in range")])
            .map(|()| battle)
    }
}
