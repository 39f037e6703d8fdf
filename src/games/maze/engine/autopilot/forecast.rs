//! Where the mutants in sight may be over the next few turns, and how likely a player is to live.

use crate::games::maze::engine::cell::Health;
use crate::games::maze::engine::turn::MUTANT_PICKS;
use crate::games::maze::engine::{Cell, Grid, Kind, Position, View, Walker};

// Both numbers were tuned by simulation. Higher ones make the autopilot wait for a safe moment
// that never comes.

/// The share of a risk that still counts one turn later, when there will be time to dodge it.
const FORESIGHT: f64 = 0.3;
/// The attacks that a careful player suffers in a step, if every open cell holds a mutant.
const ATTACK_RATE: f64 = 0.04;

pub(super) struct Forecast {
    /// For now and each later turn, the mutants to be expected on each cell.
    turns: Vec<Grid<f64>>,
    attacks_per_step: f64,
    damage: u32,
}

impl Forecast {
    pub fn new(view: View, cells: &Grid<Cell>, turns: usize) -> Self {
        let mut now = cells.same_size(0.0);
        view.mutants().for_each(|at| now[at] += 1.0);
        let is_open = |&at: &Position| view.is_in_sight(at) && cells[at].admits(Walker::Player);
        let density =
            view.mutants().count() as f64 / cells.positions().filter(is_open).count() as f64;
        let later = |before: &Grid<f64>| Some(spread(before, cells));
        Self {
            turns: std::iter::successors(Some(now), later).take(turns).collect(),
            attacks_per_step: ATTACK_RATE * density,
            damage: view.rules().mutant_damage(),
        }
    }

    /// The mutants that a player whose move number `turn` leads to `at` can expect to meet there,
    /// and to be followed by.
    pub fn attackers(&self, at: Position, turn: u32) -> (f64, f64) {
        let mutants = &self.turns[turn as usize - 1];
        let beside: f64 = mutants.neighbours(at).map(|(_, next)| mutants[next]).sum();
        (mutants[at], beside / MUTANT_PICKS.len() as f64)
    }

    /// The chance that a player with this health lives through `steps` more.
    pub fn survival(&self, Health { life, shields }: Health, steps: u32) -> f64 {
        if life == 0 || self.damage == 0 {
            return f64::from(life > 0);
        }
        // The leading term of the Poisson tail, which needs no platform's `exp`.
        let attacks = (self.attacks_per_step * f64::from(steps)).min(0.7);
        let fatal = (life.div_ceil(self.damage) + shields).min(8);
        1.0 - (1..=fatal).map(|nth| attacks / f64::from(nth)).product::<f64>()
    }
}

/// The mutants to be expected one turn after `before`.
fn spread(before: &Grid<f64>, cells: &Grid<Cell>) -> Grid<f64> {
    let mut after = before.same_size(0.0);
    for at in before.positions().filter(|&at| before[at] > 0.0) {
        for pick in MUTANT_PICKS {
            let is_open =
                |&to: &Position| cells.get(to).is_some_and(|it| it.admits(Walker::Mutant));
            let target = pick.map(|way| at.step(way)).filter(is_open).unwrap_or(at);
            after[target] += FORESIGHT * before[at] / MUTANT_PICKS.len() as f64;
        }
    }
    after
}
