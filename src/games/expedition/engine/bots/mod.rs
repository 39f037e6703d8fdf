//! Bots that play from the [`View`] alone. The strongest is the autopilot, and the others show
//! that the game needs more than they do.

pub mod balance;
mod goals;
mod picks;
mod search;
mod simple;

pub use simple::safe_step_towards;

use super::{Action, View};
use crate::model::Dice;

/// How many turns the autopilot looks ahead.
pub const AUTOPILOT_DEPTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Takes any legal action.
    Random,
    /// Heads for the nearest open exit, or for a boss, and ignores intents.
    Runner,
    /// Does the same, but tries each action first and takes one that does not get it hurt.
    Dodger,
    /// Searches this many turns ahead.
    Searcher(usize),
}

impl Bot {
    /// Returns the bot's action, or `None` if the run is over. Only the random bot uses `dice`.
    pub fn choose(self, view: View, dice: &mut Dice) -> Option<Action> {
        match self {
            Self::Random => dice.draw(&mut view.legal_actions()),
            _ if view.offer.is_some() => picks::choose(view),
            Self::Searcher(depth) => search::best_action(view.floor, depth),
            Self::Runner => simple::run_for_goal(view.floor),
            Self::Dodger => simple::dodge_towards_goal(view.floor),
        }
    }
}

/// Returns the strongest bot's action, or `None` if the run is over.
pub fn autopilot(view: View) -> Option<Action> {
    if view.offer.is_some() {
        picks::choose(view)
    } else {
        search::best_action(view.floor, AUTOPILOT_DEPTH)
    }
}
