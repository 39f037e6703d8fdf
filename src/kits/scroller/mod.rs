//! What the side-scrolling games share: one physics engine, its drawing and its text mode.
//!
//! A scroller has no game logic of its own. It consists of a [`ScrollerDef`], a rules file and a
//! map.

pub mod controls;
pub mod engine;
mod game;
pub mod sounds;
pub mod text;
pub mod tui;

pub use game::{Scroller, ScrollerDef, ScrollerKind};
