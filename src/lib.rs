//! Helo, a terminal game.

pub mod engine;
