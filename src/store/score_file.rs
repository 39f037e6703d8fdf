//! `scores.toml`: read by anyone at any time, and rewritten whole under a lock.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{self, Care};
use super::error::{Blame, Cause, StoreError};
use super::{Id, Name, Score, Scores, Store, document};

const VERSION: i64 = 1;
pub const NAME: &str = "scores.toml";
const ROW_HEADER: &str = "[[scores]]";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: i64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scores: Vec<Score>,
}

/// The scores that could be read.
#[derive(Debug, Default)]
pub struct Reading {
    pub scores: Scores,
    /// What is wrong with the file, if some of it could not be.
    pub damage: Option<String>,
}

impl Store {
    /// Where the score table is.
    pub fn scores_file(&self) -> Result<PathBuf, StoreError> {
        let own = || Ok(self.folder()?.join(NAME));
        Ok(disk::resolve(&self.shared_scores.clone().map_or_else(own, Ok)?))
    }

    pub(super) fn scores_care(&self) -> Care {
        if self.shared_scores.is_some() { Care::Shared } else { Care::Synced }
    }

    /// Reads the scores. It takes no lock and changes nothing.
    pub fn scores(&self) -> Result<Reading, StoreError> {
        let read = |path: PathBuf| parse(&disk::read(&path)?, &path);
        match self.scores_file().and_then(read) {
            Err(error) if error.is_absence() => Ok(Reading::default()),
            other => other,
        }
    }

    /// Enters `score`, if there is one and it earns a place, and mends the file if it is damaged.
    pub fn update_scores(&self, score: Option<&Score>) -> Result<Reading, StoreError> {
        self.change_scores(|scores| {
            // The table may be one that was out of use when its player changed their name.
            let score = score?;
            let signed = score.profile.and_then(|id| scores.signed(id, &score.name, &[]));
            signed.as_ref().unwrap_or(scores).with(score).or(signed)
        })
    }

    /// Puts `name` on the rows of `profile`, and on those of the `games` that it won as a guest.
    pub fn sign_scores(&self, profile: Id, name: &Name, games: &[Id]) -> Result<(), StoreError> {
        self.change_scores(|scores| scores.signed(profile, name, games)).map(drop)
    }

    fn change_scores(
        &self,
        change: impl Fn(&Scores) -> Option<Scores>,
    ) -> Result<Reading, StoreError> {
        let improved = |reading: &Reading| change(&reading.scores);
        // Tables only get harder to enter, so a score that fails now needs no lock to be sure.
        let glance = self.scores()?;
        if glance.damage.is_none() && improved(&glance).is_none() {
            return Ok(glance);
        }

        let (path, care) = (self.scores_file()?, self.scores_care());
        let _lock = self.patience.lock(&path, care)?;
        let mut reading = self.scores()?;
        if let Some(damage) = &mut reading.damage {
            let (copy, rows) = (disk::set_aside(&path, care)?, reading.scores.all().len());
            *damage +=
                &format!("; it was set aside as {}, and {rows} rows were kept", copy.display());
        }
        reading.scores = improved(&reading).unwrap_or(reading.scores);
        let file = File { version: VERSION, scores: reading.scores.all().to_vec() };
        disk::write(&path, document::print(&file).blame(&path)?.as_bytes(), care)?;
        Ok(reading)
    }
}

pub(super) fn parse(text: &str, path: &Path) -> Result<Reading, StoreError> {
    match document::parse::<File>(text, VERSION) {
        Ok(file) => Ok(Reading { scores: Scores::new(file.scores), damage: None }),
        // Whoever sets up a shared table is likely to make it with `touch`.
        Err(_) if text.trim().is_empty() => Ok(Reading::default()),
        // A mistyped `--scores` must not turn somebody's notes into a score table.
        Err(Cause::Damaged(_)) if !path.ends_with(NAME) && !text.contains(ROW_HEADER) => {
            Err(Cause::damaged("it is not a score table, so it was left alone")).blame(path)
        }
        Err(Cause::Damaged(why)) => Ok(Reading {
            scores: Scores::new(text.split(ROW_HEADER).filter_map(salvage).collect()),
            damage: Some(format!("{} is damaged ({why})", path.display())),
        }),
        Err(cause) => Err(cause).blame(path),
    }
}

/// The score in the lines of one row, leaving out any line that is not TOML or repeats a key.
fn salvage(row: &str) -> Option<Score> {
    let mut fields = toml::Table::new();
    for (key, value) in row.lines().filter_map(|line| line.parse::<toml::Table>().ok()).flatten() {
        fields.entry(key).or_insert(value);
    }
    fields.try_into().ok()
}
