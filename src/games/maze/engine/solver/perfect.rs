//! Finds *perfect play*: the best score in a game with its mutants.
//!
//! The mutants' moves follow from the seed, so the real engine can play out any route. No route
//! scores more than par, because a mutant never helps. The search first asks whether any route
//! reaches par. If none does, it asks about the next score that is still possible, and so on. This
//! is known as iterative deepening. Each round is a depth-first search that abandons a route as
//! soon as its [upper bound](super::bound) falls below the round's target.
//!
//! This sees the future, so it is only for games that are over. Hints never use it.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::bound::{TreasuresLeft, UpperBound};
use super::walk::Route;
use super::{Par, tours_through};
use crate::games::maze::engine::paths::Distances;
use crate::games::maze::engine::{Cell, Direction, Maze, Position, Setup, autopilot};
use crate::model::{Game, Seed};

/// How many turns the search may play on a map of 100 cells with up to 10 mutants. On a larger one
/// each turn costs more, and the limit shrinks in proportion. It is a count and not a time, so that
/// every machine gives the same answer.
const MAX_TURNS: usize = 1_000_000;
/// If the search gives up, the autopilot tries too, but only for this many steps.
const MAX_AUTOPILOT_STEPS: usize = 300;

/// The best score in a game with its mutants, and a route that achieves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Perfect {
    best: Option<Route>,
    is_exact: bool,
}

impl Perfect {
    /// Returns the score, or `None` if no way to win was found.
    pub fn score(&self) -> Option<i64> {
        self.best.as_ref().map(|route| route.score)
    }

    /// Returns true if the search proved that no route scores more.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Returns moves that win the real game with that score. There are none if no way was found.
    pub fn moves(&self) -> &[Direction] {
        self.best.as_ref().map_or(&[], |route| &route.moves)
    }
}

/// Finds perfect play in the game of `setup` and `seed`. `par` must be that of the same map.
pub fn find_perfect(setup: &Setup, seed: Seed, par: &Par) -> Perfect {
    let mut start = Maze::start(setup, seed);
    // The search knows the whole map, so tracking what has been seen would only waste time.
    start.seen = None;

    let par_route = play_out(start.clone(), par.moves());
    let has_mutants = start.view().mutants().next().is_some();
    let is_unwinnable = par.is_exact() && par.score().is_none();
    if is_unwinnable || !has_mutants || (par_route.is_some() && par.is_exact()) {
        return Perfect { best: par_route, is_exact: par.is_exact() };
    }

    let map = setup.map(seed);
    let to_exit = Distances::to([map.exit], &map.cells);
    let treasures: Vec<_> =
        map.cells.positions_of(Cell::Treasure).filter(|&at| to_exit.get(at).is_some()).collect();
    let tours = tours_through(&treasures, &map, &to_exit);
    let turn_cost = (map.cells.positions().count() / 100).max(map.mutants.len() / 10).max(1);
    let mut search = Search {
        bound: UpperBound::new(setup.rules(), tours.as_ref(), &to_exit),
        treasures: &treasures,
        turns_left: MAX_TURNS / turn_cost,
        best_so_far: par_route,
    };

    let ceiling = par.score().filter(|_| par.is_exact()).unwrap_or(i64::MAX);
    let mut target = search.highest_score(&start).map(|score| score.min(ceiling));
    while let Some(score) = target {
        match search.look_for(score, &start) {
            Round::Found(route) => return Perfect { best: Some(route), is_exact: true },
            Round::NotFound { next_target } => target = next_target,
            Round::GaveUp => {
                let routes = [search.best_so_far, autopilot_route(setup, seed)];
                let best = routes.into_iter().flatten().max_by_key(|route| route.score);
                return Perfect { best, is_exact: false };
            }
        }
    }
    Perfect { best: None, is_exact: true }
}

/// How one round of the search ended.
enum Round {
    Found(Route),
    /// No route reaches the target. `next_target` is the highest score that is still possible.
    NotFound {
        next_target: Option<i64>,
    },
    GaveUp,
}

struct Search<'a> {
    bound: UpperBound<'a>,
    /// The treasures, in the order of the bound's stops.
    treasures: &'a [Position],
    turns_left: usize,
    /// The best win that has been come across, in case the search gives up.
    best_so_far: Option<Route>,
}

/// A game on the route that is being tried, and how many of its moves have been tried so far.
struct Branch {
    maze: Maze,
    moves_tried: usize,
}

