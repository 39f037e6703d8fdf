//! What the side-scrolling games share: one physics engine, its drawing, its text mode, and the
//! progress that lasts from one game to the next.
//!
//! A scroller has no game logic of its own. It consists of a [`ScrollerDef`], rules files and maps.

pub mod balance;
mod career;
mod cli;
pub mod controls;
pub mod engine;
mod game;
pub mod play;
mod race;
pub mod sounds;
pub mod text;
pub mod tui;

pub use game::{Scroller, ScrollerDef, ScrollerKind};
pub use race::RaceDef;

use crate::kits::realtime;
use crate::launch::{GameDef, GameFlags};

/// Returns a scroller's entry for the list of games.
pub fn game<K: ScrollerKind>() -> GameDef {
    let mut game = realtime::game::<Scroller<K>>();
    game.flags = GameFlags::of::<cli::ScrollerArgs<K>>();
    let RaceDef { title, goal, .. } = K::def().race;
    game.card.versus = Some(realtime::tui::race::card::<Scroller<K>>(title, goal));
    game
}
