//! The score table in `scores.toml`, and the first tries at each daily map in `tries/`.
//!
//! Anyone may read the table at any time. A writer takes a lock, and then replaces the whole file.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Folder, entry_names};
use crate::store::backend::{LoadedScores, ScoreStorage, ScoresEdit};
use crate::store::disk::{self, WriteMode};
use crate::store::error::none_if_not_found;
use crate::store::mutex::lock;
use crate::store::scores::RETENTION_DAYS;
use crate::store::{Cause, Id, Score, Scores, StoreError, StoreResult, WithPath, document};

/// The latest version of the format of both kinds of file.
const VERSION: i64 = 1;

/// The name of the data folder's own score table.
pub const FILE_NAME: &str = "scores.toml";

/// The line that begins each row of the table.
const ROW_HEADER: &str = "[[scores]]";

/// The layout of the score table's file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoresFile {
    version: i64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scores: Vec<Score>,
}

/// The layout of the file that records a player's first try at a daily map.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FirstTryFile {
    version: i64,
    game: Id,
}

/// The text of the last undamaged table that was read, and the scores in it. Parsing is most of the
/// cost of reading the table, and the table seldom changes.
#[derive(Default)]
pub(super) struct ScoresCache {
    text: String,
    scores: Scores,
}

impl Folder {
    /// Returns the path of the score table that is in use.
    pub(super) fn scores_file(&self) -> StoreResult<PathBuf> {
        Ok(match &self.shared_scores {
            Some(path) => disk::follow_link(path),
            None => disk::follow_link(&self.root()?.join(FILE_NAME)),
        })
    }

    pub(super) fn scores_write_mode(&self) -> WriteMode {
        if self.shared_scores.is_some() { WriteMode::Shared } else { WriteMode::Synced }
    }

    fn read_scores(&self) -> StoreResult<LoadedScores> {
        let path = self.scores_file()?;
        let text = disk::read_text(&path)?;

        let mut cache = lock(&self.scores_cache);
        if cache.text == text {
            return Ok(LoadedScores::undamaged(cache.scores.clone()));
        }
        let loaded = parse(&text, &path)?;
        if loaded.damage.is_none() {
            *cache = ScoresCache { text, scores: loaded.scores.clone() };
        }
        Ok(loaded)
    }
}

impl ScoreStorage for Folder {
    fn scores(&self) -> StoreResult<LoadedScores> {
        Ok(none_if_not_found(self.read_scores())?.unwrap_or_default())
    }

    fn update_scores(&self, edit: ScoresEdit) -> StoreResult<LoadedScores> {
        // First try without the lock. A table only gets harder to enter, so a score that is not
        // good enough now would not be good enough after waiting for the lock either.
        let unlocked = self.scores()?;
        if unlocked.damage.is_none() && edit(&unlocked.scores).is_none() {
            return Ok(unlocked);
        }

        let path = self.scores_file()?;
        let mode = self.scores_write_mode();
        let _lock = self.locks.lock(&path, mode)?;

        let mut loaded = self.scores()?;
        if let Some(warning) = &mut loaded.damage {
            let copy = disk::back_up_damaged(&path, mode)?;
            let rows = loaded.scores.all().len();
            *warning += &format!(
                "; a copy was kept as {}, and the rows that could be read ({rows}) were kept",
                copy.display()
            );
        }
        if let Some(edited) = edit(&loaded.scores) {
            loaded.scores = edited;
        }

        let file = ScoresFile { version: VERSION, scores: loaded.scores.all().to_vec() };
        let text = document::to_toml(&file).with_path(&path)?;
        disk::write(&path, text.as_bytes(), mode)?;
        Ok(loaded)
    }

    fn record_first_try(&self, day: NaiveDate, player: Id, game: Id) -> StoreResult<Id> {
        let tries_folder = self.root()?.join("tries");
        remove_expired_tries(&tries_folder, day)?;

        // No lock is needed, because only one process can succeed in creating the file.
        let path = tries_folder.join(format!("{day}/{player}.toml"));
        let text = document::to_toml(&FirstTryFile { version: VERSION, game }).with_path(&path)?;
        match disk::create(&path, text.as_bytes(), WriteMode::Unsynced) {
            Ok(()) => Ok(game),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                let text = disk::read_text(&path)?;
                let first_try: FirstTryFile = document::parse(&text, VERSION).with_path(&path)?;
                Ok(first_try.game)
            }
            Err(error) => Err(StoreError::new(path, error)),
        }
    }
}

/// Deletes the folder of each day that is more than [`RETENTION_DAYS`] before `today`.
fn remove_expired_tries(tries_folder: &Path, today: NaiveDate) -> StoreResult<()> {
    for name in entry_names(tries_folder)? {
        if let Ok(day) = name.parse::<NaiveDate>()
            && (today - day).num_days() > RETENTION_DAYS
        {
            _ = fs::remove_dir_all(tries_folder.join(name));
        }
    }
    Ok(())
}

/// Parses the text of the score table at `path`. If it is damaged, the result has every row that
/// can still be read, and a warning.
pub(in crate::store) fn parse(text: &str, path: &Path) -> StoreResult<LoadedScores> {
    match document::parse::<ScoresFile>(text, VERSION) {
        Ok(file) => Ok(LoadedScores::undamaged(Scores::new(file.scores))),
        // Whoever sets up a shared table is likely to create it with `touch`.
        Err(_) if text.trim().is_empty() => Ok(LoadedScores::default()),
        // A mistyped `--scores` must not turn somebody's notes into a score table.
        Err(Cause::Damaged(_)) if !path.ends_with(FILE_NAME) && !text.contains(ROW_HEADER) => {
            let cause = Cause::damaged("it is not a score table, so it was left alone");
            Err(StoreError::new(path, cause))
        }
        Err(Cause::Damaged(reason)) => Ok(LoadedScores {
            scores: Scores::new(text.split(ROW_HEADER).filter_map(salvage_row).collect()),
            damage: Some(format!("{} is damaged ({reason})", path.display())),
        }),
        Err(cause) => Err(StoreError::new(path, cause)),
    }
}

/// Tries to read one row of a damaged table. Lines that are not valid TOML, or that repeat a key,
/// are skipped.
fn salvage_row(row_text: &str) -> Option<Score> {
    let mut fields = toml::Table::new();
    for line in row_text.lines() {
        let Ok(line_fields) = line.parse::<toml::Table>() else { continue };
        for (key, value) in line_fields {
            fields.entry(key).or_insert(value);
        }
    }
    fields.try_into().ok()
}
