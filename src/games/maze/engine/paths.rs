//! Shortest paths over a map, for the solver and the autopilot.
//!
//! This is Dijkstra's algorithm, run backwards from the goals. One run therefore gives the distance
//! and the path to the nearest goal from every cell of the map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cell, Direction, Grid, Kind, MAX_CELLS, Position, Walker};

/// The distance of a cell from which no goal can be reached.
///
/// It is far below `u32::MAX`, so that a few distances can be added together without overflowing.
pub(super) const UNREACHABLE: u32 = u32::MAX / 8;

/// A trap penalty so high that a path only crosses a trap if there is no way round it.
pub(super) const ALWAYS_AVOID_TRAPS: u32 = MAX_CELLS;

/// The distance and the shortest path from every cell to the nearest of some goals.
///
/// A path may end on the exit but never leads through it, because stepping on it ends the game.
#[derive(Clone)]
pub(super) struct Distances {
    distance: Grid<u32>,
    /// The first move of a shortest path from each cell. Goals and unreachable cells have none.
    first_move: Grid<Option<Direction>>,
}

impl Distances {
    /// Computes the distances to `goals`, in steps.
    pub fn to(goals: impl IntoIterator<Item = Position>, cells: &Grid<Cell>) -> Self {
        Self::weighted(goals, cells, StepCost { normal: 1, trap: 1 })
    }

    /// Computes the distances to `goals`, counting each trap as `trap_penalty` extra steps.
    pub fn avoiding_traps(
        goals: impl IntoIterator<Item = Position>,
        cells: &Grid<Cell>,
        trap_penalty: u32,
    ) -> Self {
        Self::weighted(goals, cells, StepCost { normal: 1, trap: 1 + trap_penalty })
    }

    /// Computes the distances to `goals`, as the sum of the costs of the steps.
    pub fn weighted(
        goals: impl IntoIterator<Item = Position>,
        cells: &Grid<Cell>,
        cost: StepCost,
    ) -> Self {
        let mut distances =
            Self { distance: cells.same_size(UNREACHABLE), first_move: cells.same_size(None) };
        let mut queue = Queue::new();
        for goal in goals {
            distances.distance[goal] = 0;
            queue.push(Reverse((0, goal)));
        }

        distances.spread_from(queue, cells, cost);
        distances
    }

    /// Works outwards from the cells in `queue`, nearest first, until every distance is known.
    fn spread_from(&mut self, mut queue: Queue, cells: &Grid<Cell>, cost: StepCost) {
        while let Some(Reverse((distance, current))) = queue.pop() {
            // The search runs backwards, so the player's step is from `neighbour` onto `current`.
            let step_cost = if cells[current] == Cell::Trap { cost.trap } else { cost.normal };
            let via_current = distance + step_cost;

            // This is the autopilot's innermost loop, where `Grid::neighbours` would be slower.
            for direction in Direction::ALL {
                let neighbour = current.step(direction);
                let Some(cell) = cells.get(neighbour) else { continue };
                let can_pass = cell.admits(Walker::Player) && cell != Cell::Exit;
                if can_pass && via_current < self.distance[neighbour] {
                    self.distance[neighbour] = via_current;
                    self.first_move[neighbour] = Some(direction.opposite());
                    queue.push(Reverse((via_current, neighbour)));
                }
            }
        }
    }

    /// Returns the distance from `position` to the nearest goal, or [`UNREACHABLE`].
    #[inline]
    pub fn at(&self, position: Position) -> u32 {
        self.distance[position]
    }

    /// Returns the distance from `position` to the nearest goal, or `None` if there is no path.
    pub fn get(&self, position: Position) -> Option<u32> {
        let distance = self.at(position);
        (distance < UNREACHABLE).then_some(distance)
    }

    /// Returns the moves of a shortest path from `start`, each with the position that it leads to.
    pub fn path(&self, start: Position) -> impl Iterator<Item = (Direction, Position)> {
        let mut position = start;
        std::iter::from_fn(move || {
            let direction = self.first_move[position]?;
            position = position.step(direction);
            Some((direction, position))
        })
    }
}

/// What one step adds to the length of a path.
#[derive(Clone, Copy)]
pub(super) struct StepCost {
    /// The cost of stepping onto any cell but a trap.
    pub normal: u32,
    /// The cost of stepping onto a trap.
    pub trap: u32,
}

/// The cells that are waiting to be visited, each with its distance. The nearest comes out first.
type Queue = BinaryHeap<Reverse<(u32, Position)>>;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maze::engine::Map;

    #[test]
    fn no_path_leads_through_the_exit() {
        let map: Map = "<>$\n###".parse().unwrap();
        assert_eq!(Distances::to([Position::new(2, 0)], &map.cells).get(map.entrance), None);
    }

    #[test]
    fn a_path_that_avoids_traps_goes_round_one() {
        let map: Map = "<^>\n...".parse().unwrap();
        let distances = Distances::avoiding_traps([map.exit], &map.cells, 3);
        let moves: String =
            distances.path(map.entrance).map(|(direction, _)| direction.to_string()).collect();
        assert_eq!(moves, "drru");
    }
}
