//! The screens of Destiny Roll.
//!
//! The [`intro`] leads to the [`pages`], where the player's progress is seen and changed. A
//! battle is shown on a [`stage`], be it in a [`fight`], the [`viewer`] or to a [`spectator`].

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
mod spectator;
mod stage;
mod viewer;

use super::engine::Battle;
use super::play::TITLE;
use crate::model::{Game, Record};
use crate::play::{Playback, Session};
use crate::tui::App;
use crate::tui::art::{Picture, picture};
use crate::tui::context::Context;
use crate::tui::games::{GameCard, GameUi};

static LOGOS: [Picture; 2] = [picture!("../assets/logo.png"), picture!("../assets/logo-small.png")];

static ENTRY: GameCard = GameCard {
    name: Battle::NAME,
    title: TITLE,
    cover: picture!("../assets/cover.png"),
    summary: |totals| format!("Best {}, won {}", totals.best, totals.won),
    open: intro::Intro::open,
    watch: spectator::Spectator::open,
    is_in_progress: |store| store.latest_kept::<Battle>().is_some(),
    actions: Vec::new,
    is_quick: false,
};

impl GameUi for Battle {
    fn entry() -> &'static GameCard {
        &ENTRY
    }

    fn replay(cx: &mut Context, record: Record<Self>) -> Result<(), String> {
        Playback::new(record).map(|it| viewer::Viewer::open(cx, it)).map_err(|why| why.to_string())
    }
}

/// Opens `app` on the opening, or on a battle.
pub fn open(app: &mut App, session: Option<Session<Battle>>) {
    app.begin(|cx| {
        cx.new_tab(TITLE);
        match session {
            Some(session) => fight::resume(cx, session),
            None => intro::Intro::open(cx),
        }
    });
}

/// Opens `app` on the replay viewer.
pub fn watch(app: &mut App, playback: Playback<Battle>) {
    app.begin(|cx| {
        cx.new_tab(TITLE);
        viewer::Viewer::open(cx, playback);
    });
}
