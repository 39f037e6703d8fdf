//! The [`Store`]'s methods for a player's stored games and daily wins.
//!
//! The methods that are generic over the game are compiled once for each game. So they only parse
//! and print, and leave the rest of the work to [`OpenCollection`].

use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::backend::{GameSize, GameStorage};
use super::collection::CollectionKey;
use super::error::none_if_not_found;
use super::{Cause, Collection, FileKind, Saved, Store, StoreError, StoreResult, StoredGame};

impl Store {
    /// Returns true if the collection has a game with this name.
    pub fn contains<G: StoredGame>(&self, collection: Collection, name: &str) -> bool {
        let games = self.open_collection(collection, G::FOLDER);
        games.storage.contains(games.key, name)
    }

    /// Returns the names in a collection, sorted. If it cannot be read, the list is empty.
    pub fn names<G: StoredGame>(&self, collection: Collection) -> Vec<String> {
        self.open_collection(collection, G::FOLDER).names()
    }

    /// Returns the names in a collection, with the most recently written first.
    pub fn names_by_age<G: StoredGame>(&self, collection: Collection) -> StoreResult<Vec<String>> {
        self.redact_paths(self.open_collection(collection, G::FOLDER).names_by_age())
    }

    /// Reads and parses a game.
    pub fn get<G: StoredGame>(&self, collection: Collection, name: &str) -> StoreResult<Saved<G>> {
        let games = self.open_collection(collection, G::FOLDER);
        let text = self.redact_paths(games.read(name))?;
        self.redact_paths(Saved::parse(&text).map_err(|cause| games.error(name, cause)))
    }

    /// Stores a game, replacing any of the same name. In [`Collection::Saves`], where the player
    /// chooses the name, only an earlier save may be replaced.
    pub fn put<G: StoredGame>(
        &self,
        collection: Collection,
        name: &str,
        saved: &Saved<G>,
    ) -> StoreResult<()> {
        let games = self.open_collection(collection, G::FOLDER);
        if collection == Collection::Saves {
            let existing = self.stored_kind::<G>(collection, name);
            self.redact_paths(check_replaceable(existing, &games.location(name)))?;
        }
        let text = self.redact_paths(saved.to_toml().map_err(|cause| games.error(name, cause)))?;
        self.redact_paths(games.write(name, &text))
    }

    /// Removes a game, if it exists. A file that cannot be read as a game is left alone.
    pub fn remove<G: StoredGame>(&self, collection: Collection, name: &str) -> StoreResult<()> {
        let existing = self.stored_kind::<G>(collection, name);
        let games = self.open_collection(collection, G::FOLDER);
        self.redact_paths(games.remove_if_readable(name, existing))
    }

    /// Reads a game only to find out whether it is a save, a replay, or unreadable.
    fn stored_kind<G: StoredGame>(
        &self,
        collection: Collection,
        name: &str,
    ) -> StoreResult<FileKind> {
        Ok(self.get::<G>(collection, name)?.kind)
    }

