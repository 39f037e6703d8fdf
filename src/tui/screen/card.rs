//! What the arcade knows of each game.

use super::Context;
use crate::gfx::Picture;
use crate::play::PlayerStore;
use crate::store::Totals;
use crate::tui::broadcast::Broadcast;
use crate::tui::preferences::GamePreferences;

/// A game's card in the game centre, and the ways into the game from there.
#[derive(Clone, Copy)]
pub struct GameCard {
    /// Its [`Game::NAME`](crate::model::Game::NAME), under which its totals are kept.
    pub name: &'static str,
    pub title: &'static str,
    /// 24 x 12 pixels. A low card shows only the middle 8 rows.
    pub cover: &'static Picture,
    /// What the card says about the player's games so far.
    pub summary: fn(Totals) -> String,
    /// Opens its first screen.
    pub open: fn(&mut Context),
    /// Opens the screen that shows another player's game.
    pub spectate: fn(&mut Context, Broadcast),
    /// Returns true if the player has an autosaved game to continue.
    pub is_in_progress: fn(&PlayerStore) -> bool,
    /// True if one game takes only a few minutes.
    pub is_short: bool,
    /// If set, the game's music plays only when the `music` preference has this value.
    pub music_option: Option<&'static str>,
    /// The actions whose keys a player may choose, each with its default keys. Games share an
    /// action that has the same name, and only one of them lists it.
    pub actions: fn() -> Vec<(&'static str, String)>,
}

impl GameCard {
    /// What all of `games` add to the preferences.
    pub fn preferences(games: &[Self]) -> GamePreferences {
        GamePreferences {
            actions: games.iter().flat_map(|game| (game.actions)()).collect(),
            music_options: games.iter().filter_map(|game| game.music_option).collect(),
        }
    }
}