impl Search<'_> {
    /// Looks for a route from `start` that scores at least `target`.
    fn look_for(&mut self, target: i64, start: &Maze) -> Round {
        let mut next_target = None;
        // Many routes lead to the same state, which needs exploring only once.
        let mut visited = BTreeSet::new();
        let mut branches = vec![Branch { maze: start.clone(), moves_tried: 0 }];

        while let Some(branch) = branches.last_mut() {
            let Some(&direction) = Direction::ALL.get(branch.moves_tried) else {
                branches.pop();
                continue;
            };
            branch.moves_tried += 1;
            if self.turns_left == 0 {
                return Round::GaveUp;
            }
            self.turns_left -= 1;

            let mut maze = branch.maze.clone();
            if maze.act(direction).is_err() {
                continue;
            }
            let Some(highest) = self.highest_score(&maze) else { continue };
            if maze.outcome().is_some() {
                let moves = branches.iter().map(|branch| Direction::ALL[branch.moves_tried - 1]);
                let route = Route { score: highest, moves: moves.collect() };
                if highest >= target {
                    return Round::Found(route);
                }
                if self.best_so_far.as_ref().is_none_or(|best| best.score < highest) {
                    self.best_so_far = Some(route);
                }
            }

            if highest < target {
                next_target = next_target.max(Some(highest));
            } else if visited.insert(state_hash(&maze)) {
                branches.push(Branch { maze, moves_tried: 0 });
            }
        }
        Round::NotFound { next_target }
    }

    /// Returns the most that `maze` could score in the end, or `None` if it cannot be won.
    fn highest_score(&self, maze: &Maze) -> Option<i64> {
        if let Some(outcome) = maze.outcome() {
            return outcome.is_win().then(|| outcome.score());
        }
        let mut left = TreasuresLeft { count: 0, stops: 0 };
        for (stop, &position) in (0..).zip(self.treasures) {
            if maze.cells[position] == Cell::Treasure {
                left.count += 1;
                left.stops |= 1_u32.checked_shl(stop).unwrap_or(0);
            }
        }
        let gain = self.bound.max_gain(maze.player, maze.view().time_left(), left)?;
        Some(maze.rules.score(maze.treasures, maze.steps) + gain)
    }
}

/// Returns a hash of everything that the rest of a game depends on. It takes far less memory than
/// the game would, and two of a million states share one about once in ten million searches.
fn state_hash(maze: &Maze) -> u64 {
    let mut hasher = DefaultHasher::new();
    (maze.player, maze.steps, maze.health.life, maze.health.shields).hash(&mut hasher);
    for mutant in &maze.mutants {
        (mutant.number, mutant.position).hash(&mut hasher);
    }
    // Items are only ever removed, so it is enough to know which cells are empty.
    let is_empty = maze.cells.positions().map(|position| maze.cells[position] == Cell::Empty);
    hasher.write(&is_empty.map(u8::from).collect::<Vec<_>>());
    hasher.finish()
}

/// Plays `moves` in `maze`, and returns them as a route if they win.
fn play_out(mut maze: Maze, moves: &[Direction]) -> Option<Route> {
    for &direction in moves {
        maze.act(direction).ok()?;
    }
    let outcome = maze.outcome().filter(|outcome| outcome.is_win())?;
    Some(Route { score: outcome.score(), moves: moves.into() })
}

fn autopilot_route(setup: &Setup, seed: Seed) -> Option<Route> {
    let mut maze = Maze::start(setup, seed);
    let mut moves = Vec::new();
    while moves.len() < MAX_AUTOPILOT_STEPS
        && let Some(direction) = autopilot(maze.view())
    {
        maze.act(direction).ok()?;
        moves.push(direction);
    }
    play_out(Maze::start(setup, seed), &moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maze::engine::tests::rules_with;
    use crate::games::maze::engine::{Difficulty, Rules, solve};

    fn perfect_of(setup: &Setup, seed: Seed) -> (Par, Perfect) {
        let par = solve(setup.rules(), &setup.map(seed));
        let perfect = find_perfect(setup, seed, &par);
        (par, perfect)
    }

    /// Tries every sequence of moves.
    fn brute_force(maze: &Maze) -> Option<i64> {
        if let Some(outcome) = maze.outcome() {
            return outcome.is_win().then(|| outcome.score());
        }
        let after = |direction| {
            let mut next = maze.clone();
            next.act(direction).ok().and_then(|_| brute_force(&next))
        };
        Direction::ALL.into_iter().filter_map(after).max()
    }

    #[test]
    fn it_agrees_with_brute_force_on_small_maps() {
        let mut below_par_count = 0;
        let mut unwinnable_count = 0;
        for number in 0..120 {
            let rules = rules_with(|rules| {
                rules.width = 4;
                rules.height = 3;
                rules.treasures = 2;
                rules.traps = 1;
                rules.medical_units = 1;
                rules.life = 4 + number % 3;
                rules.time_limit = 9;
                rules.locked_exit = number % 4 == 0;
            });
            let setup = Setup::generated(rules, "3".parse().unwrap()).unwrap();
            let seed = Seed::new(number.into());
            let (par, perfect) = perfect_of(&setup, seed);

            assert!(perfect.is_exact());
            assert_eq!(perfect.score(), brute_force(&Maze::start(&setup, seed)), "seed {seed}");
            below_par_count +=
                u32::from(perfect.score().is_some() && perfect.score() < par.score());
            unwinnable_count += u32::from(perfect.score().is_none());
        }
        assert!(
            below_par_count > 10 && unwinnable_count > 0,
            "{below_par_count} {unwinnable_count}"
        );
    }

    #[test]
    fn the_route_wins_the_real_game_even_where_pars_route_dies() {
        let mut deaths_on_pars_route = 0;
        for seed in (40..60).map(Seed::new) {
            let setup = Setup::generated(Rules::default(), Difficulty::default()).unwrap();
            let (par, perfect) = perfect_of(&setup, seed);
            let route = play_out(Maze::start(&setup, seed), perfect.moves()).unwrap();
            assert!(perfect.is_exact() && perfect.score() <= par.score());
            assert_eq!(Some(route.score), perfect.score());
            deaths_on_pars_route +=
                u32::from(play_out(Maze::start(&setup, seed), par.moves()).is_none());
        }
        assert!(deaths_on_pars_route > 0);
    }
}
