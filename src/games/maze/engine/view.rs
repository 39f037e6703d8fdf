//! What the player is allowed to see of a game.
//!
//! Screens, text mode and bots read the game through a [`View`]. This keeps them from revealing
//! the seed, the coming dice rolls or whatever is hidden in the fog.

use std::sync::LazyLock;

use super::{Cell, Direction, Ending, Grid, Kind, Maze, Position, Rules, Walker, sight};

/// The symbol of each kind of cell, in the order of the enum.
static SYMBOL_BYTES: LazyLock<[u8; Cell::ALL.len()]> =
    LazyLock::new(|| std::array::from_fn(|index| Cell::ALL[index].symbol() as u8));

/// A game as its player sees it. It only borrows the game, and is cheap to copy.
#[derive(Clone, Copy)]
pub struct View<'a> {
    maze: &'a Maze,
}

impl<'a> View<'a> {
    /// The symbol that [`rows`](Self::rows) uses for a cell that the player has not seen.
    pub const UNSEEN: char = '?';

    pub(super) fn new(maze: &'a Maze) -> Self {
        Self { maze }
    }

    /// Returns the current rules, including any changes made during the game.
    pub fn rules(self) -> &'a Rules {
        &self.maze.rules
    }

    /// Returns the width and the height of the map, in cells.
    pub fn size(self) -> (u8, u8) {
        (self.maze.cells.width(), self.maze.cells.height())
    }

    /// Returns the player's position.
    pub fn player(self) -> Position {
        self.maze.player
    }

    /// Returns the player's life. The player dies when it reaches 0.
    pub fn life(self) -> u32 {
        self.maze.health.life
    }

    /// Returns how many shields the player is carrying.
    pub fn shields(self) -> u32 {
        self.maze.health.shields
    }

    /// Returns true if a rule has been changed since the game began.
    pub fn has_changed_rules(self) -> bool {
        self.maze.has_changed_rules
    }

    /// Returns how many steps the player has taken.
    pub fn steps(self) -> u32 {
        self.maze.steps
    }

    /// Returns how many more steps the player may take.
    pub fn time_left(self) -> u32 {
        self.rules().time_limit() - self.steps()
    }

    /// Returns how many treasures the player has collected.
    pub fn treasures(self) -> u32 {
        self.maze.treasures
    }

    /// Returns how many treasures the map started with.
    pub fn all_treasures(self) -> u32 {
        self.maze.all_treasures
    }

    /// Returns true if the player may step on the exit.
    pub fn exit_is_open(self) -> bool {
        self.maze.exit_is_open()
    }

    /// Returns why the game is over, or `None` if it is still in progress.
    pub fn ending(self) -> Option<Ending> {
        self.maze.ending()
    }

    /// Returns the cell at `position`, or `None` if it is off the map or has never been seen.
    ///
    /// Traps and medical units appear as empty cells while the rules have them switched off.
    pub fn cell(self, position: Position) -> Option<Cell> {
        let cell = self.maze.cells.get(position)?;
        if self.maze.seen.as_ref().is_some_and(|seen| !seen[position]) {
            return None;
        }

        Some(match cell {
            Cell::Trap if !self.rules().traps_on() => Cell::Empty,
            Cell::Medical if !self.rules().medical_on() => Cell::Empty,
            _ => cell,
        })
    }

    /// Returns true if the player can see `position` right now, and does not just remember it.
    pub fn is_in_sight(self, position: Position) -> bool {
        if self.cell(position).is_none() {
            return false;
        }
        match self.rules().sight() {
            Some(range) => sight::can_see(&self.maze.cells, self.player(), position, range),
            None => true,
        }
    }

    /// Returns the position of each mutant in sight. A position repeats if mutants share a cell.
    pub fn mutants(self) -> impl Iterator<Item = Position> + use<'a> {
        let positions = self.maze.mutants.iter().map(|mutant| mutant.position);
        let sees_all = self.rules().sight().is_none();
        positions.filter(move |&position| {
            self.rules().mutants_on() && (sees_all || self.is_in_sight(position))
        })
    }

    /// Returns the directions in which the player may move. There are none once the game is over.
    pub fn moves(self) -> impl Iterator<Item = Direction> + use<'a> {
        Direction::ALL.into_iter().filter(|&direction| self.maze.destination(direction).is_ok())
    }

    /// Returns the cells where a mutant in sight could hurt the player next turn, in reading order.
    ///
    /// These include the items next to a mutant. A mutant cannot step on an item, but it can follow
    /// a player who has just used the item up.
    pub fn danger(self) -> Vec<Position> {
        let mut danger = Vec::new();
        for mutant in self.mutants() {
            danger.push(mutant);
            danger.extend(self.maze.cells.neighbours(mutant).map(|(_, neighbour)| neighbour));
        }

        danger.retain(|&position| {
            self.cell(position).is_some_and(|cell| cell.admits(Walker::Player))
        });
        danger.sort_unstable();
        danger.dedup();
        danger
    }

    /// Returns the map as one string of symbols for each row, without the player or the mutants.
    pub fn rows(self) -> Vec<String> {
        let symbol_at = |position| self.cell(position).map_or(Self::UNSEEN, |cell| cell.symbol());
        self.maze.cells.to_rows(symbol_at)
    }

    /// Writes the symbols of [`rows`](Self::rows) into `symbols`, in reading order.
    pub(crate) fn write_symbols(self, symbols: &mut [u8]) {
        let cells = &self.maze.cells;
        let hides_nothing =
            self.maze.seen.is_none() && self.rules().traps_on() && self.rules().medical_on();
        if hides_nothing {
            // This runs millions of times a second, and is much faster than asking about each cell.
            let table = &*SYMBOL_BYTES;
            for (symbol, &cell) in symbols.iter_mut().zip(cells.values()) {
                *symbol = table[cell as usize];
            }
        } else {
            for (symbol, position) in symbols.iter_mut().zip(cells.positions()) {
                *symbol = self.cell(position).map_or(Self::UNSEEN, |cell| cell.symbol()) as u8;
            }
        }
    }

    /// Returns a new grid that has the size of the map and holds `value` everywhere.
    pub(crate) fn new_grid<T: Copy>(self, value: T) -> Grid<T> {
        self.maze.cells.same_size(value)
    }
}
