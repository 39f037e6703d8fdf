//! The autopilot, which also gives hints. It works from a [`View`] alone.
//!
//! Each turn it makes a [`plan`] as if there were no mutants, and a [`forecast`] of where the
//! mutants in sight may go. Then it tries every sequence of the next few moves, weighs progress
//! on the plan against the chance of being hurt, and takes the first move of the best.

mod forecast;
mod plan;
#[cfg(test)]
mod tests;

use forecast::Forecast;
use plan::Plan;

use super::cell::Health;
use super::tours::Stops;
use super::{Cell, Direction, Effect, Grid, Kind, Position, Rules, View, Walker};

/// How many moves ahead it looks.
const DEPTH: usize = 4;
/// What a win is worth beyond its score, which makes it a little shy of gambles.
const WIN_BONUS: f64 = 40.0;
/// How many attacks in one sequence are told apart.
const ATTACKS: usize = 3;

/// The autopilot's next move, or `None` if the game is over or no move is possible.
pub fn autopilot(view: View) -> Option<Direction> {
    view.moves().next()?;
    // Unseen cells are taken for open ground, which is what makes it explore.
    let mut cells = view.grid(Cell::Empty);
    for at in cells.positions() {
        cells[at] = view.cell(at).unwrap_or(Cell::Empty);
    }
    let plan = Plan::new(view, &cells);
    let health = Health { life: view.life(), shields: view.shields() };
    let now = Future {
        at: view.player(),
        moves: 0,
        treasures: view.treasures(),
        stops: plan.stops,
        lives: std::array::from_fn(|attacks| (f64::from(attacks == 0), health)),
    };
    let mut pilot = Pilot { view, forecast: Forecast::new(view, &cells, DEPTH), cells, plan };
    let rated = view.moves().map(|direction| (direction, pilot.rate(&now, direction)));
    rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction)
}

/// Where a sequence of moves leaves the player.
#[derive(Clone, Copy)]
struct Future {
    at: Position,
    moves: u32,
    treasures: u32,
    /// The plan's stops still to be visited.
    stops: Stops,
    /// For each number of attacks on the way: its chance, and the health that it leaves.
    lives: [(f64, Health); ATTACKS + 1],
}

impl Future {
    fn visit(&mut self, effect: Effect, rules: &Rules) {
        self.treasures += u32::from(effect == Effect::Collect);
        for (_, health) in self.lives.iter_mut().filter(|(_, health)| health.life > 0) {
            *health = effect.on(*health, rules);
        }
    }

    fn risk_attack(&mut self, chance: f64, rules: &Rules) {
        for attacks in (0..ATTACKS).rev() {
            let (before, life) = self.lives[attacks];
            let (worse, worse_life) = &mut self.lives[attacks + 1];
            let (moved, hurt) =
                (before * chance, Effect::Hurt(rules.mutant_damage()).on(life, rules));
            if moved > *worse {
                *worse_life = hurt;
            }
            *worse += moved;
            self.lives[attacks].0 -= moved;
        }
    }
}

struct Pilot<'a> {
    view: View<'a>,
    /// The map as the sequence being tried has left it.
    cells: Grid<Cell>,
    plan: Plan,
    forecast: Forecast,
}

impl Pilot<'_> {
    /// The worth of the best sequence that goes on from `before` in `direction`.
    fn rate(&mut self, before: &Future, direction: Direction) -> f64 {
        let (view, at) = (self.view, before.at.step(direction));
        let rules = view.rules();
        let is_shut = rules.locks_exit() && before.treasures < view.all_treasures();
        let may_enter =
            |cell: &Cell| cell.admits(Walker::Player) && !(*cell == Cell::Exit && is_shut);
        let Some(cell) = self.cells.get(at).filter(may_enter) else { return f64::MIN };

        let effect = cell.visit(rules);
        let stops = before.stops & !self.plan.tours.stops_at(at);
        let mut now = Future { at, moves: before.moves + 1, stops, ..*before };
        now.visit(effect, rules);
        let (met, followed) = self.forecast.attackers(at, now.moves);
        let attackers = if effect == Effect::Escape { met } else { met + followed };
        for certain in 0..ATTACKS {
            let chance = (attackers - certain as f64).min(1.0);
            if chance > 0.0 {
                now.risk_attack(chance, rules);
            }
        }

        if effect == Effect::Escape {
            return self.worth(&now, rules.score(now.treasures, view.steps() + now.moves), 0);
        } else if self.plan.steps_out(at) + now.moves > view.time_left() {
            return -f64::from(self.plan.steps_out(at));
        }
        let to_go = self.plan.tours.length(at, stops);
        if now.moves as usize == DEPTH || to_go == 0 {
            let score = self.plan.prize - i64::from(now.moves) - i64::from(to_go);
            return self.worth(&now, score, to_go + self.plan.afterwards);
        }

        if effect.uses_up_cell() {
            self.cells[at] = Cell::Empty;
        }
        let best =
            Direction::ALL.map(|next| self.rate(&now, next)).into_iter().fold(f64::MIN, f64::max);
        self.cells[at] = cell;
        best
    }

    /// What `future` is worth if surviving `to_go` more steps scores `score`.
    fn worth(&self, future: &Future, score: i64, to_go: u32) -> f64 {
        let prize = (score as f64 + WIN_BONUS).max(1.0);
        let survival =
            |&(chance, health): &(f64, Health)| chance * self.forecast.survival(health, to_go);
        prize * future.lives.iter().map(survival).sum::<f64>()
    }
}
