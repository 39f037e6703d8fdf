//! Answers one client's ssh requests.
//!
//! A client can authenticate, open a few channels, and run the arcade on them. Russh refuses
//! anything else that ssh can ask for, such as port forwarding, because no method here allows it.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use russh::keys::PublicKey;
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{ChannelId, Pty};
use tokio::sync::Semaphore;

use super::MAX_CAPACITY;
use super::channel::{self, Channel};
use super::channel_io::ChannelMessage;
use super::connection::ConnectionState;
use super::keys::fingerprint;
use crate::play::RemotePlayer;

/// How many channels one connection may open over its whole life. Russh holds on to a little memory
/// for each of them until the connection ends.
const MAX_TOTAL_CHANNELS: u16 = 1_000;

/// Receives russh's callbacks for one connection. An error from any of them ends the connection.
pub struct ConnectionHandler {
    state: Arc<ConnectionState>,
    /// The user name that the client authenticated with.
    user: String,
    /// The fingerprint of the key that the client authenticated with, if it used one.
    key: Option<String>,
    channels: BTreeMap<ChannelId, Channel>,
    /// Has a permit for each channel that may be open at one time.
    channel_slots: Arc<Semaphore>,
    /// How many of [`MAX_TOTAL_CHANNELS`] have not been used yet.
    channel_opens_left: u16,
}

impl ConnectionHandler {
    pub fn new(state: Arc<ConnectionState>) -> Self {
        let max_channels = state.server.limits.max_channels.get().min(MAX_CAPACITY);
        Self {
            state,
            user: String::new(),
            key: None,
            channels: BTreeMap::new(),
            channel_slots: Arc::new(Semaphore::new(max_channels)),
            channel_opens_left: MAX_TOTAL_CHANNELS,
        }
    }

    /// Returns true if `key` is in the file of authorized keys, or if the server has no such file.
    async fn is_authorized(&self, key: &PublicKey) -> Result<bool> {
        let Some(file) = self.state.server.authorized_keys.clone() else { return Ok(true) };
        let key = fingerprint(key);
        let list = tokio::task::spawn_blocking(move || file.read()).await??;

        let is_listed = list.fingerprints.contains(&key);
        if !is_listed {
            self.state.log(&format!("offered {key}, which is not authorized"));
        }
        Ok(is_listed)
    }

    /// Starts the program that `command` asks for on a channel, and replies to the request.
    fn start_program(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<()> {
        let Some(channel) = self.channels.get_mut(&id) else { return reply(session, id, false) };
        let remote = RemotePlayer {
            label: self.state.label.clone(),
            address: self.state.permit.address.to_string(),
            key: self.key.clone(),
        };
        let command = String::from_utf8_lossy(command).into_owned();

        let is_started = channel.start(session.handle(), remote, self.user.clone(), command);
        if is_started {
            self.state.reset_idle_timer();
        }
        reply(session, id, is_started)
    }

    /// Refuses a request, and logs that the client asked for `feature`.
    fn refuse(&self, id: ChannelId, feature: &str, session: &mut Session) -> Result<()> {
        self.state.log(&format!("was refused {feature}"));
        reply(session, id, false)
    }

    /// Passes a message from the client to a channel's program.
    async fn forward(&mut self, id: ChannelId, message: ChannelMessage) -> Result<()> {
        let Some(channel) = self.channels.get_mut(&id) else { return Ok(()) };
        // Input does not extend the handshake's deadline. Only starting a program does.
        if channel.is_started() {
            self.state.reset_idle_timer();
        }
        channel.queue_input(message).await
    }
}

/// Tells the client whether its latest request on a channel was granted.
fn reply(session: &mut Session, id: ChannelId, is_granted: bool) -> Result<()> {
    if is_granted {
        session.channel_success(id)?;
    } else {
        session.channel_failure(id)?;
    }
    Ok(())
}

fn accept_if(is_accepted: bool) -> Auth {
    if is_accepted { Auth::Accept } else { Auth::reject() }
}

impl Handler for ConnectionHandler {
    type Error = anyhow::Error;

