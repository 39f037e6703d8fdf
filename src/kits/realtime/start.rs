//! The ways in which a real-time game can be started.

use super::def::RealTimeGame;
use super::ghost::GhostPath;
use crate::model::Seed;
use crate::play::Session;

/// What the command line asked for, in a form that either front end can start.
pub enum StartRequest<G: RealTimeGame> {
    /// A new game. Text mode starts it at once, and the full-screen interface offers it in the
    /// menu.
    New { setup: G::Setup, seed: Option<Seed> },
    /// A game that is already set up, such as a save. If `ghost` is `None`, the player races their
    /// own best game.
    Session { session: Box<Session<G>>, ghost: Option<GhostPath> },
}
