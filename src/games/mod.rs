//! The games. Each is a folder of its own, and no game imports another.
//!
//! This file is the only place outside those folders that names them.

pub mod bench;
#[cfg(test)]
pub mod catch;
pub mod destiny;
pub mod expedition;
pub mod hop;
pub mod jet;
pub mod magic;
pub mod maze;
pub mod runner;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::launch::GameDef;
use crate::play::{GameType, PlayerStore};
use crate::tui::screen::GameCard;

/// In the order of the game centre. The first is the one that plain `helo` plays.
/// A new game goes last, so that the others keep their number keys.
static GAMES: LazyLock<Vec<GameDef>> = LazyLock::new(|| {
    vec![
        maze::game(),
        magic::game(),
        destiny::game(),
        runner::game(),
        jet::game(),
        hop::game(),
        expedition::game(),
    ]
});

pub fn all() -> &'static [GameDef] {
    &GAMES
}

/// Every game, and every second mode. Each has files and score tables of its own.
pub fn all_modes() -> impl Iterator<Item = &'static GameDef> {
    GAMES.iter().flat_map(GameDef::with_mode)
}

pub fn default_game() -> &'static GameDef {
    &GAMES[0]
}

pub fn named(name: &str) -> Option<&'static GameDef> {
    GAMES.iter().find(|game| game.name() == name)
}

/// The game that has the mode called `name`. A game's first mode has the game's own name.
pub fn with_mode_named(name: &str) -> Option<&'static GameDef> {
    GAMES.iter().find(|game| game.with_mode().any(|mode| mode.name() == name))
}

/// The game whose file or save a command-line argument names. In doubt it is the default game,
/// which will then report what is wrong with the file.
pub fn stored_at(store: &PlayerStore, argument: &str) -> &'static GameDef {
    let Ok(location) = store.locate_argument(argument) else { return default_game() };
    all_modes().find(|game| (game.stored_games.is_at)(store, &location)).unwrap_or(default_game())
}

/// The list as the full screen needs it.
pub fn cards() -> Vec<GameCard> {
    GAMES.iter().map(|game| game.card).collect()
}

/// The list as a [`PlayerStore`] needs it.
pub fn types() -> Vec<GameType> {
    all_modes().map(|game| game.game_type).collect()
}
