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

use super::room::Room;
use crate::games::destiny::engine::{Codex, ENDLESS};
use crate::tui::context::Context;

pub fn go_home(cx: &mut Context, codex: &Arc<Codex>) {
    cx.close_all();
    home::Home::new(cx).open(cx, codex);
}

/// Goes back to where a level was chosen.
pub fn go_back(cx: &mut Context, codex: &Arc<Codex>, level: &str) {
    go_home(cx, codex);
    if cx.account.holdings.destiny.has_begun() {
        modes::Modes::new(cx).open(cx, codex);
        if level != ENDLESS {
            levels::Levels::new(codex, cx).open(cx, codex);
        }
    }
}
