//! How the program starts a game: the [`GameDef`] that each game fills in.
//!
//! This module is the only link between the command line and the games. Neither imports the other.
//! Starting a game has three stages:
//!
//! 1. The game's flags are parsed into its [`GameArgs`].
//! 2. [`GameArgs::prepare`] reads any files that the flags name, and gives a [`PreparedGame`].
//! 3. The prepared game is opened in the full-screen interface, or run in text mode.

pub mod arena;
mod args;
mod def;
pub mod gym;
mod progress_bar;
mod replay;
mod tool;

pub use args::{GameArgs, GameFlags, LaunchContext, PreparedGame, is_rule_set_named, load_rules};
pub use def::GameDef;
pub use progress_bar::progress_bar;
pub use replay::{PreparedReplay, StoredGameFns};
pub use tool::{Tool, ToolArgs, ToolContext};