    /// Returns the size of each of the player's games in one collection, over all of
    /// `game_folders`, with the most recently written first.
    pub fn sizes(
        &self,
        collection: Collection,
        game_folders: &[Option<&'static str>],
    ) -> StoreResult<Vec<GameSize>> {
        let key_for = |&folder| CollectionKey::new(self.profile, collection, folder);
        let keys: Vec<_> = game_folders.iter().map(key_for).collect();
        self.redact_paths(self.personal_storage().sizes(&keys))
    }

    /// Removes a game that [`sizes`](Self::sizes) has listed.
    pub fn remove_listed(&self, game: &GameSize) -> StoreResult<()> {
        self.redact_paths(self.personal_storage().remove(game.key, &game.name))
    }

    /// Moves the games whose names `is_wanted` accepts to the same collection of another player.
    /// Returns the result of each move.
    pub fn move_games(
        &self,
        collection: Collection,
        game_folder: Option<&'static str>,
        recipient: &Self,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Vec<StoreResult<()>> {
        let source = self.open_collection(collection, game_folder);
        let target = recipient.open_collection(collection, game_folder);
        let names = source.names_by_age().unwrap_or_default();

        let mut results = Vec::new();
        // Move the oldest first, so that the latest game is still the latest afterwards.
        for name in names.iter().rev() {
            if is_wanted(name) {
                results.push(self.redact_paths(source.move_to(&target, name)));
            }
        }
        results
    }

    /// Returns the path of a ranked replay, or `None` if ranked replays are not stored in files.
    pub fn ranked_replay_path(&self, name: &str) -> Option<PathBuf> {
        let location = self.open_collection(Collection::Ranked, None).location(name);
        location.is_absolute().then_some(location)
    }

    /// Returns the number of days in a row on which the player has won the daily map.
    ///
    /// A streak that ended yesterday still counts, because there is still time to win `today`.
    pub fn daily_streak(&self, today: NaiveDate) -> StoreResult<usize> {
        let wins = self.redact_paths(self.personal_storage().daily_wins(self.profile))?;
        let last_day = if wins.contains(&today) { Some(today) } else { today.pred_opt() };
        let days_backwards = std::iter::successors(last_day, NaiveDate::pred_opt);
        Ok(days_backwards.take_while(|day| wins.contains(day)).count())
    }

    /// Records a win of the daily map. If the list of days was damaged and had to be repaired,
    /// returns a warning for the player.
    pub fn add_daily_win(&self, day: NaiveDate) -> StoreResult<Option<String>> {
        self.redact_paths(self.personal_storage().add_daily_win(self.profile, day))
    }

    /// Works out where one of this player's collections is stored.
    fn open_collection(
        &self,
        collection: Collection,
        game_folder: Option<&'static str>,
    ) -> OpenCollection<'_> {
        let storage: &dyn GameStorage = match collection {
            Collection::Ranked => &*self.backend,
            _ => self.personal_storage(),
        };
        OpenCollection { storage, key: CollectionKey::new(self.profile, collection, game_folder) }
    }

    /// Returns the storage for the player's own things: memory for a remote guest, and the backend
    /// for everyone else.
    pub(super) fn personal_storage(&self) -> &dyn GameStorage {
        match &self.remote_guest {
            Some(memory) if self.profile.is_none() => &**memory,
            _ => &*self.backend,
        }
    }
}

/// A collection's key, together with the storage that holds the collection.
struct OpenCollection<'a> {
    storage: &'a dyn GameStorage,
    key: CollectionKey,
}

impl OpenCollection<'_> {
    fn location(&self, name: &str) -> PathBuf {
        self.storage.location(self.key, name).into()
    }

    /// Creates an error about the game with this name.
    fn error(&self, name: &str, cause: Cause) -> StoreError {
        StoreError::new(self.location(name), cause)
    }

    fn names(&self) -> Vec<String> {
        self.storage.names(self.key).unwrap_or_default()
    }

    fn names_by_age(&self) -> StoreResult<Vec<String>> {
        self.storage.names_by_age(self.key)
    }

    fn read(&self, name: &str) -> StoreResult<String> {
        self.storage.read(self.key, name)
    }

    fn write(&self, name: &str, text: &str) -> StoreResult<()> {
        self.storage.write(self.key, name, text)
    }

    /// Removes a game, provided that `existing`, the result of reading it, is a success.
    fn remove_if_readable(&self, name: &str, existing: StoreResult<FileKind>) -> StoreResult<()> {
        match existing {
            Ok(_) => self.storage.remove(self.key, name),
            Err(error) if error.is_not_found() => Ok(()),
            Err(error) if error.is_outage() => Err(error),
            Err(_) => Err(self.error(name, Cause::NotASave)),
        }
    }

    /// Moves a game to another collection. It is not an error if the game has already gone.
    fn move_to(&self, target: &OpenCollection, name: &str) -> StoreResult<()> {
        let Some(text) = none_if_not_found(self.read(name))? else {
            return Ok(());
        };
        target.write(name, &text)?;
        self.storage.remove(self.key, name)
    }
}

/// Checks that a save may be written at `path`, which must hold either nothing or an earlier save.
/// `existing` is the result of trying to read a game from that path.
pub(super) fn check_replaceable(existing: StoreResult<FileKind>, path: &Path) -> StoreResult<()> {
    match existing {
        Ok(FileKind::Save) => Ok(()),
        Err(error) if error.is_not_found() => Ok(()),
        Err(error) if error.is_outage() || matches!(error.cause, Cause::Io(_)) => Err(error),
        Ok(FileKind::Replay) | Err(_) => Err(StoreError::new(path, Cause::NotASave)),
    }
}
