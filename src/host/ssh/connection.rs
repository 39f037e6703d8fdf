//! One client, from the handshake to hanging up.
//!
//! It can open a few channels, and run the arcade on them. Whatever else ssh can ask for, such as
//! forwarding, is refused by russh unless a handler here allows it, and none does.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Context;
use russh::keys::PublicKey;
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{ChannelId, Pty};
use tokio::net::TcpStream;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep_until, timeout};

use super::channel::{self, Channel, Message};
use super::keys::fingerprint;
use super::limits::ConnectionPermit;
use super::throttle::meter;
use super::{Server, log};
use crate::play::{RemotePlayer, lock};

/// How long a connection that is being closed gets to keep its games and say why.
const FAREWELL: Duration = Duration::from_secs(2);

/// How many channels one connection may open in all. russh keeps a little of each for good.
const OPENINGS: u16 = 1_000;

/// What a connection's tasks share. It counts as connected until the last of them has ended.
pub struct ConnectionState {
    pub server: Arc<Server>,
    pub label: String,
    /// Why the server is ending the connection, once it is.
    pub ending: watch::Sender<Option<&'static str>>,
    deadline: Mutex<(Instant, &'static str)>,
    ticket: ConnectionPermit,
}

impl ConnectionState {
    pub fn log(&self, event: &str) {
        log(&format!("{} {event}", self.label));
    }

    fn stir(&self) {
        *lock(&self.deadline) = (Instant::now() + self.server.limits.idle, "idle for too long");
    }

    async fn expired(&self) -> &'static str {
        loop {
            let (deadline, why) = *lock(&self.deadline);
            if deadline <= Instant::now() {
                return why;
            }
            // Starting to play may bring the deadline forward, but to no sooner than this.
            sleep_until(deadline.min(Instant::now() + self.server.limits.idle)).await;
        }
    }
}

pub fn turn_away(socket: TcpStream, label: &str, why: &str) {
    log(&format!("{label} was turned away: {why}"));
    // A line before the version is allowed, and `ssh -v` shows it.
    _ = socket.into_std().and_then(|mut it| it.write_all(format!("Helo: {why}\r\n").as_bytes()));
}

pub async fn run(
    server: Arc<Server>,
    socket: TcpStream,
    label: String,
    ticket: ConnectionPermit,
    mut closing: watch::Receiver<bool>,
) {
    _ = socket.set_nodelay(true);
    let (config, limits) = (server.config.clone(), server.limits);
    let deadline = Mutex::new((Instant::now() + limits.handshake, "too slow a handshake"));
    let state =
        Arc::new(ConnectionState { server, label, ending: Default::default(), deadline, ticket });
    state.log("connected");
    let connection = Connection {
        state: state.clone(),
        user: String::new(),
        key: None,
        channels: BTreeMap::new(),
        places: Arc::new(Semaphore::new(limits.channels.get().min(1 << 16))),
        openings_left: OPENINGS,
    };
    let socket = meter(socket, limits.input_rate.get());
    let session = async { russh::server::start_stream(config, socket, connection).await?.1.await };
    tokio::pin!(session);
    let why = tokio::select! {
        ended = &mut session => {
            state.ending.send_replace(Some("the connection has ended"));
            return state.log(&ended.map_or_else(|why| format!("left: {why}"), |()| "left".into()));
        }
        why = state.expired() => why,
        _ = closing.changed() => "the arcade is closing",
    };
    state.log(&format!("is being disconnected: {why}"));
    // Counted first, since a channel may have ended by the next line and its goodbye not be sent.
    let has_channels = state.ending.receiver_count() > 0;
    state.ending.send_replace(Some(why));
    if has_channels {
        _ = timeout(FAREWELL, session).await;
    }
}

struct Connection {
    state: Arc<ConnectionState>,
    user: String,
    /// The fingerprint of the key whose signature let the client in.
    key: Option<String>,
    channels: BTreeMap<ChannelId, Channel>,
    places: Arc<Semaphore>,
    openings_left: u16,
}

type Handled<T = ()> = Result<T, anyhow::Error>;

