//! Everything that the rest of the program knows about one game.

use std::path::Path;

use super::arena::ContestFn;
use super::args::{GameFlags, LaunchContext, PreparedGame};
use super::gym::GymFn;
use super::replay::StoredGameFns;
use super::tool::Tool;
use crate::play::{GameType, ScoreTable};
use crate::store::{Store, StoreError, StoreResult};
use crate::tui::screen::GameCard;

/// One game, as an entry in the list of games.
pub struct GameDef {
    /// The game's name, title and cover, and the functions that open it from the game centre.
    pub card: GameCard,
    /// One line for `--help`.
    pub description: &'static str,
    /// Example command lines for `--help`. Only those of the first game in the list are shown.
    pub examples: &'static str,
    /// Declares and parses its command-line flags.
    pub flags: GameFlags,
    /// How its finished games are stored and rewarded.
    pub game_type: GameType,
    /// Returns its all-time score tables, with the default one first.
    pub tables: fn() -> Vec<ScoreTable>,
    /// Recognises and verifies its saves and replays.
    pub stored_games: StoredGameFns,
    /// Loads the file or the save that `helo replay` names.
    pub replay: fn(&str, &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>>,
    /// Sets up its games for `helo arena`.
    pub contest: ContestFn,
    /// Runs `helo gym`, if the game can be shown as arrays.
    pub gym: Option<GymFn>,
    /// Subcommands of its own, such as `helo solve`.
    pub tools: Vec<Tool>,
    /// Adds content to the game for `helo store import`. `None` if the game takes no imports.
    pub import: Option<ImportFn>,
    /// The game's second *mode*: rules that have an engine of their own, and so their own files,
    /// totals and tables. The game's flags and menu lead to it.
    pub mode: Option<Box<GameDef>>,
}

/// Checks a file of game content and adds it to the store. Returns any warnings about the file.
///
/// `name` is what the content is stored as, and `text` was read from `path`.
pub type ImportFn =
    fn(store: &Store, name: &str, text: &str, path: &Path) -> StoreResult<Vec<StoreError>>;

impl GameDef {
    /// Returns the game's name, as used in subcommands and in stored files.
    pub fn name(&self) -> &'static str {
        self.card.name
    }

    /// Returns this game, and then its second mode if it has one.
    pub fn with_mode(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.mode.as_deref())
    }
}
