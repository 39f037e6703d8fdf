//! What the gauntlet's two front ends share: progress, and the words for everything.

mod achievements;
mod progress;
mod stats;
pub mod words;

pub use achievements::{goal_for_character, goal_for_danger};
pub use progress::Progress;

use super::engine::Gauntlet;
use crate::kits::realtime::extras::ProgressFns;

pub const PROGRESS: ProgressFns<Gauntlet> = ProgressFns {
    record: progress::record_run,
    earned: |store| store.progress_or_default::<Gauntlet, Progress>().achievements,
    stats: |store| Ok(stats::lines(&store.progress::<Gauntlet, _>()?)),
};