impl Connection {
    async fn is_welcome(&self, key: &PublicKey) -> Handled<bool> {
        let Some(list) = self.state.server.authorized_keys.clone() else { return Ok(true) };
        let key = fingerprint(key);
        let is_listed = tokio::task::spawn_blocking(move || list.read())
            .await??
            .iter()
            .flatten()
            .any(|it| *it == key);
        if !is_listed {
            self.state.log(&format!("offered {key}, which is not authorized"));
        }
        Ok(is_listed)
    }

    fn start(&mut self, id: ChannelId, command: &[u8], session: &mut Session) -> Handled {
        let ConnectionState { label, ticket, .. } = &*self.state;
        let remote = RemotePlayer {
            label: label.clone(),
            address: ticket.address.to_string(),
            key: self.key.clone(),
        };
        let (user, command) = (self.user.clone(), String::from_utf8_lossy(command).into_owned());
        let handle = session.handle();
        let is_started =
            self.channels.get_mut(&id).is_some_and(|it| it.start(handle, remote, user, command));
        if is_started {
            self.state.stir();
        }
        answer(session, id, is_started)
    }

    fn refuse(&self, id: ChannelId, what: &str, session: &mut Session) -> Handled {
        self.state.log(&format!("was refused {what}"));
        answer(session, id, false)
    }

    async fn pass_on(&mut self, id: ChannelId, message: Message) -> Handled {
        let Some(channel) = self.channels.get_mut(&id) else { return Ok(()) };
        if channel.is_started() {
            self.state.stir();
        }
        channel.post(message).await
    }
}

fn answer(session: &mut Session, id: ChannelId, is_granted: bool) -> Handled {
    Ok(if is_granted { session.channel_success(id) } else { session.channel_failure(id) }?)
}

fn verdict(is_accepted: bool) -> Auth {
    if is_accepted { Auth::Accept } else { Auth::reject() }
}

impl Handler for Connection {
    type Error = anyhow::Error;

    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Handled<Auth> {
        self.is_welcome(offer.public_key).await.map(verdict)
    }

    /// Only here has the client proved that the key is its own.
    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Handled<Auth> {
        let is_welcome = self.is_welcome(key.public_key).await?;
        (self.user, self.key) = (user.into(), is_welcome.then(|| fingerprint(key.public_key)));
        Ok(verdict(is_welcome))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Handled<Auth> {
        (self.user, self.key) = (user.into(), None);
        Ok(verdict(self.state.server.authorized_keys.is_none()))
    }

    async fn channel_open_session(
        &mut self,
        opened: russh::Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Handled {
        self.openings_left =
            self.openings_left.checked_sub(1).context("it opened too many channels")?;
        self.channels.retain(|_, channel| !channel.has_ended());
        match self.places.clone().try_acquire_owned() {
            Ok(place) => {
                self.channels
                    .insert(opened.id(), Channel::new(opened.id(), self.state.clone(), place));
                reply.accept().await;
            }
            Err(_) => self.state.log("was refused one channel too many"),
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Handled {
        let size = self.state.server.limits.fit(columns, rows);
        answer(
            session,
            id,
            self.channels.get_mut(&id).is_some_and(|it| it.take_terminal(term, size)),
        )
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Handled {
        answer(session, id, self.channels.get_mut(&id).is_some_and(|it| it.client.set(name, value)))
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Handled {
        self.start(id, b"", session)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Handled {
        self.start(id, command, session)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Handled {
        self.refuse(id, "a subsystem", session)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Handled {
        self.refuse(id, "X11 forwarding", session)
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Handled {
        self.pass_on(id, Message::Resize(self.state.server.limits.fit(columns, rows))).await
    }

    async fn data(&mut self, id: ChannelId, data: &[u8], _: &mut Session) -> Handled {
        self.pass_on(id, Message::Data(data.into())).await
    }

    fn adjust_window(&mut self, _: ChannelId, _: u32) -> u32 {
        if self.channels.values().any(Channel::is_swamped) {
            channel::TRICKLE
        } else {
            channel::WINDOW
        }
    }

    async fn channel_eof(&mut self, id: ChannelId, _: &mut Session) -> Handled {
        self.channels.get_mut(&id).map(Channel::end_input);
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Handled {
        self.channels.remove(&id);
        Ok(())
    }
}
