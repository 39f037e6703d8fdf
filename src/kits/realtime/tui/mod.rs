//! The screens of any real-time game.
//!
//! The [`title`] screen leads to [`playing`], which ends in [`game_over`]. Replays and spectators
//! use the [`view`] instead, and matches use [`race`]. All of them draw the game through [`stage`].

mod commands;
mod game_over;
mod help;
mod missions;
mod offer;
mod pause_panel;
mod playing;
pub mod race;
mod rules_popup;
mod stage;
mod title;
mod view;

use title::Title;
pub use view::RealTimeView;

use super::def::{RealTimeGame, rule_names};
use super::extras::{KeptGame, OtherMode};
use super::start::StartRequest;
use crate::play::GameInfo;
use crate::tui::screen::{Context, GameCard};
use crate::tui::watch::Spectator;

/// Returns the game's card for the game centre.
pub fn card<G: RealTimeGame>() -> GameCard {
    let def = G::def();
    GameCard {
        name: G::NAME,
        title: def.title,
        tagline: def.tagline,
        cover: def.title_art,
        summary: |totals| {
            let best = (G::scoring().format)(totals.best);
            format!("Best {best}, played {}", totals.played)
        },
        open: |cx| Title::<G>::open(cx, G::CAREER.map(|career| (career.opening_setup)()), None),
        spectate: Spectator::<RealTimeView<G>>::open,
        has_game_in_progress: |store| store.latest_autosave::<G>().is_some(),
        is_minigame: def.is_minigame,
        is_featured: false,
        music_option: None,
        actions: Vec::new,
        mode: None,
        versus: None,
    }
}

/// Returns what another mode of the same game needs to know about the mode `G`.
pub const fn other_mode<G: RealTimeGame>() -> OtherMode {
    OtherMode {
        rule_names: rule_names::<G>,
        switch_to: Title::<G>::switch_to_first_rules,
        kept_game: |store| KeptGame::latest::<G>(store, playing::open_paused),
    }
}

/// Opens a game's first screen: the title screen for a new game, or else the game itself, paused.
pub fn open<G: RealTimeGame>(cx: &mut Context, request: StartRequest<G>) {
    match request {
        StartRequest::New { setup, seed } => Title::<G>::open(cx, Some(setup), seed),
        StartRequest::Session { session, ghost } => playing::open_race(cx, *session, ghost),
    }
}
