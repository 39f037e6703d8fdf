//! Helo, the maze.

pub mod cli;
pub mod engine;
pub mod play;
pub mod text;
pub mod tui;
