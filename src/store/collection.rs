//! The groups in which games are stored, such as saves and replays.

use super::Id;

/// A group of stored games. Each game in a collection has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Collection {
    /// Games that the player saved by name.
    Saves,
    /// Unfinished games that were saved automatically, so that they can be continued. Players
    /// know them as *kept games*.
    Autosaves,
    /// The player's finished games.
    Replays,
    /// The player's best win on each map, to race against.
    Ghosts,
    /// What a player has achieved in a game over time. See [`progress`](super::progress).
    Progress,
    /// The replay of each row in the score table. If the table is shared, so is this collection.
    Ranked,
    /// Games that are waiting to be delivered to the backend. The outbox is always on this
    /// machine, so that nothing is lost while the database or the score table is unavailable.
    Outbox,
    /// Files that a host has imported, such as extra levels. These are not saved games.
    Content,
    /// The [claims](super::claims) that say which window owns each of the player's games.
    Claims,
    /// Finished matches between several players.
    Matches,
    /// The list of the profiles with the highest ratings.
    Ratings,
}

impl Collection {
    /// The collections that exist separately for each player and each game. The others are shared.
    pub const PERSONAL: [Self; 5] =
        [Self::Saves, Self::Autosaves, Self::Replays, Self::Ghosts, Self::Progress];

    /// Returns the collection's name in the data folder and in the database.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Saves => "saves",
            Self::Autosaves => "kept",
            Self::Replays => "replays",
            Self::Ghosts => "ghosts",
            Self::Progress => "progress",
            Self::Ranked => "ranked",
            Self::Outbox => "outbox",
            Self::Content => "content",
            Self::Claims => "claims",
            Self::Matches => "matches",
            Self::Ratings => "ratings",
        }
    }
}

/// Identifies one particular collection in a backend, such as Ann's saves of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CollectionKey {
    /// The profile that owns the collection. It is `None` for guests, and for a shared collection.
    pub owner: Option<Id>,
    pub collection: Collection,
    /// The [folder](super::StoredGame::FOLDER) of the game that the collection is for.
    game_folder: Option<&'static str>,
}

impl CollectionKey {
    /// Creates a key. `owner` and `game_folder` are ignored unless the collection is
    /// [personal](Collection::PERSONAL).
    pub fn new(
        owner: Option<Id>,
        collection: Collection,
        game_folder: Option<&'static str>,
    ) -> Self {
        if Collection::PERSONAL.contains(&collection) {
            Self { owner, collection, game_folder }
        } else {
            Self::shared(collection)
        }
    }

    /// Creates the key of a player's claims. One collection holds those of every game.
    pub fn claims(owner: Option<Id>) -> Self {
        Self { owner, collection: Collection::Claims, game_folder: None }
    }

    /// Creates the key of a collection that all players and all games share.
    pub fn shared(collection: Collection) -> Self {
        Self { owner: None, collection, game_folder: None }
    }

    /// Returns the name of the collection followed by the game's folder, if it has one, as in
    /// `saves/magic`. The owner is not part of the name.
    pub fn name(self) -> String {
        let collection = self.collection.name();
        match self.game_folder {
            Some(folder) => format!("{collection}/{folder}"),
            None => collection.into(),
        }
    }
}
