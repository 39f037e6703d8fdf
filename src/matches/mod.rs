//! Matches between several players: races, duels, and the rooms that they are played in.
//!
//! The [`MatchService`] plays every match itself. A player's screen sends it moves, and reads back
//! what that player may see. So no screen can change a result, or hold another player up.
//!
//! | Type | What it is |
//! |---|---|
//! | [`Round`] | one round of one game. A game supplies this, through its [`MatchRules`] |
//! | [`Match`](series::Match) | one or more rounds, with their countdowns and the final places |
//! | [`Room`](room::Room) | the people and bots who wait for a match, play it and see its result |
//! | [`MatchService`] | all the rooms of one server |
//! | [`MatchClient`], [`RoomHandle`] | one player's connection to the service, and to one room |
//! | [`Replay`] | a finished match that is being played again |
//!
//! Nothing here has a thread or reads a clock of its own. The host supplies both.

mod client;
mod code;
mod emote;
mod error;
mod listeners;
mod lobby;
pub mod race;
mod replay;
mod room;
mod round;
mod series;
mod service;

pub use client::{MatchClient, RoomHandle};
pub use code::RoomCode;
pub use emote::Emote;
pub use error::RoomError;
pub use listeners::{Listeners, Notify};
pub use lobby::{Activity, Lobby, RoomListing};
pub use replay::Replay;
pub use room::{MatchResult, Participant, Presence, RoomView, SeatView, Stage};
pub use round::{BotJob, BotPlan, MatchRules, Round, Standing};
pub use series::{MatchState, Phase, StandingRow};
pub use service::{FinishedMatch, JoinRequest, MatchService, ServiceConfig};

/// A match that a screen is to show.
pub enum MatchSource {
    Live(RoomHandle),
    Replay(Box<Replay>),
}

/// The most players in any match.
pub const MAX_PLAYERS: usize = 8;
