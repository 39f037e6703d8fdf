//! Predicts where the mutants may be over the next few turns, and how likely a player is to
//! survive.
//!
//! For the next few turns, the forecast holds the expected number of mutants on each cell. It
//! starts with 1 for each mutant in sight. A mutant picks one of five moves at random, so in each
//! turn a cell passes a fifth of its number along each move. Later turns are then scaled down by
//! [`DISCOUNT_PER_TURN`], because the player will have seen the mutants move by then.
//!
//! Beyond those turns the exact positions no longer matter. Attacks are treated as random events
//! whose rate depends only on how crowded with mutants the map is.

use crate::games::maze::engine::health::Health;
use crate::games::maze::engine::turn::MUTANT_MOVES;
use crate::games::maze::engine::{Cell, Grid, Kind, Position, View, Walker};

// The next two numbers were tuned by simulating games. With higher values, the autopilot keeps
// waiting for a safe moment until its time runs out.

/// The share of a risk that still counts if it is one turn further away, and so easier to dodge.
const DISCOUNT_PER_TURN: f64 = 0.3;
/// The attacks per step that a careful player suffers, at a density of one mutant per open cell.
const ATTACK_RATE: f64 = 0.04;

/// The cap on the expected number of attacks in the rest of a game. The approximation in
/// [`Forecast::survival_chance`] only holds for numbers below 1.
const MAX_EXPECTED_ATTACKS: f64 = 0.7;
/// The cap on the number of attacks that it takes to kill the player. This many are so unlikely
/// that counting further would make no difference.
const MAX_FATAL_ATTACKS: u32 = 8;

/// The expected number of mutants that attack a player who steps onto a cell.
pub(super) struct Attackers {
    /// The mutants that are on the cell when the player arrives.
    pub already_there: f64,
    /// The mutants that step onto the cell later in the same turn.
    pub arriving: f64,
}

/// The danger from the mutants that are in sight.
pub(super) struct Forecast {
    /// The expected number of mutants on each cell: first now, and then after each turn.
    mutants_by_turn: Vec<Grid<f64>>,
    /// The expected number of attacks in each step, in the long run.
    attacks_per_step: f64,
    mutant_damage: u32,
}

impl Forecast {
    /// Makes a forecast that covers the player's next `moves` moves.
    pub fn new(view: View, cells: &Grid<Cell>, moves: u32) -> Self {
        let mut mutants_now = cells.same_size(0.0);
        for position in view.mutants() {
            mutants_now[position] += 1.0;
        }

        let mut mutants_by_turn = vec![mutants_now];
        for turn in 1..moves as usize {
            mutants_by_turn.push(after_one_turn(&mutants_by_turn[turn - 1], cells));
        }

        let open_cells_in_sight = cells
            .positions()
            .filter(|&position| {
                view.is_in_sight(position) && cells[position].admits(Walker::Player)
            })
            .count();
        let density = view.mutants().count() as f64 / open_cells_in_sight as f64;

        Self {
            mutants_by_turn,
            attacks_per_step: ATTACK_RATE * density,
            mutant_damage: view.rules().mutant_damage(),
        }
    }

    /// Returns the attackers to expect on `position`, if the player gets there with this move. The
    /// player's next move has the number 1.
    pub fn attackers(&self, position: Position, move_number: u32) -> Attackers {
        let mutants = &self.mutants_by_turn[move_number as usize - 1];
        let adjacent: f64 =
            mutants.neighbours(position).map(|(_, neighbour)| mutants[neighbour]).sum();
        // Just one of an adjacent mutant's moves leads onto the player's cell.
        Attackers {
            already_there: mutants[position],
            arriving: adjacent / MUTANT_MOVES.len() as f64,
        }
    }

    /// Returns the probability that a player with this health survives `steps` more steps.
    pub fn survival_chance(&self, health: Health, steps: u32) -> f64 {
        if health.life == 0 {
            return 0.0;
        }
        if self.mutant_damage == 0 {
            return 1.0;
        }

        let expected_attacks = (self.attacks_per_step * f64::from(steps)).min(MAX_EXPECTED_ATTACKS);
        let fatal_attacks =
            (health.life.div_ceil(self.mutant_damage) + health.shields).min(MAX_FATAL_ATTACKS);

        // The number of attacks has a Poisson distribution. With a small mean `m`, the chance of
        // `k` or more attacks is close to `m^k / k!`. The exact formula needs `exp`, whose result
        // can differ between platforms, and the autopilot must play the same everywhere.
        let death_chance: f64 =
            (1..=fatal_attacks).map(|k| expected_attacks / f64::from(k)).product();
        1.0 - death_chance
    }
}

/// Returns the expected number of mutants on each cell one turn after `before`, with the discount.
fn after_one_turn(before: &Grid<f64>, cells: &Grid<Cell>) -> Grid<f64> {
    let mut after = before.same_size(0.0);
    for position in before.positions().filter(|&position| before[position] > 0.0) {
        let share = DISCOUNT_PER_TURN * before[position] / MUTANT_MOVES.len() as f64;
        for mutant_move in MUTANT_MOVES {
            let target = mutant_move.map_or(position, |direction| position.step(direction));
            let destination = if cells.admits(target, Walker::Mutant) { target } else { position };
            after[destination] += share;
        }
    }
    after
}
