//! The screens between battles.

mod collection;
mod gallery;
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

use super::page::MenuPage;
use crate::games::destiny::engine::{Content, ENDLESS};
use crate::games::destiny::play::progress_of;
use crate::tui::screen::Context;

pub fn go_home(cx: &mut Context, codex: &Arc<Content>) {
    cx.close_all();
    home::Home::new(cx).open(cx, codex);
}

/// Goes back to where a level was chosen.
pub fn go_back(cx: &mut Context, codex: &Arc<Content>, level: &str) {
    go_home(cx, codex);
    if progress_of(&cx.account.data).has_begun() {
        modes::Modes::new(cx).open(cx, codex);
        if level != ENDLESS {
            levels::Levels::new(codex, cx).open(cx, codex);
        }
    }
}
