//! One turn, in order:
//!
//! 1. The player moves, which costs a step. A move off the map or into a wall is refused.
//! 2. The cell acts, and is empty afterwards if it held an item.
//! 3. Each mutant on the player's cell attacks and disappears.
//! 4. The game ends here if the player is dead, on the exit or out of time.
//! 5. Each mutant picks a direction or stays.
//! 6. Each mutant that arrived on the player's cell attacks and disappears.

use super::state::Mutant;
use super::{Cell, Direction, Effect, Event, Kind, Maze, Position, Refusal, Walker, purpose};
use crate::model::Dice;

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
        self.visit_cell(&mut events);
        self.suffer_attacks(&mut events);
        if self.ending().is_none() && self.rules.mutants_on() {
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

    fn visit_cell(&mut self, events: &mut Vec<Event>) {
        let effect = self.cells[self.player].visit(&self.rules);
        if effect.uses_up_cell() {
            self.cells[self.player] = Cell::Empty;
        }
        match effect {
            Effect::Collect => {
                // Only an edited save can have more treasure than its map started with.
                self.treasures = (self.treasures + 1).min(self.all_treasures);
                events.push(Event::Treasure);
            }
            Effect::Heal(_) => {
                self.apply_effect(effect, |healed| Event::Medical { healed }, events)
            }
            Effect::Hurt(_) => self.apply_effect(effect, |damage| Event::Trap { damage }, events),
            Effect::Protect => self.apply_effect(effect, |_| Event::Shield, events),
            Effect::Nothing | Effect::Escape => {}
        }
    }

    fn suffer_attacks(&mut self, events: &mut Vec<Event>) {
        let is_here = |mutant: &mut Mutant| mutant.at == self.player && self.rules.mutants_on();
        for _ in 0..self.mutants.extract_if(.., is_here).count() {
            self.apply_effect(
                Effect::Hurt(self.rules.mutant_damage()),
                |damage| Event::Mutant { damage },
                events,
            );
        }
    }

    /// Applies `effect` to the player's health, and tells it as `event` of the life won or lost.
    fn apply_effect(&mut self, effect: Effect, event: fn(u32) -> Event, events: &mut Vec<Event>) {
        let before = self.health;
        self.health = effect.on(before, &self.rules);
        events.push(event(before.life.abs_diff(self.health.life)));
        events.extend((self.health.shields < before.shields).then_some(Event::Blocked));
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
