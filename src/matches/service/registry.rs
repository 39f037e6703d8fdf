//! The list of rooms and visitors, and how a player is found a room.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::matches::lobby::Visitor;
use crate::matches::room::{ClientId, Room, SharedRoom};
use crate::matches::{
    Activity, Listeners, Lobby, MatchRules, Notify, Participant, RoomCode, RoomError, RoomListing,
};
use crate::model::{Dice, Seed};
use crate::play::rating_after;
use crate::store::{Id, MatchPlayer, lock};

/// The lobby is listed again after this long, plus a little for each visitor. Every change redraws
/// the screen of everyone who is looking, so a crowded lobby has to change less often.
const LOBBY_INTERVAL: Duration = Duration::from_millis(200);
const LOBBY_INTERVAL_PER_VISITOR: Duration = Duration::from_millis(5);

/// The room that a player asks for.
#[derive(Clone)]
pub enum JoinRequest {
    /// The fullest open room that is waiting to play this game, or else a new one.
    Quick(MatchRules),
    NewPrivate(MatchRules),
    /// The room with this code. If there is none and there are rules, a private one is opened.
    Code(RoomCode, Option<MatchRules>),
    /// A room that the lobby lists.
    Listed(Id),
}

pub struct Registry {
    /// Oldest first.
    pub rooms: Vec<SharedRoom>,
    pub is_stopped: bool,
    max_rooms: usize,
    visitors: BTreeMap<ClientId, Participant>,
    last_client: ClientId,
    lobby: Arc<Lobby>,
    lobby_listeners: Listeners,
    next_listing_at: Duration,
    dice: Dice,
}

impl Registry {
    pub fn new(max_rooms: usize, entropy: u64) -> Self {
        Self {
            rooms: Vec::new(),
            is_stopped: false,
            max_rooms,
            visitors: BTreeMap::new(),
            last_client: 0,
            lobby: Arc::default(),
            lobby_listeners: Listeners::default(),
            next_listing_at: Duration::ZERO,
            dice: Dice::new(Seed::new(entropy), &[]),
        }
    }

    pub fn is_in_use(&self) -> bool {
        !self.rooms.is_empty() || !self.visitors.is_empty()
    }

    pub fn new_client_id(&mut self) -> ClientId {
        self.last_client += 1;
        self.last_client
    }

    pub fn add_visitor(&mut self, client: ClientId, participant: Participant) {
        self.visitors.insert(client, participant);
    }

    pub fn remove_visitor(&mut self, client: ClientId) {
        self.visitors.remove(&client);
    }

    /// Shows the ratings that a counted match has given its players.
    pub fn update_ratings(&mut self, players: &[MatchPlayer]) {
        for (seat, player) in players.iter().enumerate() {
            let Some(rating) = rating_after(players, seat) else { continue };
            for visitor in
                self.visitors.values_mut().filter(|visitor| visitor.profile == player.profile)
            {
                visitor.rating = Some(rating.rounded());
            }
        }
    }

    /// Returns true if some room is keeping a seat for this person, who has dropped.
    pub fn keeps_seat_for(&self, participant: &Participant) -> bool {
        self.rooms.iter().any(|room| lock(room).keeps_seat_for(participant))
    }

    /// Returns the lobby, and arranges for `notify` to be called when it next changes.
    pub fn lobby(&mut self, notify: &Notify) -> Arc<Lobby> {
        self.lobby_listeners.add(notify);
        self.lobby.clone()
    }

    /// Gives a person back the seat that they still have in some room, if they have one.
    pub fn rejoin(
        &self,
        participant: &Participant,
        client: ClientId,
        code: Option<&RoomCode>,
    ) -> Option<SharedRoom> {
        let has_rejoined = |room: &&SharedRoom| {
            let mut room = lock(room);
            let knows_code = code == Some(&room.code);
            room.rejoin(participant, client, knows_code)
        };
        self.rooms.iter().find(has_rejoined).cloned()
    }

    /// Puts a person in the room that they ask for. If its match has begun, they watch it.
    pub fn join(
        &mut self,
        request: JoinRequest,
        participant: &Participant,
        client: ClientId,
    ) -> Result<SharedRoom, RoomError> {
        let shared_room = match request {
            JoinRequest::Quick(rules) => return self.join_quick(rules, participant, client),
            JoinRequest::NewPrivate(rules) => self.open_room(rules, None, true)?,
            JoinRequest::Code(code, rules) => match (self.find(|room| room.code == code), rules) {
                (Some(room), _) => room,
                (None, Some(rules)) => self.open_room(rules, Some(code), true)?,
                (None, None) => return Err(RoomError::NoSuchCode),
            },
            JoinRequest::Listed(id) => {
                self.find(|room| room.id == id && !room.is_private).ok_or(RoomError::Closed)?
            }
        };

        let mut room = lock(&shared_room);
        if room.is_waiting() {
            room.join(participant, client)?;
        } else {
            room.watch(client)?;
        }
        drop(room);
        Ok(shared_room)
    }

