//! A room: the people and bots who play one match together.
//!
//! A room is first [`waiting`], and then has a [`running`] match, which it keeps after the end so
//! that the players can see the result. A rematch gets a new room with the same code.

mod running;
mod seat;
mod view;
mod waiting;

use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use running::BotJobId;
use running::Running;
pub use seat::{ClientId, Participant, Presence, SeatView};
use seat::{Link, REJOIN_TIME, Seat};
pub use view::{MatchResult, RoomView, Stage};

use super::series::FORFEIT;
use super::{BotJob, BotPlan, Emote, Listeners, MatchRules, Phase, RoomCode, RoomError};
use crate::model::Dice;
use crate::store::{Id, MatchPlayer, MatchRecord, Name, Timestamp};

const MAX_SPECTATORS: usize = 50;
const EVERYONE_DROPPED: &str = "every player was disconnected";

pub type SharedRoom = Arc<Mutex<Room>>;

pub struct Room {
    /// This becomes the id of the match.
    pub id: Id,
    pub code: RoomCode,
    pub is_private: bool,
    pub rules: MatchRules,
    pub listeners: Listeners,

    /// For a rematch, the number of people to wait for even if all those here are ready.
    pub expected_people: usize,
    /// The people come first, and then the bots.
    seats: Vec<Seat>,
    spectators: Vec<ClientId>,
    state: State,
    result: Option<MatchResult>,
    dice: Dice,
}

enum State {
    Waiting { starts_at: Option<Duration> },
    Playing(Box<Running>),
    Closed(String),
}

impl Room {
    pub fn new(rules: MatchRules, code: RoomCode, is_private: bool, mut dice: Dice) -> Self {
        Self {
            id: Id(dice.bits()),
            code,
            is_private,
            rules,
            listeners: Listeners::default(),

            expected_people: 0,
            seats: Vec::new(),
            spectators: Vec::new(),
            state: State::Waiting { starts_at: None },
            result: None,
            dice,
        }
    }

    /// Returns true if the match is being played.
    pub fn is_running(&self) -> bool {
        matches!(&self.state, State::Playing(running) if running.series.phase() != Phase::Over)
    }

    /// Returns true if the room has no more use, so that the service can forget it.
    pub fn can_be_removed(&self) -> bool {
        let needs_record = matches!(self.state, State::Playing(_)) && self.result.is_none();
        self.people() == 0 && !needs_record
    }

    pub fn names(&self) -> Vec<Name> {
        self.seats.iter().map(|seat| seat.name.clone()).collect()
    }

