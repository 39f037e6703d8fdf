//! The days on which the player won the daily map.

use std::collections::BTreeSet;
use std::path::PathBuf;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::disk::{self, Care};
use super::error::{Blame, Cause, StoreError};
use super::{Store, document};

const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    won: BTreeSet<NaiveDate>,
}

impl Store {
    /// The days won in a row, up to `today`. A streak lives on until today has been missed.
    pub fn streak(&self, today: NaiveDate) -> Result<usize, StoreError> {
        let (won, _) = self.days()?;
        let back = std::iter::successors(Some(today), NaiveDate::pred_opt);
        Ok(back
            .skip(usize::from(!won.contains(&today)))
            .take_while(|day| won.contains(day))
            .count())
    }

    /// Adds a day. If the file was damaged, the answer says what was done about it.
    pub fn add_day(&self, day: NaiveDate) -> Result<Option<String>, StoreError> {
        let path = self.days_file()?;
        let _lock = self.patience.lock(&path, Care::Quick)?;
        let (mut won, is_damaged) = self.days()?;
        let copy = is_damaged.then(|| disk::set_aside(&path, Care::Synced)).transpose()?;
        won.insert(day);
        let text = document::print(&File { version: VERSION, won }).blame(&path)?;
        disk::write(&path, text.as_bytes(), Care::Synced)?;
        Ok(copy.map(|it| {
            format!("{} is damaged; it was set aside as {}", path.display(), it.display())
        }))
    }

    fn days_file(&self) -> Result<PathBuf, StoreError> {
        Ok(self.home()?.join("daily.toml"))
    }

    /// The days that can be read, and whether the file is damaged.
    fn days(&self) -> Result<(BTreeSet<NaiveDate>, bool), StoreError> {
        let (text, path) = match self.days_file().and_then(|path| Ok((disk::read(&path)?, path))) {
            Err(error) if error.is_absence() => return Ok(Default::default()),
            read => read?,
        };
        match document::parse::<File>(&text, VERSION) {
            Ok(file) => Ok((file.won, false)),
            Err(Cause::Damaged(_)) => {
                Ok((text.split('"').filter_map(|it| it.parse().ok()).collect(), true))
            }
            Err(cause) => Err(cause).blame(&path),
        }
    }
}
