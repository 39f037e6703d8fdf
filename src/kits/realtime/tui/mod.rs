//! The screens of any real-time game. A game itself only says how its world is drawn.
//!
//! [`title`] leads to [`playing`], which ends in [`over`]. That, the [`replay`] viewer and the
//! [`spectator`] all show a [`stage`], on which the game draws through a [`Lens`].

mod commands;
mod help;
mod knobs;
mod lens;
mod metronome;
mod over;
mod pad;
mod playing;
mod replay;
mod spectator;
mod stage;
mod title;

pub use lens::Lens;
pub use pad::{Control, Controls};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::play::{Lively, Opening};
use crate::model::Record;
use crate::model::realtime::Point;
use crate::play::{Playable, Tune};
use crate::tui::App;
use crate::tui::art::Picture;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::games::{Cabinet, Entry};
use crate::tui::theme::Theme;

/// How a real-time game looks and sounds.
pub trait Staged: Lively {
    /// For its menu, and for play.
    const TUNES: [Tune; 2];
    /// Its goal, for the help.
    const GOAL: &'static str;
    const CONTROLS: Controls;

    /// Made by [`entry`].
    fn card() -> &'static Entry;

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

    fn draw(&self, lens: &mut Lens, ghost: Option<Point>);

    /// What goes in the top and in the bottom border, each in so many columns.
    fn gauges(&self, theme: &Theme, columns: u16) -> [Line<'static>; 2];

    /// Explains what is drawn, and returns how many rows that took.
    fn draw_legend(canvas: &mut Canvas, area: Rect) -> u16;
}

pub const fn entry<G: Staged>(cover: Picture, is_quick: bool) -> Entry {
    Entry {
        name: G::NAME,
        title: G::TITLE,
        cover,
        summary: |totals| format!("Best {}, played {}", G::points(totals.best), totals.played),
        open: |cx| title::Title::<G>::open(cx, None, None),
        watch: spectator::Spectator::<G>::open,
        is_in_progress: |clerk| clerk.latest_kept::<G>().is_some(),
        actions: Vec::new,
        is_quick,
    }
}

impl<G: Staged> Cabinet for G {
    fn entry() -> &'static Entry {
        G::card()
    }

    fn replay(cx: &mut Context, record: Record<Self>) -> Result<(), String> {
        replay::Replay::open(cx, record);
        Ok(())
    }
}

/// Opens `app` on a game.
pub fn open<G: Staged>(app: &mut App, opening: Opening<G>) {
    app.begin(|cx| {
        cx.new_tab(G::TITLE);
        match opening {
            Opening::Offer(setup, seed) => title::Title::<G>::open(cx, Some(setup), seed),
            Opening::Game(session, rival) => playing::wait(cx, *session, rival),
        }
    });
}

/// Opens `app` on the replay viewer.
pub fn watch<G: Staged>(app: &mut App, record: Record<G>) {
    app.begin(|cx| {
        cx.new_tab(G::TITLE);
        replay::Replay::open(cx, record);
    });
}
