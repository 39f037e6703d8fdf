//! Helo, a terminal game: cross the wasteland, take the treasure, dodge the mutants.
//!
//! This library has two public parts. [`engine`] holds the rules of the games, for use by bots and
//! tools. [`run`] is the whole `helo` program.
//!
//! # Reading the source
//!
//! All other modules are private. Each one imports only from the rows below its own, so the
//! easiest way to read them is from the bottom up.
//!
//! | Modules | What they hold |
//! |---|---|
//! | `cli` | command-line arguments and subcommands |
//! | `games`, `host` | one folder for each game; the real terminal and the ssh server |
//! | `kits` | code that several games share |
//! | `launch` | the steps that start any game in either front end |
//! | `tui`, `text`, `sound` | the full-screen interface; plain text mode; audio |
//! | `matches` | races and duels: their rooms, rounds and replays |
//! | `gfx`, `play` | sprites and their renderers; starting, saving and ranking games |
//! | `store` | saves, replays, scores and profiles, in files or in a database |
//! | `model` | the `Game` trait, records, seeds and dice |

mod cli;
pub mod engine;
mod games;
mod gfx;
mod host;
mod kits;
mod launch;
mod matches;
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
