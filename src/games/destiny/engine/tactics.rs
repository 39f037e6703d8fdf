//! The computer player, which chooses for an enemy who has no habit. `Auto` builds on it.
//!
//! Each choice is given a value in points of health. Mana is valued by the damage that its owner's
//! best move would deal with it. A character therefore saves up for that move, unless a cheaper one
//! would kill an opponent now.
//!
//! A record holds only the player's orders, so replaying it runs this code again for the enemy. Any
//! change to the choices, or to the order of the dice rolls, breaks existing records.

use super::{Battle, Choice, Effect, MoveKind, Plan, Position, Range, Side, TEAM_SIZE};
use crate::model::Dice;

/// A randomised plan scales the value of each choice by up to this percentage, up or down.
const NOISE_PERCENT: usize = 25;
/// The share of a move's power that is expected to get through the target's defence.
const EXPECTED_DAMAGE_PERCENT: i64 = 80;
/// Mana gained is valued at this share of mana spent, so that using a move beats saving up.
const MANA_GAIN_PERCENT: i64 = 90;
/// The share of the opponents' ready ultimate moves that a block is expected to save.
const BLOCK_SAVING_PERCENT: i64 = 40;
/// The value of restoring health, compared with dealing the same amount of damage.
const HEALING_PERCENT: i64 = 125;
/// Killing an opponent is valued like making them miss this many turns.
const TURNS_LOST_BY_DYING: i64 = 2;

/// Returns the plan in which each character makes their most valuable choice.
pub(super) fn best_plan(battle: &Battle, side: Side) -> Plan {
    make_plan(battle, side, None)
}

/// Returns a sensible plan that the player cannot predict exactly.
pub(super) fn randomised_plan(battle: &Battle, side: Side, dice: &mut Dice) -> Plan {
    make_plan(battle, side, Some(dice))
}

/// Chooses for each character from front to back, allowing for the choices that were made so far.
fn make_plan(battle: &Battle, side: Side, mut dice: Option<&mut Dice>) -> Plan {
    let mut forecast = Forecast::new(battle);
    let mut plan = Plan::default();
    for actor in battle.positions(side) {
        let mut best_value = i64::MIN;
        // The choices are tried from last to first, and the earliest of them wins a tie.
        for choice in battle.legal_choices(actor).into_iter().rev() {
            let weight_percent = match &mut dice {
                Some(dice) => 100 - NOISE_PERCENT + dice.roll(2 * NOISE_PERCENT + 1),
                None => 100,
            };
            let value = forecast.choice_value(actor, choice) * weight_percent as i64;
            if value >= best_value {
                best_value = value;
                plan[actor.index] = choice;
            }
        }
        forecast.apply(actor, plan[actor.index]);
    }
    plan
}

/// The expected result of the choices that one side has made so far in this turn.
///
/// It stops a character from attacking an opponent whom a teammate is already going to kill.
struct Forecast<'a> {
    battle: &'a Battle,
    /// Everyone's expected health, indexed by side and then by position in the line.
    health: [[i64; TEAM_SIZE]; 2],
    /// The characters who are expected to be disabled.
    disabled: Vec<Position>,
}

impl<'a> Forecast<'a> {
    fn new(battle: &'a Battle) -> Self {
        let mut health = [[0; TEAM_SIZE]; 2];
        for position in battle.all_positions() {
            health[position.side as usize][position.index] = battle.unit(position).health.into();
        }
        Self { battle, health, disabled: Vec::new() }
    }

    /// Estimates a character's average damage per turn when they repeat their best attack, counting
    /// the turns that they must spend charging for it.
    fn damage_per_turn(&self, position: Position) -> i64 {
        let character = self.battle.character(position);
        let opponent_count = self.battle.line_length(position.side.opposite()) as u32;

        let mut best = 0;
        for attack in character.moves().into_iter().filter(|own_move| !own_move.effect.heals()) {
            let target_count = match attack.range {
                Range::Front | Range::Any => 1,
                Range::FrontTwo => opponent_count.min(2),
                Range::All => opponent_count,
            };
            // Each use takes one turn, plus `cost / charge` turns of charging.
            let per_turn = i64::from(attack.power * target_count) * i64::from(character.charge)
                / i64::from(character.charge + attack.cost);
            best = best.max(per_turn);
        }
        best * EXPECTED_DAMAGE_PERCENT / 100
    }

