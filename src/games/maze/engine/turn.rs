//! One turn of the maze.
//!
//! A turn always runs in this order:
//!
//! 1. The player moves, which costs one step. A move off the map, into a wall or onto a locked
//!    exit is refused, and then nothing changes.
//! 2. The player's new cell takes effect. If the cell held an item, the item is used up.
//! 3. Each mutant on the player's cell attacks and disappears.
//! 4. The game ends here if the player is dead, on the exit or out of time.
//! 5. Each mutant moves one cell in a random direction, or stays where it is.
//! 6. Each mutant that has arrived on the player's cell attacks and disappears.

use std::hint::select_unpredictable;

use super::{Cell, Direction, Effect, Event, Kind, Maze, Position, Refusal, Walker};
use crate::kits::grid::engine::Offset;

/// The five things that a mutant may do in a turn, all equally likely. `None` means staying still.
///
/// A dice roll is an index into this array, so changing the order would change every seed's game.
pub(super) const MUTANT_MOVES: [Option<Direction>; 5] = [
    Some(Direction::Left),
    Some(Direction::Right),
    Some(Direction::Up),
    Some(Direction::Down),
    None,
];

/// The same moves, as changes to a position.
const MUTANT_OFFSETS: [Offset; MUTANT_MOVES.len()] = {
    let mut offsets = [[0, 0]; MUTANT_MOVES.len()];
    let mut roll = 0;
    while roll < offsets.len() {
        if let Some(direction) = MUTANT_MOVES[roll] {
            offsets[roll] = direction.offset();
        }
        roll += 1;
    }
    offsets
};

impl Maze {
    /// Plays one turn in which the player moves in `direction`. Returns what happened, in order.
    pub(super) fn take_turn(&mut self, direction: Direction) -> Result<Vec<Event>, Refusal> {
        self.player = self.destination(direction)?;
        self.steps += 1;
        self.update_seen_cells();

        let mut events = Vec::new();
        self.visit_cell(&mut events);

        if self.rules.mutants_on() {
            if self.mutants.iter().any(|mutant| mutant.position == self.player) {
                self.resolve_attacks(&mut events);
            }
            if self.ending().is_none() && self.move_mutants() {
                self.resolve_attacks(&mut events);
            }
        }

        if let Some(ending) = self.ending() {
            events.push(Event::Ended(ending));
        }
        Ok(events)
    }

    /// Returns where a move in `direction` would take the player, or why it is not allowed.
    #[inline(always)]
    pub(super) fn destination(&self, direction: Direction) -> Result<Position, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::Over);
        }

        let target = self.player.step(direction);
        match self.cells.get(target) {
            None => Err(Refusal::Edge),
            Some(cell) if !cell.admits(Walker::Player) => Err(Refusal::Wall),
            Some(Cell::Exit) if !self.exit_is_open() => Err(Refusal::Locked),
            Some(_) => Ok(target),
        }
    }

    /// Applies the effect of the cell that the player has just entered.
    fn visit_cell(&mut self, events: &mut Vec<Event>) {
        let effect = self.cells[self.player].visit(&self.rules);
        if effect.uses_up_cell() {
            self.cells[self.player] = Cell::Empty;
        }

        match effect {
            Effect::Collect => {
                // The cap only matters for an edited save, which can hold more treasure than its
                // map started with.
                self.treasures = (self.treasures + 1).min(self.all_treasures);
                events.push(Event::Treasure);
            }
            Effect::Heal(_) => {
                let life_before = self.health.life;
                self.health = self.health.after(effect, &self.rules);
                events.push(Event::Medical { healed: self.health.life - life_before });
            }
            Effect::Hurt(amount) => {
                self.hurt_player(amount, |damage| Event::Trap { damage }, events)
            }
            Effect::Protect => {
                self.health = self.health.after(effect, &self.rules);
                events.push(Event::Shield);
            }
            // There is nothing to do for the exit, because `ending` sees that the player is on it.
            Effect::Nothing | Effect::Escape => {}
        }
    }

    /// Removes every mutant that is on the player's cell, and hurts the player once for each.
    #[cold]
    fn resolve_attacks(&mut self, events: &mut Vec<Event>) {
        while let Some(index) =
            self.mutants.iter().position(|mutant| mutant.position == self.player)
        {
            self.mutants.remove(index);
            self.hurt_player(self.rules.mutant_damage(), |damage| Event::Mutant { damage }, events);
        }
    }

    /// Hits the player for `amount` life, and reports the hit with the event from `make_event`.
    ///
    /// `make_event` is given the life that was really lost. That is less than `amount` if a shield
    /// blocks the hit, or if the player had less life left.
    fn hurt_player(&mut self, amount: u32, make_event: fn(u32) -> Event, events: &mut Vec<Event>) {
        let before = self.health;
        self.health = before.after(Effect::Hurt(amount), &self.rules);

        events.push(make_event(before.life - self.health.life));
        if self.health.shields < before.shields {
            events.push(Event::Blocked);
        }
    }

    /// Moves each mutant at random. A mutant that picks a cell which it cannot enter stays still.
    /// Returns true if any has arrived on the player's cell.
    fn move_mutants(&mut self) -> bool {
        // Each mutant gets new dice on each step. Its roll therefore depends on nothing else that
        // has happened, and a save does not need to store the state of any dice.
        let stream = self.mutant_dice.then(self.steps.into());
        let mut has_reached_player = false;
        for mutant in &mut self.mutants {
            let roll = stream.then(mutant.number.into()).dice().roll(MUTANT_MOVES.len());

            // The processor cannot guess a roll, and each wrong guess at a branch costs more than
            // the whole move. So this chooses between values, and has no `if`.
            let stay = mutant.position;
            let target = stay.shifted(MUTANT_OFFSETS[roll]);
            let target = select_unpredictable(self.cells.contains(target), target, stay);
            let can_enter = self.cells[target].admits(Walker::Mutant);
            mutant.position = select_unpredictable(can_enter, target, stay);
            has_reached_player |= mutant.position == self.player;
        }
        has_reached_player
    }
}
