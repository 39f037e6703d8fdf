//! A match: one or more rounds, with a countdown before each, and the places at the end.

mod state;
mod totals;

pub use state::{MatchState, Phase, StandingRow};
use totals::{SeatTotals, places_by};

use super::{MatchRules, RoomError, Round, Standing};
use crate::store::{Cause, Millis, RoundSetup};

const COUNTDOWN: Millis = 3_000;
/// How long a round's result is shown before the next countdown.
const BREAK: Millis = 4_000;

/// The move with which a player gives up the whole match.
pub const FORFEIT: &str = "forfeit";

/// A match, which is a pure state machine. Times count from its start.
#[derive(Clone)]
pub struct Match {
    rounds: Vec<Box<dyn Round>>,
    round_index: usize,
    /// When the current round's countdown ends.
    round_start: Millis,
    /// When the current round ended, once it has.
    round_end: Millis,
    now: Millis,
    phase: Phase,
    seats: Vec<SeatTotals>,
}

impl Match {
    /// Starts the first countdown. `bots` says for each seat whether a bot has it.
    pub fn new(rules: &MatchRules, setups: &[RoundSetup], bots: &[bool]) -> Result<Self, Cause> {
        if !(2..=rules.max_players).contains(&bots.len()) {
            return Err(Cause::damaged(format!("it needs 2 to {} players", rules.max_players)));
        }
        if !(1..=rules.rounds).contains(&setups.len()) {
            return Err(Cause::damaged("it has the wrong number of rounds"));
        }
        let rounds = setups.iter().map(|setup| (rules.start)(setup, bots));
        Ok(Self {
            rounds: rounds.collect::<Result<_, _>>()?,
            round_index: 0,
            round_start: COUNTDOWN,
            round_end: 0,
            now: 0,
            phase: Phase::Countdown,
            seats: bots.iter().map(|&is_bot| SeatTotals { is_bot, ..Default::default() }).collect(),
        })
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn round_index(&self) -> usize {
        self.round_index
    }

    pub fn round_start(&self) -> Millis {
        self.round_start
    }

    pub fn round(&self) -> &dyn Round {
        &*self.rounds[self.round_index]
    }

    /// Lets time pass until `time`, or until the match ends.
    pub fn advance(&mut self, time: Millis) {
        while let Some(next_change) = self.next_change()
            && next_change <= time
        {
            self.now = next_change;
            match self.phase {
                Phase::Countdown => self.phase = Phase::Playing,
                Phase::Playing => self.advance_round(),
                Phase::Break | Phase::Over => {
                    self.round_index += 1;
                    self.round_start = self.now + COUNTDOWN;
                    self.phase = Phase::Countdown;
                }
            }
        }
        if self.phase != Phase::Over {
            self.now = self.now.max(time);
        }
        if self.phase == Phase::Playing {
            self.advance_round();
        }
    }

    /// Returns when the match next changes without any move, or `None` if it is over.
    pub fn next_change(&self) -> Option<Millis> {
        match self.phase {
            Phase::Countdown => Some(self.round_start),
            Phase::Playing => Some(self.round_start + self.round().next_change()),
            Phase::Break => Some(self.round_end + BREAK),
            Phase::Over => None,
        }
    }

    /// Plays a move, which may be [`FORFEIT`]. A refused move changes nothing.
    pub fn play(&mut self, seat: usize, word: &str) -> Result<(), RoomError> {
        let is_in_match = self.seats.get(seat).is_some_and(|totals| !totals.has_forfeited);
        match self.phase {
            _ if !is_in_match => return Err(RoomError::NotPlaying),
            Phase::Over => return Err(RoomError::NotPlaying),
            _ if word == FORFEIT => self.forfeit(seat),
            Phase::Playing => self.rounds[self.round_index].play(seat, word)?,
            Phase::Countdown | Phase::Break => return Err(RoomError::NotPlaying),
        }
        if self.phase == Phase::Playing {
            self.advance_round();
        }
        Ok(())
    }

    /// Returns true if the player has nothing more to do, and so can leave without forfeiting.
    pub fn has_finished(&self, seat: usize) -> bool {
        let is_last_round = self.round_index + 1 == self.rounds.len();
        self.phase == Phase::Over || (is_last_round && self.round().standing(seat).is_done)
    }

    /// Returns each player's place in the match, by the rounds that have ended.
    pub fn places(&self) -> Vec<u8> {
        places_by(&self.seats)
    }

    /// Returns what the players and the spectators may see.
    pub fn state(&self) -> MatchState {
        let standings = self.standings();
        let places =
            if self.phase == Phase::Over { self.places() } else { self.round_places(&standings) };
        let mut rows = Vec::new();
        for ((standing, totals), place) in standings.into_iter().zip(&self.seats).zip(places) {
            rows.push(StandingRow {
                place,
                round_wins: totals.wins,
                has_forfeited: totals.has_forfeited,
                is_done: standing.is_done,
                text: standing.text,
            });
        }

        let phase_end = match self.phase {
            Phase::Playing => self.round_start + self.round().deadline(),
            _ => self.next_change().unwrap_or(self.now),
        };
        MatchState {
            phase: self.phase,
            round_number: self.round_index + 1,
            round_count: self.rounds.len(),
            time_left: phase_end.saturating_sub(self.now),
            rows,
            round: self.round().view(),
        }
    }

    /// Returns a few words on how a player did in the whole match.
    pub fn summary(&self, seat: usize) -> String {
        let totals = &self.seats[seat];
        if totals.has_forfeited {
            "forfeited".into()
        } else if self.rounds.len() == 1 {
            self.round().standing(seat).text
        } else {
            format!("won {}, {} pts", totals.wins, totals.score.max(0))
        }
    }

    fn standings(&self) -> Vec<Standing> {
        (0..self.seats.len()).map(|seat| self.round().standing(seat)).collect()
    }

    /// Returns each player's place in the current round alone.
    fn round_places(&self, standings: &[Standing]) -> Vec<u8> {
        let mut round_totals = Vec::new();
        for (seat, standing) in self.seats.iter().zip(standings) {
            let mut totals = SeatTotals { has_forfeited: seat.has_forfeited, ..Default::default() };
            totals.add(standing);
            round_totals.push(totals);
        }
        places_by(&round_totals)
    }

    fn forfeit(&mut self, seat: usize) {
        self.seats[seat].has_forfeited = true;
        for round in &mut self.rounds[self.round_index..] {
            round.retire(seat);
        }
        let remaining: Vec<_> = self.seats.iter().filter(|seat| !seat.has_forfeited).collect();
        if remaining.len() < 2 || remaining.iter().all(|seat| seat.is_bot) {
            if self.phase == Phase::Playing {
                self.end_round();
            }
            self.phase = Phase::Over;
        }
    }

    /// Brings the current round up to the match's time, and scores it if it has ended.
    fn advance_round(&mut self) {
        self.rounds[self.round_index].advance(self.now - self.round_start);
        if self.round().ended_at().is_some() {
            self.end_round();
        }
    }

    fn end_round(&mut self) {
        let standings = self.standings();
        let places = self.round_places(&standings);
        let is_level = places.iter().all(|&place| place == 1);
        for ((totals, standing), place) in self.seats.iter_mut().zip(&standings).zip(places) {
            totals.add(standing);
            if place == 1 && !is_level {
                totals.wins += 1;
            }
        }

        let winners = self.seats.iter().filter(|seat| seat.wins > self.rounds.len() / 2).count();
        let is_decided = winners == 1 || self.round_index + 1 == self.rounds.len();
        self.phase = if is_decided { Phase::Over } else { Phase::Break };
        self.round_end = self.now;
    }
}
