//! What the scrollers share.

pub mod engine;
pub mod play;
pub mod text;
pub mod tui;
