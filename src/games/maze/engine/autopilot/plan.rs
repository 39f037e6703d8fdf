//! Decides where the autopilot is heading, without regard to the mutants.
//!
//! There are two kinds of plan:
//!
//! - If there is nothing left to search for and there are only a few treasures, the plan is the
//!   best *tour* of those treasures. Its goal is the exit.
//! - Otherwise the autopilot *explores*. Its goal is the nearest treasure or unseen cell that still
//!   leaves enough time to reach the exit afterwards.
//!
//! Both are expressed as [`Tours`]. An exploring plan is a tour with no stops.

use crate::games::maze::engine::paths::{ALWAYS_AVOID_TRAPS, Distances};
use crate::games::maze::engine::tours::{Stop, StopSet, Tours};
use crate::games::maze::engine::{Cell, Grid, Position, View};

/// The most treasures to plan a tour of. It is low, because a new plan is made for every move.
const MAX_TOUR_STOPS: usize = 10;
/// How many steps are kept in reserve for dodging mutants, when exploring is optional.
const SPARE_STEPS: u32 = 6;

/// The trap penalty, in steps, when a trap would leave the player weak enough for a mutant to kill.
const HIGH_TRAP_PENALTY: u32 = 12;
/// The trap penalty, in steps, when losing some life is a risk but not an immediate danger.
const LOW_TRAP_PENALTY: u32 = 3;

/// Where the autopilot intends to go, and what it expects to score.
pub(super) struct Plan {
    /// The distances through the stops to the plan's goal. Traps count as extra steps.
    pub tours: Tours,
    /// The stops that the autopilot intends to visit.
    pub stops: StopSet,
    /// The score if the plan took no steps at all. Each step that it does take costs one point.
    pub base_score: i64,
    /// An estimate of the steps from the goal to the end of the game. It is 0 for a tour.
    pub steps_after_goal: u32,
    /// The steps to the exit, or `None` if the player does not know a way there yet.
    to_exit: Option<Distances>,
}

impl Plan {
    /// Makes the plan for this turn. `cells` is the map with every unseen cell as open ground.
    pub fn new(view: View, cells: &Grid<Cell>) -> Self {
        let planner = Planner::new(view, cells);
        let treasures: Vec<_> = cells
            .positions_of(Cell::Treasure)
            .filter(|&treasure| planner.has_time_to_visit(treasure, 0))
            .collect();

        // Exploring is optional once the player knows a way to an open exit.
        let must_explore = planner.to_exit.is_none() || !view.exit_is_open();
        let spare_steps = if must_explore { 0 } else { SPARE_STEPS };
        let has_time_for = |&position: &Position| planner.has_time_to_visit(position, spare_steps);

        let mut targets = Vec::new();
        if planner.has_something_to_find() {
            targets.extend(planner.unseen.iter().copied().filter(has_time_for));
        }
        if targets.is_empty() && treasures.len() <= MAX_TOUR_STOPS {
            return planner.plan_tour(&treasures);
        }

        targets.extend(treasures.iter().copied().filter(has_time_for));
        // A step costs one point, so a treasure must be worth more than that to be worth a detour.
        let is_worth_exploring = must_explore || view.rules().reward() > 1;
        if is_worth_exploring && !targets.is_empty() {
            planner.plan_exploration(targets)
        } else {
            // A tour with no stops leads straight to the exit.
            planner.plan_tour(&[])
        }
    }

    /// Returns the fewest steps from `position` to the exit. If no way is known, it assumes the
    /// best case, which is one step.
    pub fn min_steps_to_exit(&self, position: Position) -> u32 {
        self.to_exit.as_ref().and_then(|to_exit| to_exit.get(position)).unwrap_or(1)
    }
}

/// What the autopilot knows about the map, gathered in order to make a [`Plan`].
struct Planner<'a> {
    view: View<'a>,
    /// The map with every unseen cell as open ground. A path on it may turn out to be blocked.
    assumed_cells: &'a Grid<Cell>,
    /// The map with every unseen cell as a wall. A path on it is certain to exist.
    known_cells: Grid<Cell>,
    unseen: Vec<Position>,
    /// The steps between the player and each cell, over `assumed_cells`.
    from_player: Distances,
    /// The steps to the exit over `known_cells`, or `None` if the player has no such path.
    to_exit: Option<Distances>,
}

