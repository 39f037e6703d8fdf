//! The ways in which a real-time game can be started.

use chrono::NaiveDate;

use super::def::RealTimeGame;
use super::ghost::GhostPath;
use crate::model::Seed;
use crate::play::{SeedSource, Session};

/// What the command line asked for, in a form that either front end can start.
pub enum StartRequest<G: RealTimeGame> {
    /// A new game. Text mode starts it at once, and the full-screen interface offers it in the
    /// menu.
    New { setup: G::Setup, seed: Option<Seed> },
    /// A game that is already set up, such as a save. If `ghost` is `None`, the player races their
    /// own best game.
    Session { session: Box<Session<G>>, ghost: Option<GhostPath> },
}

/// Starts the daily game of `date`. In a game that has no career, it has the default rules.
pub fn start_daily<G: RealTimeGame>(date: NaiveDate, seeds: &mut SeedSource) -> Session<G> {
    Session::for_day(date, seeds, |seed| match G::CAREER {
        Some(career) => (career.daily_setup)(seed),
        None => (G::def().rule_sets[0].setup)(G::RULES_VERSION),
    })
}
