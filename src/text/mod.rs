//! Text mode: commands in, a board or a JSON object out, for scripts and for plain terminals.

pub mod console;
pub mod repl;
pub mod scores;
pub mod script;

pub use console::{Console, Style, is_closed};
pub use repl::Repl;

use crate::model::Outcome;

/// How a run went.
pub struct RunResult {
    /// How its last game ended.
    pub outcome: Option<Outcome>,
    pub has_failed: bool,
}
