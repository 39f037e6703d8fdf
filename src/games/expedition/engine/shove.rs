//! Shoves, and what happens to an enemy that enters a cell.

use super::content::{Perk, RULES};
use super::{Cause, Cell, CellSet, Direction, Event, Floor, Position};

impl Floor {
    /// The player moves into the enemy at `index`, which is next to them in `direction`.
    pub(super) fn shove(&mut self, index: usize, direction: Direction) {
        // These are found first, since the shove itself may put its target among them.
        let others = self.enemies_around_player() - CellSet::of(self.enemies[index].position);

        let distance = 1 + self.hero.perk(Perk::ShoveDistance);
        if self.hero.has(Perk::Throw) && !self.enemies[index].kind.is_heavy {
            self.push_from(index, self.player, direction.opposite(), distance);
        } else {
            self.push(index, direction, distance);
        }

        if self.hero.has(Perk::Flail) {
            self.push_away(others, 1);
        }
        let behind = self.player.step(direction.opposite());
        if self.hero.has(Perk::Recoil) && self.is_safe_landing(behind) {
            self.move_player(behind);
        }
    }

    pub(super) fn enemies_around_player(&self) -> CellSet {
        CellSet::of(self.player).with_surroundings() & self.enemy_cells()
    }

    /// Pushes the enemies in `cells` away from the player. One on a diagonal goes sideways.
    pub(super) fn push_away(&mut self, cells: CellSet, distance: u8) {
        for position in cells.iter() {
            let direction = if position.x() < self.player.x() {
                Direction::Left
            } else if position.x() > self.player.x() {
                Direction::Right
            } else if position.y() < self.player.y() {
                Direction::Up
            } else {
                Direction::Down
            };
            if let Some(index) = self.index_at(position) {
                self.push(index, direction, distance);
            }
        }
    }

    /// Pushes an enemy up to `distance` cells, and hurts it by whatever it hits.
    pub(super) fn push(&mut self, index: usize, direction: Direction, distance: u8) {
        self.push_from(index, self.enemies[index].position, direction, distance);
    }

    /// Like [`push`](Self::push), as if the enemy stood at `start`. If the first cell from there is
    /// blocked, it hits that and stays where it really is.
    fn push_from(&mut self, index: usize, start: Position, direction: Direction, distance: u8) {
        let kind = self.enemies[index].kind;
        self.events.push(Event::Shoved { kind, at: self.enemies[index].position });
        if kind.is_heavy {
            return self.hurt_enemy(index, self.slam_damage(), Cause::Slam);
        }

        let mut position = start;
        let mut has_hit_something = false;
        for _ in 0..distance + kind.extra_slide {
            position = position.step(direction);
            if !self.is_clear(position) {
                self.collide(index, position, direction);
                has_hit_something = true;
            } else if !self.move_enemy(index, position) {
                has_hit_something = true;
            }
            if has_hit_something {
                break;
            }
        }

        if !has_hit_something {
            self.hurt_enemy(index, self.hero.perk(Perk::OpenDamage), Cause::Relic);
            self.daze_if_shoved_twice(index);
        }
        let enemy = self.enemies[index];
        if self.hero.has(Perk::AcidShove) && enemy.is_alive() {
            self.spill_acid(enemy.position);
        }
    }

    /// Without this rule, an enemy that steps back after each shove could block a passage for ever.
    fn daze_if_shoved_twice(&mut self, index: usize) {
        let previous = self.enemies[index].shoved_on.replace(self.turn);
        if previous.is_some_and(|turn| turn.abs_diff(self.turn) <= 1) {
            self.daze(index);
        }
    }

    fn slam_damage(&self) -> u8 {
        RULES.slam_damage + self.hero.perk(Perk::WallDamage)
    }

    /// An enemy that was pushed in `direction` hits whatever is at `obstacle`.
    fn collide(&mut self, index: usize, obstacle: Position, direction: Direction) {
        if obstacle == self.player {
            return;
        }
        let Some(other) = self.index_at(obstacle) else {
            self.hurt_enemy(index, self.slam_damage(), Cause::Slam);
            self.daze(index);
            return self.break_terrain(obstacle);
        };

        let damage = RULES.slam_damage + self.hero.perk(Perk::CrashDamage);
        for victim in [index, other] {
            self.hurt_enemy(victim, damage, Cause::Crash);
            if !self.enemies[victim].kind.is_heavy {
                self.daze(victim);
            }
        }
        if self.hero.has(Perk::Domino) && self.enemies[other].is_alive() {
            self.push(other, direction, 1 + self.hero.perk(Perk::ShoveDistance));
        }
    }

    /// Moves an enemy into a clear cell, which then acts on it. Returns false if that stops it.
    pub(super) fn move_enemy(&mut self, index: usize, to: Position) -> bool {
        self.place_enemy(index, to);
        if self.enemies[index].kind.can_fly {
            return true;
        }

        let cell = self.board.get(to);
        let cause = match cell {
            Cell::Pit => {
                self.kill(index, Cause::Pit);
                return false;
            }
            Cell::Trap => Cause::Trap,
            Cell::Mine => Cause::Mine,
            _ => return true,
        };
        let stays_set = cell == Cell::Trap && self.hero.has(Perk::OwnTraps);
        if !stays_set {
            self.board.set(to, Cell::Ground);
        }
        self.hurt_enemy(index, cell.info().damage, cause);
        self.daze(index);
        false
    }

    /// Turns bare ground into acid. If there are then too many pools, the oldest dries up.
    pub(super) fn spill_acid(&mut self, at: Position) {
        if self.board.get(at) != Cell::Ground {
            return;
        }
        self.board.set(at, Cell::Acid);
        self.pools.push(at);
        if self.pools.len() > RULES.max_pools {
            let oldest = self.pools.remove(0);
            self.board.set(oldest, Cell::Ground);
        }
    }
}
