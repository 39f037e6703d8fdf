//! Games in the data folder. Each collection is a folder, and each game is a `.toml` file in it.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use chrono::NaiveDate;

use super::{Folder, entry_names};
use crate::store::backend::{GameSize, GameStorage};
use crate::store::collection::CollectionKey;
use crate::store::disk::{self, WriteMode};
use crate::store::{Cause, Collection, Id, StoreResult, WithPath, permissions};

impl Folder {
    fn collection_folder(&self, key: CollectionKey) -> StoreResult<PathBuf> {
        if key.collection == Collection::Ranked {
            // Ranked replays go next to a shared score table, or else with the guests' replays.
            return Ok(match &self.shared_scores {
                Some(scores_file) => disk::follow_link(scores_file).with_extension("replays"),
                None => self.root()?.join(Collection::Replays.name()),
            });
        }
        if key.collection == Collection::Outbox
            && let Some(destination) = self.outbox_destination
        {
            return Ok(self.root()?.join(format!("outbox/{destination}")));
        }
        Ok(self.player_folder(key.owner)?.join(key.name()))
    }

    fn game_file(&self, key: CollectionKey, name: &str) -> StoreResult<PathBuf> {
        Ok(self.collection_folder(key)?.join(format!("{name}.toml")))
    }

    fn write_mode(&self, collection: Collection) -> WriteMode {
        match collection {
            Collection::Saves
            | Collection::Progress
            | Collection::Outbox
            | Collection::Content
            | Collection::Matches => WriteMode::Synced,
            Collection::Autosaves
            | Collection::Replays
            | Collection::Ghosts
            | Collection::Claims
            | Collection::Ratings => WriteMode::Unsynced,
            Collection::Ranked => self.scores_write_mode(),
        }
    }
}

impl GameStorage for Folder {
    fn location(&self, key: CollectionKey, name: &str) -> String {
        match self.game_file(key, name) {
            Ok(path) => path.display().to_string(),
            Err(_) => name.into(),
        }
    }

    fn names(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        let Ok(folder) = self.collection_folder(key) else {
            return Ok(Vec::new());
        };
        let mut names = Vec::new();
        for file_name in entry_names(&folder)? {
            if let Some(name) = file_name.strip_suffix(".toml") {
                names.push(name.to_owned());
            }
        }
        names.sort_unstable();
        Ok(names)
    }

    fn names_by_age(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        let modified_time = |name: &str| disk::modified_time(&self.game_file(key, name).ok()?);
        let mut names = self.names(key)?;
        names.sort_by_cached_key(|name| Reverse(modified_time(name)));
        Ok(names)
    }

    fn sizes(&self, keys: &[CollectionKey]) -> StoreResult<Vec<GameSize>> {
        let mut games = Vec::new();
        for &key in keys {
            for name in self.names(key)? {
                // Another window may have removed the file since it was listed.
                let Ok(metadata) = fs::metadata(self.game_file(key, &name)?) else { continue };
                let size = GameSize { key, name, bytes: metadata.len() };
                games.push((metadata.modified().ok(), size));
            }
        }
        games.sort_by_key(|&(modified, _)| Reverse(modified));
        Ok(games.into_iter().map(|(_, size)| size).collect())
    }

    fn contains(&self, key: CollectionKey, name: &str) -> bool {
        self.game_file(key, name).is_ok_and(|path| path.exists())
    }

    fn read(&self, key: CollectionKey, name: &str) -> StoreResult<String> {
        disk::read_game_text(&self.game_file(key, name)?)
    }

    fn write(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        let path = self.game_file(key, name)?;
        self.check_not_deleted(key.owner)?;

        // Whoever creates the folder for shared replays must open it to the other users.
        let mode = self.write_mode(key.collection);
        let folder = disk::folder_of(&path);
        if mode == WriteMode::Shared && fs::create_dir(folder).is_ok() {
            permissions::share(folder);
        }
        disk::write(&path, text.as_bytes(), mode)
    }

    fn write_if_missing(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()> {
        let path = self.game_file(key, name)?;
        self.check_not_deleted(key.owner)?;
        let mode = self.write_mode(key.collection);
        disk::create_if_missing(&path, text.as_bytes(), mode).map_err(Cause::io).with_path(&path)
    }

    fn replace(&self, key: CollectionKey, name: &str, old: &str, new: &str) -> StoreResult<bool> {
        let _lock = self.locks.lock(&self.game_file(key, name)?, WriteMode::Unsynced)?;
        let is_unchanged = self.read(key, name)? == old;
        if is_unchanged {
            self.write(key, name, new)?;
        }
        Ok(is_unchanged)
    }

    fn remove(&self, key: CollectionKey, name: &str) -> StoreResult<()> {
        let path = self.game_file(key, name)?;
        fs::remove_file(&path).with_path(&path)
    }

    fn daily_wins(&self, owner: Option<Id>) -> StoreResult<BTreeSet<NaiveDate>> {
        Ok(self.read_daily_wins(owner)?.days)
    }

    fn add_daily_win(&self, owner: Option<Id>, day: NaiveDate) -> StoreResult<Option<String>> {
        self.write_daily_win(owner, day)
    }
}
