//! Helo's own screens.
//!
//! [`start`] leads to [`game`], which ends in [`end`]. The game and the [`replay`] viewer both
//! show a [`stage`]: a [`board`] of [`tiles`] with a [`sidebar`], placed by [`layout`].

mod board;
mod end;
mod game;
mod help;
mod layout;
mod log;
mod replay;
mod routes;
mod scores;
mod sidebar;
mod stage;
mod start;
mod tiles;

use super::App;
use crate::engine::maze::Maze;
use crate::play::Playback;
use crate::play::maze::Opening;

/// Opens `app` on Helo.
pub fn open(app: &mut App, opening: Opening) {
    app.begin(|cx| match opening {
        Opening::Offer { setup, seed, .. } => start::Start::open(cx, &setup, seed),
        Opening::Game { session, rival } => game::race(cx, *session, rival),
    });
}

/// Opens `app` on the replay viewer.
pub fn watch(app: &mut App, playback: Playback<Maze>) {
    app.begin(|cx| replay::Replay::open(cx, playback));
}
