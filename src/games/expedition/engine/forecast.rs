//! Works out which cells will be hurt after the player's next action.

use super::cell_set::{CELL_COUNT, index_of};
use super::content::TERRAIN;
use super::{Cause, Cell, CellSet, Event, Floor, Position, all_positions};

/// A position that no cell of the board touches.
const FAR_AWAY: Position = Position::new(100, 100);

/// The damage that the player would take in each cell.
pub struct Threats {
    damage: [u8; CELL_COUNT],
    /// The cells that a board should mark. They are those that an enemy or a blast will hit, and
    /// the player's own if anything will hurt there. Acid, traps and the storm show for themselves.
    pub marked: CellSet,
}

impl Threats {
    pub fn damage_at(&self, position: Position) -> u8 {
        index_of(position).map_or(0, |index| self.damage[index])
    }

    pub fn cells(&self) -> CellSet {
        all_positions().filter(|&position| self.damage_at(position) > 0).collect()
    }

    fn add(&mut self, position: Position, damage: u8) {
        if let Some(index) = index_of(position) {
            self.damage[index] = self.damage[index].saturating_add(damage);
        }
    }
}

impl Floor {
    /// Returns what will be hurt if the player's next action does nothing to any enemy.
    ///
    /// It plays the real attacks on a copy of the floor that the player has been taken off. So it
    /// includes chains of barrels, and enemies that stop each other. A player in a cell that is not
    /// hit is in nobody's way, so for them the real turn goes just the same.
    pub fn threats(&self) -> Threats {
        let mut threats = Threats { damage: [0; CELL_COUNT], marked: CellSet::EMPTY };
        if self.is_finished() {
            return threats;
        }

        let can_stand = |position| position == self.player || self.is_clear(position);
        for (at, damage) in self.hits_with_player_at(FAR_AWAY) {
            threats.marked.insert(at);
            if !can_stand(at) {
                threats.add(at, damage);
            }
        }
        // A player in a marked cell may block an attack, such as a charge that would go on to hit a
        // barrel. So the damage in each cell that they could stand in is found with them there.
        for position in threats.marked.iter().filter(|&position| can_stand(position)) {
            for (at, damage) in self.hits_with_player_at(position) {
                if at == position {
                    threats.add(at, damage);
                }
            }
        }

        for position in all_positions() {
            let cell = self.board.get(position);
            let is_harmful = match cell {
                Cell::Acid => !self.hero.is_immune_to(Cause::Acid),
                Cell::Trap => !self.hero.is_immune_to(Cause::Trap),
                _ => false,
            };
            if is_harmful {
                threats.add(position, cell.info().damage);
            }
            if self.is_stormy(position) && !cell.is_solid() && cell != Cell::Pit {
                threats.add(position, TERRAIN.storm.damage);
            }
        }
        if threats.damage_at(self.player) > 0 {
            threats.marked.insert(self.player);
        }
        threats
    }

    /// Plays the attacks on a copy of the floor, and returns each hit that could hurt the player.
    fn hits_with_player_at(&self, player: Position) -> impl Iterator<Item = (Position, u8)> {
        let mut copy = Self { player, ..self.clone() };
        // The attacks would stop at the player's death.
        copy.hero.max_life = u8::MAX;
        copy.hero.life = u8::MAX;
        copy.run_weather();
        copy.run_attacks();
        copy.events.into_iter().filter_map(|event| match event {
            Event::Struck { at, damage, cause }
                if !self.hero.is_immune_to(cause) && self.board.get(at) != Cell::Pit =>
            {
                Some((at, damage))
            }
            _ => None,
        })
    }
}
