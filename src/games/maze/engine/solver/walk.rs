//! Tries routes out by playing them in a real game.

use crate::games::maze::engine::paths::Distances;
use crate::games::maze::engine::{Direction, Map, Maze, Rules, Setup};
use crate::model::{Game, Seed};

/// A sequence of moves that wins, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Route {
    pub score: i64,
    pub moves: Vec<Direction>,
}

/// A game without mutants, and the moves that have been played in it.
///
/// The real engine plays every move, so a route from a `Walk` is certain to score what it claims.
#[derive(Clone)]
pub(super) struct Walk {
    pub maze: Maze,
    moves: Vec<Direction>,
}

impl Walk {
    /// Starts a game on `map`, with its mutants taken away.
    pub fn start(rules: &Rules, map: &Map) -> Self {
        let map = Map { mutants: Vec::new(), ..map.clone() };
        // Any seed will do, because only mutants roll dice on a ready-made map.
        let mut maze = Maze::start(&Setup::with_map(*rules, map), Seed::new(0));
        // The solver knows the whole map, so tracking what has been seen would only waste time.
        maze.seen = None;
        Self { maze, moves: Vec::new() }
    }

    /// Plays `moves`. Returns `None` if one of them is refused.
    pub fn play(mut self, moves: impl IntoIterator<Item = Direction>) -> Option<Self> {
        for direction in moves {
            self.maze.act(direction).ok()?;
            self.moves.push(direction);
        }
        Some(self)
    }

    /// Walks the shortest path to the nearest goal of `distances`, or stays if there is no path.
    /// Returns `None` if a move is refused.
    pub fn follow(self, distances: &Distances) -> Option<Self> {
        let path = distances.path(self.maze.player);
        self.play(path.map(|(direction, _)| direction))
    }

    /// Returns the moves played so far as a route, or `None` unless they have won the game.
    pub fn into_route(self) -> Option<Route> {
        let outcome = self.maze.outcome()?;
        outcome.is_win().then_some(Route { score: outcome.score(), moves: self.moves })
    }
}
