//! `scores.toml`: read by anyone at any time, and rewritten whole under a lock.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::PoisonError;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Folder, list};
use crate::store::backend::{LoadedScores, ScoreStorage};
use crate::store::disk::{self, WriteMode};
use crate::store::error::WithPath;
use crate::store::scores::MEMORY;
use crate::store::{Cause, Id, Score, Scores, StoreResult, document};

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

/// A file that names a player's first try at a daily map.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Try {
    version: i64,
    game: Id,
}

impl Folder {
    /// Where the score table is.
    pub(super) fn scores_file(&self) -> StoreResult<PathBuf> {
        let own = || Ok(self.path()?.join(NAME));
        Ok(disk::resolve(&self.shared_scores.clone().map_or_else(own, Ok)?))
    }

    pub(super) fn scores_write_mode(&self) -> WriteMode {
        if self.shared_scores.is_some() { WriteMode::Shared } else { WriteMode::Synced }
    }
}

impl ScoreStorage for Folder {
    fn scores(&self) -> StoreResult<LoadedScores> {
        let read = |path: PathBuf| {
            // Parsing is most of the cost, and the table seldom changes.
            let text = disk::read(&path)?;
            let mut last = self.last_scores.lock().unwrap_or_else(PoisonError::into_inner);
            if last.0 == text {
                return Ok(LoadedScores { scores: last.1.clone(), damage: None });
            }
            let reading = parse(&text, &path)?;
            if reading.damage.is_none() {
                *last = (text, reading.scores.clone());
            }
            Ok(reading)
        };
        match self.scores_file().and_then(read) {
            Err(error) if error.is_not_found() => Ok(LoadedScores::default()),
            other => other,
        }
    }

    fn change_scores(
        &self,
        change: &dyn Fn(&Scores) -> Option<Scores>,
    ) -> StoreResult<LoadedScores> {
        let improved = |reading: &LoadedScores| change(&reading.scores);
        // Tables only get harder to enter, so a score that fails now needs no lock to be sure.
        let glance = self.scores()?;
        if glance.damage.is_none() && improved(&glance).is_none() {
            return Ok(glance);
        }

        let (path, mode) = (self.scores_file()?, self.scores_write_mode());
        let _lock = self.patience.lock(&path, mode)?;
        let mut reading = self.scores()?;
        if let Some(damage) = &mut reading.damage {
            let (copy, rows) = (disk::set_aside(&path, mode)?, reading.scores.all().len());
            *damage +=
                &format!("; it was set aside as {}, and {rows} rows were kept", copy.display());
        }
        reading.scores = improved(&reading).unwrap_or(reading.scores);
        let file = File { version: VERSION, scores: reading.scores.all().to_vec() };
        disk::write(&path, document::print(&file).with_path(&path)?.as_bytes(), mode)?;
        Ok(reading)
    }

    fn first_try(&self, day: NaiveDate, player: Id, game: Id) -> StoreResult<Id> {
        let tries = self.path()?.join("tries");
        let is_past =
            |name: &&String| name.parse().is_ok_and(|it: NaiveDate| (day - it).num_days() > MEMORY);
        list(&tries)?
            .iter()
            .filter(is_past)
            .for_each(|name| _ = fs::remove_dir_all(tries.join(name)));
        let path = tries.join(format!("{day}/{player}.toml"));
        let text = document::print(&Try { version: VERSION, game }).with_path(&path)?;
        match disk::create(&path, text.as_bytes(), WriteMode::Quick) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Ok(document::parse::<Try>(&disk::read(&path)?, VERSION).with_path(&path)?.game)
            }
            created => created.with_path(&path).map(|()| game),
        }
    }
}

pub(in crate::store) fn parse(text: &str, path: &Path) -> StoreResult<LoadedScores> {
    match document::parse::<File>(text, VERSION) {
        Ok(file) => Ok(LoadedScores { scores: Scores::new(file.scores), damage: None }),
        // Whoever sets up a shared table is likely to make it with `touch`.
        Err(_) if text.trim().is_empty() => Ok(LoadedScores::default()),
        // A mistyped `--scores` must not turn somebody's notes into a score table.
        Err(Cause::Damaged(_)) if !path.ends_with(NAME) && !text.contains(ROW_HEADER) => {
            Err(Cause::damaged("it is not a score table, so it was left alone")).with_path(path)
        }
        Err(Cause::Damaged(why)) => Ok(LoadedScores {
            scores: Scores::new(text.split(ROW_HEADER).filter_map(salvage).collect()),
            damage: Some(format!("{} is damaged ({why})", path.display())),
        }),
        Err(cause) => Err(cause).with_path(path),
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
