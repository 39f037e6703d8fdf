//! Where the autopilot is heading, mutants aside.
//!
//! With the whole picture and few treasures it plans the best tour. Otherwise it forages: it
//! heads for the nearest treasure or unseen cell for as long as there is time to get out.

use crate::games::maze::engine::paths::Distances;
use crate::games::maze::engine::tours::{Stops, Tours};
use crate::games::maze::engine::{Cell, Grid, Position, View};

/// The most treasures that it plans a tour of.
const MOST_STOPS: usize = 10;
/// The steps that foraging keeps in hand for dodging.
const SPARE_STEPS: u32 = 6;

pub(super) struct Plan {
    pub tours: Tours,
    /// The stops that it means to visit.
    pub stops: Stops,
    /// The score if the plan took no steps.
    pub prize: i64,
    /// The steps expected after the plan's finish.
    pub afterwards: u32,
    /// The steps to the exit, once a way there is known.
    way_out: Option<Distances>,
}

impl Plan {
    pub fn new(view: View, cells: &Grid<Cell>) -> Self {
        let (rules, here) = (view.rules(), view.player());
        let mut charted = cells.clone();
        let unseen: Vec<_> = cells.positions().filter(|&at| view.cell(at).is_none()).collect();
        unseen.iter().for_each(|&at| charted[at] = Cell::Wall);
        let to_exit = Distances::to(cells.find(Cell::Exit), &charted);
        let way_out = to_exit.from(here).map(|_| to_exit);

        let from_here = Distances::to([here], cells);
        let is_in_time = |spare: u32, at: Position| {
            let back = match &way_out {
                Some(way) => way.from(at).unwrap_or(from_here.at(at) + way.at(here)),
                None => 0,
            };
            from_here.at(at) + back + spare <= view.time_left()
        };
        let is_hidden =
            view.treasures() + (cells.find(Cell::Treasure).count() as u32) < view.all_treasures();
        let is_searching = way_out.is_none() || is_hidden;
        let treasures: Vec<_> =
            cells.find(Cell::Treasure).filter(|&at| is_in_time(0, at)).collect();

        let must = way_out.is_none() || !view.exit_is_open();
        let is_worth_it = |&at: &Position| is_in_time(if must { 0 } else { SPARE_STEPS }, at);
        let mut prospects: Vec<_> =
            unseen.into_iter().filter(|_| is_searching).filter(is_worth_it).collect();
        let is_foraging = !prospects.is_empty() || treasures.len() > MOST_STOPS;
        prospects.extend(treasures.iter().copied().filter(is_worth_it));

        let detour = trap_detour(view, cells);
        if is_foraging && !prospects.is_empty() && (must || rules.reward() > 1) {
            let afterwards = way_out.as_ref().map_or(view.time_left() / 2, |way| way.at(here));
            return Self {
                tours: Tours::new(Vec::new(), Distances::wary(prospects, cells, detour)),
                stops: 0,
                prize: rules.score(view.all_treasures(), view.steps()),
                afterwards,
                way_out,
            };
        }

        let wary = |goal| Distances::wary([goal], &charted, detour);
        let stops = treasures.iter().filter(|_| !is_foraging).map(|&at| (at, wary(at)));
        let finish = Distances::wary(cells.find(Cell::Exit), &charted, detour);
        let tours = Tours::new(stops.collect(), finish);
        let stops = match rules.locks_exit() {
            true => tours.all(),
            false => tours.most_rewarding(here, rules.reward(), view.time_left()).unwrap_or(0),
        };
        let prize = rules.score(view.treasures() + stops.count_ones(), view.steps());
        Self { tours, stops, prize, afterwards: 0, way_out }
    }

    /// The fewest steps from `at` that can end in a win, as far as the player knows.
    pub fn steps_out(&self, at: Position) -> u32 {
        self.way_out.as_ref().and_then(|way| way.from(at)).unwrap_or(1)
    }
}

/// How many steps it is worth going out of the way to miss one trap.
fn trap_detour(view: View, cells: &Grid<Cell>) -> u32 {
    let (life, rules) = (view.life(), view.rules());
    let could_kill = cells.find(Cell::Trap).count() as u32 * rules.trap_damage() >= life;
    match life.saturating_sub(rules.trap_damage()) {
        0 => 4096,
        _ if rules.trap_damage() == 0 => 0,
        left if view.mutants().next().is_some() && left <= rules.mutant_damage() => 12,
        _ if view.mutants().next().is_some() || could_kill => 3,
        _ => 0,
    }
}
