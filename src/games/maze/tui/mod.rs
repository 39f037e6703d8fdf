//! Helo's own screens.
//!
//! [`start`] leads to [`game`], which ends in [`end`]. The game and the [`replay`] viewer both
//! show a [`stage`]: a [`board`] of [`tiles`] with a [`sidebar`], placed by [`layout`].

mod board;
mod end;
mod game;
mod help;
mod layout;
mod levels;
mod log;
mod replay;
mod routes;
mod rules;

mod sidebar;
mod spectator;
mod stage;
mod start;
mod tiles;

use super::engine::{Maze, Setup};
use super::play::StartRequest;
use crate::model::{Game, Record};
use crate::play::Playback;
use crate::tui::App;
use crate::tui::art::picture;
use crate::tui::commands::actions;
use crate::tui::context::Context;
use crate::tui::games::{GameCard, GameUi};

impl GameUi for Maze {
    fn entry() -> &'static GameCard {
        &ENTRY
    }

    fn replay(cx: &mut Context, record: Record<Self>) -> Result<(), String> {
        Playback::new(record)
            .map(|playback| replay::Replay::open(cx, playback))
            .map_err(|why| why.to_string())
    }
}

static ENTRY: GameCard = GameCard {
    name: Maze::NAME,
    title: "Helo",
    cover: picture!("../assets/cover.png"),
    summary: |totals| format!("Best {}, won {} of {}", totals.best, totals.won, totals.played),
    open: |cx| start::Start::open(cx, &Setup::default(), None),
    watch: spectator::Spectator::open,
    is_in_progress: |store| store.latest_kept::<Maze>().is_some(),
    actions: || actions(&game::commands()),
    is_quick: false,
};

/// Opens `app` on Helo.
pub fn open(app: &mut App, opening: StartRequest) {
    app.begin(|cx| {
        cx.new_tab(ENTRY.title);
        match opening {
            StartRequest::Offer { setup, seed, .. } => start::Start::open(cx, &setup, seed),
            StartRequest::Game { session, rival } => game::race(cx, *session, rival),
        }
    });
}

/// Opens `app` on the replay viewer.
pub fn watch(app: &mut App, playback: Playback<Maze>) {
    app.begin(|cx| {
        cx.new_tab(ENTRY.title);
        replay::Replay::open(cx, playback);
    });
}
