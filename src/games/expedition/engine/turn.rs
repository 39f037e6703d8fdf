//! The order of a turn.

use super::content::{Perk, RULES, TERRAIN};
use super::{Action, Cause, Cell, Enemy, Event, Floor, Intent, Position, Refusal};

/// A buried enemy comes up this many steps from the player.
const SURFACING_DISTANCE: u8 = 3;

impl Floor {
    /// Plays one action and the enemies' answer to it. A refused action changes nothing.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let is_free = self.play_action(action)?;
        if !self.is_finished() {
            if is_free {
                self.events.push(Event::FreeTurn);
            } else {
                self.play_enemies();
            }
        }
        self.enemies.retain(Enemy::is_alive);
        self.is_parrying = false;
        Ok(std::mem::take(&mut self.events))
    }

    /// Plays the player's part of a turn. Returns true if the enemies do not get theirs.
    pub(super) fn play_action(&mut self, action: Action) -> Result<bool, Refusal> {
        if self.is_finished() {
            return Err(Refusal::Over);
        }
        let start = self.player;
        let mut is_free = false;
        match action {
            Action::Move(direction) => self.play_move(direction)?,
            Action::Wait => self.is_parrying = self.hero.can_parry(),
            Action::Use(slot, direction) => {
                self.use_gadget(slot, direction)?;
                is_free = self.hero.has(Perk::FreeGadget);
            }
            Action::Pick(_) => return Err(Refusal::NothingToPick),
        }

        self.last_step = match action {
            Action::Move(direction) if self.player == start.step(direction) => Some(direction),
            _ => None,
        };

        let has_killed = || self.events.iter().any(|event| matches!(event, Event::Killed { .. }));
        Ok(is_free || (self.hero.has(Perk::KillGrantsTurn) && has_killed()))
    }

    fn play_enemies(&mut self) {
        self.events.push(Event::EnemiesAct);
        self.run_weather();
        self.run_attacks();
        if self.hero.life == 0 {
            return;
        }
        self.run_walks();
        self.run_belts();

        if self.events.contains(&Event::Parried) {
            self.hero.parry_wait = RULES.parry_recovery_turns;
        } else {
            self.hero.parry_wait = self.hero.parry_wait.saturating_sub(1);
        }
        self.turn = self.turn.saturating_add(1);
        if self.turn == self.storm_turn {
            self.events.push(Event::StormArrived);
        }

        self.enemies.retain(Enemy::is_alive);
        self.plan_intents();
        // This comes last, so that an enemy does nothing on the turn after it has come up.
        self.surface_enemy();
    }

    /// Brings up the next buried enemy, if it is due. It comes up a few steps from the player, on
    /// the side that has the fewest enemies.
    fn surface_enemy(&mut self) {
        let is_due =
            self.enemies.is_empty() || self.turn.is_multiple_of(self.region().surfacing_turns);
        let Some(&kind) = self.buried.last().filter(|_| is_due) else { return };
        let is_near = |cell: &Position| cell.steps_to(self.player) == SURFACING_DISTANCE;
        let mut free = self.board.find_all(Cell::Ground) - self.enemy_cells();
        for enemy in &self.enemies {
            free = free - self.reach(enemy, enemy.intent);
        }
        let steps_to_enemy =
            |cell: &Position| self.enemies.iter().map(|enemy| enemy.position.steps_to(*cell)).min();
        if let Some(at) = free.iter().filter(is_near).max_by_key(steps_to_enemy) {
            self.buried.pop();
            self.add_enemy(kind, at);
            self.events.push(Event::Surfaced { kind, at });
        }
    }

    /// Returns after how many more actions the next buried enemy comes up.
    pub fn turns_to_surfacing(&self) -> u16 {
        let interval = self.region().surfacing_turns;
        if self.enemies.is_empty() { 1 } else { interval - self.turn % interval }
    }

    /// Acid burns whoever stands in it, and the storm hurts the player.
    pub(super) fn run_weather(&mut self) {
        if self.is_stormy(self.player) {
            self.hurt_player(TERRAIN.storm.damage, Cause::Storm);
        }
        let damage = TERRAIN.acid.damage;
        if self.board.get(self.player) == Cell::Acid {
            self.hurt_player(damage, Cause::Acid);
        }
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if self.board.get(enemy.position) == Cell::Acid && !enemy.kind.can_fly {
                self.hurt_enemy(index, damage + self.hero.perk(Perk::AcidDamage), Cause::Acid);
            }
        }
    }

    /// Carries out the intents that hurt nobody. Nothing from here on can hurt the player, which
    /// is why a forecast only has to play the attacks.
    fn run_walks(&mut self) {
        for index in 0..self.enemies.len() {
            let enemy = self.enemies[index];
            match enemy.intent {
                _ if !enemy.is_alive() => {}
                Intent::Walk(direction, length) => {
                    for _ in 0..length {
                        let next = self.enemies[index].position.step(direction);
                        if !self.is_clear(next) || !self.move_enemy(index, next) {
                            break;
                        }
                    }
                }
                Intent::Hatch(at) => {
                    if let Some(kind) = enemy.offspring() {
                        self.hatch(kind, at);
                    }
                }
                _ => {}
            }
        }
    }

    /// Conveyors carry enemies into anything, but the player only onto safe ground.
    fn run_belts(&mut self) {
        for index in 0..self.enemies.len() {
            let enemy = self.enemies[index];
            if let Cell::Belt(direction) = self.board.get(enemy.position)
                && enemy.is_alive()
                && !enemy.kind.can_fly
                && !enemy.kind.is_heavy
                && self.is_clear(enemy.position.step(direction))
            {
                self.move_enemy(index, enemy.position.step(direction));
            }
        }
        if let Cell::Belt(direction) = self.board.get(self.player)
            && self.is_safe_landing(self.player.step(direction))
        {
            self.move_player(self.player.step(direction));
        }
    }
}