impl<'a> Planner<'a> {
    fn new(view: View<'a>, assumed_cells: &'a Grid<Cell>) -> Self {
        let unseen: Vec<_> =
            assumed_cells.positions().filter(|&position| view.cell(position).is_none()).collect();
        let mut known_cells = assumed_cells.clone();
        for &position in &unseen {
            known_cells[position] = Cell::Wall;
        }

        let to_exit = Distances::to(assumed_cells.positions_of(Cell::Exit), &known_cells);
        let knows_way_out = to_exit.get(view.player()).is_some();

        Self {
            view,
            assumed_cells,
            known_cells,
            unseen,
            from_player: Distances::to([view.player()], assumed_cells),
            to_exit: knows_way_out.then_some(to_exit),
        }
    }

    /// Returns true if the way to the exit, or at least one treasure, has not been seen yet.
    fn has_something_to_find(&self) -> bool {
        let visible_treasures = self.assumed_cells.count(Cell::Treasure) as u32;
        let has_hidden_treasure =
            self.view.treasures() + visible_treasures < self.view.all_treasures();
        self.to_exit.is_none() || has_hidden_treasure
    }

    /// Returns true if the player can go to `target` and then to the exit, with steps to spare.
    /// While no way to the exit is known, only the steps to `target` count.
    fn has_time_to_visit(&self, target: Position, spare_steps: u32) -> bool {
        let steps_there = self.from_player.at(target);
        let steps_out = match &self.to_exit {
            // If no way out is known from `target`, the player can come back here first.
            Some(to_exit) => {
                to_exit.get(target).unwrap_or(steps_there + to_exit.at(self.view.player()))
            }
            None => 0,
        };
        steps_there + steps_out + spare_steps <= self.view.time_left()
    }

    /// Makes a plan that heads for the nearest of `targets`.
    fn plan_exploration(self, targets: Vec<Position>) -> Plan {
        let view = self.view;
        let to_targets =
            Distances::avoiding_traps(targets, self.assumed_cells, self.trap_penalty());
        let steps_after_goal = match &self.to_exit {
            Some(to_exit) => to_exit.at(view.player()),
            None => view.time_left() / 2,
        };

        Plan {
            tours: Tours::new(Vec::new(), to_targets),
            stops: 0,
            // This optimistically assumes that every treasure will be found.
            base_score: view.rules().score(view.all_treasures(), view.steps()),
            steps_after_goal,
            to_exit: self.to_exit,
        }
    }

    /// Makes a plan that collects the best subset of `treasures` and then goes to the exit.
    fn plan_tour(self, treasures: &[Position]) -> Plan {
        let view = self.view;
        let rules = view.rules();
        let trap_penalty = self.trap_penalty();

        let stop_at = |&position: &Position| Stop {
            position,
            distances: Distances::avoiding_traps([position], &self.known_cells, trap_penalty),
        };
        let exit = self.assumed_cells.positions_of(Cell::Exit);
        let to_finish = Distances::avoiding_traps(exit, &self.known_cells, trap_penalty);
        let tours = Tours::new(treasures.iter().map(stop_at).collect(), to_finish);

        let stops = if rules.locks_exit() {
            tours.all_stops()
        } else {
            tours.best_set(view.player(), rules.reward(), view.time_left()).unwrap_or(0)
        };
        let base_score = rules.score(view.treasures() + stops.count_ones(), view.steps());
        Plan { tours, stops, base_score, steps_after_goal: 0, to_exit: self.to_exit }
    }

    /// Returns how many extra steps it is worth taking to avoid one trap.
    fn trap_penalty(&self) -> u32 {
        let rules = self.view.rules();
        let life = self.view.life();
        let life_after_trap = life.saturating_sub(rules.trap_damage());
        let sees_mutant = self.view.mutants().next().is_some();
        let traps = self.assumed_cells.count(Cell::Trap) as u32;
        let all_traps_would_kill = traps * rules.trap_damage() >= life;

        if life_after_trap == 0 {
            ALWAYS_AVOID_TRAPS
        } else if rules.trap_damage() == 0 {
            0
        } else if sees_mutant && life_after_trap <= rules.mutant_damage() {
            HIGH_TRAP_PENALTY
        } else if sees_mutant || all_traps_would_kill {
            LOW_TRAP_PENALTY
        } else {
            0
        }
    }
}
