//! Saving and loading the games that a player saves on purpose, by name or to a path.
//!
//! The games that are saved automatically are in [`autosave`](super::autosave). The list of games
//! to load shows both kinds.

use std::cmp::Reverse;
use std::fmt;
use std::path::{Path, PathBuf};

use super::{GameInfo, PlayError, PlayResult, PlayerStore, SeedSource, Session};
use crate::store::{Collection, FileKind, Id, SaveName, Saved};

/// Where a save is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveLocation {
    /// In the store, among the player's saves.
    Named(SaveName),
    /// In a file anywhere on this machine. Only a local player can use this.
    Path(PathBuf),
}

impl fmt::Display for SaveLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => name.as_str().fmt(f),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}

/// One row in the list of games that can be loaded: a save or a kept game.
#[derive(Clone, Debug)]
pub struct SaveEntry<G: GameInfo> {
    collection: Collection,
    pub name: String,
    /// The game, or the reason why it cannot be read.
    pub saved: PlayResult<Saved<G>>,
}

impl<G: GameInfo> SaveEntry<G> {
    /// Returns true for an autosave, and false for a game that the player saved by name.
    pub fn is_kept(&self) -> bool {
        self.collection == Collection::Autosaves
    }

    /// Starts a session that continues this game.
    pub fn open(self, seeds: &mut SeedSource) -> PlayResult<Session<G>> {
        if self.is_kept() {
            Ok(Session::resume(self.name, self.saved?, seeds))
        } else {
            Ok(Session::load(self.saved?, seeds))
        }
    }
}

impl PlayerStore {
    /// Interprets what a player typed. It is a path if it has a separator or ends in `.toml`, and
    /// otherwise the name of a save.
    pub fn save_location(&self, typed: &str) -> PlayResult<SaveLocation> {
        let typed = typed.trim();
        if typed.contains(std::path::is_separator) || typed.ends_with(".toml") {
            Ok(SaveLocation::Path(self.files()?.expand(typed)))
        } else {
            Ok(SaveLocation::Named(typed.parse()?))
        }
    }

    /// Interprets a command-line argument. It is a path if such a file exists, and is otherwise
    /// treated as by [`save_location`](Self::save_location).
    pub fn locate_argument(&self, argument: &str) -> PlayResult<SaveLocation> {
        if self.files().is_ok() && Path::new(argument).exists() {
            Ok(SaveLocation::Path(argument.into()))
        } else {
            self.save_location(argument)
        }
    }

    /// Returns true if there is a game of type `G` at `location`. It may still fail to load.
    pub fn has_game_at<G: GameInfo>(&self, location: &SaveLocation) -> bool {
        match location {
            // This looks in the same two places as `load`.
            SaveLocation::Named(name) => {
                self.would_overwrite::<G>(location)
                    || self.base_store.contains::<G>(Collection::Saves, name.as_str())
            }
            SaveLocation::Path(path) => {
                self.files().is_ok_and(|files| files.game_name(path).as_deref() == Some(G::NAME))
            }
        }
    }

    /// Returns true if saving to `location` would replace something.
    pub fn would_overwrite<G: GameInfo>(&self, location: &SaveLocation) -> bool {
        match location {
            SaveLocation::Named(name) => {
                self.own_store().contains::<G>(Collection::Saves, name.as_str())
            }
            SaveLocation::Path(path) => self.files().is_ok() && path.exists(),
        }
    }

    /// Saves a game. A player who has reached their limit of saves can only replace one.
    pub fn save<G: GameInfo>(
        &self,
        location: &SaveLocation,
        session: &Session<G>,
    ) -> PlayResult<()> {
        if let Some(max_saves) = self.max_saves()
            && !self.would_overwrite::<G>(location)
            && self.own_store().names::<G>(Collection::Saves).len() >= max_saves
        {
            return Err(PlayError::TooManySaves(max_saves));
        }

        let saved = self.to_saved(session, FileKind::Save);
        let written = match location {
            SaveLocation::Named(name) => self.put(Collection::Saves, name.as_str(), &saved),
            SaveLocation::Path(path) => self.files()?.write_save(path, &saved),
        };
        written.map_err(PlayError::Save)
    }

    /// Loads a save, given the name or the path that the player typed.
    pub fn load_named<G: GameInfo>(&self, typed: &str) -> PlayResult<Saved<G>> {
        self.load(&self.save_location(typed)?)
    }

    /// Loads a save. If the player's profile has none of that name, the guest's saves are tried, so
    /// that games which were saved before the profile was made can still be loaded.
    pub fn load<G: GameInfo>(&self, location: &SaveLocation) -> PlayResult<Saved<G>> {
        let loaded = match location {
            SaveLocation::Named(name) => {
                let name = name.as_str();
                match self.own_store().get(Collection::Saves, name) {
                    Err(error) if error.is_not_found() => {
                        self.base_store.get(Collection::Saves, name)
                    }
                    result => result,
                }
            }
            SaveLocation::Path(path) => self.files()?.read_game(path),
        };
        loaded.map_err(PlayError::Load)
    }

    /// Lists the player's saves and kept games, newest first. Those that cannot be read come last.
    pub fn list_saves<G: GameInfo>(&self) -> Vec<SaveEntry<G>> {
        let mut entries = Vec::new();
        for collection in [Collection::Saves, Collection::Autosaves] {
            entries.extend(self.entries::<G>(self.profile_id(), collection));
        }
        entries.sort_by_key(|entry| Reverse(entry.saved.as_ref().ok().map(|saved| saved.when)));
        entries
    }

    /// Deletes a save or a kept game.
    pub fn delete_save<G: GameInfo>(&self, entry: &SaveEntry<G>) -> PlayResult<()> {
        Ok(self.own_store().remove::<G>(entry.collection, &entry.name)?)
    }

    /// Returns how many saves, and also how many ghosts, the player may have of each game. Only a
    /// remote player has a limit.
    pub(super) fn max_saves(&self) -> Option<usize> {
        self.remote.is_some().then_some(self.shared_limits.quotas.max_saves)
    }

    /// Iterates over the games in a collection, newest first. Each is read only when it is reached.
    pub(super) fn entries<G: GameInfo>(
        &self,
        owner: Option<Id>,
        collection: Collection,
    ) -> impl Iterator<Item = SaveEntry<G>> {
        let store = self.base_store.for_profile(owner);
        let names = self.warn_on_error(store.names_by_age::<G>(collection)).unwrap_or_default();
        names.into_iter().map(move |name| {
            let saved = store.get(collection, &name).map_err(PlayError::Load);
            SaveEntry { collection, name, saved }
        })
    }
}
