//! A match as a screen sees it.

use std::any::Any;

use crate::store::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown,
    Playing,
    /// A round has ended, and another will follow.
    Break,
    Over,
}

/// What a screen needs in order to show a match.
pub struct MatchState {
    pub phase: Phase,
    /// The number of the current round, counted from 1.
    pub round_number: usize,
    pub round_count: usize,
    /// The time until the phase ends, or until the players' time runs out.
    pub time_left: Millis,
    /// One row for each seat.
    pub rows: Vec<StandingRow>,
    /// The result of [`Round::view`](crate::matches::Round::view).
    pub round: Box<dyn Any + Send>,
}

/// One player's row in the standings.
#[derive(Clone, Debug)]
pub struct StandingRow {
    /// Their place in the current round or, once it is over, in the match.
    pub place: u8,
    pub round_wins: usize,
    pub has_forfeited: bool,
    pub is_done: bool,
    pub text: String,
}
