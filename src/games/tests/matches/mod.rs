//! Races and duels, on a match service whose clock the tests move.

mod duels;
mod records;
mod rooms;
mod screens;

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::fixtures::{Arcade, clock};
use crate::games;
use crate::games::maze::engine::{Maze, autopilot};
use crate::matches::race::RaceView;
use crate::matches::*;
use crate::model::Game;
use crate::play::Account;
use crate::store::{Id, MatchRecord};

const COUNTDOWN_MILLIS: u64 = 3_000;
/// From the end of one round to the start of the next.
const BETWEEN_ROUNDS_MILLIS: u64 = 7_000;

/// A match service, and the host's part in running it.
struct TestService {
    service: MatchService,
    millis: Arc<AtomicU64>,
    /// The matches that have ended, oldest first.
    records: Vec<MatchRecord>,
    guest: Account,
    connections: Cell<usize>,
}

impl TestService {
    fn new() -> Self {
        Self::with(10, 1)
    }

    fn with(max_rooms: usize, entropy: u64) -> Self {
        let millis = Arc::new(AtomicU64::new(0));
        let shared_millis = millis.clone();
        let service = MatchService::new(ServiceConfig {
            max_rooms,
            entropy,
            clock: Box::new(move || Duration::from_millis(shared_millis.load(Ordering::Relaxed))),
            wall_clock: clock,
            wake: Box::new(|_| {}),
        });
        Self {
            service,
            millis,
            records: Vec::new(),
            connections: Cell::new(0),
            guest: Arcade::new().local_player().guest_account(),
        }
    }

    /// Connects from an address that nobody else has.
    fn connect(&self) -> MatchClient {
        self.connections.set(self.connections.get() + 1);
        MatchClient::new(self.service.clone(), self.connections.get().to_string(), Arc::new(|| {}))
    }

    /// Returns the account of a player who has a profile.
    fn account(&self, name: &str) -> Account {
        Account {
            name: name.parse().unwrap(),
            profile: Some(Id::hash_of(name.as_bytes())),
            ..self.guest.clone()
        }
    }

    /// Connects a player, and asks for the room with this code.
    fn join(&self, name: &str, game: &str, code: &str) -> Result<RoomHandle, RoomError> {
        let request = JoinRequest::Code(code.parse().unwrap(), Some(rules_of(game)));
        self.connect().join(request, &self.account(name))
    }

    /// Starts a match between these people, and lets its countdown pass.
    fn start<const N: usize>(&mut self, game: &str, names: [&str; N]) -> [RoomHandle; N] {
        let rooms = names.map(|name| self.join(name, game, "ROOM").unwrap());
        for room in &rooms {
            room.set_ready(true);
        }
        self.pass(COUNTDOWN_MILLIS);
        rooms
    }

    /// Lets time pass, and does the service's work whenever it asks to be advanced.
    fn pass(&mut self, millis: u64) {
        let end = self.millis.load(Ordering::Relaxed) + millis;
        loop {
            let work = self.service.advance();
            for job in work.bot_jobs {
                job();
            }
            for finished in work.finished {
                self.records.push(finished.record.clone());
                finished.count_with(Some);
            }
            let now = self.millis.load(Ordering::Relaxed);
            if now == end {
                return;
            }
            let sleep = work.sleep.map_or(millis, |sleep| sleep.as_millis() as u64).max(1);
            self.millis.store(end.min(now + sleep), Ordering::Relaxed);
        }
    }

    /// Lets time pass until a match ends, and returns its record.
    fn pass_until_result(&mut self) -> MatchRecord {
        for _ in 0..1_000 {
            if let Some(record) = self.records.pop() {
                return record;
            }
            self.pass(1_000);
        }
        panic!("no match has ended");
    }
}

fn all_rules() -> Vec<MatchRules> {
    games::cards().iter().filter_map(|card| card.versus).map(|card| card.rules).collect()
}

fn rules_of(game: &str) -> MatchRules {
    all_rules().into_iter().find(|rules| rules.game == game).unwrap()
}

#[track_caller]
fn state_of(room: &RoomHandle) -> MatchState {
    let Stage::Playing { state, .. } = room.view().stage else {
        panic!("no match is being played")
    };
    state
}

fn places(record: &MatchRecord) -> Vec<u8> {
    record.players.iter().map(|player| player.place).collect()
}

fn maze_of(room: &RoomHandle) -> Maze {
    let race: RaceView<Maze> = *state_of(room).round.downcast().unwrap();
    race[room.view().own_seat.unwrap()].latest.game.clone()
}

/// Plays a maze round to its end with the autopilot's moves, while no time passes.
fn play_maze_round(room: &RoomHandle) {
    while let Some(direction) = autopilot(maze_of(room).view()) {
        room.play(&direction.to_string()).unwrap();
    }
    assert!(maze_of(room).outcome().unwrap().is_win());
}
