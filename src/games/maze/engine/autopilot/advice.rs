//! The autopilot's reasons, for hints and for the review of a game. Like the autopilot, this knows
//! only what the player can see.

use super::lookahead::Lookahead;
use super::plan::Plan;
use super::{assumed_cells, autopilot};
use crate::games::maze::engine::tours::members;
use crate::games::maze::engine::{Cell, Direction, View};

/// The autopilot's move, and why it is a good one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub direction: Direction,
    pub goal: Goal,
    pub risk: Risk,
}

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// It steps onto the exit.
    Escape,
    /// It steps onto a medical unit while the player is hurt.
    Heal,
    /// It gets nearer to this many of the treasures that are worth collecting.
    Treasures(usize),
    /// It heads for the exit.
    WayOut,
    /// It heads for the nearest treasure or unseen cell, since there is no full plan yet.
    Search,
    /// It leaves the shortest route, to keep away from danger.
    Detour,
}

/// What a move may cost at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    None,
    /// This many mutants are next to the cell. Each has one chance in five of striking.
    MutantsNearby(usize),
    /// A mutant is on the cell, and is certain to strike.
    MutantThere,
    Trap,
}

impl Risk {
    /// Returns the worst risk that the player can see in a move.
    pub fn of_move(view: View, direction: Direction) -> Self {
        let target = view.player().step(direction);
        let nearby = view.mutants().filter(|mutant| mutant.direction_to(target).is_some()).count();
        match view.cell(target) {
            _ if view.mutants().any(|mutant| mutant == target) => Self::MutantThere,
            Some(Cell::Trap) => Self::Trap,
            // The game ends before the mutants move.
            Some(Cell::Exit) => Self::None,
            _ if nearby > 0 => Self::MutantsNearby(nearby),
            _ => Self::None,
        }
    }
}

/// Returns the autopilot's next move with its reasons, or `None` if no move is possible.
pub fn advise(view: View) -> Option<Advice> {
    let direction = autopilot(view)?;
    Some(Advice { direction, goal: goal_of(view, direction), risk: Risk::of_move(view, direction) })
}

fn goal_of(view: View, direction: Direction) -> Goal {
    let here = view.player();
    let there = here.step(direction);
    let Plan { tours, stops, steps_after_goal, .. } = Plan::new(view, &assumed_cells(view));
    let is_progress =
        tours.length(there, stops & !tours.stops_at(there)) < tours.length(here, stops);
    let is_nearer = |&stop: &usize| {
        let distances = &tours.stop(stop).distances;
        distances.at(there) < distances.at(here)
    };
    let nearer_count = members(stops).filter(is_nearer).count();

    match view.cell(there) {
        Some(Cell::Exit) => Goal::Escape,
        Some(Cell::Medical) if view.life() < view.rules().life() => Goal::Heal,
        Some(Cell::Treasure) => Goal::Treasures(nearer_count.max(1)),
        _ if !is_progress => Goal::Detour,
        _ if nearer_count > 0 => Goal::Treasures(nearer_count),
        _ if steps_after_goal > 0 => Goal::Search,
        _ => Goal::WayOut,
    }
}

/// Returns about how many points a legal move gives up, compared with the autopilot's. A greater
/// chance of dying counts as that share of the score.
pub fn cost_of_move(view: View, direction: Direction) -> f64 {
    let mut lookahead = Lookahead::new(view, assumed_cells(view));
    // A move that leaves no way to win is worth nothing, and not less.
    let mut value_of = |direction| lookahead.rate_move(direction).max(0.0);
    let best = view.moves().map(&mut value_of).fold(0.0, f64::max);
    best - value_of(direction)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maze::engine::{Maze, Rules, Setup};
    use crate::model::{Game, Seed};

    fn start(map: &str, seed: u64) -> Maze {
        Maze::start(&Setup::with_map(Rules::default(), map.parse().unwrap()), Seed::new(seed))
    }

    #[test]
    fn the_reasons_fit_the_move() {
        for (map, direction, goal, risk) in [
            ("$ $ . @ . >\n# # # # # #", Direction::Left, Goal::Treasures(2), Risk::None),
            (". . . @ . >\n# # # # # #", Direction::Right, Goal::WayOut, Risk::None),
            (". . . @ > M\n# # # # # #", Direction::Right, Goal::Escape, Risk::None),
            ("# # # @ ^ >\n# # # # # #", Direction::Right, Goal::WayOut, Risk::Trap),
            (
                "# @ $ M # #\n# # > # # #",
                Direction::Right,
                Goal::Treasures(1),
                Risk::MutantsNearby(1),
            ),
        ] {
            assert_eq!(
                advise(start(map, 0).view()),
                Some(Advice { direction, goal, risk }),
                "{map}"
            );
        }
    }

    #[test]
    fn leaving_early_costs_the_treasure_less_the_steps_to_fetch_it() {
        let maze = start("$ . @ >\n# # # #", 0);
        assert_eq!(cost_of_move(maze.view(), Direction::Right), 20.0 - 4.0);
        assert_eq!(cost_of_move(maze.view(), Direction::Left), 0.0);
    }

    #[test]
    fn a_move_is_judged_the_same_whatever_the_mutants_go_on_to_do() {
        let judge = |seed| {
            let maze = start("$ . M .\n@ . . >", seed);
            (advise(maze.view()), cost_of_move(maze.view(), Direction::Right))
        };
        assert!((1..20).all(|seed| judge(seed) == judge(0)));
    }
}
