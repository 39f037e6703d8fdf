//! How the players of a match are ranked.

use std::cmp::Reverse;

use crate::matches::Standing;
use crate::store::Millis;

/// In a player's total time, a round whose goal they did not reach counts as this long.
const UNFINISHED_TIME: u64 = Millis::MAX as u64;

/// What one player has done in the rounds that have ended.
#[derive(Clone, Default)]
pub struct SeatTotals {
    pub is_bot: bool,
    pub has_forfeited: bool,
    pub wins: usize,
    pub score: i64,
    pub time: u64,
    pub tiebreak: i64,
}

impl SeatTotals {
    pub fn add(&mut self, standing: &Standing) {
        self.score = self.score.saturating_add(standing.score);
        self.time += standing.finish_time.map_or(UNFINISHED_TIME, u64::from);
        self.tiebreak = self.tiebreak.saturating_add(standing.tiebreak);
    }

    /// Returns a value that is greater for a player who has done better.
    fn rank(&self) -> impl Ord + use<> {
        (!self.has_forfeited, self.wins, self.score, Reverse(self.time), self.tiebreak)
    }
}

/// Returns each player's place: one more than the number of players who have done better.
pub fn places_by(seats: &[SeatTotals]) -> Vec<u8> {
    let place = |seat: &SeatTotals| {
        1 + seats.iter().filter(|other| other.rank() > seat.rank()).count() as u8
    };
    seats.iter().map(place).collect()
}
