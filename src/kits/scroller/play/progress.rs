//! One player's progress in one scroller.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Goals;
use super::missions::{self, MissionProgress};
use crate::kits::scroller::engine::{Counter, World};
use crate::model::Outcome;
use crate::play::stats::{Earned, HasAchievements, RecentGames, increase};
use crate::store::Id;

/// The names of the fields are the keys of its file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub games: u32,
    pub dailies: u32,
    /// The gold that has not been spent.
    pub gold: u32,
    pub best_score: u32,
    /// The best distance in an endless course.
    pub best_distance: u32,
    /// The names of the gear that has been bought, and of the one that is worn.
    pub gear: BTreeSet<String>,
    pub worn: Option<String>,
    pub missions: MissionProgress,
    /// By the level's number.
    levels: BTreeMap<String, LevelRecord>,
    pub achievements: Earned,
    recent: RecentGames,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelRecord {
    /// The quickest win, or 0 if there has been none.
    pub best_ticks: u32,
    pub best_distance: u32,
    #[serde(rename = "secret")]
    pub has_secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("you need {0} more gold")]
pub struct PurchaseError(u32);

impl LevelRecord {
    pub fn is_won(self) -> bool {
        self.best_ticks > 0
    }

    /// Counts a finished game of this level.
    pub(super) fn add(&mut self, game: &World) {
        let ticks = game.state.tick;
        if game.outcome().is_some_and(Outcome::is_win) {
            self.best_ticks = if self.is_won() { self.best_ticks.min(ticks) } else { ticks };
        }
        self.best_distance = self.best_distance.max(game.count_of(Counter::Distance));
        self.has_secret |= game.count_of(Counter::Secrets) > 0;
    }
}

impl HasAchievements for Progress {
    fn earned_mut(&mut self) -> &mut Earned {
        &mut self.achievements
    }
}

impl Progress {
    /// Returns the record of a level, counting from 1.
    pub fn level(&self, number: u8) -> LevelRecord {
        self.levels.get(&number.to_string()).copied().unwrap_or_default()
    }

    pub fn is_level_open(&self, number: u8) -> bool {
        number <= 1 || self.level(number - 1).is_won() || self.level(number).is_won()
    }

    /// Returns how many levels have been won, from the first on without a gap.
    pub fn levels_won(&self) -> u8 {
        (1..u8::MAX).take_while(|&number| self.level(number).is_won()).count() as u8
    }

    pub fn secrets_found(&self) -> usize {
        self.levels.values().filter(|record| record.has_secret).count()
    }

    /// Puts on some gear, and buys it first if need be. If it is being worn, takes it off.
    pub fn buy_or_wear(&mut self, name: &str, price: u32) -> Result<(), PurchaseError> {
        if !self.gear.contains(name) {
            self.gold =
                self.gold.checked_sub(price).ok_or_else(|| PurchaseError(price - self.gold))?;
            self.gear.insert(name.into());
        }
        let is_worn = self.worn.as_deref() == Some(name);
        self.worn = if is_worn { None } else { Some(name.into()) };
        Ok(())
    }

    /// Counts a game, unless it has been counted. Returns the names of the missions, the rank and
    /// the achievements that it earned.
    pub fn add(
        &mut self,
        id: Id,
        game: &World,
        when: PlayDate,
        goals: &Goals,
    ) -> Vec<&'static str> {
        if !self.recent.insert(id) {
            return Vec::new();
        }
        increase(&mut self.games, 1);
        increase(&mut self.dailies, when.is_daily.into());
        increase(&mut self.gold, game.state.gold);
        self.best_score = self.best_score.max(game.points());

        if !game.rules.course().has_levels() {
            self.best_distance = self.best_distance.max(game.count_of(Counter::Distance));
        } else if game.rules.is_one_level() && !when.is_daily {
            // The daily level may be one that the player has not reached, so it opens nothing.
            let number = game.rules.first_slot() + 1;
            self.levels.entry(number.to_string()).or_default().add(game);
        }

        let old_rank = self.missions.rank();
        let mut names = self.missions.add(goals.missions, game);
        increase(&mut self.gold, missions::REWARD * names.len() as u32);
        if self.missions.rank() != old_rank {
            names.push(self.missions.rank());
        }

        names.extend(self.award(goals.achievements, game, when.date));
        names
    }
}

/// When a game was played, and whether it was that day's daily game.
#[derive(Clone, Copy)]
pub struct PlayDate {
    pub date: NaiveDate,
    pub is_daily: bool,
}
