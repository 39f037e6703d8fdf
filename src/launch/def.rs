//! Everything that the rest of the program knows about one game.

use std::path::Path;

use super::args::{GameFlags, LaunchContext, PreparedGame};
use super::replay::StoredGameFns;
use super::tool::Tool;
use crate::play::{GameType, ScoreTable};
use crate::store::{Store, StoreError, StoreResult};
use crate::tui::screen::GameCard;

/// One game, as an entry in the list of games.
pub struct GameDef {
    /// Its name, title and cover, and the ways into it from the game centre.
    pub card: GameCard,
    /// One line for `--help`.
    pub description: &'static str,
    /// Example command lines for `--help`. Only those of the first game in the list are shown.
    pub examples: &'static str,
    pub flags: GameFlags,
    /// How its finished games are stored and rewarded.
    pub game_type: GameType,
    /// Its all-time score tables, with the usual one first.
    pub tables: fn() -> Vec<ScoreTable>,
    /// Recognises and verifies its saves and replays.
    pub files: StoredGameFns,
    /// Loads the file or the save that `helo replay` names.
    pub replay: fn(&str, &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>>,
    /// Subcommands of its own, such as `helo solve`.
    pub tools: Vec<Tool>,
    /// Set if `helo store import` can add to this game.
    pub import: Option<ImportFn>,
}

/// Checks a file and stores it. The arguments are its name in the store, its text and its path.
/// The result holds warnings.
pub type ImportFn = fn(&Store, &str, &str, &Path) -> StoreResult<Vec<StoreError>>;

impl GameDef {
    /// Its name in subcommands and in stored files.
    pub fn name(&self) -> &'static str {
        self.card.name
    }
}
