//! What the real-time games share.

pub mod cli;
pub mod play;
pub mod text;
pub mod tui;
