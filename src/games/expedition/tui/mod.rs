//! Expedition's full-screen front end.
//!
//! The player goes from the [`start`] screen to the [`game`] screen, and then to the [`end`] popup.
//! Replays and other players' runs are shown by [`view`], and races by [`race`]. A run is always
//! drawn on a [`stage`], which has a [`board`], a [`sidebar`] and, between floors, an [`offer`].

mod advice;
mod animation;
pub(super) mod art;
mod board;
mod end;
mod game;
mod offer;
mod pages;
mod race;
mod sidebar;
mod stage;
mod start;
mod view;

use start::StartScreen;
pub use view::RunView;

use super::engine::{Expedition, Setup};
use super::play::{StartRequest, TITLE};
use crate::model::Game;
use crate::tui::commands::rebindable_actions;
use crate::tui::matches::MatchScreen;
use crate::tui::screen::{Context, GameCard, MatchCard};
use crate::tui::watch::Spectator;

/// Returns Expedition's entry in the arcade.
pub fn card() -> GameCard {
    GameCard {
        name: Expedition::NAME,
        title: TITLE,
        tagline: "Shove, think, survive",
        cover: &art::COVER,
        summary: |totals| format!("Best {}, won {} of {}", totals.best, totals.won, totals.played),
        open: |cx| StartScreen::open(cx, Setup::default(), None),
        spectate: Spectator::<RunView>::open,
        has_game_in_progress: |store| store.latest_autosave::<Expedition>().is_some(),
        is_minigame: false,
        is_featured: true,
        music_option: None,
        mode: None,
        versus: Some(MatchCard {
            rules: super::race::rules(),
            open: MatchScreen::<race::ExpeditionRace>::open,
        }),
        actions: || rebindable_actions(&game::own_bindings()),
    }
}

/// Opens the start screen for a new run, or the game screen for a run that already exists.
pub fn open(cx: &mut Context, request: StartRequest) {
    match request {
        StartRequest::New { setup, seed } => StartScreen::open(cx, setup, seed),
        StartRequest::Run(session) => game::play(cx, *session),
    }
}
