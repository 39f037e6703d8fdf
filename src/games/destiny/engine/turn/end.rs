//! The last step of a turn: overtime, deaths, the foes' habits and phases, and the next wave.

use super::Turn;
use crate::games::destiny::engine::state::Unit;
use crate::games::destiny::engine::{Battle, Event, Position, QuestStat, Side, Tier, percent_of};
use crate::model::Game;

impl Turn<'_> {
    /// Step 6: removes the dead, and brings on the next wave or ends the battle if either is due.
    pub(super) fn finish(&mut self) {
        if self.before.is_overtime() {
            self.apply_overtime();
        }
        for position in self.before.all_positions() {
            let unit = self.unit_mut(position);
            unit.immune_turns = unit.immune_turns.saturating_sub(1);
            if unit.health == 0 {
                self.record_death(position);
            } else if position.side == Side::Enemy {
                self.advance_habit(position);
                self.begin_due_phases(position);
                self.settle_wind_up(position);
            }
        }

        let state = &mut self.battle.state;
        state.turns += 1;
        for line in &mut state.lines {
            line.retain(|unit| unit.health > 0);
        }

        let [team, enemy] = &state.lines;
        let is_wave_beaten = enemy.is_empty() && !team.is_empty();
        if is_wave_beaten && self.battle.setup.has_wave(state.wave_index + 1) {
            self.start_next_wave();
        }

        if let Some(outcome) = self.battle.outcome() {
            self.events.push(if outcome.is_win() { Event::Won } else { Event::Lost });
        }
    }

    /// Takes a share of everyone's health. It is rounded up, so that overtime has a fixed end.
    fn apply_overtime(&mut self) {
        self.events.push(Event::Overtime);
        for position in self.before.all_positions() {
            let max_health = self.before.character(position).max_health;
            let loss = (max_health * u32::from(self.rules.overtime_percent)).div_ceil(100);
            self.take_health(position, loss);
        }
    }

    fn record_death(&mut self, position: Position) {
        self.events.push(Event::Died(position));
        let killers = position.side.opposite();
        self.add_stat(killers, QuestStat::Kills, 1);
        if self.before.character(position).tier == Tier::Boss {
            self.add_stat(killers, QuestStat::Bosses, 1);
        }
    }

    fn advance_habit(&mut self, foe: Position) {
        if self.before.habit_step(foe).is_some() {
            let habit_length = self.before.character(foe).habit.len() as u8;
            let unit = self.unit_mut(foe);
            unit.habit_index = (unit.habit_index + 1) % habit_length;
        }
    }

    /// Begins each phase that a foe's health has fallen to. Their habit then starts afresh.
    fn begin_due_phases(&mut self, foe: Position) {
        loop {
            let index = self.battle.unit(foe).phase;
            let next_phase = self.before.character(foe).phases.get(usize::from(index));
            if next_phase.is_none_or(|phase| self.battle.health_percent(foe) > phase.at.into()) {
                return;
            }
            let unit = self.unit_mut(foe);
            unit.phase += 1;
            unit.habit_index = 0;
            self.battle.apply_phases();
            self.events.push(Event::BeganPhase(foe, index));
        }
    }

    /// Decides whether a foe has an attack wound up for the next turn.
    fn settle_wind_up(&mut self, foe: Position) {
        let unit = self.battle.unit(foe);
        let can_attack =
            unit.disable.is_none() && unit.mana >= self.battle.character(foe).ultimate.cost;
        let has_wound_up = self.is_winding_up(foe);
        self.unit_mut(foe).is_wound_up = has_wound_up && can_attack;
        if has_wound_up && !can_attack {
            self.events.push(Event::Interrupted(foe));
        }
    }

    /// Lines up the next wave's enemies, and gives the team some of its health back.
    fn start_next_wave(&mut self) {
        let heal_percent = if self.before.is_overtime() { 0 } else { self.rules.wave_heal_percent };
        let Battle { setup, enemies, state, .. } = self.battle;
        let [team_line, enemy_line] = &mut state.lines;

        state.wave_index += 1;
        if setup.has_overtime_by_wave() {
            state.uncounted_turns = state.turns;
        }
        *enemies = setup.enemies_of_wave(state.wave_index).into();
        *enemy_line = Unit::new_line(enemies);

        for unit in team_line {
            let max_health = setup.team[unit.slot].max_health;
            let regained = percent_of(max_health, heal_percent.into());
            unit.health = (unit.health + regained).min(max_health);
        }
        self.battle.use_wave_abilities();
        self.events.push(Event::WaveArrived(self.battle.wave_number()));
    }
}
