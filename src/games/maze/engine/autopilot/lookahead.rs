//! Rates a move by trying every sequence of the next few moves that starts with it.
//!
//! This is a depth-first search over the player's moves. It does not branch on the mutants' moves.
//! Instead, the [`Forecast`] gives each step a chance of an attack, and the search tracks how
//! likely each number of attacks is. A sequence is then worth
//!
//! ```text
//! (the score if the player finishes the plan from there + WIN_BONUS) * the chance of surviving
//! ```
//!
//! and a move is worth as much as the best sequence that starts with it.

use super::forecast::Forecast;
use super::plan::Plan;
use crate::games::maze::engine::health::Health;
use crate::games::maze::engine::tours::StopSet;
use crate::games::maze::engine::{
    Cell, Direction, Effect, Grid, Kind, Position, Rules, View, Walker,
};

/// How many moves ahead the autopilot searches.
const DEPTH: u32 = 4;
/// The points that a win is worth on top of its score. They make the autopilot less willing to
/// risk its life for a few more points.
const WIN_BONUS: f64 = 40.0;
/// The most attacks that are counted in one sequence of moves. Any further attacks are ignored.
const MAX_ATTACKS: usize = 3;
/// The value of a move that is not allowed. It is lower than that of any other move.
const ILLEGAL_MOVE: f64 = f64::MIN;

/// One of the healths that the player might have after a sequence of moves.
#[derive(Clone, Copy)]
struct PossibleHealth {
    probability: f64,
    health: Health,
}

/// The predicted state of the game after a sequence of moves.
#[derive(Clone, Copy)]
struct Prediction {
    position: Position,
    /// How many moves the sequence has.
    moves: u32,
    treasures: u32,
    /// The stops of the plan that are still to be visited.
    stops_left: StopSet,
    /// Element `n` is the case in which mutants have attacked `n` times during the sequence. The
    /// probabilities add up to 1.
    by_attacks: [PossibleHealth; MAX_ATTACKS + 1],
}

impl Prediction {
    /// Returns the state before any move, when it is certain that there has been no attack.
    fn current(view: View, plan: &Plan) -> Self {
        let health = Health { life: view.life(), shields: view.shields() };
        let mut by_attacks = [PossibleHealth { probability: 0.0, health }; MAX_ATTACKS + 1];
        by_attacks[0].probability = 1.0;

        Self {
            position: view.player(),
            moves: 0,
            treasures: view.treasures(),
            stops_left: plan.stops,
            by_attacks,
        }
    }

    /// Applies the effect of a cell. It cannot bring a dead player back to life.
    fn apply_effect(&mut self, effect: Effect, rules: &Rules) {
        self.treasures += u32::from(effect == Effect::Collect);
        for case in &mut self.by_attacks {
            if case.health.life > 0 {
                case.health = case.health.after(effect, rules);
            }
        }
    }

    /// Adds the risk from an expected number of attackers. For example, 1.25 attackers count as one
    /// certain attack, and a second attack with a probability of 0.25.
    fn add_attackers(&mut self, expected: f64, rules: &Rules) {
        for counted in 0..MAX_ATTACKS {
            let probability = (expected - counted as f64).min(1.0);
            if probability > 0.0 {
                self.add_attack(probability, rules);
            }
        }
    }

    /// Adds one attack that happens with this probability. That share of each case moves up to the
    /// case with one more attack.
    fn add_attack(&mut self, probability: f64, rules: &Rules) {
        let attack = Effect::Hurt(rules.mutant_damage());

        // Going from the most attacks to the fewest keeps a share from being moved twice.
        for attacks in (0..MAX_ATTACKS).rev() {
            let case = self.by_attacks[attacks];
            let share = case.probability * probability;
            self.by_attacks[attacks].probability -= share;

            // The same number of attacks can leave different healths, if a medical unit or a shield
            // came between them. Each case keeps only the likelier health.
            let next_case = &mut self.by_attacks[attacks + 1];
            if share > next_case.probability {
                next_case.health = case.health.after(attack, rules);
            }
            next_case.probability += share;
        }
    }
}