    /// Puts a person in the rematch of the match in `finished`, and marks them as ready.
    pub fn join_rematch(
        &mut self,
        finished: &SharedRoom,
        participant: &Participant,
        client: ClientId,
    ) -> Result<SharedRoom, RoomError> {
        let old = lock(finished);
        let rules = old.rules;
        let code = old.code.clone();
        let is_private = old.is_private;
        let people = old.people();
        let bots = old.bot_count();
        drop(old);

        let shared_room = match self.find(|room| room.code == code) {
            Some(room) => room,
            None => {
                let shared_room = self.open_room(rules, Some(code), is_private)?;
                let mut room = lock(&shared_room);
                room.expected_people = people;
                for _ in 0..bots {
                    room.add_bot()?;
                }
                drop(room);
                shared_room
            }
        };
        let mut room = lock(&shared_room);
        room.join(participant, client)?;
        room.set_ready(client, true);
        drop(room);
        Ok(shared_room)
    }

    /// Forgets the rooms that have no more use, and lists the lobby again if that is due.
    pub fn tidy(&mut self, now: Duration) {
        self.rooms.retain(|room| !lock(room).can_be_removed());
        if now < self.next_listing_at && self.is_in_use() {
            return;
        }
        let delay = LOBBY_INTERVAL + LOBBY_INTERVAL_PER_VISITOR * self.visitors.len() as u32;
        self.next_listing_at = if self.is_in_use() { now + delay } else { now };
        let lobby = self.list_lobby();
        if lobby != *self.lobby {
            self.lobby = Arc::new(lobby);
            self.lobby_listeners.wake();
        }
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
        for room in &self.rooms {
            lock(room).close("the server is stopping, so this match does not count");
        }
    }

    fn join_quick(
        &mut self,
        rules: MatchRules,
        participant: &Participant,
        client: ClientId,
    ) -> Result<SharedRoom, RoomError> {
        let mut candidates = Vec::new();
        for shared_room in &self.rooms {
            let room = lock(shared_room);
            if room.is_waiting() && !room.is_private && room.rules.game == rules.game {
                candidates.push((room.people(), shared_room));
            }
        }
        candidates.sort_by_key(|&(people, _)| std::cmp::Reverse(people));
        // A room may be full, or may have started since it was looked at.
        for (_, room) in candidates {
            if lock(room).join(participant, client).is_ok() {
                return Ok(room.clone());
            }
        }

        let room = self.open_room(rules, None, false)?;
        lock(&room).join(participant, client)?;
        Ok(room)
    }

    /// Returns a room that is waiting or playing, and that `is_wanted` accepts.
    fn find(&self, is_wanted: impl Fn(&Room) -> bool) -> Option<SharedRoom> {
        let is_match = |room: &&SharedRoom| {
            let room = lock(room);
            room.is_open() && is_wanted(&room)
        };
        self.rooms.iter().find(is_match).cloned()
    }

    /// Opens an empty room. Without a code, it gets a random one.
    fn open_room(
        &mut self,
        rules: MatchRules,
        code: Option<RoomCode>,
        is_private: bool,
    ) -> Result<SharedRoom, RoomError> {
        if self.is_stopped {
            return Err(RoomError::Stopping);
        }
        // A room that only shows its result does not count, so a rematch can always take its place.
        if self.rooms.iter().filter(|room| lock(room).is_open()).count() >= self.max_rooms {
            return Err(RoomError::TooManyRooms(self.max_rooms));
        }

        let code = code.unwrap_or_else(|| self.unused_code());
        let dice = Dice::new(Seed::new(self.dice.bits()), &[]);
        let room = Arc::new(Mutex::new(Room::new(rules, code, is_private, dice)));
        self.rooms.push(room.clone());
        Ok(room)
    }

    fn unused_code(&mut self) -> RoomCode {
        loop {
            let code = RoomCode::random(&mut self.dice);
            if self.rooms.iter().all(|room| lock(room).code != code) {
                return code;
            }
        }
    }

    fn list_lobby(&self) -> Lobby {
        let mut lobby = Lobby::default();
        let mut activities = BTreeMap::new();
        for room in &self.rooms {
            let room = lock(room);
            if room.is_open() {
                let activity =
                    if room.is_waiting() { Activity::Waiting } else { Activity::Playing };
                activities.extend(room.clients().map(|client| (client, activity)));
            }
            if !room.is_private && room.is_open() {
                lobby.rooms.push(RoomListing {
                    id: room.id,
                    title: room.rules.title,
                    players: room.names(),
                    max_players: room.rules.max_players,
                    has_begun: room.is_running(),
                });
            }
        }
        lobby.rooms.sort_by_key(|room| room.has_begun);

        for (client, participant) in &self.visitors {
            let activity = activities.get(client).copied().unwrap_or(Activity::Browsing);
            let visitor =
                Visitor { name: participant.name.clone(), rating: participant.rating, activity };
            lobby.visitors.push(visitor);
        }
        lobby
    }
}