    /// Returns the value of some mana, as the damage lost in the turns that it takes to charge.
    fn mana_value(&self, actor: Position, mana: u32) -> i64 {
        let charge = self.battle.character(actor).charge;
        self.damage_per_turn(actor) * i64::from(mana) / i64::from(charge)
    }

    /// Returns the value of gaining mana. Any that would exceed the maximum is worth nothing.
    fn mana_gain_value(&self, actor: Position, mana: u32) -> i64 {
        let missing = self.battle.character(actor).max_mana - self.battle.unit(actor).mana;
        self.mana_value(actor, mana.min(missing)) * MANA_GAIN_PERCENT / 100
    }

    fn choice_value(&self, actor: Position, choice: Choice) -> i64 {
        match choice.kind {
            MoveKind::Nothing => -1,
            MoveKind::Charge => self.mana_gain_value(actor, self.battle.character(actor).charge),
            MoveKind::Block => {
                let mana = self.battle.setup.rules.block_mana.into();
                self.mana_gain_value(actor, mana) + self.block_value(actor)
            }
            MoveKind::Basic | MoveKind::Special | MoveKind::Ultimate => {
                self.move_value(actor, choice)
            }
        }
    }

    /// Returns the value of what a move does to all its targets, less the value of its mana.
    fn move_value(&self, actor: Position, choice: Choice) -> i64 {
        let Some(chosen_move) = self.battle.character(actor).get_move(choice.kind) else {
            return 0;
        };

        let mut value = -self.mana_value(actor, chosen_move.cost);
        for target in self.battle.targets(actor, choice).unwrap_or_default() {
            let amount = self.battle.expected_amount(actor, choice.kind, target).into();
            value += if chosen_move.effect.heals() {
                self.healing_value(target, amount)
            } else {
                self.attack_value(target, amount, chosen_move.effect)
            };
        }
        if chosen_move.effect == Effect::Guard {
            value += self.block_value(actor);
        }
        value
    }

    /// Estimates the damage that a block would save. Only opponents who have enough mana for their
    /// ultimate move count as a threat, and each is assumed to target the front of the line.
    fn block_value(&self, blocker: Position) -> i64 {
        let mut threat = 0;
        for opponent in self.battle.positions(blocker.side.opposite()) {
            let targets = self.battle.targets(opponent, MoveKind::Ultimate.into());
            if targets.is_ok_and(|targets| targets.contains(&blocker)) {
                let damage = self.battle.expected_amount(opponent, MoveKind::Ultimate, blocker);
                threat += i64::from(damage);
            }
        }

        // Without this limit, a character who is nearly dead would block on every turn.
        let health = self.battle.unit(blocker).health.into();
        (threat * BLOCK_SAVING_PERCENT / 100).min(health)
    }

    fn healing_value(&self, target: Position, amount: i64) -> i64 {
        let missing = i64::from(self.battle.character(target).max_health) - self.health(target);
        amount.min(missing) * HEALING_PERCENT / 100
    }

    /// Returns the damage that `target` would take, plus the damage that they would fail to deal
    /// through being killed or disabled.
    fn attack_value(&self, target: Position, damage: i64, effect: Effect) -> i64 {
        let health = self.health(target);
        let would_kill = (1..=damage).contains(&health);
        let would_disable = effect.disable().is_some()
            && health > 0
            && self.battle.unit(target).immune_turns == 0
            && !self.disabled.contains(&target);
        let turns_lost = if would_kill { TURNS_LOST_BY_DYING } else { i64::from(would_disable) };

        let dealt = damage.min(health);
        let drain_bonus = if effect == Effect::Drain { dealt / 3 } else { 0 };
        dealt + turns_lost * self.damage_per_turn(target) + drain_bonus
    }

    fn health(&self, position: Position) -> i64 {
        self.health[position.side as usize][position.index]
    }

    /// Updates the forecast with a choice that has been made.
    fn apply(&mut self, actor: Position, choice: Choice) {
        let Some(chosen_move) = self.battle.character(actor).get_move(choice.kind) else { return };
        for target in self.battle.targets(actor, choice).unwrap_or_default() {
            let amount = i64::from(self.battle.expected_amount(actor, choice.kind, target));
            let change = if chosen_move.effect.heals() { amount } else { -amount };
            let max_health = self.battle.character(target).max_health.into();
            let health = &mut self.health[target.side as usize][target.index];
            *health = (*health + change).clamp(0, max_health);

            if chosen_move.effect.disable().is_some() {
                self.disabled.push(target);
            }
        }
    }
}
