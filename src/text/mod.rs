//! Text mode, for scripts, bots and plain terminals. It reads commands, and prints lines of text or
//! JSON objects.
//!
//! [`script`] splits the input into commands. The [`Repl`] hands each command to a [`TextGame`],
//! which prints its reply on the [`Console`].

mod console;
mod fairness;
mod repl;
pub mod reply;
pub mod scores;
pub mod script;

pub use console::{Console, OutputStyle, is_closed};
pub use fairness::Fairness;
pub use repl::{Flow, Repl, RunResult, TextGame};
pub use reply::Reply;
