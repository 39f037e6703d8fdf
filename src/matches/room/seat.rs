//! Who has a seat in a room, and what the others are shown of them.

use std::time::Duration;

use crate::matches::Emote;
use crate::store::{Id, Name};

/// How long a player whose connection has dropped keeps their seat.
pub const REJOIN_TIME: Duration = Duration::from_secs(60);
/// How long an emote is shown.
const EMOTE_TIME: Duration = Duration::from_secs(3);

/// Identifies one connection to the service.
pub type ClientId = u64;

/// A person who wants to play.
#[derive(Clone, Debug)]
pub struct Participant {
    pub name: Name,
    /// `None` for a guest.
    pub profile: Option<Id>,
    /// Their rating, if they have a profile.
    pub rating: Option<i64>,
    /// Their ssh key or, without one, their address. With the name, it tells guests apart.
    pub origin: String,
}

impl Participant {
    pub(super) fn is_same_person(&self, other: &Self) -> bool {
        match (self.profile, other.profile) {
            (None, None) => self.name == other.name && self.origin == other.origin,
            (own, theirs) => own == theirs,
        }
    }
}

/// What links a seat to its player.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    Bot,
    Client(ClientId),
    /// The player's connection dropped at this time.
    DroppedAt(Duration),
    /// The player has left for good.
    Left,
}

pub struct Seat {
    /// `None` for a bot.
    pub participant: Option<Participant>,
    /// The name that is shown. No two seats of a room have the same.
    pub name: Name,
    pub link: Link,
    /// Before the match, true if the player is ready. After it, true if they want a rematch.
    pub is_ready: bool,
    /// The emote that is showing, and when it ends.
    pub emote: Option<(Emote, Duration)>,
}

/// A seat, as everybody in the room sees it.
#[derive(Clone, Debug)]
pub struct SeatView {
    pub name: Name,
    pub presence: Presence,
    pub rating: Option<i64>,
    pub is_ready: bool,
    pub emote: Option<Emote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Bot,
    Here,
    /// The player's connection has dropped, and they have this long to come back.
    Away(Duration),
    Left,
}

impl Seat {
    pub fn is_bot(&self) -> bool {
        self.link == Link::Bot
    }

    pub fn is_here(&self) -> bool {
        matches!(self.link, Link::Client(_))
    }

    /// Returns true if `participant` has this seat, and has not given it up.
    pub fn belongs_to(&self, participant: &Participant) -> bool {
        self.link != Link::Left
            && self.participant.as_ref().is_some_and(|own| own.is_same_person(participant))
    }

    /// Shows an emote, unless the last one is still showing. That keeps a player from flooding.
    pub fn say(&mut self, emote: Emote, now: Duration) {
        self.emote.get_or_insert((emote, now + EMOTE_TIME));
    }

    pub fn view(&self, now: Duration) -> SeatView {
        SeatView {
            name: self.name.clone(),
            presence: match self.link {
                Link::Bot => Presence::Bot,
                Link::Client(_) => Presence::Here,
                Link::DroppedAt(time) => Presence::Away((time + REJOIN_TIME).saturating_sub(now)),
                Link::Left => Presence::Left,
            },
            rating: self.participant.as_ref().and_then(|participant| participant.rating),
            is_ready: self.is_ready,
            emote: self.emote.map(|(emote, _)| emote),
        }
    }
}
