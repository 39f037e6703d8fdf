//! The games in the arcade. Adding one is its own folders, and one line here.

use super::art::Picture;
use super::context::Context;
use super::maze;
use super::stands::Show;
use crate::play::Clerk;

pub static ALL: [&Entry; 1] = [&maze::ENTRY];

/// What the arcade knows of a game.
pub struct Entry {
    /// Its [`Game::NAME`](crate::engine::Game::NAME), under which its totals are kept.
    pub name: &'static str,
    pub title: &'static str,
    /// 24 x 12 pixels.
    pub cover: Picture,
    /// Opens its first screen.
    pub open: fn(&mut Context),
    /// Opens the screen that shows another player's game.
    pub watch: fn(&mut Context, Show),
    pub is_in_progress: fn(&Clerk) -> bool,
    /// The actions whose keys a player may choose, each with its usual ones.
    pub actions: fn() -> Vec<(&'static str, String)>,
}

pub fn named(name: &str) -> Option<&'static Entry> {
    ALL.into_iter().find(|game| game.name == name)
}

pub fn actions() -> impl Iterator<Item = (&'static str, String)> {
    ALL.iter().flat_map(|game| (game.actions)())
}