    pub fn bot_count(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_bot()).count()
    }

    /// Returns the connections that have seats here.
    pub fn clients(&self) -> impl Iterator<Item = ClientId> {
        self.seats.iter().filter_map(|seat| match seat.link {
            Link::Client(client) => Some(client),
            _ => None,
        })
    }

    /// Returns true if the match is still to come, or is being played.
    pub fn is_open(&self) -> bool {
        self.is_waiting() || self.is_running()
    }

    /// Brings the room up to the time `now`, and wakes its screens if anything has changed.
    pub fn advance(&mut self, now: Duration) {
        self.start_if_due(now);
        let mut has_changed = match &mut self.state {
            State::Playing(running) => running.advance(now),
            _ => false,
        };
        for index in 0..self.seats.len() {
            let seat = &mut self.seats[index];
            has_changed |= seat.emote.take_if(|(_, ends_at)| *ends_at <= now).is_some();
            if matches!(seat.link, Link::DroppedAt(time) if time + REJOIN_TIME <= now) {
                self.give_up_on(index);
                has_changed = true;
            }
        }
        if has_changed {
            self.listeners.wake();
        }
    }

    /// Returns when the match next changes without a person's move.
    pub fn next_change(&self) -> Option<Duration> {
        match &self.state {
            State::Waiting { starts_at } => *starts_at,
            State::Playing(running) => running.next_change(),
            State::Closed(_) => None,
        }
    }

    pub fn play(&mut self, client: ClientId, word: &str) -> Result<(), RoomError> {
        match (self.seat_of(client), &mut self.state) {
            (Some(seat), State::Playing(running)) => running.play(seat, word),
            _ => Err(RoomError::NotPlaying),
        }
    }

    pub fn say(&mut self, client: ClientId, emote: Emote, now: Duration) {
        if let Some(seat) = self.seat_of(client) {
            self.seats[seat].say(emote, now);
        }
    }

    pub fn watch(&mut self, client: ClientId) -> Result<(), RoomError> {
        if self.spectators.len() == MAX_SPECTATORS {
            return Err(RoomError::TooManySpectators(MAX_SPECTATORS));
        }
        self.spectators.push(client);
        Ok(())
    }

    /// Moves a person's seat to their new connection, if they have one here. Returns true if so.
    ///
    /// The old connection may still seem to be open. A profile's seat is moved even then, because
    /// one profile cannot play twice. Two guests can look alike, so a guest's is moved only if they
    /// gave the code of a match that has begun.
    pub fn rejoin(
        &mut self,
        participant: &Participant,
        client: ClientId,
        knows_code: bool,
    ) -> bool {
        let is_running = self.is_running();
        if !self.is_open() {
            return false;
        }
        let may_take_over = participant.profile.is_some() || (knows_code && is_running);
        let own_seats = self.seats.iter_mut().filter(|seat| seat.belongs_to(participant));
        match own_seats.min_by_key(|seat| seat.is_here()) {
            Some(seat) if may_take_over || !seat.is_here() => seat.link = Link::Client(client),
            _ => return false,
        }
        self.listeners.wake();
        true
    }

    pub fn keeps_seat_for(&self, participant: &Participant) -> bool {
        self.is_running()
            && self.seats.iter().any(|seat| seat.belongs_to(participant) && !seat.is_here())
    }

    /// Takes a player or a spectator out of the room. A player forfeits, unless they have finished.
    pub fn leave(&mut self, client: ClientId) {
        self.spectators.retain(|&spectator| spectator != client);
        match self.seat_of(client) {
            Some(seat) if self.is_waiting() => _ = self.seats.remove(seat),
            Some(seat) => self.vacate(seat),
            None => {}
        }
    }

    /// Handles a connection that has ended without leaving. During a match, its seat is kept.
    pub fn disconnect(&mut self, client: ClientId, now: Duration) {
        match self.seat_of(client) {
            Some(seat) if self.is_running() => self.seats[seat].link = Link::DroppedAt(now),
            _ => self.leave(client),
        }
    }

    /// Closes the room without a result, unless its match is already over.
    pub fn close(&mut self, reason: &str) {
        if self.is_open() {
            self.state = State::Closed(reason.into());
            self.listeners.wake();
        }
    }

    pub fn take_bot_jobs(&mut self) -> Vec<(BotJobId, BotJob)> {
        match &mut self.state {
            State::Playing(running) => running.take_bot_jobs(&mut self.dice),
            _ => Vec::new(),
        }
    }

    pub fn extend_bot_plan(&mut self, job_id: BotJobId, plan: BotPlan) {
        if let State::Playing(running) = &mut self.state {
            running.extend_plan(job_id, plan);
        }
    }

    /// Returns the record of the match, the first time that this is called after its end.
    pub fn take_record(&mut self, clock: fn() -> Timestamp) -> Option<MatchRecord> {
        let has_everyone_dropped = self.has_everyone_dropped();
        let State::Playing(running) = &mut self.state else { return None };
        if running.series.phase() != Phase::Over || self.result.is_some() {
            return None;
        }
        // A real-time match can end by itself before anyone's time for rejoining is up.
        if has_everyone_dropped {
            self.state = State::Closed(EVERYONE_DROPPED.into());
            return None;
        }

        let player = |(seat, place): (&Seat, u8)| MatchPlayer {
            name: seat.name.clone(),
            profile: seat.participant.as_ref().and_then(|participant| participant.profile),
            is_bot: seat.is_bot(),
            place,
            rating: None,
        };
        let record = MatchRecord {
            id: self.id,
            game: self.rules.game.into(),
            when: clock(),
            is_private: self.is_private,
            moves: std::mem::take(&mut running.moves),
            players: self.seats.iter().zip(running.series.places()).map(player).collect(),
            rounds: std::mem::take(&mut running.setups),
        };
        self.result = Some(MatchResult {
            record: Arc::new(record.clone()),
            summaries: (0..self.seats.len()).map(|seat| running.series.summary(seat)).collect(),
            is_counted: false,
        });
        self.listeners.wake();
        Some(record)
    }

    /// Shows the players the match as it was stored, which has their ratings.
    pub fn show_counted(&mut self, record: MatchRecord) {
        if let Some(result) = &mut self.result {
            result.record = Arc::new(record);
            result.is_counted = true;
        }
        self.listeners.wake();
    }

    /// If this is true, the fault is probably the server's, and so the match does not count.
    fn has_everyone_dropped(&self) -> bool {
        let mut people = self.seats.iter().filter(|seat| !seat.is_bot());
        people.all(|seat| matches!(seat.link, Link::DroppedAt(_)))
    }

    /// Gives up the seat of a player who has not come back in time.
    fn give_up_on(&mut self, seat: usize) {
        if self.has_everyone_dropped() {
            self.close(EVERYONE_DROPPED);
        }
        self.vacate(seat);
    }

    fn vacate(&mut self, seat: usize) {
        self.seats[seat].link = Link::Left;
        if let State::Playing(running) = &mut self.state
            && !running.series.has_finished(seat)
        {
            // This fails only for a player who has forfeited already.
            _ = running.play(seat, FORFEIT);
        }
    }
}
