//! The screens of Destiny Roll.
//!
//! The [`intro`] leads to the [`pages`], where the player's progress is seen and changed. A
//! battle is shown on a [`stage`], be it in a [`fight`], or in a [`view`] for watching.

mod card;
mod dialogue;
mod fight;
mod figure;
mod intro;
mod options;
mod page;
mod pages;
mod results;
mod scene;
mod stage;
mod tutorial;
mod view;

pub use view::BattleView;

use super::engine::Battle;
use super::play::TITLE;
use crate::gfx::{Picture, picture};
use crate::model::Game;
use crate::play::Session;
use crate::tui::screen::{Context, GameCard};
use crate::tui::watch::Spectator;

static COVER: Picture = picture!("../assets/cover.png");
static LOGOS: [Picture; 2] = [picture!("../assets/logo.png"), picture!("../assets/logo-small.png")];

pub fn card() -> GameCard {
    GameCard {
        name: Battle::NAME,
        title: TITLE,
        cover: &COVER,
        summary: |totals| format!("Best {}, won {}", totals.best, totals.won),
        open: intro::Intro::open,
        spectate: Spectator::<BattleView>::open,
        is_in_progress: |store| store.latest_kept::<Battle>().is_some(),
        is_short: false,
        music_option: None,
        actions: Vec::new,
    }
}

/// Opens the battle in `session`, or else the intro.
pub fn open(cx: &mut Context, session: Option<Session<Battle>>) {
    match session {
        Some(session) => fight::resume(cx, session),
        None => intro::Intro::open(cx),
    }
}
