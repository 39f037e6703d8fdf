//! Plays one turn, once both sides have chosen.
//!
//! Both sides act at the same time, in five steps: blocks, attacks, healing, mana, and the end of
//! the turn.

use std::mem;

use super::rules::Rules;
use super::state::Unit;
use super::{
    Battle, Choice, Disable, Effect, MoveKind, Passive, Plan, Position, QuestStat, Side, Tier,
    percent_of,
};
use crate::model::Game;

/// Something that happened in a turn. Each position is the one held at the start of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A character blocked, charged or used a move. The events that follow are the results.
    Acted(Position, MoveKind),
    /// A character missed the turn because they were disabled.
    MissedTurn(Position, Disable),
    /// A character lost this much health.
    Damaged(Position, u32),
    /// A character regained this much health.
    Healed(Position, u32),
    /// A character's mana changed to this value.
    ManaChanged(Position, u32),
    /// A character was disabled, and will miss the next turn.
    Disabled(Position, Disable),
    Died(Position),
    /// The wave with this number, counting from 1, arrived.
    WaveArrived(u16),
    Won,
    Lost,
}

/// A turn that is being played.
struct Turn<'a> {
    /// The battle at the start of the turn. Targets and damage are worked out from this copy, so
    /// that neither side gains by being handled first.
    before: Battle,
    /// The battle that is being updated.
    battle: &'a mut Battle,
    rules: Rules,
    /// The two plans, indexed by [`Side`].
    plans: [Plan; 2],
    blockers: Vec<Position>,
    /// Healing that attacks have earned, which waits for the healing step.
    pending_heals: Vec<(Position, u32)>,
    /// Mana gained or lost through blocks, saps and rallies, which waits for the mana step.
    pending_mana: Vec<(Position, i32)>,
    events: Vec<Event>,
}

impl Battle {
    /// Plays one turn with the team's plan and the enemy's plan. Both must be legal.
    pub(super) fn play_turn(&mut self, plans: [Plan; 2]) -> Vec<Event> {
        let mut turn = Turn {
            before: self.clone(),
            rules: self.setup.rules,
            battle: self,
            plans,
            blockers: Vec::new(),
            pending_heals: Vec::new(),
            pending_mana: Vec::new(),
            events: Vec::new(),
        };
        turn.resolve_blocks();
        turn.resolve_attacks();
        turn.resolve_healing();
        turn.resolve_mana();
        turn.finish();
        turn.events
    }
}

