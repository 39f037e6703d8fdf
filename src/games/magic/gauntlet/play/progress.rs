//! What lasts from one run to the next: statistics, the fusions found, and achievements.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::achievements::ACHIEVEMENTS;
use crate::games::magic::gauntlet::engine::{Character, Gauntlet, Power};
use crate::model::realtime::TICKS;
use crate::model::{Game, Outcome};
use crate::play::PlayerStore;
use crate::play::stats::{Earned, HasAchievements, RecentGames, increase};
use crate::store::{Id, Saved, StoreResult};

/// One player's progress. The names of the fields are the keys of its file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub runs: u32,
    pub kills: u32,
    pub best_seconds: u32,
    pub best_score: u32,
    /// How many runs each character has won.
    pub wins: BTreeMap<Character, u32>,
    /// The fusions that the player has ever made.
    pub fusions: BTreeSet<Power>,
    pub achievements: Earned,
    recent: RecentGames,
}

/// Adds a finished run to its player's progress, and returns the achievements that it earned.
pub fn record_run(store: &PlayerStore, replay: &Saved<Gauntlet>) -> StoreResult<Vec<&'static str>> {
    store.update_progress(replay, |progress: &mut Progress| {
        progress.add(replay.id, &replay.game, replay.when.date_naive())
    })
}

impl HasAchievements for Progress {
    fn earned_mut(&mut self) -> &mut Earned {
        &mut self.achievements
    }
}

impl Progress {
    /// Counts a run, unless it has been counted. Returns the names of the achievements it earned.
    pub fn add(&mut self, id: Id, run: &Gauntlet, today: NaiveDate) -> Vec<&'static str> {
        if !self.recent.insert(id) {
            return Vec::new();
        }
        let state = run.view();
        increase(&mut self.runs, 1);
        increase(&mut self.kills, state.tally.kills);
        self.best_seconds = self.best_seconds.max(state.tick / TICKS);
        self.best_score = self.best_score.max(run.points());
        self.fusions.extend(state.build.fusions());
        if run.outcome().is_some_and(Outcome::is_win) {
            increase(self.wins.entry(run.setup().character).or_default(), 1);
        }

        self.award(&ACHIEVEMENTS, run, today)
    }
}
