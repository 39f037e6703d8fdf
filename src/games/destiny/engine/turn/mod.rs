//! Plays one turn, once both sides have chosen.
//!
//! Both sides act at the same time, in six steps: blocks, attacks, healing, poison and abilities,
//! mana, and the end of the turn.

mod abilities;
mod attacks;
mod end;

use std::mem;

use super::state::Unit;
use super::{
    Battle, Choice, Effect, Event, HabitStep, MoveKind, Passive, Plan, Position, QuestStat, Rules,
    Side, Status, percent_of,
};

/// An attack that reached one of its targets.
struct Hit {
    attacker: Position,
    target: Position,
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
    hits: Vec<Hit>,
    /// Healing that attacks have earned, which waits for the healing step.
    pending_heals: Vec<(Position, u32)>,
    /// Mana gained or lost through blocks, saps and rallies, which waits for the mana step.
    pending_mana: Vec<(Position, i32)>,
    events: Vec<Event>,
}

impl Battle {
    /// Plays one turn with the team's plan and the enemy's plan. Both must be legal.
    pub(super) fn play_turn(&mut self, plans: [Plan; 2]) -> Vec<Event> {
        let mut turn = Turn::new(self, plans);
        turn.resolve_blocks();
        turn.resolve_attacks();
        turn.resolve_healing();
        turn.resolve_poison();
        turn.resolve_abilities();
        turn.resolve_mana();
        turn.finish();
        turn.events
    }
}

impl<'a> Turn<'a> {
    fn new(battle: &'a mut Battle, plans: [Plan; 2]) -> Self {
        Self {
            before: battle.clone(),
            rules: battle.setup.rules,
            battle,
            plans,
            blockers: Vec::new(),
            hits: Vec::new(),
            pending_heals: Vec::new(),
            pending_mana: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Step 1: notes who is blocking. Disabled characters miss the turn, which clears their status.
    fn resolve_blocks(&mut self) {
        for actor in self.before.all_positions() {
            // A status that runs out here still counts in this turn, because `before` has it.
            self.unit_mut(actor).statuses.count_down();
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
                    self.give_status_of_move(healer, target);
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

    /// Step 5: applies each living character's gains and losses of mana, as a single change.
    fn resolve_mana(&mut self) {
        for position in self.before.all_positions() {
            if !self.is_alive(position) {
                continue;
            }

            let character = self.before.character(position);
            let mut change = character.passive_strength(Passive::Spring) as i32;
            if self.is_winding_up(position) {
                // The mana is filled before any is sapped, so that sapping can spoil a wind-up.
                change = (character.max_mana - self.before.unit(position).mana) as i32;
                self.events.push(Event::WoundUp(position));
            } else if self.choice(position).kind == MoveKind::Charge {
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

    fn is_winding_up(&self, actor: Position) -> bool {
        self.before.habit_step(actor) == Some(HabitStep::WindUp)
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

    /// Takes health from `target`, and counts it as damage that the other side dealt. Returns the
    /// health that was lost, which is less than `damage` if they had less left.
    fn deal_damage(&mut self, target: Position, damage: u32) -> u32 {
        let dealt = self.take_health(target, damage);
        if dealt > 0 {
            self.add_stat(target.side.opposite(), QuestStat::Damage, dealt);
        }
        dealt
    }

    /// Like [`deal_damage`](Self::deal_damage), but nobody scores for it.
    fn take_health(&mut self, target: Position, amount: u32) -> u32 {
        let unit = self.unit_mut(target);
        let lost = amount.min(unit.health);
        if lost > 0 {
            unit.health -= lost;
            self.events.push(Event::Damaged(target, lost));
        }
        lost
    }

    /// Gives `target` the status of the move that `actor` chose, if it has one.
    fn give_status_of_move(&mut self, actor: Position, target: Position) {
        let chosen_move = self.before.character(actor).get_move(self.choice(actor).kind);
        if let Some(status) = chosen_move.and_then(|chosen_move| chosen_move.status) {
            self.give_status(target, status);
        }
    }

    /// Starts or renews a living character's status. It counts from the next turn.
    fn give_status(&mut self, target: Position, status: Status) {
        let turns = self.rules.status_turns;
        if self.is_alive(target) {
            self.unit_mut(target).statuses.set(status, turns);
            self.events.push(Event::GainedStatus(target, status));
        }
    }

    /// Restores health to a living character, up to their maximum. Nobody heals in overtime.
    fn heal(&mut self, target: Position, amount: u32) {
        if self.before.is_overtime() {
            return;
        }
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
