//! Scores, and the tables that rank them.
//!
//! One list holds every score that is in the top five of any table, and each table is a filter over
//! that list. So a score is stored only once, and the list stays small however much is played.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use super::{Id, Name, RankFlags, Timestamp, looks_the_same};
use crate::model::Seed;

/// The number of rows in a table.
const TABLE_SIZE: usize = 5;

/// The number of days for which daily and weekly tables are kept, and first tries at a daily map.
pub(super) const RETENTION_DAYS: i64 = 14;

/// One ranked game: a row in the score tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub score: i64,
    /// When the game ended.
    pub when: Timestamp,
    pub name: Name,
    /// The player's profile, or `None` for a guest. If the profile is renamed, so is this row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Id>,
    /// The name of the rule set. Only scores with the same rules compete with each other.
    pub rules: String,
    pub difficulty: u32,
    pub seed: Seed,
    pub marks: RankFlags,
    /// If the game was on a daily map, the date of that map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<NaiveDate>,
    /// A hash of the player's actions, used to recognize a game that was repeated move for move.
    #[serde(rename = "moves")]
    pub moves_hash: Id,
    /// The game's id. Together with `when`, it gives the name of the game's replay.
    pub id: Id,
}

/// Selects the scores that compete in a table, from among those with the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Filter {
    AllTime,
    /// Games that ended in the week that starts on this Monday.
    Week(NaiveDate),
    Difficulty(u32),
    /// Games with no [flag](super::RankFlag): no chosen seed, no script and no reloading.
    FirstAttempts,
    /// Games on the daily map of this date.
    Daily(NaiveDate),
}

impl Filter {
    /// Returns the filter for the week that contains `day`.
    pub fn week_of(day: NaiveDate) -> Self {
        Self::Week(day.week(Weekday::Mon).checked_first_day().unwrap_or(day))
    }

    /// Returns true if this is a daily or weekly table that is too old to keep on `today`.
    fn has_expired(self, today: NaiveDate) -> bool {
        match self {
            Self::Week(day) | Self::Daily(day) => (today - day).num_days() >= RETENTION_DAYS,
            Self::AllTime | Self::Difficulty(_) | Self::FirstAttempts => false,
        }
    }
}

/// Identifies one Top 5 table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table<'a> {
    /// The name of the rule set.
    pub rules: &'a str,
    pub filter: Filter,
}

impl Score {
    /// Returns the tables that this score competes in.
    pub fn tables(&self) -> impl Iterator<Item = Table<'_>> {
        let filters = [
            Some(Filter::AllTime),
            Some(Filter::week_of(self.when.date_naive())),
            Some(Filter::Difficulty(self.difficulty)),
            self.marks.is_empty().then_some(Filter::FirstAttempts),
            self.daily.map(Filter::Daily),
        ];
        filters.into_iter().flatten().map(|filter| Table { rules: &self.rules, filter })
    }

    fn competes_in(&self, table: Table) -> bool {
        self.tables().any(|own_table| own_table == table)
    }

    /// Returns true if the two scores are one result, so that only one of them may be stored.
    fn is_duplicate_of(&self, other: &Self) -> bool {
        let is_same_ending = self.id == other.id && self.when == other.when;
        is_same_ending || self.has_same_moves_as(other)
    }

    /// Returns true if the same player made the same moves from the same start.
    fn has_same_moves_as(&self, other: &Self) -> bool {
        self.rules == other.rules
            && self.difficulty == other.difficulty
            && self.seed == other.seed
            && self.moves_hash == other.moves_hash
            && looks_the_same(self.name.as_str(), other.name.as_str())
    }
}

/// Collects the rows of one table, from scores that are offered best first.
#[derive(Default)]
struct TopFive<'a> {
    rows: Vec<&'a Score>,
}

impl<'a> TopFive<'a> {
    /// Adds `score` if it earns a row, and returns true if it does. A game that was saved can be
    /// finished many times, but only its best ending gets a row.
    fn offer(&mut self, score: &'a Score) -> bool {
        let has_row =
            self.rows.len() < TABLE_SIZE && self.rows.iter().all(|row| row.id != score.id);
        if has_row {
            self.rows.push(score);
        }
        has_row
    }
}

