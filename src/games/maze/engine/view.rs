//! What the player may see of a game.
//!
//! Screens, printers and bots get a [`View`] and never the game itself, so none of them can leak
//! the seed, the coming dice or what lies in the fog.

use super::{Cell, Direction, Ending, Grid, Kind, Maze, Position, Rules, Walker, sight};

/// A game as its player sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    maze: &'a Maze,
}

impl<'a> View<'a> {
    /// What [`rows`](Self::rows) shows for a cell that the player has not seen.
    pub const UNSEEN: char = '?';

    pub(super) fn of(maze: &'a Maze) -> Self {
        Self { maze }
    }

    /// The rules in force.
    pub fn rules(self) -> &'a Rules {
        &self.maze.rules
    }

    /// The map's columns and rows.
    pub fn size(self) -> (u8, u8) {
        (self.maze.cells.width(), self.maze.cells.height())
    }

    /// Where the player stands.
    pub fn player(self) -> Position {
        self.maze.player
    }

    /// The player's life.
    pub fn life(self) -> u32 {
        self.maze.health.life
    }

    /// The shields that the player holds.
    pub fn shields(self) -> u32 {
        self.maze.health.shields
    }

    /// Whether a rule has been changed since the game began.
    pub fn has_changed_rules(self) -> bool {
        self.maze.is_changed
    }

    /// The steps taken.
    pub fn steps(self) -> u32 {
        self.maze.steps
    }

    /// The steps that remain.
    pub fn time_left(self) -> u32 {
        self.rules().time_limit() - self.steps()
    }

    /// The treasures collected.
    pub fn treasures(self) -> u32 {
        self.maze.treasures
    }

    /// The treasures that the map started with.
    pub fn all_treasures(self) -> u32 {
        self.maze.all_treasures
    }

    /// Whether the player may step on the exit.
    pub fn exit_is_open(self) -> bool {
        self.maze.exit_is_open()
    }

    /// Why the game is over, if it is.
    pub fn ending(self) -> Option<Ending> {
        self.maze.ending()
    }

    /// The cell at `at`, or `None` if it is off the map or has never been seen.
    pub fn cell(self, at: Position) -> Option<Cell> {
        let is_seen = |_: &Cell| self.maze.seen.as_ref().is_none_or(|seen| seen[at]);
        self.maze.cells.get(at).filter(is_seen).map(|cell| match cell {
            Cell::Trap if !self.rules().traps_on() => Cell::Empty,
            Cell::Medical if !self.rules().medical_on() => Cell::Empty,
            _ => cell,
        })
    }

    /// Whether the player sees `at` now, rather than only remembering it.
    pub fn is_in_sight(self, at: Position) -> bool {
        let sees = |range| sight::sees(&self.maze.cells, self.player(), at, range);
        self.cell(at).is_some() && self.rules().sight().is_none_or(sees)
    }

    /// Where the mutants in sight stand. Mutants that share a cell give it once each.
    pub fn mutants(self) -> impl Iterator<Item = Position> + use<'a> {
        let is_shown = move |&at: &Position| self.rules().mutants_on() && self.is_in_sight(at);
        self.maze.mutants.iter().map(|mutant| mutant.at).filter(is_shown)
    }

    /// The moves that would not be refused.
    pub fn moves(self) -> impl Iterator<Item = Direction> + use<'a> {
        Direction::ALL.into_iter().filter(|&way| self.maze.destination(way).is_ok())
    }

    /// The cells on which a mutant in sight could hurt the player next turn, in reading order.
    ///
    /// They include items beside a mutant: once the player has used one up, the mutant can follow.
    pub fn danger(self) -> Vec<Position> {
        let around = |at| self.maze.cells.neighbours(at).map(|(_, next)| next).chain([at]);
        let can_be_met = |&at: &Position| self.cell(at).is_some_and(|it| it.admits(Walker::Player));
        let mut cells: Vec<_> = self.mutants().flat_map(around).filter(can_be_met).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The cells as symbols, a string for each row, without the player or the mutants.
    pub fn rows(self) -> Vec<String> {
        self.maze.cells.rows(|at| self.cell(at).map_or(Self::UNSEEN, |cell| cell.symbol()))
    }

    /// A grid of the map's size that holds `value` everywhere.
    pub(crate) fn grid<T: Copy>(self, value: T) -> Grid<T> {
        self.maze.cells.same_size(value)
    }
}
