//! The screens of any real-time game. A game itself only says how its world is drawn.
//!
//! [`title`] leads to [`playing`], which ends in [`game_over`]. That, the [`replay`] viewer and the
//! [`spectator`] all show a [`stage`], on which the game draws through a [`WorldCanvas`].

mod commands;
mod game_over;
mod help;
mod input;
mod playing;
mod replay;
mod rules_popup;
mod spectator;
mod stage;
mod ticker;
mod title;
mod world_canvas;

pub use input::{Control, Controls};
use ratatui::layout::Rect;
use ratatui::text::Line;
pub use world_canvas::WorldCanvas;

use super::play::{RealTimeInfo, StartRequest};
use crate::model::Record;
use crate::model::realtime::Point;
use crate::play::{GameInfo, MusicId};
use crate::tui::App;
use crate::tui::art::Picture;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::games::{GameCard, GameUi};
use crate::tui::theme::Theme;

/// How a real-time game looks and sounds.
pub trait RealTimeUi: RealTimeInfo {
    /// For its menu, and for play.
    const TUNES: [MusicId; 2];
    /// Its goal, for the help.
    const GOAL: &'static str;
    const CONTROLS: Controls;

    /// Made by [`entry`].
    fn card() -> &'static GameCard;

    /// Its logo in two sizes.
    fn logos() -> [&'static Picture; 2];

    /// Fills the window with the scene behind its logo.
    fn draw_scene(canvas: &mut Canvas);

    /// The size of as much of its world as is ever in view.
    fn world(&self) -> Point;

    /// Where the player is in that.
    fn focus(&self) -> Point {
        self.position()
    }

    fn draw(&self, world_canvas: &mut WorldCanvas, ghost: Option<Point>);

    /// What goes in the top and in the bottom border, each in so many columns.
    fn gauges(&self, theme: &Theme, columns: u16) -> [Line<'static>; 2];

    /// Explains what is drawn, and returns how many rows that took.
    fn draw_legend(canvas: &mut Canvas, area: Rect) -> u16;
}

pub const fn entry<G: RealTimeUi>(cover: Picture, is_quick: bool) -> GameCard {
    GameCard {
        name: G::NAME,
        title: G::TITLE,
        cover,
        summary: |totals| format!("Best {}, played {}", G::points(totals.best), totals.played),
        open: |cx| title::Title::<G>::open(cx, None, None),
        watch: spectator::Spectator::<G>::open,
        is_in_progress: |store| store.latest_kept::<G>().is_some(),
        actions: Vec::new,
        is_quick,
    }
}

impl<G: RealTimeUi> GameUi for G {
    fn entry() -> &'static GameCard {
        G::card()
    }

    fn replay(cx: &mut Context, record: Record<Self>) -> Result<(), String> {
        replay::Replay::open(cx, record);
        Ok(())
    }
}

/// Opens `app` on a game.
pub fn open<G: RealTimeUi>(app: &mut App, opening: StartRequest<G>) {
    app.begin(|cx| {
        cx.new_tab(G::TITLE);
        match opening {
            StartRequest::Offer(setup, seed) => title::Title::<G>::open(cx, Some(setup), seed),
            StartRequest::Game(session, rival) => playing::wait(cx, *session, rival),
        }
    });
}

/// Opens `app` on the replay viewer.
pub fn watch<G: RealTimeUi>(app: &mut App, record: Record<G>) {
    app.begin(|cx| {
        cx.new_tab(G::TITLE);
        replay::Replay::open(cx, record);
    });
}
