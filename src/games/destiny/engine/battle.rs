//! A battle between the player's team and waves of enemies.
//!
//! This file starts, restores and ends a battle. `targeting.rs` says which choices are allowed, and
//! `turn/` plays them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::state::{Snapshot, Unit};
use super::validate::{FieldError, Validator};
use super::{Character, Event, Order, Plan, Position, QuestStat, Setup, Side, daily, tactics};
use crate::model::sealed::Sealed;
use crate::model::{Dice, Game, Outcome, Seed};

/// One battle. Its score is the total damage that the team has dealt, except in the
/// [daily challenge](daily).
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub(super) setup: Arc<Setup>,
    /// Decides the random part of the enemy's choices.
    seed: Seed,
    /// The enemies of the current wave in their current phases, including the dead ones.
    pub(super) enemies: Arc<[Character]>,
    pub(super) state: Snapshot,
}

/// The reason that an order or a choice is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the battle is over")]
    BattleOver,
    #[error("there is no character in that position")]
    EmptyPosition,
    #[error("a stunned, petrified or frozen character cannot act")]
    Disabled,
    #[error("that needs {cost} mana")]
    NotEnoughMana { cost: u32 },
    #[error("that target is out of reach")]
    OutOfReach,
}

impl Battle {
    fn from_state(setup: &Setup, seed: Seed, enemies: Vec<Character>, state: Snapshot) -> Self {
        Self { setup: Arc::new(setup.clone()), seed, enemies: enemies.into(), state }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Returns the number of turns that have been played.
    pub fn turns(&self) -> u16 {
        self.state.turns
    }

    /// Returns the number of the current wave, counting from 1.
    pub fn wave_number(&self) -> u16 {
        self.state.wave_index + 1
    }

    pub fn damage_dealt(&self) -> u32 {
        self.state.stats.get(&QuestStat::Damage).copied().unwrap_or(0)
    }

    /// Returns how many turns can still be played before overtime, or `None` if this battle's rules
    /// have no overtime.
    pub fn turns_until_overtime(&self) -> Option<u16> {
        let allowed = u16::from(self.setup.rules.turns_before_overtime);
        let counted = self.state.turns - self.state.uncounted_turns;
        (allowed > 0).then(|| allowed.saturating_sub(counted))
    }

    /// Returns true if the coming turn is in overtime, which forces a battle to an end.
    pub fn is_overtime(&self) -> bool {
        self.turns_until_overtime() == Some(0)
    }

    pub fn is_won(&self) -> bool {
        self.outcome().is_some_and(Outcome::is_win)
    }

    /// Returns the stars that the battle has earned, which is 0 unless it has been won.
    pub fn stars_earned(&self) -> u8 {
        if self.is_won() { self.stars_for_win_on(self.turns()) } else { 0 }
    }

    /// Returns the stars that a win on the given turn would earn, from 1 to 3.
    pub fn stars_for_win_on(&self, turn: u16) -> u8 {
        let extra_stars = self.setup.star_turns.iter().filter(|&&last_turn| turn <= last_turn);
        1 + extra_stars.count() as u8
    }

    /// Returns the number of living characters on one side.
    pub fn line_length(&self, side: Side) -> usize {
        self.state.lines[side as usize].len()
    }

    /// Returns the positions of one side's living characters, from front to back.
    pub fn positions(&self, side: Side) -> impl Iterator<Item = Position> + use<> {
        (0..self.line_length(side)).map(move |index| side.at(index))
    }

    /// Returns the positions of the team, and then those of the enemy.
    pub fn all_positions(&self) -> impl Iterator<Item = Position> + use<> {
        self.positions(Side::Team).chain(self.positions(Side::Enemy))
    }

    /// Returns the state of the character at `position`. Panics if the position is empty.
    pub fn unit(&self, position: Position) -> Unit {
        self.state.lines[position.side as usize][position.index]
    }

    /// Returns the character at `position`. Panics if the position is empty.
    pub fn character(&self, position: Position) -> &Character {
        &self.characters(position.side)[self.unit(position).slot]
    }

    /// Returns the share of their health that a character has left, rounded up.
    pub fn health_percent(&self, position: Position) -> u32 {
        (self.unit(position).health * 100).div_ceil(self.character(position).max_health)
    }

    /// Refuses the team's whole plan if any of its choices is not allowed.
    pub(super) fn check_plan(&self, plan: Plan) -> Result<(), Refusal> {
        for (index, choice) in plan.into_iter().enumerate() {
            self.targets(Side::Team.at(index), choice)?;
        }
        Ok(())
    }

    /// Brings the enemies up to date with the phases that they have reached.
    pub(super) fn apply_phases(&mut self) {
        let mut enemies = self.setup.enemies_of_wave(self.state.wave_index);
        for unit in &self.state.lines[Side::Enemy as usize] {
            if let Some(enemy) = enemies.get_mut(unit.slot) {
                *enemy = enemy.after_phases(unit.phase);
            }
        }
        self.enemies = enemies.into();
    }

    /// Returns one side's characters, living and dead, indexed by [`Unit::slot`].
    fn characters(&self, side: Side) -> &[Character] {
        match side {
            Side::Team => &self.setup.team,
            Side::Enemy => &self.enemies,
        }
    }

    /// Returns true if a side's units are in order, and each is in a possible state.
    fn is_line_valid(&self, side: Side) -> bool {
        let line = &self.state.lines[side as usize];
        let is_unit_valid = |unit: &Unit| {
            self.characters(side).get(unit.slot).is_some_and(|character| {
                (1..=character.max_health).contains(&unit.health)
                    && unit.mana <= character.max_mana
                    && usize::from(unit.phase) <= character.phases.len()
                    && usize::from(unit.habit_index) < character.habit.len().max(1)
            })
        };
        line.is_sorted_by(|front, back| front.slot < back.slot) && line.iter().all(is_unit_valid)
    }
}

impl Sealed for Battle {}

impl Game for Battle {
    const NAME: &'static str = "destiny";
    /// Version 2 adds overtime and all that the second act needs. A setup has its own copy of the
    /// numbers for these, so the same code plays both versions.
    const RULES_VERSION: u32 = 2;

