//! Formats one Top 5 as lines of text or as JSON.

use chrono::NaiveDate;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::model::Seed;
use crate::play::{PlayerStore, ScoreTable};
use crate::store::{Name, RankFlags, Score, Scores, StoreError};

/// The Top 5 of one score table, ready to print.
pub struct ScoreListing {
    table: ScoreTable,
    /// The scores, with the best first.
    scores: Vec<Score>,
    /// The same scores, in the form that JSON output has.
    pub rows: Vec<ScoreRow>,
    /// The same table for scripts on a server, if it has any scores.
    pub scripts: Option<Box<Self>>,
}

/// One score in JSON output. Scripts rely on these field names.
#[derive(Serialize)]
pub struct ScoreRow {
    /// The position in the table, counting from 1.
    rank: usize,
    score: i64,
    date: NaiveDate,
    /// The player's name.
    name: Name,
    difficulty: u32,
    seed: Seed,
    /// Says whether the player chose the seed, used a script or loaded a save.
    #[serde(rename = "marks")]
    flags: RankFlags,
    /// The file to give to `helo replay`, if there is one.
    replay: Option<String>,
}

impl ScoreRow {
    fn new(rank: usize, score: &Score, store: &PlayerStore) -> Self {
        Self {
            rank,
            score: score.score,
            date: score.when.date_naive(),
            name: score.name.clone(),
            difficulty: score.difficulty,
            seed: score.seed,
            flags: score.marks.clone(),
            replay: store.ranked_replay_path(score),
        }
    }
}

impl ScoreListing {
    /// Reads the Top 5 of `table` from the store.
    pub fn load(store: &PlayerStore, table: ScoreTable) -> Result<Self, StoreError> {
        let all_scores = store.scores()?;
        let scripts = Self::new(table.for_scripts(), &all_scores, store);
        let has_scripts = !table.is_for_scripts && !scripts.scores.is_empty();
        let scripts = has_scripts.then(|| Box::new(scripts));
        Ok(Self { scripts, ..Self::new(table, &all_scores, store) })
    }

    fn new(table: ScoreTable, all_scores: &Scores, store: &PlayerStore) -> Self {
        let scores: Vec<Score> = table.rows(all_scores).into_iter().cloned().collect();
        let rows =
            (1..).zip(&scores).map(|(rank, score)| ScoreRow::new(rank, score, store)).collect();
        Self { table, scores, rows, scripts: None }
    }

    /// Returns the table as text: its title, a line for each score, and a footnote if one is
    /// needed. Any table for scripts follows it.
    pub fn lines(&self) -> Vec<String> {
        let name_widths = self.scores.iter().map(|score| score.name.as_str().width());
        let name_column_width = name_widths.max().unwrap_or(0);

        let mut lines = vec![self.table.title()];
        for (rank, score) in (1..).zip(&self.scores) {
            lines.push(self.score_line(rank, score, name_column_width));
        }

        if self.scores.is_empty() {
            lines.push("No scores yet.".into());
        } else if self.scores.iter().any(|score| !score.marks.is_empty()) {
            lines.push(self.table.key_to_rows(&self.scores.iter().collect::<Vec<_>>(), usize::MAX));
        }
        if let Some(scripts) = &self.scripts {
            lines.extend(scripts.lines());
        }
        lines
    }

    fn score_line(&self, rank: usize, score: &Score, name_column_width: usize) -> String {
        let start = self.table.row_start(rank, score);
        let end = self.table.row_end(score);
        // `format!` pads by counting characters, but some characters take two columns.
        let name = score.name.as_str();
        let padding = " ".repeat(name_column_width - name.width());
        format!("{start} {name}{padding} {end}").trim_end().to_owned()
    }
}
