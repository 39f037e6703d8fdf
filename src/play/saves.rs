//! Saving and loading the games that a player saves on purpose, by name or to a path.
//!
//! The games that are saved automatically are in [`autosave`](super::autosave). The list of games
//! to load shows both kinds.

use std::cmp::Reverse;
use std::fmt;
use std::path::{Path, PathBuf};

use super::{GameInfo, PlayError, PlayResult, PlayerStore, Session};
use crate::store::{Collection, FileKind, Id, SaveName, Saved, Store, looks_the_same};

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
                    || find_save::<G>(&self.base_store, name).is_some()
            }
            SaveLocation::Path(path) => {
                self.files().is_ok_and(|files| files.game_name(path).as_deref() == Some(G::NAME))
            }
        }
    }

    /// Returns true if saving to `location` would replace something.
    pub fn would_overwrite<G: GameInfo>(&self, location: &SaveLocation) -> bool {
        match location {
            SaveLocation::Named(name) => find_save::<G>(&self.own_store(), name).is_some(),
            SaveLocation::Path(path) => self.files().is_ok() && path.exists(),
        }
    }

    /// Saves a game. A player who has reached their limit of saves can only replace one.
    pub fn save<G: GameInfo>(
        &self,
        location: &SaveLocation,
        session: &Session<G>,
    ) -> PlayResult<()> {
        let saved = self.to_saved(session, FileKind::Save);
        let written = match location {
            SaveLocation::Named(name) => {
                let name = stored_name::<G>(&self.own_store(), name);
                self.check_room_for_save(&name, &saved)?;
                self.put(Collection::Saves, &name, &saved)
            }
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
                let read =
                    |store: &Store| store.get(Collection::Saves, &stored_name::<G>(store, name));
                match read(&self.own_store()) {
                    Err(error) if error.is_not_found() => read(&self.base_store),
                    result => result,
                }
            }
            SaveLocation::Path(path) => self.files()?.read_game(path),
        };
        loaded.map_err(PlayError::Load)
    }

    /// Lists the player's saves and kept games, newest first. Those that cannot be read come last.
    pub fn list_saves<G: GameInfo>(&self) -> Vec<SaveEntry<G>> {
        let mut entries: Vec<_> = self.entries(self.profile_id(), Collection::Saves).collect();
        entries.extend(self.kept_games());
        entries.sort_by_key(|entry| Reverse(entry.saved.as_ref().ok().map(|saved| saved.when)));
        entries
    }

    /// Deletes a save or a kept game.
    pub fn delete_save<G: GameInfo>(&self, entry: &SaveEntry<G>) -> PlayResult<()> {
        Ok(self.own_store().remove::<G>(entry.collection, &entry.name)?)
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

/// Returns the name of the save in `store` that is called `name`, or that only looks as if it is.
fn find_save<G: GameInfo>(store: &Store, name: &SaveName) -> Option<String> {
    let name = name.as_str();
    if store.contains::<G>(Collection::Saves, name) {
        return Some(name.into());
    }
    store.names::<G>(Collection::Saves).into_iter().find(|stored| looks_the_same(stored, name))
}

/// Returns the name under which the save called `name` is stored, or would be.
fn stored_name<G: GameInfo>(store: &Store, name: &SaveName) -> String {
    find_save::<G>(store, name).unwrap_or_else(|| name.as_str().into())
}
