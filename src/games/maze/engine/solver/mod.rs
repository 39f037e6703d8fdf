//! The solver, which finds *par*: the best score on a map once its mutants are taken away.
//!
//! Without mutants nothing is random, but the best route can still be hard to find. Traps and
//! medical units make the order of the visits matter. The solver tries the cheap method first:
//!
//! 1. Ignore life, and find the best [tour](super::tours) of the treasures. No route can beat that
//!    tour, so if a player survives walking it, its score is par. Classic maps are solved here.
//! 2. Otherwise, find a reasonable route quickly with the [`greedy`] method.
//! 3. [`search`] for a better route, this time counting life. If the search finishes within its
//!    budget, the best route found is par. If not, that route is only an estimate.
//!
//! [`perfect`] builds on par to find the best score with the mutants.

mod bound;
mod greedy;
mod perfect;
mod search;
#[cfg(test)]
mod tests;
mod walk;

use bound::UpperBound;
pub use perfect::{Perfect, find_perfect};
use walk::{Route, Walk};

use super::paths::{Distances, StepCost};
use super::tours::{Stop, Tours, without};
use super::{Cell, Direction, MAX_CELLS, Map, Position, Rules};

/// The most treasures for which the solver computes tours. The table for this many takes 4 MiB.
const MAX_TOUR_STOPS: usize = 16;

/// The best score on a map without its mutants, and a route that achieves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par {
    best: Option<Route>,
    is_exact: bool,
}

impl Par {
    /// The result for a map that has been proved impossible to win.
    const UNWINNABLE: Self = Self { best: None, is_exact: true };

    /// Returns the score, or `None` if no way to win was found.
    pub fn score(&self) -> Option<i64> {
        self.best.as_ref().map(|route| route.score)
    }

    /// Returns true if the solver proved that no route scores more. If this is false, the solver
    /// gave up, and the true par may be higher than [`score`](Self::score).
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Returns the moves that achieve the score if no mutant interferes. There are none if no way
    /// to win was found.
    pub fn moves(&self) -> &[Direction] {
        self.best.as_ref().map_or(&[], |route| &route.moves)
    }
}

/// Finds par for `map`.
///
/// A classic map takes well under a millisecond, and the largest maps take about a second.
pub fn solve(rules: &Rules, map: &Map) -> Par {
    let from_entrance = Distances::to([map.entrance], &map.cells);
    let to_exit = Distances::to([map.exit], &map.cells);
    let can_visit_in_time = |position: Position| {
        from_entrance.at(position) + to_exit.at(position) <= rules.time_limit()
    };

    let (treasures, too_far): (Vec<_>, Vec<_>) =
        map.cells.positions_of(Cell::Treasure).partition(|&position| can_visit_in_time(position));
    let exit_stays_locked = rules.locks_exit() && !too_far.is_empty();
    if !can_visit_in_time(map.entrance) || exit_stays_locked {
        return Par::UNWINNABLE;
    }

    let start = Walk::start(rules, map);
    let tours = tours_through(&treasures, map, &to_exit);
    if let Some(tours) = &tours {
        let Some(mut goals) = best_tour(tours, rules, map.entrance) else {
            return Par::UNWINNABLE;
        };
        goals.push(map.exit);
        if let Some(route) = walk_through(start.clone(), &goals) {
            return Par { best: Some(route), is_exact: true };
        }
    }

    let bound = UpperBound::new(rules, tours.as_ref(), &to_exit);
    let greedy_route = greedy::find_route(&start, map.exit);
    search::improve(greedy_route, &start.maze, &treasures, &bound)
}

/// Computes the tours through `treasures` to the exit, or returns `None` if there are too many.
fn tours_through(treasures: &[Position], map: &Map, to_exit: &Distances) -> Option<Tours> {
    if treasures.len() > MAX_TOUR_STOPS {
        return None;
    }
    let stop_at =
        |&position: &Position| Stop { position, distances: Distances::to([position], &map.cells) };
    Some(Tours::new(treasures.iter().map(stop_at).collect(), to_exit.clone()))
}

/// Returns the treasures that a player who cannot be hurt should collect, in the best order.
/// Returns `None` if even that player cannot win in time.
fn best_tour(tours: &Tours, rules: &Rules, entrance: Position) -> Option<Vec<Position>> {
    let mut remaining = if rules.locks_exit() {
        if tours.length(entrance, tours.all_stops()) > rules.time_limit() {
            return None;
        }
        tours.all_stops()
    } else {
        tours.best_set(entrance, rules.reward(), rules.time_limit())?
    };

    let mut order = Vec::new();
    let mut position = entrance;
    while let Some(next) = tours.first_stop(position, remaining) {
        remaining = without(remaining, next);
        position = tours.stop(next).position;
        order.push(position);
    }
    Some(order)
}

/// Walks to each goal in turn, and returns the route if it wins.
///
/// Each leg is a shortest path. Where there are several, it takes the one with the fewest traps.
fn walk_through(mut walk: Walk, goals: &[Position]) -> Option<Route> {
    // One extra step costs more than all the traps that a map can hold, so traps only break ties.
    const COST: StepCost = StepCost { normal: MAX_CELLS, trap: MAX_CELLS + 1 };

    for &goal in goals {
        let to_goal = Distances::weighted([goal], &walk.maze.cells, COST);
        walk = walk.follow(&to_goal)?;
    }
    walk.into_route()
}
