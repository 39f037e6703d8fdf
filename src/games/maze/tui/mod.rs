//! Helo's own screens.
//!
//! [`start`] leads to [`game`], which ends in [`end`]. The game and the replay [`view`] both
//! show a [`stage`]: a [`board`] of [`tiles`] with a [`sidebar`], placed by [`layout`].

mod board;
mod end;
mod game;
mod help;
mod layout;
mod levels;
mod log;
mod routes;
mod rules;

mod sidebar;
mod stage;
mod start;
mod tiles;
mod view;

pub use view::MazeView;

use super::engine::{Maze, Setup};
use super::play::StartRequest;
use crate::gfx::{Picture, picture};
use crate::model::Game;
use crate::tui::commands::actions;
use crate::tui::screen::{Context, GameCard};
use crate::tui::watch::Spectator;

static COVER: Picture = picture!("../assets/cover.png");

pub fn card() -> GameCard {
    GameCard {
        name: Maze::NAME,
        title: "Helo",
        cover: &COVER,
        summary: |totals| format!("Best {}, won {} of {}", totals.best, totals.won, totals.played),
        open: |cx| start::Start::open(cx, &Setup::default(), None),
        spectate: Spectator::<MazeView>::open,
        is_in_progress: |store| store.latest_kept::<Maze>().is_some(),
        is_short: false,
        music_option: Some("maze-too"),
        actions: || actions(&game::commands()),
    }
}

/// Opens the maze's first screen.
pub fn open(cx: &mut Context, request: StartRequest) {
    match request {
        StartRequest::Offer { setup, seed, .. } => start::Start::open(cx, &setup, seed),
        StartRequest::Game { session, rival } => game::race(cx, *session, rival),
    }
}
