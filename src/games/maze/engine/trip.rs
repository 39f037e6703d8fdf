//! Plans a walk to a cell that the player points at. It uses only what the player has seen.

use super::paths::{ALWAYS_AVOID_TRAPS, Distances};
use super::{Cell, Direction, Grid, Position, View};

/// The way to a cell, and what walking it would do if no mutant interfered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    /// Each move, with the cell that it leads to. There is at least one.
    pub moves: Vec<(Direction, Position)>,
    pub treasures: u32,
    pub traps: u32,
}

impl Trip {
    /// Returns the shortest way to `goal` that crosses no more traps than it must, or `None` if the
    /// player knows of no way there.
    pub fn to(view: View, goal: Position) -> Option<Self> {
        let cells = known_cells(view);
        let is_closed = match cells.get(goal)? {
            Cell::Wall => true,
            Cell::Exit => !view.exit_is_open(),
            _ => view.ending().is_some(),
        };
        if is_closed {
            return None;
        }

        let moves: Vec<_> = Distances::avoiding_traps([goal], &cells, ALWAYS_AVOID_TRAPS)
            .path(view.player())
            .collect();
        let count = |wanted| {
            moves.iter().filter(|&&(_, position)| cells[position] == wanted).count() as u32
        };
        let treasures = count(Cell::Treasure);
        let traps = count(Cell::Trap);
        (!moves.is_empty()).then_some(Self { moves, treasures, traps })
    }

    pub fn directions(&self) -> Vec<Direction> {
        self.moves.iter().map(|&(direction, _)| direction).collect()
    }

    /// Returns true if a walk should stop before its next move, which leads to `next`. That is so
    /// if a mutant could strike there, or has come next to the player since the walk began.
    pub fn is_unsafe(view: View, next: Position, has_begun: bool) -> bool {
        let danger = view.danger();
        let is_threatened = |position| danger.binary_search(&position).is_ok();
        is_threatened(next) || (has_begun && is_threatened(view.player()))
    }
}

/// Returns the score for walking to the exit now by the shortest way, with the treasure that the
/// player already has. Returns `None` if the exit is locked, unknown or too far away.
pub fn score_for_leaving(view: View) -> Option<i64> {
    let cells = known_cells(view);
    let steps = Distances::to(cells.positions_of(Cell::Exit), &cells).get(view.player())?;
    let can_leave = view.exit_is_open() && steps <= view.time_left() && view.ending().is_none();
    can_leave.then(|| view.rules().score(view.treasures(), view.steps() + steps))
}

/// Returns the map with every unseen cell as a wall.
fn known_cells(view: View) -> Grid<Cell> {
    let mut cells = view.new_grid(Cell::Wall);
    for position in cells.positions() {
        cells[position] = view.cell(position).unwrap_or(Cell::Wall);
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maze::engine::{Maze, Rules, Setup};
    use crate::model::{Game, Seed};

    fn start(rules: &str, map: &str) -> Maze {
        Maze::start(
            &Setup::with_map(Rules::named(rules).unwrap(), map.parse().unwrap()),
            Seed::new(0),
        )
    }

    #[test]
    fn a_trip_goes_round_traps_where_it_can_and_counts_what_it_crosses() {
        let maze = start("classic", "@ ^ . ^ >\n. $ . # #");
        let trip = Trip::to(maze.view(), Position::new(4, 0)).unwrap();
        assert_eq!((trip.moves.len(), trip.treasures, trip.traps), (6, 1, 1));
        assert_eq!(score_for_leaving(maze.view()), Some(96));
    }

    #[test]
    fn there_is_no_trip_to_a_place_that_cannot_be_entered_or_has_not_been_seen() {
        let locked = start("purist", "@ . > .\n$ # # #");
        for (x, y) in [(0, 0), (2, 0), (3, 0), (1, 1), (9, 9)] {
            assert_eq!(Trip::to(locked.view(), Position::new(x, y)), None, "{x} {y}");
        }
        assert_eq!(score_for_leaving(locked.view()), None);

        let foggy = start("fog", "@ # >\n. # .\n. . .");
        assert_eq!(Trip::to(foggy.view(), Position::new(2, 1)), None);
        assert_eq!(score_for_leaving(foggy.view()), None);
    }
}
