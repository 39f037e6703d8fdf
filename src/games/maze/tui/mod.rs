//! The maze's full-screen front end.
//!
//! The player goes from the [`start`] screen to the [`game`] screen, and then to the [`end`] popup.
//! Replays and other players' games are shown by [`view`], a finished game's mistakes by
//! [`review`], and a race by [`race`]. The [`levels`], the [`calendar`] and the [`stats`] are popups.
//!
//! A game is always drawn on a [`stage`], which is a [`board`] of [`tiles`] with a [`sidebar`]
//! next to it. [`layout`] decides where those parts go, [`camera`] scrolls a large map, and
//! [`animation`] times what follows a move.

mod animation;
mod board;
mod calendar;
mod camera;
mod content;
mod end;
mod game;
mod help;
mod layout;
mod levels;
mod log;
mod race;
mod review;
mod rules;
mod sidebar;
mod stage;
mod start;
mod stats;
mod tiles;
mod view;

use start::StartScreen;
pub use view::MazeView;

use super::engine::{Maze, Setup};
use super::play::{MAX_STARS, StartRequest};
use crate::gfx::{Sheet, sheet};
use crate::model::Game;
use crate::tui::commands::rebindable_actions;
use crate::tui::matches::MatchScreen;
use crate::tui::screen::{Context, GameCard, MatchCard};
use crate::tui::watch::Spectator;

/// The rows that a Top 5 takes up, without its title.
const TOP_5_HEIGHT: u16 = 5;

/// The picture on the maze's card in the arcade.
static COVER: Sheet = sheet!("../assets/art/cover.txt");

/// Returns a row such as `★ ★ ☆`.
fn star_row(stars: usize) -> String {
    let symbols: Vec<_> =
        (0..MAX_STARS).map(|index| if index < stars { "★" } else { "☆" }).collect();
    symbols.join(" ")
}

/// Returns the maze's entry in the arcade.
pub fn card() -> GameCard {
    GameCard {
        name: Maze::NAME,
        title: "Helo",
        tagline: "Loot a maze and escape",
        cover: &COVER,
        summary: |totals| format!("Best {}, won {} of {}", totals.best, totals.won, totals.played),
        open: |cx| StartScreen::open(cx, &Setup::default(), None),
        spectate: Spectator::<MazeView>::open,
        has_game_in_progress: |store| store.latest_autosave::<Maze>().is_some(),
        is_minigame: false,
        is_featured: false,
        music_option: Some("maze-too"),
        mode: None,
        versus: Some(MatchCard {
            rules: super::race::rules(),
            open: MatchScreen::<race::MazeRace>::open,
        }),
        actions: || rebindable_actions(&game::all_bindings()),
    }
}

/// Opens the start screen for a new game, or the game screen for a game that already exists.
pub fn open(cx: &mut Context, request: StartRequest) {
    match request {
        StartRequest::New { setup, seed, .. } => StartScreen::open(cx, &setup, seed),
        StartRequest::Game { session, rival } => game::play_against(cx, *session, rival),
    }
}
