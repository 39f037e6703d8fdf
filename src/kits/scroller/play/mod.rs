//! What lasts from one game of a scroller to the next: gold, gear, missions, records and
//! achievements. Only the rule sets that keep a tally count towards it.

mod career;
pub mod missions;
mod progress;
mod stats;
pub mod words;

pub use career::{daily_setup, equip, next_game};
pub use progress::{PlayDate, Progress};
pub use stats::stats_lines;

use super::engine::World;
use crate::play::stats::Achievement;

/// One game's missions and achievements.
pub struct Goals {
    /// Their number must be a multiple of [`missions::ACTIVE_COUNT`].
    pub missions: &'static [missions::Mission],
    pub achievements: &'static [Achievement<World, Progress>],
}

// The achievements that every scroller has.

pub const WELL_EQUIPPED: Achievement<World, Progress> = Achievement {
    id: "shopper",
    name: "Well Equipped",
    goal: "finish a game owning all the gear",
    is_earned: |game, progress| game.rules.shop().keys().all(|name| progress.gear.contains(name)),
};

pub const DEPENDABLE: Achievement<World, Progress> = Achievement {
    id: "missions",
    name: "Dependable",
    goal: "complete 12 missions",
    is_earned: |_, progress| progress.missions.done_count() >= 12,
};

pub const REGULAR: Achievement<World, Progress> = Achievement {
    id: "dailies",
    name: "Regular",
    goal: "finish 7 daily games",
    is_earned: |_, progress| progress.dailies >= 7,
};