/// Rates the moves of one turn.
pub(super) struct Lookahead<'a> {
    view: View<'a>,
    /// The map, without the items that the sequence being tried has used up.
    cells: Grid<Cell>,
    plan: Plan,
    forecast: Forecast,
}

impl<'a> Lookahead<'a> {
    /// `cells` is the map with every unseen cell filled in as open ground.
    pub fn new(view: View<'a>, cells: Grid<Cell>) -> Self {
        let plan = Plan::new(view, &cells);
        let forecast = Forecast::new(view, &cells, DEPTH);
        Self { view, cells, plan, forecast }
    }

    /// Returns the value of moving in `direction` now. Higher is better.
    pub fn rate_move(&mut self, direction: Direction) -> f64 {
        self.best_value(&Prediction::current(self.view, &self.plan), direction)
    }

    /// Returns the value of the best sequence that continues from `before` with a move in
    /// `direction`.
    fn best_value(&mut self, before: &Prediction, direction: Direction) -> f64 {
        let rules = self.view.rules();
        let position = before.position.step(direction);
        let Some(cell) = self.enterable_cell(position, before) else { return ILLEGAL_MOVE };
        let effect = cell.visit(rules);
        let after = self.predict_step(before, position, effect);

        if effect == Effect::Escape {
            let score = rules.score(after.treasures, self.view.steps() + after.moves);
            return self.expected_value(&after, score, 0);
        }

        let steps_to_exit = self.plan.min_steps_to_exit(position);
        if after.moves + steps_to_exit > self.view.time_left() {
            // The player would run out of time. A negative value ranks this below every sequence
            // that might still win, and still prefers to be near the exit.
            return -f64::from(steps_to_exit);
        }

        let steps_to_goal = self.plan.tours.length(position, after.stops_left);
        if after.moves == DEPTH || steps_to_goal == 0 {
            let score = self.plan.base_score - i64::from(after.moves) - i64::from(steps_to_goal);
            return self.expected_value(&after, score, steps_to_goal + self.plan.steps_after_goal);
        }

        // Take the item off the map while trying the next moves, and put it back afterwards.
        if effect.uses_up_cell() {
            self.cells[position] = Cell::Empty;
        }
        let mut best = ILLEGAL_MOVE;
        for next_direction in Direction::ALL {
            best = best.max(self.best_value(&after, next_direction));
        }
        self.cells[position] = cell;
        best
    }

    /// Returns the cell at `position`, or `None` if the player could not enter it from `before`.
    fn enterable_cell(&self, position: Position, before: &Prediction) -> Option<Cell> {
        let cell = self.cells.get(position)?;
        let is_locked_exit = cell == Cell::Exit
            && self.view.rules().locks_exit()
            && before.treasures < self.view.all_treasures();
        (cell.admits(Walker::Player) && !is_locked_exit).then_some(cell)
    }

    /// Predicts the state after a step onto `position`, whose cell has this effect.
    fn predict_step(&self, before: &Prediction, position: Position, effect: Effect) -> Prediction {
        let rules = self.view.rules();
        let mut after = Prediction {
            position,
            moves: before.moves + 1,
            stops_left: before.stops_left & !self.plan.tours.stops_at(position),
            ..*before
        };
        after.apply_effect(effect, rules);

        // On the exit, the game ends before the mutants move.
        let attackers = self.forecast.attackers(position, after.moves);
        let expected = match effect {
            Effect::Escape => attackers.already_there,
            _ => attackers.already_there + attackers.arriving,
        };
        after.add_attackers(expected, rules);
        after
    }

    /// Returns the value of `prediction`, if the player wins with `score` by surviving `steps_left`
    /// more steps.
    fn expected_value(&self, prediction: &Prediction, score: i64, steps_left: u32) -> f64 {
        // The value of a win is kept positive, so that surviving is always better than dying.
        let win_value = (score as f64 + WIN_BONUS).max(1.0);
        let survival_chance: f64 = prediction
            .by_attacks
            .iter()
            .map(|case| case.probability * self.forecast.survival_chance(case.health, steps_left))
            .sum();
        win_value * survival_chance
    }
}
