//! The screens for playing against other people.
//!
//! The [`lobby`] leads to a waiting [`room`], then to the match [`screen`], and then to the
//! [`podium`]. Each of the last three replaces the one before, so closing any of them returns to
//! the lobby. The match screen also serves spectators and replays. A game supplies a [`MatchView`]
//! for it, and gets the rest from here.

mod code_popup;
mod emotes;
mod help;
mod lobby;
mod overlay;
mod podium;
pub mod race;
mod ratings;
mod reader;
mod replays;
mod room;
mod screen;
mod standings;
mod view;

pub use lobby::LobbyScreen;
pub use screen::MatchScreen;
pub use standings::{draw_name_tags, name_tag};
pub use view::{MatchAreas, MatchCommand, MatchView};

use super::screen::{Context, MatchCard};
use crate::store::Millis;

/// Returns the games that have matches, in the order of the game centre.
fn match_cards(cx: &Context) -> Vec<MatchCard> {
    cx.games.iter().filter_map(|game| game.versus).collect()
}

fn card_named(cx: &Context, game: &str) -> Option<MatchCard> {
    match_cards(cx).into_iter().find(|card| card.rules.game == game)
}

/// Returns a time in whole seconds, rounded up, so that a countdown shows 0 only at its end.
fn seconds_left(time: Millis) -> u32 {
    time.div_ceil(1_000)
}
