//! The rows of text mode's list of levels and its calendar. Their fields' names are JSON keys.

use std::iter;

use chrono::NaiveDate;
use serde::Serialize;

use crate::games::maze::play::{Level, MAX_STARS, Progress, messages};

/// How many days the calendar lists.
const CALENDAR_DAYS: usize = 14;

#[derive(Serialize)]
pub struct LevelRow {
    level: usize,
    name: &'static str,
    idea: &'static str,
    stars: usize,
    premium: bool,
}

impl LevelRow {
    pub fn all(progress: &Progress) -> Vec<Self> {
        let row = |level: &Level| Self {
            level: level.number,
            name: level.name,
            idea: level.idea,
            stars: progress.stars_on(level.number),
            premium: level.needs_premium(),
        };
        Level::all().iter().map(row).collect()
    }

    pub fn to_line(&self) -> String {
        let stars = "*".repeat(self.stars) + &".".repeat(MAX_STARS - self.stars);
        let premium = if self.premium { " (premium)" } else { "" };
        format!("{:>2} {stars} {}{premium}", self.level, self.name)
    }
}

#[derive(Serialize)]
pub struct DayRow {
    date: NaiveDate,
    /// The score of the first try, if there was one on the day.
    score: Option<i64>,
}

impl DayRow {
    /// Returns the latest days, starting with `today`.
    pub fn latest(progress: &Progress, today: NaiveDate) -> Vec<Self> {
        let days = iter::successors(Some(today), NaiveDate::pred_opt).take(CALENDAR_DAYS);
        days.map(|date| Self { date, score: progress.dailies.get(&date).copied() }).collect()
    }

    pub fn to_line(&self) -> String {
        format!("{} {}", self.date, messages::daily_result(self.score))
    }
}
