//! The days on which the player won the daily map.

use std::collections::BTreeSet;
use std::path::PathBuf;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::disk::{self, Care};
use super::error::{Blame, StoreError};
use super::{Store, document};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Days {
    version: i64,
    won: BTreeSet<NaiveDate>,
}

impl Days {
    /// The days won in a row, up to `today`. A streak lives on until today has been missed.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let back = today.iter_days().rev().skip(usize::from(!self.won.contains(&today)));
        back.take_while(|day| self.won.contains(day)).count()
    }
}

impl Store {
    fn days_file(&self) -> Result<PathBuf, StoreError> {
        Ok(self.folder()?.join("daily.toml"))
    }

    pub fn days(&self) -> Result<Days, StoreError> {
        match self.days_file().and_then(|path| document::parse(&disk::read(&path)?).blame(&path)) {
            Err(error) if error.is_absence() => {
                Ok(Days { version: document::VERSION, won: BTreeSet::new() })
            }
            other => other,
        }
    }

    pub fn add_day(&self, day: NaiveDate) -> Result<(), StoreError> {
        let path = self.days_file()?;
        let _lock = self.patience.lock(&path, Care::Quick)?;
        let mut days = self.days()?;
        days.won.insert(day);
        disk::write(&path, document::print(&days).blame(&path)?.as_bytes(), Care::Synced)
    }
}
