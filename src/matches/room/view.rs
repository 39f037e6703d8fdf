//! A room as a screen sees it.

use std::sync::Arc;
use std::time::Duration;

use super::seat::{ClientId, Link, SeatView};
use super::{Room, State};
use crate::matches::{MatchRules, MatchState, RoomCode};
use crate::store::MatchRecord;

/// Everything that one player or spectator may see of a room.
pub struct RoomView {
    pub rules: MatchRules,
    /// `None` for a spectator, who must not learn it.
    pub code: Option<RoomCode>,
    pub is_private: bool,
    pub seats: Vec<SeatView>,
    /// The index of the viewer's seat. `None` for a spectator.
    pub own_seat: Option<usize>,
    /// True if the viewer may change the game, and add or remove bots.
    pub is_host: bool,
    pub stage: Stage,
}

/// How far a room has got.
pub enum Stage {
    Waiting {
        /// The time until the match starts by itself, if that has been set.
        starts_in: Option<Duration>,
    },
    /// The match is being played. It has a result once it is over.
    Playing {
        state: MatchState,
        result: Option<MatchResult>,
        /// True if leaving now would forfeit the match.
        is_leaving_forfeit: bool,
    },
    /// The room has closed without a result, for this reason.
    Closed(String),
}

/// The result of a match.
#[derive(Clone)]
pub struct MatchResult {
    pub record: Arc<MatchRecord>,
    /// A few words on how each player did.
    pub summaries: Vec<String>,
    /// True once the match has been counted. The record then has the players' earlier ratings.
    pub is_counted: bool,
}

impl Room {
    pub fn view(&self, client: ClientId, now: Duration) -> RoomView {
        let own_seat = self.seat_of(client);
        let stage = match &self.state {
            State::Waiting { starts_at } => {
                Stage::Waiting { starts_in: starts_at.map(|time| time.saturating_sub(now)) }
            }
            State::Playing(running) => Stage::Playing {
                state: running.series.state(),
                result: self.result.clone(),
                is_leaving_forfeit: own_seat.is_some_and(|seat| !running.series.has_finished(seat)),
            },
            State::Closed(reason) => Stage::Closed(reason.clone()),
        };
        RoomView {
            rules: self.rules,
            code: own_seat.map(|_| self.code.clone()),
            is_private: self.is_private,
            seats: self.seats.iter().map(|seat| seat.view(now)).collect(),
            own_seat,
            is_host: self.is_host(client),
            stage,
        }
    }

    pub(super) fn seat_of(&self, client: ClientId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.link == Link::Client(client))
    }
}
