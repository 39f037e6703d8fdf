//! The menu pages, which the player uses between battles.
//!
//! [`home`] leads to the [`collection`], to a [`roll`], to the [`quests`] and to the choice of
//! [`modes`]. From there, the player picks one of the [`levels`] and then a [`team`]. The
//! collection leads to a single [`hero`], and on to that hero's [`skills`] and [`items`].

mod collection;
pub mod gallery;
mod hero;
mod home;
mod items;
mod levels;
mod modes;
mod quests;
mod roll;
mod skills;
mod team;

use std::sync::Arc;

use ratatui::layout::Rect;

use super::page::MenuPage;
use crate::games::destiny::engine::{Content, Setup};
use crate::games::destiny::play::progress_of;
use crate::tui::canvas::centred;
use crate::tui::screen::Context;

/// Closes all of the game's screens, and opens the home page.
pub fn go_home(cx: &mut Context, content: &Arc<Content>) {
    cx.close_all();
    home::Home::new(cx).open(cx, content);
}

/// Opens the page on which a level is chosen, with the pages that lead to it underneath.
pub fn return_from_battle(cx: &mut Context, content: &Arc<Content>, setup: &Setup) {
    go_home(cx, content);
    // A player with no starters can still have loaded somebody else's saved battle.
    if progress_of(&cx.account.data).has_starters() {
        modes::Modes::new(cx).open(cx, content);
        if !setup.is_ranked() {
            levels::Levels::new(content, cx).open(cx, content);
        }
    }
}

/// Returns the middle of `area`, at no more than the size that a page has in the smallest window
/// that gets the full layout. Pages that do not grow with the window use this.
fn standard_area(area: Rect) -> Rect {
    centred(area, 80, 21)
}
