//! A room before its match: taking seats, adding bots, and deciding when to start.

use std::time::Duration;

use super::running::Running;
use super::seat::{ClientId, Link, Participant, Seat};
use super::{Room, State};
use crate::matches::{MatchRules, RoomError};
use crate::store::Name;

/// How long a room waits for more players, and for those who are not ready, before it starts.
const START_DELAY: Duration = Duration::from_secs(15);
/// A person who starts a match alone gets this many bots, if the game has seats for them.
const BOTS_FOR_ONE_PERSON: usize = 3;

impl Room {
    pub fn is_waiting(&self) -> bool {
        matches!(self.state, State::Waiting { .. })
    }

    /// Returns the number of people who are connected to their seats.
    pub fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_here()).count()
    }

    /// Gives a person a seat. In a full room they take a bot's.
    pub fn join(&mut self, participant: &Participant, client: ClientId) -> Result<(), RoomError> {
        if !self.is_waiting() {
            return Err(RoomError::Begun);
        }
        if self.people() == self.rules.max_players {
            return Err(RoomError::Full(self.rules.max_players));
        }
        if self.seats.len() == self.rules.max_players {
            self.remove_bot();
        }

        // Two guests may have the same name. The number goes first, because long names are cut short.
        let name = participant.name.as_str();
        let numbered = (2..).map(|number| format!("#{number} {name}"));
        let name = self.first_free_name([name.to_owned()].into_iter().chain(numbered));
        let link = Link::Client(client);
        let seat = Seat {
            participant: Some(participant.clone()),
            name,
            link,
            is_ready: false,
            emote: None,
        };
        self.seats.insert(self.people(), seat);
        Ok(())
    }

    /// Returns true if `client` may change the game and the bots. In a private room, that is
    /// whoever came first. In an open one, it is only a person who is alone.
    pub fn is_host(&self, client: ClientId) -> bool {
        self.is_waiting()
            && self.seat_of(client) == Some(0)
            && (self.is_private || self.people() == 1)
    }

    /// Changes the game, unless it has too few seats for the people here.
    pub fn set_rules(&mut self, rules: MatchRules) -> Result<(), RoomError> {
        if self.people() > rules.max_players {
            let reason = format!("{} is for {} players", rules.title, rules.max_players);
            return Err(RoomError::Refused(reason));
        }
        self.rules = rules;
        self.seats.truncate(rules.max_players);
        // Nobody has agreed to this game yet.
        for seat in &mut self.seats {
            seat.is_ready = seat.is_bot();
        }
        Ok(())
    }

    pub fn add_bot(&mut self) -> Result<(), RoomError> {
        if self.seats.len() == self.rules.max_players {
            return Err(RoomError::Full(self.rules.max_players));
        }
        let name = self.first_free_name((1..).map(|number| format!("Bot {number}")));
        self.seats.push(Seat {
            participant: None,
            name,
            link: Link::Bot,
            is_ready: true,
            emote: None,
        });
        Ok(())
    }

    pub fn remove_bot(&mut self) {
        self.seats.pop_if(|seat| seat.is_bot());
    }

    pub fn set_ready(&mut self, client: ClientId, is_ready: bool) {
        if let Some(seat) = self.seat_of(client) {
            self.seats[seat].is_ready = is_ready;
        }
    }

    /// Makes a person who is alone ready to play at once, against bots.
    pub fn start_alone(&mut self, client: ClientId) {
        if self.seats.len() == 1 {
            for _ in 0..BOTS_FOR_ONE_PERSON {
                _ = self.add_bot();
            }
        }
        self.expected_people = 0;
        self.set_ready(client, true);
    }

    /// Starts the match if it is time, and otherwise sets or clears the time at which it will.
    ///
    /// It starts when everyone is ready, or when an open room is full. So that nobody has to wait
    /// for a silent player, it also starts a short while after anyone is ready, or after a second
    /// person enters an open room.
    pub(super) fn start_if_due(&mut self, now: Duration) {
        let people = self.people();
        let ready = self.seats.iter().filter(|seat| seat.is_here() && seat.is_ready).count();
        let State::Waiting { starts_at } = &mut self.state else { return };

        let is_wanted = ready > 0 || (!self.is_private && people >= 2);
        if !is_wanted || self.seats.len() < 2 {
            *starts_at = None;
            return;
        }
        let is_all_ready = ready == people && people >= self.expected_people;
        let is_full = !self.is_private && people == self.rules.max_players;
        let is_time_up = now >= *starts_at.get_or_insert(now + START_DELAY);
        if is_all_ready || is_full || is_time_up {
            let bots: Vec<_> = self.seats.iter().map(Seat::is_bot).collect();
            self.state = match Running::start(&self.rules, &bots, &mut self.dice, now) {
                Ok(running) => State::Playing(Box::new(running)),
                Err(cause) => State::Closed(format!("the match could not start: {cause}")),
            };
            for seat in &mut self.seats {
                seat.is_ready = false;
            }
            self.listeners.wake();
        }
    }

    fn first_free_name(&self, names: impl Iterator<Item = String>) -> Name {
        let is_free = |name: &Name| self.seats.iter().all(|seat| seat.name != *name);
        names.map(Name::from).find(is_free).expect("the names never run out")
    }
}
