//! Par: the best score on a map with its mutants taken away.
//!
//! 1. Leave life out, and find the best [tour](super::tours) of the treasures. No route can beat
//!    it, so if a player who walks it survives, that is par. Classic maps end here.
//! 2. Otherwise find a decent route quickly, by [`forage`].
//! 3. [`search`] for a better one, counting life. If the search ends within its budget, the best
//!    route found is par. If not, it is an estimate.

mod bound;
mod forage;
mod search;
#[cfg(test)]
mod tests;

use super::paths::Distances;
use super::tours::Tours;
use super::{Cell, Direction, Map, Maze, Position, Rules, Setup};
use crate::model::{Game, Seed};

/// The most treasures for which every tour is worked out, which then takes 4 MiB.
const MOST_STOPS: usize = 16;

/// The best score on a map without mutants, and a route that scores it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par {
    best: Option<Route>,
    exact: bool,
}

impl Par {
    /// The score, or `None` if no way to win was found.
    pub fn score(&self) -> Option<i64> {
        self.best.as_ref().map(|route| route.score)
    }

    /// Whether it is proved that nothing scores more. If not, the score is a lower bound.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The moves that make the score when no mutant interferes.
    pub fn moves(&self) -> &[Direction] {
        self.best.as_ref().map_or(&[], |route| &route.moves)
    }
}

/// Moves that win.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Route {
    score: i64,
    moves: Vec<Direction>,
}

/// A route being tried out in a real game, so that no result rests on a copy of the rules.
#[derive(Clone)]
struct Walk {
    maze: Maze,
    moves: Vec<Direction>,
}

impl Walk {
    fn start(rules: &Rules, map: &Map) -> Self {
        let quiet = Map { mutants: Vec::new(), ..map.clone() };
        let mut maze = Maze::start(&Setup::with_map(*rules, quiet), Seed::new(0));
        maze.seen = None;
        Self { maze, moves: Vec::new() }
    }

    /// Goes on by `moves`, unless one is refused.
    fn by(mut self, moves: impl IntoIterator<Item = Direction>) -> Option<Self> {
        for direction in moves {
            self.maze.act(direction).ok()?;
            self.moves.push(direction);
        }
        Some(self)
    }

    fn along(self, distances: &Distances) -> Option<Self> {
        let start = self.maze.player;
        self.by(distances.path(start).map(|(direction, _)| direction))
    }

    fn won(self) -> Option<Route> {
        let outcome = self.maze.outcome().filter(|outcome| outcome.is_win())?;
        Some(Route { score: outcome.score(), moves: self.moves })
    }
}

/// Finds par. On a classic map it takes well under a millisecond; on the largest, about a second.
pub fn solve(rules: &Rules, map: &Map) -> Par {
    const UNWINNABLE: Par = Par { best: None, exact: true };
    let limit = rules.time_limit();
    let from_entrance = Distances::to([map.entrance], &map.cells);
    let to_exit = Distances::to([map.exit], &map.cells);
    let is_in_time = |&at: &Position| from_entrance.at(at) + to_exit.at(at) <= limit;

    let (treasures, too_far): (Vec<_>, Vec<_>) =
        map.cells.find(Cell::Treasure).partition(is_in_time);
    if !is_in_time(&map.entrance) || (rules.locks_exit() && !too_far.is_empty()) {
        return UNWINNABLE;
    }

    let start = Walk::start(rules, map);
    let tours = (treasures.len() <= MOST_STOPS).then(|| {
        let stops = treasures.iter().map(|&at| (at, Distances::to([at], &map.cells)));
        Tours::new(stops.collect(), to_exit.clone())
    });
    if let Some(tours) = &tours {
        let Some(order) = best_tour(tours, rules, map.entrance) else { return UNWINNABLE };
        if let Some(route) = walk_through(start.clone(), order.into_iter().chain([map.exit])) {
            return Par { best: Some(route), exact: true };
        }
    }

    let bound = bound::Bound::new(rules, tours.as_ref(), &to_exit);
    search::improve(forage::route(start.clone(), map.exit), &start.maze, &treasures, &bound)
}

/// The treasures to collect, in order, if life were no concern.
fn best_tour(tours: &Tours, rules: &Rules, mut here: Position) -> Option<Vec<Position>> {
    let mut set = if rules.locks_exit() {
        Some(tours.all()).filter(|&all| tours.length(here, all) <= rules.time_limit())?
    } else {
        tours.most_rewarding(here, rules.reward(), rules.time_limit())?
    };
    let mut order = Vec::new();
    while let Some(next) = tours.first_stop(here, set) {
        set &= !(1 << next);
        here = tours.stop(next);
        order.push(here);
    }
    Some(order)
}

/// Walks from goal to goal by shortest paths, and of those by the one with the fewest traps.
fn walk_through(start: Walk, mut goals: impl Iterator<Item = Position>) -> Option<Route> {
    // One step outweighs all the traps that a map can hold.
    let toll = |cell| 4096 + u32::from(cell == Cell::Trap);
    let leg = |walk: Walk, goal| {
        let distances = Distances::weighted([goal], &walk.maze.cells, toll);
        walk.along(&distances)
    };
    goals.try_fold(start, leg)?.won()
}
