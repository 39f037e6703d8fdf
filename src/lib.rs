//! Helo, a terminal game: cross the wasteland, take the treasure, dodge the mutants.
//!
//! The library is the game's [`engine`], for bots and tools, and [`run`], which is the `helo`
//! program. The rest is private, and its imports run one way:
//!
//! ```text
//! cli > {games, host} > kits > launch > {tui, text, sound} > {gfx, play} > store > model
//! ```

mod cli;
pub mod engine;
mod games;
mod gfx;
mod host;
mod kits;
mod launch;
mod model;
mod play;
mod sound;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;

#[doc(hidden)]
pub use games::bench;

/// Runs the `helo` program with the process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
