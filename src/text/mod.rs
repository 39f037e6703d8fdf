//! Text mode: commands in, and lines of text or JSON objects out, for scripts and plain terminals.
//!
//! [`script`] cuts the input into commands. The [`Repl`] hands each to a [`TextGame`], which prints
//! its answer on the [`Console`].

mod console;
mod repl;
pub mod reply;
pub mod scores;
pub mod script;

pub use console::{Console, Style, is_closed};
pub use repl::{Flow, Repl, RunResult, TextGame};
pub use reply::Reply;