impl Turn<'_> {
    /// Step 1: notes who is blocking. Disabled characters miss the turn, which clears their status.
    fn resolve_blocks(&mut self) {
        for actor in self.before.all_positions() {
            if let Some(disable) = self.unit_mut(actor).disable.take() {
                self.events.push(Event::MissedTurn(actor, disable));
            }

            let is_blocking = self.choice(actor).kind == MoveKind::Block;
            if is_blocking {
                self.begin_action(actor);
                self.pending_mana.push((actor, self.rules.block_mana.into()));
            }
            if is_blocking || self.chosen_effect(actor) == Some(Effect::Guard) {
                self.blockers.push(actor);
            }
        }
    }

    /// Step 2: everyone who chose an attack makes it, even if they have been killed in this step.
    fn resolve_attacks(&mut self) {
        for attacker in self.before.all_positions() {
            if let Some(effect) = self.chosen_effect(attacker)
                && !effect.heals()
            {
                self.begin_action(attacker);
                for target in self.targets(attacker) {
                    self.hit(attacker, target, effect);
                }
            }
        }
    }

    /// Applies an attack to one of its targets.
    fn hit(&mut self, attacker: Position, target: Position, effect: Effect) {
        let is_blocked = self.blockers.contains(&target);
        let damage_percent = if is_blocked { self.rules.blocked_damage_percent } else { 100 };
        let full_damage = self.before.expected_amount(attacker, self.choice(attacker).kind, target);
        let damage = percent_of(full_damage, damage_percent.into()).max(1);
        let dealt = self.deal_damage(target, damage);

        let thorns_percent = self.before.character(target).passive_strength(Passive::Thorns);
        self.deal_damage(attacker, percent_of(dealt, thorns_percent));

        let mut heal_percent = self.before.character(attacker).passive_strength(Passive::Leech);
        if effect == Effect::Drain {
            heal_percent += u32::from(self.rules.drain_percent);
        }
        self.pending_heals.push((attacker, percent_of(dealt, heal_percent)));

        // A block protects against sapping and disabling.
        if is_blocked {
            return;
        }
        if effect == Effect::Sap {
            self.pending_mana.push((target, -i32::from(self.rules.sap_mana)));
        }
        if let Some(disable) = effect.disable() {
            self.try_disable(target, disable);
        }
    }

    /// Disables `target`, unless they are dead or immune.
    fn try_disable(&mut self, target: Position, disable: Disable) {
        // The end of this turn takes the extra one off again.
        let immune_turns = self.rules.immune_turns.saturating_add(1);
        let unit = self.unit_mut(target);
        if unit.immune_turns == 0 && unit.health > 0 {
            unit.disable = Some(disable);
            unit.immune_turns = immune_turns;
            self.events.push(Event::Disabled(target, disable));
        }
    }

    /// Step 3: applies all healing. Dead characters can neither heal nor be healed.
    fn resolve_healing(&mut self) {
        for (attacker, amount) in mem::take(&mut self.pending_heals) {
            self.heal(attacker, amount);
        }

        for healer in self.before.all_positions() {
            if let Some(effect) = self.chosen_effect(healer)
                && effect.heals()
                && self.is_alive(healer)
            {
                self.begin_action(healer);
                let kind = self.choice(healer).kind;
                for target in self.targets(healer) {
                    self.heal(target, self.before.expected_amount(healer, kind, target));
                    if effect == Effect::Rally {
                        self.pending_mana.push((target, self.rules.rally_mana.into()));
                    }
                }
            }
        }

        for position in self.before.all_positions() {
            self.try_second_wind(position);
        }
    }

    /// Heals a character whose health is low, if they have Second Wind and have not used it yet.
    fn try_second_wind(&mut self, position: Position) {
        let character = self.before.character(position);
        let low_health = percent_of(character.max_health, self.rules.low_health_percent.into());
        let amount =
            percent_of(character.max_health, character.passive_strength(Passive::SecondWind));

        let unit = self.unit_mut(position);
        if amount > 0 && unit.health <= low_health && !unit.has_used_second_wind {
            unit.has_used_second_wind = true;
            self.heal(position, amount);
        }
    }

    /// Step 4: applies each living character's gains and losses of mana, as a single change.
    fn resolve_mana(&mut self) {
        for position in self.before.all_positions() {
            if !self.is_alive(position) {
                continue;
            }

            let character = self.before.character(position);
            let mut change = character.passive_strength(Passive::Spring) as i32;
            if self.choice(position).kind == MoveKind::Charge {
                change += character.charge as i32;
                self.events.push(Event::Acted(position, MoveKind::Charge));
            }
            for &(target, amount) in &self.pending_mana {
                if target == position {
                    change += amount;
                }
            }
            self.change_mana(position, change);
        }
    }

    /// Step 5: removes the dead, and brings on the next wave or ends the battle if either is due.
    fn finish(&mut self) {
        for position in self.before.all_positions() {
            let unit = self.unit_mut(position);
            unit.immune_turns = unit.immune_turns.saturating_sub(1);
            if unit.health == 0 {
                self.record_death(position);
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

    fn record_death(&mut self, position: Position) {
        self.events.push(Event::Died(position));
        let killers = position.side.opposite();
        self.add_stat(killers, QuestStat::Kills, 1);
        if self.before.character(position).tier == Tier::Boss {
            self.add_stat(killers, QuestStat::Bosses, 1);
        }
    }

    /// Lines up the next wave's enemies, and gives the team some of its health back.
    fn start_next_wave(&mut self) {
        let Battle { setup, enemies, state, .. } = self.battle;
        let [team_line, enemy_line] = &mut state.lines;

        state.wave_index += 1;
        *enemies = setup.enemies_of_wave(state.wave_index).into();
        *enemy_line = Unit::new_line(enemies);

        for unit in team_line {
            let max_health = setup.team[unit.slot].max_health;
            let regained = percent_of(max_health, self.rules.wave_heal_percent.into());
            unit.health = (unit.health + regained).min(max_health);
        }
        self.events.push(Event::WaveArrived(self.battle.wave_number()));
    }

    fn choice(&self, actor: Position) -> Choice {
        self.plans[actor.side as usize][actor.index]
    }

    /// Returns the effect of the move that `actor` chose, if they chose a move.
    fn chosen_effect(&self, actor: Position) -> Option<Effect> {
        let chosen_move = self.before.character(actor).get_move(self.choice(actor).kind)?;
        Some(chosen_move.effect)
    }

    fn targets(&self, actor: Position) -> Vec<Position> {
        self.before.targets(actor, self.choice(actor)).unwrap_or_default()
    }

    fn is_alive(&self, position: Position) -> bool {
        self.battle.unit(position).health > 0
    }

    fn unit_mut(&mut self, position: Position) -> &mut Unit {
        &mut self.battle.state.lines[position.side as usize][position.index]
    }

    /// Reports what `actor` chose, takes its cost in mana, and counts it for quests.
    fn begin_action(&mut self, actor: Position) {
        let kind = self.choice(actor).kind;
        self.events.push(Event::Acted(actor, kind));

        let chosen_move = self.before.character(actor).get_move(kind);
        let cost = chosen_move.map_or(0, |chosen_move| chosen_move.cost);
        self.change_mana(actor, -(cost as i32));

        match kind {
            MoveKind::Block => self.add_stat(actor.side, QuestStat::Blocks, 1),
            MoveKind::Special => self.add_stat(actor.side, QuestStat::Specials, 1),
            MoveKind::Ultimate => self.add_stat(actor.side, QuestStat::Ultimates, 1),
            _ => {}
        }
    }

    /// Returns the health that `target` lost, which is less than `damage` if they had less left.
    fn deal_damage(&mut self, target: Position, damage: u32) -> u32 {
        let unit = self.unit_mut(target);
        let dealt = damage.min(unit.health);
        if dealt > 0 {
            unit.health -= dealt;
            self.events.push(Event::Damaged(target, dealt));
            self.add_stat(target.side.opposite(), QuestStat::Damage, dealt);
        }
        dealt
    }

    /// Restores health to a living character, up to their maximum.
    fn heal(&mut self, target: Position, amount: u32) {
        let max_health = self.before.character(target).max_health;
        let unit = self.unit_mut(target);
        let healed = amount.min(max_health - unit.health);
        if unit.health > 0 && healed > 0 {
            unit.health += healed;
            self.events.push(Event::Healed(target, healed));
            self.add_stat(target.side, QuestStat::Healing, healed);
        }
    }

    /// Adds or removes mana, keeping it between 0 and the character's maximum.
    fn change_mana(&mut self, position: Position, change: i32) {
        let max_mana = self.before.character(position).max_mana;
        let unit = self.unit_mut(position);
        let mana = unit.mana.saturating_add_signed(change).min(max_mana);
        if mana != unit.mana {
            unit.mana = mana;
            self.events.push(Event::ManaChanged(position, mana));
        }
    }

    /// Counts something that `side` did. Nothing is counted for the enemy.
    fn add_stat(&mut self, side: Side, stat: QuestStat, amount: u32) {
        if side == Side::Team {
            let total = self.battle.state.stats.entry(stat).or_default();
            *total = total.saturating_add(amount);
        }
    }
}
