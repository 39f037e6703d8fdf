//! The screens of any real-time game.
//!
//! The [`title`] screen leads to [`playing`], which ends in [`game_over`]. Playing and the [`view`]
//! for watching both show a [`stage`], on which the game draws its world.

mod commands;
mod game_over;
mod help;
mod playing;
mod rules_popup;
mod stage;
mod title;
mod view;

use title::Title;
pub use view::RealTimeView;

use super::def::RealTimeGame;
use super::start::StartRequest;
use crate::play::GameInfo;
use crate::tui::screen::{Context, GameCard};
use crate::tui::watch::Spectator;

pub fn card<G: RealTimeGame>() -> GameCard {
    let def = G::def();
    GameCard {
        name: G::NAME,
        title: def.title,
        cover: def.cover,
        summary: |totals| {
            format!("Best {}, played {}", (G::scoring().format)(totals.best), totals.played)
        },
        open: |cx| Title::<G>::open(cx, None, None),
        spectate: Spectator::<RealTimeView<G>>::open,
        is_in_progress: |store| store.latest_kept::<G>().is_some(),
        is_short: def.is_short,
        music_option: None,
        actions: Vec::new,
    }
}

/// Opens a game's first screen.
pub fn open<G: RealTimeGame>(cx: &mut Context, request: StartRequest<G>) {
    match request {
        StartRequest::New { setup, seed } => Title::<G>::open(cx, Some(setup), seed),
        StartRequest::Game { session, rival } => playing::wait(cx, *session, rival),
    }
}
