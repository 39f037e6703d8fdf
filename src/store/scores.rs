//! Scores, and the tables that rank them.
//!
//! One list holds every score that is in the top five of any table, and a table is a filter over
//! that list. So a score is stored once, and the list stays small however much is played.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use super::{Id, Name, RankFlag, RankFlags, Timestamp};
use crate::model::Seed;

/// How many rows a table has.
const TOP: usize = 5;
/// How many days the table of a day or a week is kept for.
pub(super) const MEMORY: i64 = 14;

/// One won game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub score: i64,
    pub when: Timestamp,
    pub name: Name,
    /// The profile that won it. The row follows that profile's changes of name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Id>,
    /// The name of its set of rules.
    pub rules: String,
    pub difficulty: u32,
    pub seed: Seed,
    pub marks: RankFlags,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<NaiveDate>,
    /// Stands for its moves, to tell a repeat.
    pub moves: Id,
    /// The game's id, which with `when` names its replay.
    pub id: Id,
}

/// Which scores of one set of rules compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Filter {
    AllTime,
    /// The week that starts on this Monday.
    Week(NaiveDate),
    Difficulty(u32),
    /// No chosen seed, script or reload.
    FirstAttempts,
    Daily(NaiveDate),
}

impl Filter {
    pub fn week_of(day: NaiveDate) -> Self {
        Self::Week(day.week(Weekday::Mon).checked_first_day().unwrap_or(day))
    }
}

/// One Top 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table<'a> {
    pub rules: &'a str,
    pub filter: Filter,
}

impl Score {
    /// The tables that it competes in.
    pub fn tables(&self) -> impl Iterator<Item = Table<'_>> {
        let week = Filter::week_of(self.when.date_naive());
        [Filter::AllTime, week, Filter::Difficulty(self.difficulty)]
            .into_iter()
            .chain(self.marks.is_empty().then_some(Filter::FirstAttempts))
            .chain(self.daily.map(Filter::Daily))
            .map(|filter| Table { rules: &self.rules, filter })
    }

    /// Whether it is the same play, or another ending to one game that was never saved and loaded.
    fn repeats(&self, other: &Self) -> bool {
        let is_reloaded = [self, other].iter().any(|it| it.marks.contains(&RankFlag::Reloaded));
        (self.id == other.id && (self.when == other.when || !is_reloaded))
            || (&self.name, &self.rules, self.difficulty, self.seed, self.moves)
                == (&other.name, &other.rules, other.difficulty, other.seed, other.moves)
    }
}

/// Every ranked score, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(Vec<Score>);

impl Scores {
    pub(super) fn new(mut rows: Vec<Score>) -> Self {
        rows.sort_by_key(|row| (Reverse(row.score), row.when));
        Self(rows)
    }

    pub fn all(&self) -> &[Score] {
        &self.0
    }

    /// The rows of one table.
    pub fn top(&self, table: Table) -> Vec<&Score> {
        self.0.iter().filter(|row| row.tables().any(|it| it == table)).take(TOP).collect()
    }

    /// The place of `score` in one of its tables, from 1.
    pub fn rank(&self, score: &Score, filter: Filter) -> Option<usize> {
        let top = self.top(Table { rules: &score.rules, filter });
        top.iter().position(|&row| row == score).map(|index| index + 1)
    }

    /// Whether another row stands for the same game.
    pub fn has_twin_of(&self, score: &Score) -> bool {
        self.0.iter().any(|row| row.repeats(score) && row != score)
    }

    /// These scores with the rows of `profile`, and the guest's `games`, under that profile's
    /// `name`, or `None` if they all are already.
    pub(super) fn signed(&self, profile: Id, name: &Name, games: &[Id]) -> Option<Self> {
        let mut rows = self.0.clone();
        let is_theirs =
            |row: &&mut Score| row.profile.map_or(games.contains(&row.id), |id| id == profile);
        for row in rows.iter_mut().filter(is_theirs) {
            (row.profile, row.name) = (Some(profile), name.clone());
        }
        (rows != self.0).then_some(Self(rows))
    }

    /// These scores with those rows of `other` that they lack, or `None` if they lack none.
    pub(super) fn joined(&self, other: &Self) -> Option<Self> {
        let is_known = |new: &Score| self.0.iter().any(|row| row.repeats(new));
        let rows: Vec<_> =
            self.0.iter().chain(other.0.iter().filter(|it| !is_known(it))).cloned().collect();
        (rows.len() > self.0.len()).then(|| Self::new(rows))
    }

    /// These scores with `score` among them, or `None` if it enters no table or is listed already.
    pub(super) fn with(&self, score: &Score) -> Option<Self> {
        if let Some(twin) = self.0.iter().position(|row| row.repeats(score)) {
            // The game counts once, but in the daily table too if it has now been won as the daily.
            let daily = Some(score.daily?).filter(|_| self.0[twin].daily.is_none())?;
            let mut rows = self.0.clone();
            rows[twin].daily = Some(daily);
            return Some(Self(rows));
        }
        let all = Self::new(self.0.iter().chain([score]).cloned().collect());
        let is_current = |table: &Table| match table.filter {
            Filter::Week(day) | Filter::Daily(day) => {
                (score.when.date_naive() - day).num_days() < MEMORY
            }
            Filter::AllTime | Filter::Difficulty(_) | Filter::FirstAttempts => true,
        };
        let mut filled = BTreeMap::new();
        let mut kept = Vec::new();
        for row in &all.0 {
            let mut has_place = false;
            for table in row.tables().filter(is_current) {
                let rows = filled.entry(table).or_insert(0);
                *rows += 1;
                has_place |= *rows <= TOP;
            }
            kept.extend(has_place.then(|| row.clone()));
        }
        kept.contains(score).then_some(Self(kept))
    }
}
