//! One app's connection to the match service, and to one of its rooms.

use std::sync::Arc;

use super::room::{ClientId, Room, SharedRoom};
use super::{
    Emote, JoinRequest, Lobby, MatchRules, MatchService, Notify, Participant, RoomError, RoomView,
};
use crate::play::Account;
use crate::store::lock;

/// One app's connection to the service. Clones share it.
#[derive(Clone)]
pub struct MatchClient(Arc<Connection>);

struct Connection {
    service: MatchService,
    id: ClientId,
    /// See [`Participant::origin`].
    origin: String,
    notify: Notify,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.service.registry().remove_visitor(self.id);
    }
}

impl MatchClient {
    /// Connects to `service`. `notify` is called when something that was read through it changes.
    pub fn new(service: MatchService, origin: String, notify: Notify) -> Self {
        let id = service.registry().new_client_id();
        Self(Arc::new(Connection { service, id, origin, notify }))
    }

    /// Shows the player in the lobby, or brings their entry up to date.
    pub fn enter_lobby(&self, account: &Account) {
        self.0.service.registry().add_visitor(self.0.id, self.participant(account));
        self.0.service.wake();
    }

    pub fn leave_lobby(&self) {
        self.0.service.registry().remove_visitor(self.0.id);
    }

    /// Returns who is here and which rooms are open. The app is woken when that changes.
    pub fn lobby(&self) -> Arc<Lobby> {
        self.0.service.registry().lobby(&self.0.notify)
    }

    /// Returns true if the player has dropped out of a match, and can still [rejoin](Self::rejoin) it.
    pub fn can_rejoin(&self, account: &Account) -> bool {
        self.0.service.registry().keeps_seat_for(&self.participant(account))
    }

    /// Takes back the seat that the player still has in some room, if they have one.
    pub fn rejoin(&self, account: &Account) -> Option<RoomHandle> {
        let room = self.0.service.registry().rejoin(&self.participant(account), self.0.id, None)?;
        Some(self.handle_for(room))
    }

    /// Enters the room that `request` asks for. A player who still has a seat gets that instead.
    pub fn join(&self, request: JoinRequest, account: &Account) -> Result<RoomHandle, RoomError> {
        let participant = self.participant(account);
        let code = if let JoinRequest::Code(code, _) = &request { Some(code) } else { None };
        let mut registry = self.0.service.registry();
        let room = match registry.rejoin(&participant, self.0.id, code) {
            Some(room) => room,
            None => registry.join(request, &participant, self.0.id)?,
        };
        drop(registry);
        Ok(self.handle_for(room))
    }

    fn participant(&self, account: &Account) -> Participant {
        let rating = account.profile.and(account.data.rating().ok());
        Participant {
            name: account.name.clone(),
            profile: account.profile,
            rating: rating.map(|rating| rating.rounded()),
            origin: self.0.origin.clone(),
        }
    }

    fn handle_for(&self, room: SharedRoom) -> RoomHandle {
        let handle = RoomHandle(Arc::new(Membership { client: self.clone(), room }));
        // The others have to see who has come, and the match may now be due to start.
        handle.change(|_| {});
        self.0.service.wake();
        handle
    }
}

/// A player's or a spectator's place in a room. Clones share it.
///
/// If the last clone is dropped without [`leave`](Self::leave), the connection counts as dropped.
#[derive(Clone)]
pub struct RoomHandle(Arc<Membership>);

struct Membership {
    client: MatchClient,
    room: SharedRoom,
}

impl Drop for Membership {
    fn drop(&mut self) {
        let connection = &self.client.0;
        let mut room = lock(&self.room);
        room.disconnect(connection.id, connection.service.now());
        room.listeners.wake();
    }
}

impl RoomHandle {
    /// Returns the room as it is now. The app is woken when it changes.
    pub fn view(&self) -> RoomView {
        let connection = self.connection();
        let mut room = lock(&self.0.room);
        let now = connection.service.now();
        room.listeners.remove(&connection.notify);
        room.advance(now);
        room.listeners.add(&connection.notify);
        room.view(connection.id, now)
    }

    /// Plays a move, which is written as the game writes its actions.
    pub fn play(&self, word: &str) -> Result<(), RoomError> {
        self.change(|room| room.play(self.connection().id, word))
    }

    pub fn say(&self, emote: Emote) {
        let connection = self.connection();
        self.change(|room| room.say(connection.id, emote, connection.service.now()));
    }

    pub fn set_ready(&self, is_ready: bool) {
        self.change(|room| room.set_ready(self.connection().id, is_ready));
    }

    /// Starts the match at once, with bots, if the player is the only person in the room.
    pub fn start_alone(&self) -> Result<(), RoomError> {
        self.change_as_host(|room| {
            room.start_alone(self.connection().id);
            Ok(())
        })
    }

    pub fn add_bot(&self) -> Result<(), RoomError> {
        self.change_as_host(Room::add_bot)
    }

    pub fn remove_bot(&self) -> Result<(), RoomError> {
        self.change_as_host(|room| {
            room.remove_bot();
            Ok(())
        })
    }

    pub fn set_rules(&self, rules: MatchRules) -> Result<(), RoomError> {
        self.change_as_host(|room| room.set_rules(rules))
    }

    /// Leaves the room for good. A player who has not finished forfeits.
    pub fn leave(&self) {
        self.change(|room| room.leave(self.connection().id));
    }

    /// Moves from a finished match to its rematch.
    pub fn rematch(&self, account: &Account) -> Result<Self, RoomError> {
        let client = &self.0.client;
        let participant = client.participant(account);
        let mut registry = client.0.service.registry();
        let room = match registry.rejoin(&participant, client.0.id, None) {
            Some(room) => room,
            None => registry.join_rematch(&self.0.room, &participant, client.0.id)?,
        };
        drop(registry);

        // In the old room, being ready tells the others that this player wants a rematch.
        self.set_ready(true);
        self.leave();
        Ok(client.handle_for(room))
    }

    fn connection(&self) -> &Connection {
        &self.0.client.0
    }

    /// Changes the room at the present time, and wakes everyone else in it. The caller should then
    /// look at the [`view`](Self::view) again.
    fn change<T>(&self, change: impl FnOnce(&mut Room) -> T) -> T {
        let connection = self.connection();
        let mut room = lock(&self.0.room);
        room.listeners.remove(&connection.notify);
        room.advance(connection.service.now());
        let result = change(&mut room);
        room.advance(connection.service.now());
        room.listeners.wake();
        room.listeners.add(&connection.notify);
        result
    }

    fn change_as_host(
        &self,
        change: impl FnOnce(&mut Room) -> Result<(), RoomError>,
    ) -> Result<(), RoomError> {
        self.change(|room| {
            if room.is_host(self.connection().id) {
                change(room)
            } else {
                Err(RoomError::refused("only the first player of a private room can do that"))
            }
        })
    }
}
