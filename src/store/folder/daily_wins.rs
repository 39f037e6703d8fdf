//! The days on which the player won the daily map.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Folder;
use crate::store::disk::{self, WriteMode};
use crate::store::error::WithPath;
use crate::store::{Cause, Id, StoreResult, document};

const VERSION: i64 = 1;
const NAME: &str = "daily.toml";

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    won: BTreeSet<NaiveDate>,
}

impl Folder {
    pub(super) fn write_day(
        &self,
        owner: Option<Id>,
        day: NaiveDate,
    ) -> StoreResult<Option<String>> {
        let path = self.living_home(owner)?.join(NAME);
        let _lock = self.patience.lock(&path, WriteMode::Quick)?;
        let (mut won, is_damaged) = self.read_days(owner)?;
        let copy = is_damaged.then(|| disk::set_aside(&path, WriteMode::Synced)).transpose()?;
        won.insert(day);
        let text = document::print(&File { version: VERSION, won }).with_path(&path)?;
        disk::write(&path, text.as_bytes(), WriteMode::Synced)?;
        Ok(copy.map(|it| {
            format!("{} is damaged; it was set aside as {}", path.display(), it.display())
        }))
    }

    /// The days that can be read, and whether the file is damaged.
    pub(super) fn read_days(&self, owner: Option<Id>) -> StoreResult<(BTreeSet<NaiveDate>, bool)> {
        let path = self.home(owner).map(|home| home.join(NAME));
        let (text, path) = match path.and_then(|path| Ok((disk::read(&path)?, path))) {
            Err(error) if error.is_not_found() => return Ok(Default::default()),
            read => read?,
        };
        match document::parse::<File>(&text, VERSION) {
            Ok(file) => Ok((file.won, false)),
            Err(Cause::Damaged(_)) => {
                Ok((text.split('"').filter_map(|it| it.parse().ok()).collect(), true))
            }
            Err(cause) => Err(cause).with_path(&path),
        }
    }
}
