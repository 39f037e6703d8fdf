//! The folders of games in the data folder, each a set of named files.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk::{self, Care};
use super::error::{Blame, Cause, StoreError};
use super::{Id, Purpose, Saved, Store};
use crate::engine::Game;

/// A place where games are kept by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Games that the player saved by name.
    Saves,
    /// Games in progress, written after every move.
    Kept,
    /// Won games on their way to the score table.
    Outbox,
    Replays,
    /// The replays behind the rows of the score table, which are shared when it is.
    Ranked,
    /// The best win on each map.
    Ghosts,
}

/// A file still unfinished after this long was left by a program that died while writing it.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

impl Store {
    fn shelf(&self, shelf: Shelf) -> Result<PathBuf, StoreError> {
        let within = |name: &str| Ok(self.folder()?.join(name));
        let own = |name: &str| Ok(self.home()?.join(name));
        match (shelf, &self.shared_scores) {
            (Shelf::Saves, _) => own("saves"),
            (Shelf::Kept, _) => own("kept"),
            (Shelf::Ghosts, _) => own("ghosts"),
            (Shelf::Replays, _) => own("replays"),
            (Shelf::Ranked, None) => within("replays"),
            (Shelf::Ranked, Some(table)) => Ok(disk::resolve(table).with_extension("replays")),
            (Shelf::Outbox, None) => within("outbox"),
            // A score waits for the table that it was won for, and no other.
            (Shelf::Outbox, Some(table)) => {
                within(&format!("outbox/{}", Id::of(table.as_os_str().as_encoded_bytes())))
            }
        }
    }

    /// The file that holds a game.
    pub fn place(&self, shelf: Shelf, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.shelf(shelf)?.join(format!("{name}.toml")))
    }

    pub fn has(&self, shelf: Shelf, name: &str) -> bool {
        self.place(shelf, name).is_ok_and(|path| path.exists())
    }

    /// The names on a shelf, sorted. A shelf that cannot be read has none.
    pub fn names(&self, shelf: Shelf) -> Vec<String> {
        let entries = self.shelf(shelf).ok().and_then(|folder| fs::read_dir(folder).ok());
        let mut names = Vec::new();
        for entry in entries.into_iter().flatten().flatten() {
            let Ok(file) = entry.file_name().into_string() else { continue };
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if let Some(name) = file.strip_suffix(".toml") {
                names.push(name.to_owned());
            } else if file.starts_with(disk::UNFINISHED) && age() > Some(ABANDONED) {
                _ = fs::remove_file(entry.path());
            }
        }
        names.sort_unstable();
        names
    }

    /// The names on a shelf, the one written last first.
    pub fn names_by_age(&self, shelf: Shelf) -> Vec<String> {
        let written =
            |name: &String| fs::metadata(self.place(shelf, name).ok()?).ok()?.modified().ok();
        let mut names = self.names(shelf);
        names.sort_by_cached_key(|name| Reverse(written(name)));
        names
    }

    pub fn get<G: Game>(&self, shelf: Shelf, name: &str) -> Result<Saved<G>, StoreError> {
        read_game(&self.place(shelf, name)?)
    }

    pub fn put<G: Game>(
        &self,
        shelf: Shelf,
        name: &str,
        saved: &Saved<G>,
    ) -> Result<(), StoreError> {
        let path = self.place(shelf, name)?;
        // Another window may have deleted the profile, and its folder must not come back.
        if self.profile.is_some() && !self.home()?.exists() && path.starts_with(self.home()?) {
            return Err(Cause::Missing).blame(&self.home()?);
        }
        let care = match shelf {
            Shelf::Saves => return write_save(&path, saved),
            Shelf::Kept | Shelf::Replays | Shelf::Ghosts => Care::Quick,
            Shelf::Outbox => Care::Synced,
            Shelf::Ranked => self.scores_care(),
        };
        let folder = disk::folder_of(&path);
        if care == Care::Shared && fs::create_dir(folder).is_ok() {
            disk::share(folder);
        }
        disk::write(&path, saved.print().blame(&path)?.as_bytes(), care)
    }

    /// Moves a game, if it is still there, to the same shelf of another player.
    pub fn hand_over(&self, shelf: Shelf, name: &str, to: &Self) -> Result<(), StoreError> {
        let (from, to) = (self.place(shelf, name)?, to.place(shelf, name)?);
        let moved =
            || fs::create_dir_all(disk::folder_of(&to)).and_then(|()| fs::rename(&from, &to));
        if from.exists() { moved().blame(&from) } else { Ok(()) }
    }

    /// Removes a game. A file that cannot be read as one is left alone.
    pub fn remove<G: Game>(&self, shelf: Shelf, name: &str) -> Result<(), StoreError> {
        let path = self.place(shelf, name)?;
        match read_game::<G>(&path) {
            Ok(_) => fs::remove_file(&path).blame(&path),
            Err(error) if error.is_absence() => Ok(()),
            Err(_) => Err(Cause::NotASave).blame(&path),
        }
    }
}

pub(super) fn read_game<G: Game>(path: &Path) -> Result<Saved<G>, StoreError> {
    Saved::parse(&disk::read(path)?).blame(path)
}

/// Writes a save where there is nothing yet or an earlier save, and nowhere else.
pub(super) fn write_save<G: Game>(path: &Path, saved: &Saved<G>) -> Result<(), StoreError> {
    match read_game::<G>(path) {
        Ok(earlier) if earlier.purpose == Purpose::Save => {}
        Err(error) if error.is_absence() => {}
        Err(error) if matches!(error.cause, Cause::Io(_)) => return Err(error),
        _ => return Err(Cause::NotASave).blame(path),
    }
    disk::write(&disk::resolve(path), saved.print().blame(path)?.as_bytes(), Care::Synced)
}
