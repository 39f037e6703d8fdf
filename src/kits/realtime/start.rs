//! How the player asked a real-time game to begin.

use super::def::RealTimeGame;
use super::ghost::GhostPath;
use crate::model::Seed;
use crate::play::Session;

pub enum StartRequest<G: RealTimeGame> {
    /// With a new game, or with the menu that starts one.
    New { setup: G::Setup, seed: Option<Seed> },
    /// With this very game. It races `rival`, or else the player's own best game.
    Game { session: Box<Session<G>>, rival: Option<GhostPath> },
}
