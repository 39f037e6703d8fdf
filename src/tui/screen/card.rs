//! What the arcade needs to know about each game.

use super::Context;
use crate::gfx::Sheet;
use crate::matches::{MatchRules, MatchSource};
use crate::play::PlayerStore;
use crate::store::Totals;
use crate::tui::broadcast::Broadcast;
use crate::tui::preferences::GamePreferences;

/// A game's card in the game centre, and the functions that open the game from there.
#[derive(Clone, Copy)]
pub struct GameCard {
    /// The game's [`Game::NAME`](crate::model::Game::NAME), under which its totals are stored.
    pub name: &'static str,
    /// The name that players see.
    pub title: &'static str,
    /// What kind of game it is, in at most 23 characters.
    pub tagline: &'static str,
    /// A sheet with the sprite `cover`. A card of another shape shows the middle of it.
    pub cover: &'static Sheet,
    /// Returns the card's one-line summary of the player's games so far.
    pub summary: fn(Totals) -> String,
    /// Opens the game's first screen.
    pub open: fn(&mut Context),
    /// Opens the screen that shows another player's game.
    pub spectate: fn(&mut Context, Broadcast),
    /// Returns true if the player has an autosaved game to continue.
    pub has_game_in_progress: fn(&PlayerStore) -> bool,
    /// True if one game takes only a few minutes. Other games may offer it as a mini-game.
    pub is_minigame: bool,
    /// True if the first game's start screen has a button for this one.
    pub is_featured: bool,
    /// An extra value for the `music` preference. If there is one, the game is silent unless the
    /// player chooses that value.
    pub music_option: Option<&'static str>,
    /// Returns the actions whose keys a player may choose, each with its default keys separated by
    /// spaces. An action that several games use must be listed by only one of them.
    pub actions: fn() -> Vec<(&'static str, String)>,
    /// Returns the card of the game's second [mode](crate::launch::GameDef::mode), if it has one.
    pub mode: Option<fn() -> GameCard>,
    /// How the game is played against other people, if it can be.
    pub versus: Option<MatchCard>,
}

/// A game's rules for matches, and its screen for them.
#[derive(Clone, Copy)]
pub struct MatchCard {
    pub rules: MatchRules,
    /// Opens the screen on which a match is played or watched.
    pub open: fn(&mut Context, MatchRules, MatchSource),
}

impl GameCard {
    /// Returns the card of the game's second mode, if it has one, and then this card.
    pub fn with_mode(self) -> impl Iterator<Item = Self> {
        self.mode.map(|card| card()).into_iter().chain([self])
    }

    /// Collects the key actions and music options that `games` add to the preferences.
    pub fn preferences(games: &[Self]) -> GamePreferences {
        GamePreferences {
            actions: games.iter().flat_map(|game| (game.actions)()).collect(),
            later_actions: games.iter().skip(1).flat_map(|game| (game.actions)()).collect(),
            music_options: games.iter().filter_map(|game| game.music_option).collect(),
        }
    }
}
