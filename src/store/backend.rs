//! The traits that a storage backend implements. `tests/contract.rs` runs the same tests on each
//! backend.
//!
//! A backend only stores things, finds them again, and makes each change atomic. The logic that
//! decides what to change is in [`Store`](super::Store), so it is written once for all backends.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::collection::CollectionKey;
use super::{Id, Profile, Scores, StoreResult, StoredGame};

/// A place that can store games, profiles and scores.
pub trait Backend: GameStorage + ProfileStorage + ScoreStorage {
    /// Returns lines for the help screen that say where the data is stored.
    fn storage_locations(&self) -> Vec<String>;

    /// Makes every call that is waiting for a network fail as an outage, and all later ones too.
    fn stop_waiting(&self) {}
}

/// The size of one stored game.
#[derive(Clone, Debug)]
pub struct GameSize {
    pub(super) key: CollectionKey,
    pub name: String,
    pub bytes: u64,
}

impl GameSize {
    /// Returns true if this is the game that is stored as `name` in the folder of the game `G`.
    pub fn is<G: StoredGame>(&self, name: &str) -> bool {
        let CollectionKey { owner, collection, .. } = self.key;
        self.name == name && self.key == CollectionKey::new(owner, collection, G::FOLDER)
    }
}

/// Storage for games, as text, and for the days on which each player won the daily map.
pub trait GameStorage: Send + Sync {
    /// Returns where a game is stored, for use in messages. For a file, this is its full path.
    fn location(&self, key: CollectionKey, name: &str) -> String {
        format!("{}/{name}", key.name())
    }

    /// Returns the names in a collection, with the most recently written first.
    fn names_by_age(&self, key: CollectionKey) -> StoreResult<Vec<String>>;

    /// Returns the names in a collection, sorted.
    fn names(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        let mut names = self.names_by_age(key)?;
        names.sort_unstable();
        Ok(names)
    }

    /// Returns the size of every game in several collections of one owner, with the most recently
    /// written first.
    fn sizes(&self, keys: &[CollectionKey]) -> StoreResult<Vec<GameSize>>;

    fn contains(&self, key: CollectionKey, name: &str) -> bool {
        self.read(key, name).is_ok()
    }

    fn read(&self, key: CollectionKey, name: &str) -> StoreResult<String>;

    /// Creates or replaces a game. Fails if the collection's owner has been deleted.
    fn write(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()>;

    /// Like [`write`](Self::write), but does nothing if the name exists. Of several simultaneous
    /// calls, exactly one has an effect.
    fn write_if_missing(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()>;

    /// Replaces the text `old` with `new`, as one atomic step. Returns false, and changes nothing,
    /// if another writer has changed it first.
    fn replace(&self, key: CollectionKey, name: &str, old: &str, new: &str) -> StoreResult<bool>;

    fn remove(&self, key: CollectionKey, name: &str) -> StoreResult<()>;

    /// Returns the days on which a profile, or the guest, won the daily map.
    fn daily_wins(&self, owner: Option<Id>) -> StoreResult<BTreeSet<NaiveDate>>;

    /// Records a win of the daily map. If the list of days was damaged and had to be repaired,
    /// returns a warning for the player.
    fn add_daily_win(&self, owner: Option<Id>, day: NaiveDate) -> StoreResult<Option<String>>;
}

/// Something other than its id by which a profile can be looked up.
#[derive(Clone, Copy)]
pub enum ProfileKey<'a> {
    /// The profile's name, in its [folded](super::Name::folded) form.
    Name(&'a str),
    /// The fingerprint of an ssh key that is linked to the profile.
    SshKey(&'a str),
}

/// A change to a profile. If another writer gets in first, the backend may read the profile again
/// and call this a second time.
pub type ProfileEdit<'a> = &'a mut dyn FnMut(&mut Profile) -> StoreResult<()>;

/// Storage for profiles.
///
/// A *receipt* is the id of a game whose rewards have been paid. A profile holds its latest
/// receipts itself, and the older ones are moved to an archive so that the profile stays small.
pub trait ProfileStorage {
    fn profile_ids(&self) -> StoreResult<Vec<Id>>;

    fn profile(&self, id: Id) -> StoreResult<Profile>;

    fn find_profile(&self, key: ProfileKey) -> StoreResult<Option<Profile>>;

    /// Stores a new profile. Fails if its name is taken.
    fn create_profile(&self, profile: &Profile) -> StoreResult<()>;

    /// Reads, changes and writes a profile as one atomic step. `edit` must raise the profile's
    /// revision.
    fn update_profile(&self, id: Id, edit: ProfileEdit) -> StoreResult<()>;

    /// If a profile was changed outside Helo, replaces it with its backup, and returns the path
    /// where the changed version was kept. Only the folder backend can detect such a change.
    fn restore_profile(&self, _id: Id) -> StoreResult<Option<String>> {
        Ok(None)
    }

    /// Deletes a profile and everything that it owns.
    fn delete_profile(&self, id: Id) -> StoreResult<()>;

    /// Adds the receipts for `games` to the profile's archive.
    fn archive_receipts(&self, id: Id, games: &[Id]) -> StoreResult<()>;

    fn has_archived_receipt(&self, id: Id, game: Id) -> StoreResult<bool>;

    fn archived_receipts(&self, id: Id) -> StoreResult<Vec<Id>>;
}

/// The result of reading the score table.
#[derive(Debug, Default)]
pub struct LoadedScores {
    /// Every score that could be read.
    pub scores: Scores,
    /// A warning for the player, if part of the table could not be read.
    pub damage: Option<String>,
}

impl LoadedScores {
    pub(super) fn undamaged(scores: Scores) -> Self {
        Self { scores, damage: None }
    }
}

/// A change to the scores. It returns the new scores, or `None` if nothing needs to change. The
/// backend may call it more than once.
pub type ScoresEdit<'a> = &'a dyn Fn(&Scores) -> Option<Scores>;

/// Storage for the score table, and for each player's first try at a daily map.
pub trait ScoreStorage {
    fn scores(&self) -> StoreResult<LoadedScores>;

    /// Reads, changes and writes the scores as one atomic step. Returns the resulting scores.
    fn update_scores(&self, edit: ScoresEdit) -> StoreResult<LoadedScores>;

    /// Records `game` as the player's first try on `day`, unless one is recorded already. Returns
    /// the game that is recorded afterwards.
    fn record_first_try(&self, day: NaiveDate, player: Id, game: Id) -> StoreResult<Id>;
}
