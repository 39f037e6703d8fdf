//! What the arcade knows of each game.

use super::art::Picture;
use super::broadcast::Broadcast;
use super::context::Context;
use super::popups::alert;
use super::tabs::MOST_GAMES;
use crate::games::each_game;
use crate::model::Record;
use crate::play::{GameInfo, PlayerStore};
use crate::store::Totals;

/// A game that has screens.
pub trait GameUi: GameInfo {
    fn entry() -> &'static GameCard;

    /// Opens the replay viewer.
    fn replay(cx: &mut Context, record: Record<Self>) -> Result<(), String>;
}

pub fn all() -> Vec<&'static GameCard> {
    each_game!(G => G::entry()).into()
}

/// A game's card in the centre, and the ways into it.
pub struct GameCard {
    /// Its [`Game::NAME`](crate::model::Game::NAME), under which its totals are kept.
    pub name: &'static str,
    pub title: &'static str,
    /// 24 x 12 pixels, of which a low card shows the middle 8 rows.
    pub cover: Picture,
    /// What its card says of the player's games.
    pub summary: fn(Totals) -> String,
    /// Opens its first screen.
    pub open: fn(&mut Context),
    /// Opens the screen that shows another player's game.
    pub watch: fn(&mut Context, Broadcast),
    pub is_in_progress: fn(&PlayerStore) -> bool,
    /// The actions whose keys a player may choose, each with its usual ones. Games share those
    /// that have one name, and only the first lists them.
    pub actions: fn() -> Vec<(&'static str, String)>,
    /// Whether it takes a minute or three, and so is one of Destiny Roll's mini-games.
    pub is_quick: bool,
}

impl GameCard {
    pub fn open_in_tab(&self, cx: &mut Context) {
        if cx.open_games >= MOST_GAMES {
            return alert(cx, "Too many games", "close one from its menu first; it will be kept");
        }
        cx.new_tab(self.title);
        (self.open)(cx);
    }
}

pub fn named(name: &str) -> Option<&'static GameCard> {
    all().into_iter().find(|game| game.name == name)
}

pub fn actions() -> impl Iterator<Item = (&'static str, String)> {
    all().into_iter().flat_map(|game| (game.actions)())
}
