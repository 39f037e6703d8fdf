//! One Top 5 as lines of text or as JSON.

use chrono::NaiveDate;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::model::Seed;
use crate::play::{PlayerStore, ScoreTable, tables};
use crate::store::{Name, RankFlags, Score, StoreError};

pub struct Listing {
    table: ScoreTable,
    scores: Vec<Score>,
    pub rows: Vec<Row>,
}

/// A row as scripts see it.
#[derive(Serialize)]
pub struct Row {
    rank: usize,
    score: i64,
    date: NaiveDate,
    name: Name,
    difficulty: u32,
    seed: Seed,
    marks: RankFlags,
    /// The file to give to `helo replay`.
    replay: Option<String>,
}

impl Listing {
    pub fn of(store: &PlayerStore, table: ScoreTable) -> Result<Self, StoreError> {
        let scores: Vec<_> = table.rows(&store.scores()?).into_iter().cloned().collect();
        let row = |(rank, it): (usize, &Score)| Row {
            rank,
            score: it.score,
            date: it.when.date_naive(),
            name: it.name.clone(),
            difficulty: it.difficulty,
            seed: it.seed,
            marks: it.marks.clone(),
            replay: store.replay_file(it),
        };
        Ok(Self { table, rows: (1..).zip(&scores).map(row).collect(), scores })
    }

    pub fn lines(&self) -> Vec<String> {
        let widest = self.scores.iter().map(|it| it.name.as_str().width()).max().unwrap_or(0);
        let line = |(rank, score): (usize, &Score)| {
            let (name, end) = (score.name.as_str(), self.table.row_end(score));
            let gap = " ".repeat(widest - name.width());
            format!("{} {name}{gap} {end}", self.table.row_start(rank, score)).trim_end().to_owned()
        };
        let mut lines = vec![self.table.title()];
        lines.extend((1..).zip(&self.scores).map(line));
        if self.scores.is_empty() {
            lines.push("No scores yet.".into());
        } else if self.scores.iter().any(|score| !score.marks.is_empty()) {
            lines.push(tables::MARK_KEY.into());
        }
        lines
    }
}
