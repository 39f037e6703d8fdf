//! What a place must do to hold an arcade. `tests/contract.rs` holds each vault to it.
//!
//! A vault stores and finds things, and makes each change atomic. What to change is for the
//! [`Store`](super::Store) to say, once for all vaults.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::{Id, Profile, Scores, StoreResult};

pub trait Backend: GameStorage + ProfileStorage + ScoreStorage {
    /// Where things are, a line each.
    fn storage_locations(&self) -> Vec<String>;
}

/// A place where games are kept by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Collection {
    /// Games that the player saved by name.
    Saves,
    /// Games in progress.
    Kept,
    Replays,
    /// The best win on each map.
    Ghosts,
    /// The replays behind the rows of the score table, which are shared when it is.
    Ranked,
    /// Games on their way to the vault.
    Outbox,
    /// No games, but what a host has added to one.
    Content,
}

impl Collection {
    /// The shelves that each player has their own of, for each game.
    pub const PERSONAL: [Self; 4] = [Self::Saves, Self::Kept, Self::Replays, Self::Ghosts];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Saves => "saves",
            Self::Kept => "kept",
            Self::Replays => "replays",
            Self::Ghosts => "ghosts",
            Self::Ranked => "ranked",
            Self::Outbox => "outbox",
            Self::Content => "content",
        }
    }
}

/// A shelf of one profile. With no owner, it is the guests' or everyone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CollectionKey {
    pub owner: Option<Id>,
    pub collection: Collection,
    /// The [folder](super::StoredGame::FOLDER) of the game that it is for.
    game: Option<&'static str>,
}

impl CollectionKey {
    pub fn new(
        owner: Option<Id>,
        collection: Collection,
        game_folder: Option<&'static str>,
    ) -> Self {
        let is_personal = Collection::PERSONAL.contains(&collection);
        Self {
            owner: owner.filter(|_| is_personal),
            collection,
            game: game_folder.filter(|_| is_personal),
        }
    }

    /// A collection that all players and all games share.
    pub fn shared(collection: Collection) -> Self {
        Self::new(None, collection, None)
    }

    pub fn name(self) -> String {
        self.game.map_or(self.collection.name().into(), |game| {
            format!("{}/{game}", self.collection.name())
        })
    }
}

/// Games as text, and the days on which their owners won the daily map.
pub trait GameStorage: Send + Sync {
    /// What a message calls a game.
    fn place(&self, key: CollectionKey, name: &str) -> String {
        format!("{}/{name}", key.name())
    }

    /// The names on a rack, the one written last first.
    fn names_by_age(&self, key: CollectionKey) -> StoreResult<Vec<String>>;

    /// The names on a rack, sorted.
    fn names(&self, key: CollectionKey) -> StoreResult<Vec<String>> {
        let mut names = self.names_by_age(key)?;
        names.sort_unstable();
        Ok(names)
    }

    fn has(&self, key: CollectionKey, name: &str) -> bool {
        self.read(key, name).is_ok()
    }

    fn read(&self, key: CollectionKey, name: &str) -> StoreResult<String>;

    /// It fails if the rack's owner has been deleted.
    fn write(&self, key: CollectionKey, name: &str, text: &str) -> StoreResult<()>;

    fn remove(&self, key: CollectionKey, name: &str) -> StoreResult<()>;

    fn days(&self, owner: Option<Id>) -> StoreResult<BTreeSet<NaiveDate>>;

    /// Adds a day. If the list was damaged, the answer says what was done about it.
    fn add_day(&self, owner: Option<Id>, day: NaiveDate) -> StoreResult<Option<String>>;
}

/// Something that a profile is found by.
#[derive(Clone, Copy)]
pub enum ProfileKey<'a> {
    /// Its name, [folded](super::profile::folded).
    Name(&'a str),
    /// The fingerprint of an ssh key.
    Key(&'a str),
}

/// A change to a profile. It may be tried more than once, each time on a fresh reading.
pub type Edit<'a> = &'a mut dyn FnMut(&mut Profile) -> StoreResult<()>;

pub trait ProfileStorage {
    fn ids(&self) -> StoreResult<Vec<Id>>;

    fn profile(&self, id: Id) -> StoreResult<Profile>;

    fn find(&self, alias: ProfileKey) -> StoreResult<Option<Profile>>;

    /// It fails if the name is taken.
    fn create(&self, profile: &Profile) -> StoreResult<()>;

    /// Reads, changes and writes a profile as one step. The edit must raise its revision.
    fn update(&self, id: Id, edit: Edit) -> StoreResult<()>;

    /// Puts the last good copy in the place of a profile that was changed by hand, and returns
    /// where that was set aside. Only a vault of files can tell.
    fn restore(&self, _id: Id) -> StoreResult<Option<String>> {
        Ok(None)
    }

    /// Deletes a profile with all that it owns.
    fn delete(&self, id: Id) -> StoreResult<()>;

    /// Files away receipts for which the profile itself has no more room.
    fn archive(&self, id: Id, games: &[Id]) -> StoreResult<()>;

    fn is_archived(&self, id: Id, game: Id) -> StoreResult<bool>;

    fn archived(&self, id: Id) -> StoreResult<Vec<Id>>;
}

/// The scores that could be read.
#[derive(Debug, Default)]
pub struct LoadedScores {
    pub scores: Scores,
    /// What is wrong with the table, if some of it could not be.
    pub damage: Option<String>,
}

pub trait ScoreStorage {
    fn scores(&self) -> StoreResult<LoadedScores>;

    /// Reads, changes and writes the scores as one step. A change of `None` is no change.
    fn change_scores(
        &self,
        change: &dyn Fn(&Scores) -> Option<Scores>,
    ) -> StoreResult<LoadedScores>;

    /// Notes `game` unless the player has one noted for that day, and returns the one that stands.
    fn first_try(&self, day: NaiveDate, player: Id, game: Id) -> StoreResult<Id>;
}
