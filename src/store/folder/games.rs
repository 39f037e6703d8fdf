//! The folders of games, each a set of named files.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;

use super::{Folder, list};
use crate::store::backend::{CollectionKey, GameStorage};
use crate::store::disk::{self, WriteMode};
use crate::store::error::WithPath;
use crate::store::{Collection, Id, StoreResult};

/// A file still unfinished after this long was left by a program that died while writing it.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

impl Folder {
    fn collection(&self, key: CollectionKey) -> StoreResult<PathBuf> {
        Ok(match (key.collection, &self.shared_scores, self.destination) {
            (Collection::Ranked, Some(table), _) => disk::resolve(table).with_extension("replays"),
            (Collection::Ranked, None, _) => self.path()?.join(Collection::Replays.name()),
            (Collection::Outbox, _, Some(destination)) => {
                self.path()?.join(format!("outbox/{destination}"))
            }
            _ => self.home(key.owner)?.join(key.name()),
        })
    }

    fn file(&self, key: CollectionKey, name: &str) -> StoreResult<PathBuf> {
        Ok(self.collection(key)?.join(format!("{name}.toml")))
    }
}

impl GameStorage for Folder {
    fn place(&self, key: CollectionKey, name: &str) -> String {
        self.file(key, name).map_or(name.into(), |path| path.display().to_string())
    }

    fn names(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        let (Ok(folder), mut names) = (self.collection(key), Vec::new()) else {
            return Ok(Vec::new());
        };
        for file in list(&folder)? {
            let age = || fs::metadata(folder.join(&file)).ok()?.modified().ok()?.elapsed().ok();
            if let Some(name) = file.strip_suffix(".toml") {
                names.push(name.to_owned());
            } else if file.starts_with(disk::UNFINISHED) && age() > Some(ABANDONED) {
                _ = fs::remove_file(folder.join(file));
            }
        }
        names.sort_unstable();
        Ok(names)
    }

    fn names_by_age(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        let written =
            |name: &String| fs::metadata(self.file(key, name).ok()?).ok()?.modified().ok();
        let mut names = self.names(key)?;
        names.sort_by_cached_key(|name| Reverse(written(name)));
        Ok(names)
    }

    fn has(&self, key: CollectionKey, name: &str) -> bool {
        self.file(key, name).is_ok_and(|path| path.exists())
    }

    fn read(&self, key: CollectionKey, name: &str) -> StoreResult<String> {
        disk::read(&self.file(key, name)?)
    }

    fn write(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        let path = self.file(key, name)?;
        if key.owner.is_some() {
            self.living_home(key.owner)?;
        }
        let (path, mode) = match key.collection {
            Collection::Saves => (disk::resolve(&path), WriteMode::Synced),
            Collection::Kept | Collection::Replays | Collection::Ghosts => (path, WriteMode::Quick),
            Collection::Outbox | Collection::Content => (path, WriteMode::Synced),
            Collection::Ranked => (path, self.scores_write_mode()),
        };
        let folder = disk::folder_of(&path);
        if mode == WriteMode::Shared && fs::create_dir(folder).is_ok() {
            disk::share(folder);
        }
        disk::write(&path, text.as_bytes(), mode)
    }

    fn remove(&self, key: CollectionKey, name: &str) -> StoreResult<()> {
        let path = self.file(key, name)?;
        fs::remove_file(&path).with_path(&path)
    }

    fn days(&self, owner: Option<Id>) -> StoreResult<BTreeSet<NaiveDate>> {
        Ok(self.read_days(owner)?.0)
    }

    fn add_day(&self, owner: Option<Id>, day: NaiveDate) -> StoreResult<Option<String>> {
        self.write_day(owner, day)
    }
}
