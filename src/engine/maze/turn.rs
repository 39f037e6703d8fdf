//! One turn, in order:
//!
//! 1. The player moves, which costs a step. A move off the map or into a wall is refused.
//! 2. The cell acts, and is empty afterwards if it held an item.
//! 3. Each mutant on the player's cell attacks and disappears.
//! 4. The game ends here if the player is dead, on the exit or out of time.
//! 5. Each mutant picks a direction or stays.
//! 6. Each mutant that arrived on the player's cell attacks and disappears.

use super::{Cell, Direction, Effect, Event, Kind, Maze, Position, Refusal, Walker, purpose};
use crate::engine::Dice;

/// What a mutant picks from, each as likely as the others.
pub(super) const MUTANT_PICKS: [Option<Direction>; 5] = [
    Some(Direction::Left),
    Some(Direction::Right),
    Some(Direction::Up),
    Some(Direction::Down),
    None,
];

impl Maze {
    pub(super) fn take_turn(&mut self, direction: Direction) -> Result<Vec<Event>, Refusal> {
        self.player = self.destination(direction)?;
        self.steps += 1;
        self.look_around();

        let mut events = Vec::new();
        events.extend(self.visit_cell());
        self.suffer_attacks(&mut events);
        if self.ending().is_none() {
            self.move_mutants();
            self.suffer_attacks(&mut events);
        }
        events.extend(self.ending().map(Event::Ended));
        Ok(events)
    }

    /// Where a move would take the player.
    pub(super) fn destination(&self, direction: Direction) -> Result<Position, Refusal> {
        let target = self.player.step(direction);
        match self.cells.get(target) {
            _ if self.ending().is_some() => Err(Refusal::Over),
            None => Err(Refusal::Edge),
            Some(cell) if !cell.admits(Walker::Player) => Err(Refusal::Wall),
            Some(Cell::Exit) if !self.exit_is_open() => Err(Refusal::Locked),
            Some(_) => Ok(target),
        }
    }

    fn visit_cell(&mut self) -> Option<Event> {
        let effect = self.cells[self.player].visit(&self.rules);
        if effect.uses_up_cell() {
            self.cells[self.player] = Cell::Empty;
        }
        let before = self.life;
        self.life = effect.life_after(before, &self.rules);
        match effect {
            Effect::Collect => {
                // Only an edited save can have more treasure than its map started with.
                self.treasures = (self.treasures + 1).min(self.all_treasures);
                Some(Event::Treasure)
            }
            Effect::Heal(_) => Some(Event::Medical { healed: self.life - before }),
            Effect::Hurt(_) => Some(Event::Trap { damage: before - self.life }),
            Effect::Nothing | Effect::Escape => None,
        }
    }

    fn suffer_attacks(&mut self, events: &mut Vec<Event>) {
        for _ in self.mutants.extract_if(.., |mutant| mutant.at == self.player) {
            let damage = self.rules.mutant_damage().min(self.life);
            self.life -= damage;
            events.push(Event::Mutant { damage });
        }
    }

    fn move_mutants(&mut self) {
        for mutant in &mut self.mutants {
            // Fresh dice for each mutant and step: no pick depends on what else has happened.
            let purpose = [purpose::MUTANTS, self.steps.into(), mutant.number.into()];
            let pick = MUTANT_PICKS[Dice::new(self.seed, &purpose).roll(MUTANT_PICKS.len())];
            let target = pick.map_or(mutant.at, |direction| mutant.at.step(direction));
            if self.cells.get(target).is_some_and(|cell| cell.admits(Walker::Mutant)) {
                mutant.at = target;
            }
        }
    }
}
