//! Opens the maze's statistics.

use crate::games::maze::play::stats::Stats;
use crate::tui::popups::open_stats;
use crate::tui::screen::Context;

pub fn open(cx: &mut Context) {
    open_stats(cx, |store| Ok(Stats::load(store)?.lines("■")));
}