    type Setup = Setup;
    type Action = Order;
    type Event = Event;
    type Refusal = Refusal;
    /// The player may see everything except the seed, and no method returns the seed.
    type View<'a> = &'a Self;
    type Snapshot = Snapshot;
    type Impossible = FieldError;

    fn start_version(_version: u32, setup: &Setup, seed: Seed) -> Self {
        let enemies = setup.enemies_of_wave(0);
        let state = Snapshot {
            turns: 0,
            wave_index: 0,
            uncounted_turns: 0,
            has_retreated: false,
            stats: BTreeMap::new(),
            lines: [Unit::new_line(&setup.team), Unit::new_line(&enemies)],
        };
        let mut battle = Self::from_state(setup, seed, enemies, state);
        battle.use_wave_abilities();
        battle
    }

    fn act(&mut self, order: impl Into<Order>) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::BattleOver);
        }
        let Order::Turn(team_plan) = order.into() else {
            self.state.has_retreated = true;
            return Ok(vec![Event::Lost]);
        };

        self.check_plan(team_plan)?;

        // The enemy sees the battle as it is before the turn, and never the player's plan.
        let mut dice = Dice::new(self.seed, &[self.state.turns.into()]);
        let mut enemy_plan = tactics::randomised_plan(self, Side::Enemy, &mut dice);
        for foe in self.positions(Side::Enemy) {
            if let Some(choice) = self.choice_from_habit(foe, &mut dice) {
                enemy_plan[foe.index] = choice;
            }
        }
        Ok(self.play_turn([team_plan, enemy_plan]))
    }

    fn outcome(&self) -> Option<Outcome> {
        let [team, enemy] = &self.state.lines;
        let is_win = if team.is_empty() || self.state.has_retreated {
            false
        } else if enemy.is_empty() {
            true
        } else if self.state.turns >= self.setup.max_turns() {
            false
        } else {
            return None;
        };
        let score =
            if self.setup.is_daily { daily::score(self, is_win) } else { self.damage_dealt() };
        Some(Outcome::new(is_win, score.into()))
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
    ) -> Result<Self, FieldError> {
        setup.validate()?;

        let fields = Validator::new("state");
        fields.require("turns", state.turns <= setup.max_turns(), "within the limit")?;
        // Beating a wave takes at least one turn.
        let is_wave_valid = state.wave_index <= state.turns && setup.has_wave(state.wave_index);
        fields.require("wave", is_wave_valid, "one of the waves")?;
        fields.require("uncounted_turns", state.uncounted_turns <= state.turns, "within turns")?;

        let enemies = setup.enemies_of_wave(state.wave_index);
        let mut battle = Self::from_state(setup, seed, enemies, state);
        battle.apply_phases();
        let are_lines_valid = battle.is_line_valid(Side::Team) && battle.is_line_valid(Side::Enemy);
        fields.require(
            "lines",
            are_lines_valid,
            "in order, with health, mana and phases in range",
        )?;
        Ok(battle)
    }
}
