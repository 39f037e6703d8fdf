//! What happens when the player moves in a direction.

use super::content::{Moment, Perk};
use super::{Cause, Cell, CellSet, Direction, Event, Floor, Position, Refusal, SIDE, Unit};

impl Floor {
    /// Steps, shoves, rolls a barrel or clears rubble, according to what is in the next cell.
    pub(super) fn play_move(&mut self, direction: Direction) -> Result<(), Refusal> {
        let next = self.player.step(direction);
        if let Some(index) = self.index_at(next) {
            self.shove(index, direction);
            return Ok(());
        }

        let beyond = next.step(direction);
        let can_jump = self.hero.has(Perk::Jump) && self.is_safe_landing(beyond);
        match self.board.get(next) {
            Cell::Pit | Cell::Trap if can_jump => self.step(beyond, direction),
            Cell::Wall if self.can_dig(next) => {
                self.board.set(next, Cell::Ground);
                self.events.push(Event::Smashed { at: next, cell: Cell::Wall });
            }
            Cell::Wall => return Err(Refusal::Wall),
            Cell::Pit => return Err(Refusal::Pit),
            Cell::Door => return Err(Refusal::Locked),
            Cell::Rubble | Cell::Decoy => self.break_terrain(next),
            Cell::Barrel => {
                if !self.is_clear(beyond) {
                    return Err(Refusal::NoRoom);
                }
                self.board.set(next, Cell::Ground);
                self.roll_barrel(next, direction);
            }
            _ => self.step(next, direction),
        }
        Ok(())
    }

    /// The walls next to an exit must stay, or its door would lock nothing.
    pub(super) fn can_dig(&self, wall: Position) -> bool {
        self.hero.has(Perk::Dig)
            && CellSet::ALL.contains(wall)
            && self.exits.iter().all(|exit| exit.position.steps_to(wall) > 1)
    }

    /// Moves the player, and applies the relics that make a step into an attack.
    pub(super) fn step(&mut self, to: Position, direction: Direction) {
        self.move_player(to);
        if self.is_finished() {
            return;
        }
        for side in direction.sideways() {
            if let Some(index) = self.index_at(to.step(side)) {
                self.hurt_enemy(index, self.hero.perk(Perk::Sickle), Cause::Relic);
            }
        }
        if self.hero.has(Perk::Lance)
            && self.last_step == Some(direction)
            && let Some(index) = self.index_at(to.step(direction))
        {
            self.shove(index, direction);
        }
    }

    /// Puts the player in a cell, which then acts on them.
    pub(super) fn move_player(&mut self, to: Position) {
        self.player = to;
        self.events.push(Event::Moved { unit: Unit::Player, to });

        if self.board.get(to) == Cell::Trap && !self.hero.is_immune_to(Cause::Trap) {
            self.board.set(to, Cell::Ground);
            self.hurt_player(Cell::Trap.info().damage, Cause::Trap);
        }

        let reach = self.hero.perk(Perk::Magnet);
        if reach > 0 || self.board.get(to) == Cell::Treasure {
            for at in self.board.find_all(Cell::Treasure).iter() {
                if at.steps_to(to) <= reach {
                    self.collect_treasure(at);
                }
            }
        }
    }

    pub(super) fn collect_treasure(&mut self, at: Position) {
        self.board.set(at, Cell::Ground);
        self.hero.treasures = self.hero.treasures.saturating_add(1);
        self.hero.treasures_found = self.hero.treasures_found.saturating_add(1);
        self.events.push(Event::Treasure { at });
        self.trigger(Moment::Treasure, at);
    }

    /// Rolls a barrel from `from`. It explodes when something stops it, unless a pit takes it.
    pub(super) fn roll_barrel(&mut self, from: Position, direction: Direction) {
        let mut to = from;
        for _ in 0..SIDE {
            if self.board.get(to) == Cell::Pit || !self.is_clear(to.step(direction)) {
                break;
            }
            to = to.step(direction);
        }
        self.events.push(Event::Rolled { from, to });
        if self.board.get(to) != Cell::Pit {
            self.explode_barrel(to);
        }
    }
}
