//! What side-scrolling games share: one physics engine, and how it is drawn and described.
//!
//! A scroller has no code of its own. It is a [`ScrollerDef`], a rules file and a map.

pub mod controls;
pub mod engine;
mod game;
pub mod sounds;
pub mod text;
pub mod tui;

pub use game::{Scroller, ScrollerDef, ScrollerKind};
