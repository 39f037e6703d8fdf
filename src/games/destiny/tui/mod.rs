//! The screens of Destiny Roll.
//!
//! The [`intro`] leads to the menu [`pages`], where the player sees and changes their progress. The
//! player fights a battle on the [`fight`] screen or in a [`duel`], choosing each turn with a
//! [`planner`], and watches one through a [`view`]. A [`stage`] draws and animates the battle. All
//! of them draw their pictures through [`art`].

mod art;
mod character_sheet;
mod dialogue;
mod duel;
mod fight;
mod intro;
mod options;
mod page;
mod pages;
mod planner;
mod results;
mod stage;
mod title;
mod tutorial;
mod view;

pub use view::BattleView;

use super::engine::Battle;
use super::play::TITLE;
use crate::gfx::{Sheet, sheet};
use crate::model::Game;
use crate::play::Session;
use crate::tui::matches::MatchScreen;
use crate::tui::screen::{Context, GameCard, MatchCard};
use crate::tui::watch::Spectator;

/// The picture on the game's card in the arcade.
static COVER: Sheet = sheet!("../assets/art/cover.txt");

/// Returns the game's entry in the arcade.
pub fn card() -> GameCard {
    GameCard {
        name: Battle::NAME,
        title: TITLE,
        tagline: "Roll heroes, then fight",
        cover: &COVER,
        summary: |totals| format!("Best {}, won {}", totals.best, totals.won),
        open: intro::Intro::open,
        spectate: Spectator::<BattleView>::open,
        has_game_in_progress: |store| store.latest_autosave::<Battle>().is_some(),
        is_minigame: false,
        is_featured: false,
        music_option: None,
        mode: None,
        versus: Some(MatchCard {
            rules: super::duel::rules(),
            open: MatchScreen::<duel::DuelScreen>::open,
        }),
        actions: Vec::new,
    }
}

/// Continues the battle in `session` if there is one, and otherwise opens the intro.
pub fn open(cx: &mut Context, session: Option<Session<Battle>>) {
    match session {
        Some(session) => fight::resume(cx, session),
        None => intro::Intro::open(cx),
    }
}
