//! `daily.toml`, which lists the days on which a player won the daily map.

use std::collections::BTreeSet;
use std::path::PathBuf;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Folder;
use crate::store::disk::{self, WriteMode};
use crate::store::error::none_if_not_found;
use crate::store::{Cause, Id, StoreError, StoreResult, WithPath, document};

/// The latest version of the file format.
const VERSION: i64 = 1;

/// The layout of the file.
#[derive(Serialize, Deserialize)]
struct DailyWinsFile {
    version: i64,
    won: BTreeSet<NaiveDate>,
}

/// The result of reading the file.
#[derive(Default)]
pub(super) struct LoadedDays {
    /// Every day that could be read.
    pub days: BTreeSet<NaiveDate>,
    is_damaged: bool,
}

impl Folder {
    fn daily_wins_file(&self, owner: Option<Id>) -> StoreResult<PathBuf> {
        Ok(self.player_folder(owner)?.join("daily.toml"))
    }

    pub(super) fn read_daily_wins(&self, owner: Option<Id>) -> StoreResult<LoadedDays> {
        let Some(path) = none_if_not_found(self.daily_wins_file(owner))? else {
            return Ok(LoadedDays::default());
        };
        let Some(text) = none_if_not_found(disk::read_text(&path))? else {
            return Ok(LoadedDays::default());
        };
        match document::parse::<DailyWinsFile>(&text, VERSION) {
            Ok(file) => Ok(LoadedDays { days: file.won, is_damaged: false }),
            Err(Cause::Damaged(_)) => {
                Ok(LoadedDays { days: salvage_days(&text), is_damaged: true })
            }
            Err(cause) => Err(StoreError::new(path, cause)),
        }
    }

    /// Adds a day to the file. If the file was damaged, keeps a copy of it and returns a warning.
    pub(super) fn write_daily_win(
        &self,
        owner: Option<Id>,
        day: NaiveDate,
    ) -> StoreResult<Option<String>> {
        self.check_not_deleted(owner)?;
        let path = self.daily_wins_file(owner)?;
        let _lock = self.locks.lock(&path, WriteMode::Unsynced)?;

        let LoadedDays { mut days, is_damaged } = self.read_daily_wins(owner)?;
        let mut warning = None;
        if is_damaged {
            let copy = disk::back_up_damaged(&path, WriteMode::Synced)?;
            warning = Some(format!(
                "{} is damaged; a copy was kept as {}",
                path.display(),
                copy.display()
            ));
        }

        days.insert(day);
        let file = DailyWinsFile { version: VERSION, won: days };
        let text = document::to_toml(&file).with_path(&path)?;
        disk::write(&path, text.as_bytes(), WriteMode::Synced)?;
        Ok(warning)
    }
}

/// Finds every quoted date in the text of a damaged file.
fn salvage_days(text: &str) -> BTreeSet<NaiveDate> {
    text.split('"').filter_map(|piece| piece.parse().ok()).collect()
}
