//! Plays a finished match again, forwards and backwards.

use super::series::Match;
use super::{MatchRules, MatchState, Phase};
use crate::store::{Cause, MatchRecord, Millis, TimedMove};

/// The time between two checkpoints.
const CHECKPOINT_INTERVAL: Millis = 10_000;

/// A match that is being watched again.
///
/// A match can only be played forwards. So copies of it are kept as checkpoints along the way, and
/// going backwards starts from the nearest one.
#[derive(Clone)]
pub struct Replay {
    pub record: MatchRecord,
    cursor: Cursor,
    /// In order of time. The first is at the start of the match.
    checkpoints: Vec<Cursor>,
}

#[derive(Clone)]
struct Cursor {
    series: Match,
    moves_played: usize,
}

impl Replay {
    pub fn new(rules: &MatchRules, record: MatchRecord) -> Result<Self, Cause> {
        if !record.moves.is_sorted_by_key(|timed_move| timed_move.time) {
            return Err(Cause::damaged("its moves are not in order of time"));
        }
        let bots: Vec<_> = record.players.iter().map(|player| player.is_bot).collect();
        let cursor = Cursor { series: Match::new(rules, &record.rounds, &bots)?, moves_played: 0 };
        Ok(Self { record, checkpoints: vec![cursor.clone()], cursor })
    }

    /// Returns the time that has been reached, counted from the start of the match.
    pub fn now(&self) -> Millis {
        self.cursor.series.now()
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor.series.phase() == Phase::Over
    }

    /// Returns when the match next changes, or `None` at its end.
    pub fn next_change(&self) -> Option<Millis> {
        let next_change = self.cursor.series.next_change()?;
        let next_move = self.record.moves.get(self.cursor.moves_played);
        Some(next_move.map_or(next_change, |next| next.time.min(next_change)))
    }

    /// Returns what a spectator saw at this time.
    pub fn state(&self) -> MatchState {
        self.cursor.series.state()
    }

    /// Goes to `time`, or to the end if the match was shorter. Fails at a move that the game
    /// refuses, which only an edited file can have.
    pub fn seek(&mut self, time: Millis) -> Result<(), Cause> {
        if time < self.now()
            && let Some(checkpoint) = self.checkpoints.iter().rfind(|at| at.series.now() <= time)
        {
            self.cursor = checkpoint.clone();
        }

        let Cursor { series, moves_played } = &mut self.cursor;
        while let Some(TimedMove { time: move_time, seat, word }) =
            self.record.moves.get(*moves_played)
            && *move_time <= time
        {
            *moves_played += 1;
            series.advance(*move_time);
            if let Err(error) = series.play(*seat, word) {
                return Err(Cause::damaged(format!(
                    "move {moves_played} cannot be played: {error}"
                )));
            }
        }
        series.advance(time);

        let last_checkpoint = self.checkpoints.last().map_or(0, |last| last.series.now());
        if self.now() >= last_checkpoint + CHECKPOINT_INTERVAL {
            self.checkpoints.push(self.cursor.clone());
        }
        Ok(())
    }

    /// Plays the whole match, and checks that it gives the places that the record claims.
    pub fn verify(mut self) -> Result<(), Cause> {
        self.seek(Millis::MAX)?;
        let claimed: Vec<_> = self.record.players.iter().map(|player| player.place).collect();
        if self.cursor.series.places() == claimed {
            Ok(())
        } else {
            Err(Cause::damaged("its moves do not give its result"))
        }
    }
}
