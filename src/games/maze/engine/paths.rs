//! Shortest paths over a map, for the solver and the autopilot.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cell, Direction, Grid, Kind, Position, Walker};

/// The distance from a cell that is cut off. It is small enough to add up without overflowing.
pub(super) const UNREACHABLE: u32 = u32::MAX / 8;

/// How far every cell is from the nearest of some goals.
///
/// No path leads through the exit, since stepping on it ends the game, but one may end there.
#[derive(Clone)]
pub(super) struct Distances {
    distance: Grid<u32>,
    /// The first move of a shortest path. A goal has none.
    onward: Grid<Option<Direction>>,
}

impl Distances {
    /// Distances in steps.
    pub fn to(goals: impl IntoIterator<Item = Position>, cells: &Grid<Cell>) -> Self {
        Self::weighted(goals, cells, |_| 1)
    }

    /// Distances in which a trap counts as `detour` steps more than it is.
    pub fn wary(
        goals: impl IntoIterator<Item = Position>,
        cells: &Grid<Cell>,
        detour: u32,
    ) -> Self {
        Self::weighted(goals, cells, |cell| if cell == Cell::Trap { 1 + detour } else { 1 })
    }

    /// Distances in which entering a cell costs its `toll`.
    pub fn weighted(
        goals: impl IntoIterator<Item = Position>,
        cells: &Grid<Cell>,
        toll: impl Fn(Cell) -> u32,
    ) -> Self {
        let (mut distance, mut onward) = (cells.same_size(UNREACHABLE), cells.same_size(None));
        let mut frontier = BinaryHeap::new();
        for goal in goals {
            distance[goal] = 0;
            frontier.push(Reverse((0, goal)));
        }
        while let Some(Reverse((so_far, here))) = frontier.pop() {
            let through = so_far + toll(cells[here]);
            for (_, before) in cells.neighbours(here) {
                let is_open = cells[before].admits(Walker::Player) && cells[before] != Cell::Exit;
                if is_open && through < distance[before] {
                    distance[before] = through;
                    onward[before] = before.towards(here);
                    frontier.push(Reverse((through, before)));
                }
            }
        }
        Self { distance, onward }
    }

    /// The distance from `at`, or [`UNREACHABLE`].
    pub fn at(&self, at: Position) -> u32 {
        self.distance[at]
    }

    /// The distance from `at`, if a goal can be reached.
    pub fn from(&self, at: Position) -> Option<u32> {
        Some(self.at(at)).filter(|&distance| distance < UNREACHABLE)
    }

    /// The moves of a shortest path from `start`, and where each leads.
    pub fn path(&self, start: Position) -> impl Iterator<Item = (Direction, Position)> {
        let step = |from: Position| self.onward[from].map(|way| (way, from.step(way)));
        std::iter::successors(step(start), move |&(_, here)| step(here))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maze::engine::Map;

    #[test]
    fn no_path_leads_through_the_exit() {
        let map: Map = "<>$\n###".parse().unwrap();
        assert_eq!(Distances::to([Position::new(2, 0)], &map.cells).from(map.entrance), None);
    }

    #[test]
    fn a_wary_path_goes_round_a_trap() {
        let map: Map = "<^>\n...".parse().unwrap();
        let distances = Distances::wary([map.exit], &map.cells, 3);
        let moves: String = distances.path(map.entrance).map(|(way, _)| way.to_string()).collect();
        assert_eq!(moves, "drru");
    }
}
