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
    /// Returns true if a finished game earns it. The progress already includes that game.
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

/// Returns a row for each of `achievements`.
pub fn achievement_rows<Facts, Progress>(
    achievements: &[Achievement<Facts, Progress>],
    earned: &Earned,
) -> Vec<AchievementRow> {
    let row = |&Achievement { id, name, goal, .. }| AchievementRow {
        id,
        name,
        goal,
        earned: earned.get(id).copied(),
    };
    achievements.iter().map(row).collect()
}

/// A player's progress in a game that has achievements.
pub trait HasAchievements: Sized {
    fn earned_mut(&mut self) -> &mut Earned;

    /// Adds those of `achievements` that a finished game earns for the first time, and returns
    /// their names.
    fn award<Facts>(
        &mut self,
        achievements: &[Achievement<Facts, Self>],
        facts: &Facts,
        today: NaiveDate,
    ) -> Vec<&'static str> {
        let mut names = Vec::new();
        for achievement in achievements {
            if !self.earned_mut().contains_key(achievement.id)
                && (achievement.is_earned)(facts, self)
            {
                self.earned_mut().insert(achievement.id.into(), today);
                names.push(achievement.name);
            }
        }
        names
    }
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
