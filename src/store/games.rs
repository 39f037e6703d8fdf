//! A player's games, by shelf and name, and their days.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::backend::{CollectionKey, GameStorage};
use super::error::WithPath;
use super::{Cause, Collection, FileKind, Saved, Store, StoreResult, StoredGame};
use crate::model::Game;

impl Store {
    /// The names in the outbox, sorted. One outbox holds the results of every game.
    pub fn outbox_names(&self) -> Vec<String> {
        self.local.names(CollectionKey::shared(Collection::Outbox)).unwrap_or_default()
    }

    /// Moves the games that `is_wanted` accepts to the same collection of another player.
    /// Returns the outcome of each move.
    pub fn move_games(
        &self,
        collection: Collection,
        game_folder: Option<&'static str>,
        to: &Self,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Vec<StoreResult<()>> {
        let source = self.holder(collection);
        let source_key = CollectionKey::new(self.profile, collection, game_folder);
        let target = to.holder(collection);
        let target_key = CollectionKey::new(to.profile, collection, game_folder);
        let move_one = |name: &String| match source.read(source_key, name) {
            Ok(text) => {
                target.write(target_key, name, &text)?;
                source.remove(source_key, name)
            }
            Err(error) if error.is_not_found() => Ok(()),
            Err(error) => Err(error),
        };
        // Oldest first, so that the latest game is still the latest afterwards.
        let names = source.names_by_age(source_key).unwrap_or_default();
        names
            .iter()
            .rev()
            .filter(|name| is_wanted(name))
            .map(|name| self.redact_paths(move_one(name)))
            .collect()
    }

    /// Who holds a shelf, and as which rack.
    fn key<G: StoredGame>(&self, collection: Collection) -> (&dyn GameStorage, CollectionKey) {
        (self.holder(collection), CollectionKey::new(self.profile, collection, G::FOLDER))
    }

    fn holder(&self, collection: Collection) -> &dyn GameStorage {
        match (collection, &self.visit, self.profile) {
            (Collection::Outbox, ..) => &*self.local,
            (Collection::Ranked, ..) | (_, None, _) | (.., Some(_)) => &*self.backend,
            (_, Some(memory), None) => &**memory,
        }
    }

    /// The file that holds a ranked replay, if a file does.
    pub fn ranked_file(&self, name: &str) -> Option<PathBuf> {
        Some(PathBuf::from(self.backend.place(CollectionKey::shared(Collection::Ranked), name)))
            .filter(|path| path.is_absolute())
    }

    pub fn has<G: StoredGame>(&self, collection: Collection, name: &str) -> bool {
        let (holder, key) = self.key::<G>(collection);
        holder.has(key, name)
    }

    /// The names on a shelf, sorted. A shelf that cannot be read has none.
    pub fn names<G: StoredGame>(&self, collection: Collection) -> Vec<String> {
        let (holder, key) = self.key::<G>(collection);
        holder.names(key).unwrap_or_default()
    }

    /// The names on a shelf, the one written last first.
    pub fn names_by_age<G: StoredGame>(&self, collection: Collection) -> StoreResult<Vec<String>> {
        let (holder, key) = self.key::<G>(collection);
        self.redact_paths(holder.names_by_age(key))
    }

    pub fn get<G: StoredGame>(&self, collection: Collection, name: &str) -> StoreResult<Saved<G>> {
        let (holder, key) = self.key::<G>(collection);
        let parse = |text: String| Saved::parse(&text).with_path(holder.place(key, name).as_ref());
        self.redact_paths(holder.read(key, name).and_then(parse))
    }

    pub fn put<G: StoredGame>(
        &self,
        collection: Collection,
        name: &str,
        saved: &Saved<G>,
    ) -> StoreResult<()> {
        let (holder, key) = self.key::<G>(collection);
        let write = || {
            let place = PathBuf::from(holder.place(key, name));
            if collection == Collection::Saves {
                check_replaceable(self.get::<G>(collection, name), &place)?;
            }
            holder.write(key, name, &saved.print().with_path(&place)?)
        };
        self.redact_paths(write())
    }

    /// Removes a game. Anything that cannot be read as one is left alone.
    pub fn remove<G: StoredGame>(&self, collection: Collection, name: &str) -> StoreResult<()> {
        let (holder, key) = self.key::<G>(collection);
        self.redact_paths(match self.get::<G>(collection, name) {
            Ok(_) => holder.remove(key, name),
            Err(error) if error.is_not_found() => Ok(()),
            Err(error) if error.is_outage() => Err(error),
            Err(_) => Err(Cause::NotASave).with_path(holder.place(key, name).as_ref()),
        })
    }

    /// The days won in a row, up to `today`. A streak lives on until today has been missed.
    pub fn streak(&self, today: NaiveDate) -> StoreResult<usize> {
        let won = self.redact_paths(self.holder(Collection::Saves).days(self.profile))?;
        let back = std::iter::successors(Some(today), NaiveDate::pred_opt);
        Ok(back
            .skip(usize::from(!won.contains(&today)))
            .take_while(|day| won.contains(day))
            .count())
    }

    /// Adds a day. If the list was damaged, the answer says what was done about it.
    pub fn add_day(&self, day: NaiveDate) -> StoreResult<Option<String>> {
        self.redact_paths(self.holder(Collection::Saves).add_day(self.profile, day))
    }
}

/// A save may go where there is nothing yet or an earlier save, and nowhere else.
pub(super) fn check_replaceable<G: Game>(
    earlier: StoreResult<Saved<G>>,
    place: &Path,
) -> StoreResult<()> {
    match earlier {
        Ok(earlier) if earlier.purpose == FileKind::Save => Ok(()),
        Err(error) if error.is_not_found() => Ok(()),
        Err(error) if error.is_outage() || matches!(error.cause, Cause::Io(_)) => Err(error),
        _ => Err(Cause::NotASave).with_path(place),
    }
}
