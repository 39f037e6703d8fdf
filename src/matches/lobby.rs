//! What the lobby shows: who is here, and which rooms are open.

use crate::store::{Id, Name};

/// The people and the rooms of one server, as they were a moment ago.
#[derive(Default, PartialEq)]
pub struct Lobby {
    /// Everyone who has the lobby or a room open, in the order in which they came.
    pub visitors: Vec<Visitor>,
    /// The rooms that need no code. Those that are waiting come first.
    pub rooms: Vec<RoomListing>,
}

#[derive(Clone, PartialEq)]
pub struct Visitor {
    pub name: Name,
    pub rating: Option<i64>,
    pub activity: Activity,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Browsing,
    Waiting,
    Playing,
}

#[derive(Clone, PartialEq)]
pub struct RoomListing {
    pub id: Id,
    /// See [`MatchRules::title`](super::MatchRules::title).
    pub title: &'static str,
    /// The names of those who have seats, bots included.
    pub players: Vec<Name>,
    pub max_players: usize,
    /// True if the match has begun, so that it can only be watched.
    pub has_begun: bool,
}
