//! What the games' statistics have in common: achievements, and lines to show them as.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::store::Id;

/// How many of the latest games [`RecentGames`] remembers.
const MAX_RECENT_GAMES: usize = 200;

/// When each achievement was earned, by its id.
pub type Earned = BTreeMap<String, NaiveDate>;

/// The ids of the latest games that were counted, so that none is counted twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentGames(Vec<Id>);

impl RecentGames {
    /// Adds a game. Returns false if it was there already.
    pub fn insert(&mut self, id: Id) -> bool {
        if self.0.contains(&id) {
            return false;
        }
        self.0.push(id);
        self.0.drain(..self.0.len().saturating_sub(MAX_RECENT_GAMES));
        true
    }
}

/// `Facts` is what a game works out about one finished game, and `Progress` is what it stores.
pub struct Achievement<Facts, Progress> {
    /// Its key in a player's progress, which must never change.
    pub id: &'static str,
    pub name: &'static str,
    /// What the player has to do.
    pub goal: &'static str,
    /// Is given a finished game, and the progress with that game counted.
    pub is_earned: fn(&Facts, &Progress) -> bool,
}

/// An achievement as it is listed. The names of the fields are JSON keys.
#[derive(Clone, Serialize)]
pub struct AchievementRow {
    id: &'static str,
    name: &'static str,
    goal: &'static str,
    earned: Option<NaiveDate>,
}

impl<Facts, Progress> Achievement<Facts, Progress> {
    pub fn row(&self, earned: &Earned) -> AchievementRow {
        let Self { id, name, goal, .. } = *self;
        AchievementRow { id, name, goal, earned: earned.get(id).copied() }
    }
}

/// Returns those of `achievements` that a finished game earns, and that were not `earned` before.
pub fn newly_earned<'a, Facts, Progress>(
    achievements: &'a [Achievement<Facts, Progress>],
    facts: &Facts,
    progress: &Progress,
    earned: &Earned,
) -> Vec<&'a Achievement<Facts, Progress>> {
    let unearned = achievements.iter().filter(|achievement| !earned.contains_key(achievement.id));
    unearned.filter(|achievement| (achievement.is_earned)(facts, progress)).collect()
}

/// One line of a game's statistics, and what kind of line it is.
#[derive(Clone)]
pub enum StatsLine {
    Heading(String),
    Text(String),
    /// An explanation, or an achievement that has not been earned. It may need wrapping.
    Note(String),
}

impl StatsLine {
    pub fn into_text(self) -> String {
        let (Self::Heading(text) | Self::Text(text) | Self::Note(text)) = self;
        text
    }
}

/// Returns a heading, and a line for each achievement.
pub fn achievement_lines(rows: &[AchievementRow]) -> Vec<StatsLine> {
    let earned_count = rows.iter().filter(|row| row.earned.is_some()).count();
    let mut lines =
        vec![StatsLine::Heading(format!("Achievements, {earned_count} of {}", rows.len()))];
    for AchievementRow { name, goal, earned, .. } in rows {
        lines.push(match earned {
            Some(_) => StatsLine::Text(format!("[x] {name}: {goal}")),
            None => StatsLine::Note(format!("[ ] {name}: {goal}")),
        });
    }
    lines
}

/// Adds to a count in a player's progress. The file can be edited, so this must not overflow.
pub fn increase(count: &mut u32, amount: u32) {
    *count = count.saturating_add(amount);
}
