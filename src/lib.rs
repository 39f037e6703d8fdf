//! Helo, a terminal game: cross the wasteland, take the treasure, dodge the mutants.
//!
//! The library is the game's [`engine`], for bots and tools, and [`run`], which is the `helo`
//! program. The rest is private, and its imports run one way:
//!
//! ```text
//! cli > host > {tui, text, sound} > play > store > engine
//! ```

mod cli;
pub mod engine;
mod games;
mod gfx;
mod host;
mod kits;
mod model;
mod play;
mod sound;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;

/// What the benchmarks need beyond the public engine. It promises nothing.
#[doc(hidden)]
pub mod bench {
    pub use crate::games::destiny::engine::balance::report as destiny_balance;
    pub use crate::kits::scroller::engine::pilot::script as scroller_script;
}

/// Runs the `helo` program with the process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
