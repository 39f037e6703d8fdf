//! Carries out the attacks that the enemies have announced.

use super::{Cause, Cell, Direction, Event, Floor, Intent, Position};

/// A dash that is longer than this is a charge, which dazes the enemy if it hits something solid.
pub const POUNCE_LENGTH: u8 = 2;

impl Floor {
    /// Plays the attacks that are made from a standstill, and then those that move the attacker.
    /// An enemy that has been killed or dazed before its turn comes does not attack.
    pub(super) fn run_attacks(&mut self) {
        for is_moving in [false, true] {
            for index in 0..self.enemies.len() {
                let enemy = &self.enemies[index];
                let moves = matches!(enemy.intent, Intent::Dash(..) | Intent::Burrow(_));
                if enemy.is_alive() && moves == is_moving {
                    self.attack(index);
                }
            }
        }
    }

    fn attack(&mut self, index: usize) {
        let enemy = self.enemies[index];
        match enemy.intent {
            Intent::Rest | Intent::Walk(..) | Intent::Hatch(_) => {}
            Intent::Dash(direction, length) => self.run_dash(index, direction, length),
            Intent::Hook(direction) => self.run_hook(index, direction),
            Intent::Strike(_) => {
                for at in self.reach(&enemy, enemy.intent).iter() {
                    self.hit(index, at);
                }
            }
            Intent::Spit(_) | Intent::Flood(..) => {
                for at in self.reach(&enemy, enemy.intent).iter() {
                    self.hit(index, at);
                    self.spill_acid(at);
                }
            }
            Intent::Throw(at) => {
                self.hit(index, at);
                if let Some(bomb) = enemy.offspring() {
                    self.hatch(bomb, at);
                }
            }
            Intent::Burrow(at) if at != enemy.position => {
                self.hit(index, at);
                if self.is_clear(at) && self.enemies[index].is_alive() {
                    self.move_enemy(index, at);
                }
            }
            Intent::Burrow(_) => {}
            Intent::Burst => {
                let cause = Cause::Burst(enemy.kind);
                self.kill(index, cause);
                self.explode(enemy.position, self.damage_of(enemy.kind), cause);
            }
        }
    }

    /// The enemy at `index` hits one cell.
    fn hit(&mut self, index: usize, at: Position) {
        let kind = self.enemies[index].kind;
        self.strike(at, self.damage_of(kind), Cause::Attack(kind), Some(index));
    }

    fn run_dash(&mut self, index: usize, direction: Direction, length: u8) {
        let kind = self.enemies[index].kind;
        for _ in 0..length {
            let next = self.enemies[index].position.step(direction);
            let cell = self.board.get(next);
            let is_blocked = cell.is_solid() || (kind.is_heavy && cell == Cell::Pit);
            if is_blocked && length > POUNCE_LENGTH {
                self.daze(index);
                self.enemies[index].dazed += kind.crash_daze;
                self.events.push(Event::Crashed { kind, at: self.enemies[index].position });
            }

            let is_stopped = is_blocked || self.is_occupied(next);
            self.hit(index, next);
            if is_stopped || !self.move_enemy(index, next) {
                return;
            }
        }
    }

    fn run_hook(&mut self, index: usize, direction: Direction) {
        let mut at = self.enemies[index].position;
        for _ in 0..self.enemies[index].kind.range {
            at = at.step(direction);
            let is_stopped = !self.is_clear(at);
            self.hit(index, at);
            if is_stopped {
                return self.drag_from(at, direction.opposite());
            }
        }
    }

    /// Drags whoever is at `at`. The player is never dragged into a pit or onto a trap.
    fn drag_from(&mut self, at: Position, direction: Direction) {
        if at == self.player {
            let mut to = at;
            while self.is_safe_landing(to.step(direction)) {
                to = to.step(direction);
            }
            if to != at && !self.is_parrying && self.hero.life > 0 {
                self.move_player(to);
            }
        } else if let Some(victim) = self.index_at(at)
            && !self.enemies[victim].kind.is_heavy
        {
            self.drag_enemy(victim, direction);
        }
    }
}
