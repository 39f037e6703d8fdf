//! The autopilot: a bot that plays the maze, and also supplies the player's hints.
//!
//! It is given only a [`View`], so it knows no more than the player does. It remembers nothing
//! between turns. For each move it does three things:
//!
//! 1. It makes a [`plan`] of where to go, as if there were no mutants.
//! 2. It makes a [`forecast`] of where the mutants in sight may be over the next few turns.
//! 3. In the [`lookahead`] it tries every sequence of the next few moves, and weighs progress on
//!    the plan against the chance of being killed. It plays the first move of the best sequence.
//!
//! [`advice`] gives the reasons for a move, and says how much worse another would be.

mod advice;
mod forecast;
mod lookahead;
mod plan;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Goal, Risk, advise, cost_of_move};
use lookahead::Lookahead;

use super::{Cell, Direction, Grid, View};

/// Returns the autopilot's next move, or `None` if the game is over or no move is possible.
pub fn autopilot(view: View) -> Option<Direction> {
    if view.moves().count() == 0 {
        return None;
    }

    let mut lookahead = Lookahead::new(view, assumed_cells(view));
    let rated_moves = view.moves().map(|direction| (direction, lookahead.rate_move(direction)));
    let (best_move, _) = rated_moves.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
    Some(best_move)
}

/// Returns the map as the autopilot imagines it. Unseen cells are assumed to be open ground, which
/// is what makes the autopilot willing to explore them.
fn assumed_cells(view: View) -> Grid<Cell> {
    let mut cells = view.new_grid(Cell::Empty);
    for position in cells.positions() {
        cells[position] = view.cell(position).unwrap_or(Cell::Empty);
    }
    cells
}