/// Every ranked score, best first. Of two equal scores, the earlier comes first.
///
/// The methods that make a change return a new list, or `None` if nothing would change. A backend
/// can then skip the write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(Vec<Score>);

impl Scores {
    pub(super) fn new(mut rows: Vec<Score>) -> Self {
        // A row that was edited to say `Classic` would otherwise be in no table.
        for row in &mut rows {
            row.rules.make_ascii_lowercase();
        }
        rows.sort_by_key(|row| (Reverse(row.score), row.when));
        Self(rows)
    }

    pub fn all(&self) -> &[Score] {
        &self.0
    }

    /// Returns the rows of one table, best first.
    pub fn top(&self, table: Table) -> Vec<&Score> {
        let mut top = TopFive::default();
        for row in self.0.iter().filter(|row| row.competes_in(table)) {
            top.offer(row);
        }
        top.rows
    }

    /// Returns the rank of `score` in one of its tables, counted from 1, or `None` if it is not in
    /// that table.
    pub fn rank(&self, score: &Score, filter: Filter) -> Option<usize> {
        let top = self.top(Table { rules: &score.rules, filter });
        let index = top.iter().position(|&row| row == score)?;
        Some(index + 1)
    }

    /// Returns true if `score` was left out because another row stands for the same game.
    pub fn has_duplicate_of(&self, score: &Score) -> bool {
        let is_better_ending = |row: &Score| row.id == score.id && row.score >= score.score;
        !self.0.contains(score)
            && self.0.iter().any(|row| row.is_duplicate_of(score) || is_better_ending(row))
    }

    /// Puts `name` on every row of `profile`, and gives the profile the guests' rows whose ids are
    /// in `guest_games`.
    pub(super) fn assigned_to(&self, profile: Id, name: &Name, guest_games: &[Id]) -> Option<Self> {
        let mut rows = self.0.clone();
        for row in &mut rows {
            let belongs_to_profile = match row.profile {
                Some(owner) => owner == profile,
                None => guest_games.contains(&row.id),
            };
            if belongs_to_profile {
                row.profile = Some(profile);
                row.name = name.clone();
            }
        }
        (rows != self.0).then_some(Self(rows))
    }

    /// Adds the rows of `other` that are not in this list yet.
    pub(super) fn merged_with(&self, other: &Self) -> Option<Self> {
        let mut rows = self.0.clone();
        for candidate in &other.0 {
            if !self.0.iter().any(|row| row.is_duplicate_of(candidate)) {
                rows.push(candidate.clone());
            }
        }
        (rows.len() > self.0.len()).then(|| Self::new(rows))
    }

    /// Adds `score`, and drops the rows that are then in no table. Returns `None` if the score is
    /// not good enough for any table, or is listed already.
    pub(super) fn with_score(&self, score: &Score) -> Option<Self> {
        if let Some(index) = self.0.iter().position(|row| row.is_duplicate_of(score)) {
            // The game is listed only once. But if it has now been won as the daily map, the
            // existing row enters the daily table too.
            if score.daily.is_none() || self.0[index].daily.is_some() {
                return None;
            }
            let mut rows = self.0.clone();
            rows[index].daily = score.daily;
            return Some(Self(rows));
        }

        let mut rows = self.0.clone();
        rows.push(score.clone());
        let scores = Self::new(rows).pruned(score.when.date_naive());
        scores.0.contains(score).then_some(scores)
    }

    /// Returns only the rows that are in the top five of a table which has not expired by `today`.
    fn pruned(&self, today: NaiveDate) -> Self {
        let mut tables: BTreeMap<Table, TopFive> = BTreeMap::new();
        let mut kept = Vec::new();
        for row in &self.0 {
            let mut is_in_a_table = false;
            for table in row.tables().filter(|table| !table.filter.has_expired(today)) {
                is_in_a_table |= tables.entry(table).or_default().offer(row);
            }
            if is_in_a_table {
                kept.push(row.clone());
            }
        }
        Self(kept)
    }
}