    /// The client asks whether a key would be accepted. It has not proved that it owns the key.
    async fn auth_publickey_offered(
        &mut self,
        _user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth> {
        Ok(accept_if(self.is_authorized(offer.public_key).await?))
    }

    /// The client has proved that it owns a key, so only here is the key remembered.
    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth> {
        let is_authorized = self.is_authorized(key.public_key).await?;
        self.user = user.into();
        self.key = is_authorized.then(|| fingerprint(key.public_key));
        Ok(accept_if(is_authorized))
    }

    /// Lets in a client that has no key, without asking it anything, unless keys are required.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _submethods: &str,
        _response: Option<Response<'a>>,
    ) -> Result<Auth> {
        self.user = user.into();
        self.key = None;
        Ok(accept_if(self.state.server.authorized_keys.is_none()))
    }

    async fn channel_open_session(
        &mut self,
        opened: russh::Channel<Msg>,
        request: ChannelOpenHandle,
        _session: &mut Session,
    ) -> Result<()> {
        self.channel_opens_left =
            self.channel_opens_left.checked_sub(1).context("it opened too many channels")?;
        self.channels.retain(|_, channel| !channel.has_ended());

        match self.channel_slots.clone().try_acquire_owned() {
            Ok(slot) => {
                let id = opened.id();
                self.channels.insert(id, Channel::new(id, self.state.clone(), slot));
                request.accept().await;
            }
            // Dropping the request refuses it.
            Err(_) => self.state.log("was refused one channel too many"),
        }
        Ok(())
    }

    /// The client says that it has a terminal, and describes it.
    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        pixel_width: u32,
        pixel_height: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<()> {
        let size =
            self.state.server.limits.clamp_window(columns, rows, (pixel_width, pixel_height));
        let channel = self.channels.get_mut(&id);
        let is_granted = channel.is_some_and(|channel| channel.set_terminal(term, size));
        reply(session, id, is_granted)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<()> {
        let channel = self.channels.get_mut(&id);
        let is_granted = channel.is_some_and(|channel| channel.client.set_variable(name, value));
        reply(session, id, is_granted)
    }

    /// The client ran `ssh HOST` with no command.
    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<()> {
        self.start_program(id, b"", session)
    }

    /// The client ran `ssh HOST COMMAND`. The command is only ever parsed as Helo's own flags.
    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<()> {
        self.start_program(id, command, session)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _name: &str,
        session: &mut Session,
    ) -> Result<()> {
        self.refuse(id, "a subsystem", session)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _single_connection: bool,
        _auth_protocol: &str,
        _auth_cookie: &str,
        _screen_number: u32,
        session: &mut Session,
    ) -> Result<()> {
        self.refuse(id, "X11 forwarding", session)
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        rows: u32,
        pixel_width: u32,
        pixel_height: u32,
        _session: &mut Session,
    ) -> Result<()> {
        let size =
            self.state.server.limits.clamp_window(columns, rows, (pixel_width, pixel_height));
        self.forward(id, ChannelMessage::Resize(size)).await
    }

    async fn data(&mut self, id: ChannelId, data: &[u8], _session: &mut Session) -> Result<()> {
        self.forward(id, ChannelMessage::Data(data.into())).await
    }

    /// Returns the size of ssh's flow-control window: how many bytes the client may send ahead.
    fn adjust_window(&mut self, _id: ChannelId, _current: u32) -> u32 {
        if self.channels.values().any(Channel::is_backlogged) {
            channel::BACKLOGGED_WINDOW_BYTES
        } else {
            channel::NORMAL_WINDOW_BYTES
        }
    }

    async fn channel_eof(&mut self, id: ChannelId, _session: &mut Session) -> Result<()> {
        if let Some(channel) = self.channels.get_mut(&id) {
            channel.end_input();
        }
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _session: &mut Session) -> Result<()> {
        self.channels.remove(&id);
        Ok(())
    }
}
