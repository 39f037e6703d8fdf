//! One channel of a connection: what the client says about it, and the program that runs on it.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use ratatui::layout::Size;
use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, watch};

use super::connection::ConnectionState;
use super::{screen, script};
use crate::host::{Client, Program, RemoteRequest, terminal};
use crate::play::RemotePlayer;
use crate::tui::HubHandle;

/// How many bytes a client may send ahead, usually and while its program lags behind.
pub const WINDOW: u32 = 32 << 10;
pub const TRICKLE: u32 = 256;
/// The most input that waits for a program. Only a client that ignores its window gets there.
const UNREAD: usize = 1 << 20;
/// What a message counts for, beside its own bytes.
const OVERHEAD: usize = 64;
/// Output is queued in pieces of at most so many bytes.
pub const CHUNK: usize = 16 << 10;

/// The exit status after a panic, as Rust gives a local program.
const CRASHED: u8 = 101;

pub enum Message {
    Data(Vec<u8>),
    Resize(Size),
}

impl Message {
    fn bytes(&self) -> usize {
        if let Self::Data(bytes) = self { bytes.len() } else { 0 }
    }
}

/// The connection's end of a channel.
pub struct Channel {
    pub client: Client,
    size: Option<Size>,
    input: Option<UnboundedSender<(Message, OwnedSemaphorePermit)>>,
    room: Arc<Semaphore>,
    /// The program's end, until a program has taken it.
    unstarted: Option<(ChannelId, ChannelInput, Arc<ChannelPermit>)>,
}

/// A channel's share of the server. It is taken until all work for the channel has ended.
pub struct ChannelPermit {
    pub state: Arc<ConnectionState>,
    _place: OwnedSemaphorePermit,
}

impl Channel {
    pub fn new(id: ChannelId, state: Arc<ConnectionState>, place: OwnedSemaphorePermit) -> Self {
        let (input, messages) = mpsc::unbounded_channel();
        let inlet = ChannelInput { messages, ending: state.ending.subscribe() };
        let unstarted = Some((id, inlet, Arc::new(ChannelPermit { state, _place: place })));
        Self {
            client: Client::default(),
            size: None,
            input: Some(input),
            room: Arc::new(Semaphore::new(UNREAD)),
            unstarted,
        }
    }

    pub fn take_terminal(&mut self, term: &str, size: Size) -> bool {
        self.client.set("TERM", term);
        (self.client.is_typed, self.client.is_shown, self.size) = (true, true, Some(size));
        !self.is_started()
    }

    pub fn is_started(&self) -> bool {
        self.unstarted.is_none()
    }

    /// Whether its program has ended, or can get no more input.
    pub fn has_ended(&self) -> bool {
        self.is_started() && self.input.as_ref().is_none_or(UnboundedSender::is_closed)
    }

    pub fn is_swamped(&self) -> bool {
        self.room.available_permits() < UNREAD / 8 * 7
    }

    /// It never waits for the program, which may itself be waiting for the connection.
    pub async fn post(&mut self, message: Message) -> anyhow::Result<()> {
        let room = self.room.clone().try_acquire_many_owned((message.bytes() + OVERHEAD) as u32);
        let room = room.ok().context("too much input is unread")?;
        // A program that has ended needs no more.
        self.input.as_ref().map(|input| input.send((message, room)));
        if self.is_swamped() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        Ok(())
    }

    pub fn end_input(&mut self) {
        self.input = None;
    }

    /// Returns false if a program has been started already.
    pub fn start(
        &mut self,
        handle: Handle,
        remote: RemotePlayer,
        user: String,
        command: String,
    ) -> bool {
        let Some((id, inlet, lease)) = self.unstarted.take() else { return false };
        let (notify, outlet) = (Arc::new(Notify::new()), ChannelOutput { handle, id });
        let ringer = notify.clone();
        let hub_handle =
            HubHandle::new(lease.state.server.hub.clone(), Arc::new(move || ringer.notify_one()));
        let call = RemoteRequest {
            remote,
            user,
            client: self.client.clone(),
            hub_handle: Some(hub_handle),
        };
        let line = ChannelIo {
            inlet,
            outlet: outlet.clone(),
            size: self.size,
            notify,
            lease: lease.clone(),
        };
        let has_terminal = self.size.is_some();
        tokio::spawn(async move {
            // In a task of its own, a panic ends this channel and nothing else.
            let status = tokio::spawn(play(line, call, command)).await.ok().flatten();
            if status.is_none() {
                lease.state.log("was ended by an internal error");
                let reset = if has_terminal { terminal::LEAVE } else { "" };
                _ = outlet
                    .send(
                        Stream::Err,
                        format!("{reset}helo: an internal error ended the game\r\n").as_bytes(),
                    )
                    .await;
            }
            outlet.close(status.unwrap_or(CRASHED)).await;
        });
        true
    }
}

/// The program's end of a channel.
pub struct ChannelIo {
    pub inlet: ChannelInput,
    pub outlet: ChannelOutput,
    /// The size of its terminal, if it has one.
    pub size: Option<Size>,
    /// Rung when a game that is being watched has moved on.
    pub notify: Arc<Notify>,
    pub lease: Arc<ChannelPermit>,
}

/// Returns the exit status, or `None` if something panicked.
async fn play(line: ChannelIo, call: RemoteRequest, command: String) -> Option<u8> {
    let (server, state) = (line.lease.state.server.clone(), line.lease.state.clone());
    let (store, program) =
        tokio::task::spawn_blocking(move || (server.program_factory)(call, &command)).await.ok()?;
    match program {
        Program::Screen(app) => {
            state.log("opened the full screen");
            screen::run(app, store, line).await
        }
        Program::Script(script) => {
            let status = script::run(script, store, line).await?;
            state.log(&format!("ended text mode with status {status}"));
            Some(status)
        }
    }
}

pub struct ChannelInput {
    messages: UnboundedReceiver<(Message, OwnedSemaphorePermit)>,
    pub ending: watch::Receiver<Option<&'static str>>,
}

impl ChannelInput {
    /// The next message. `None` means that the client has no more, or that the server wants none.
    pub async fn next(&mut self) -> Option<Message> {
        tokio::select! {
            biased;
            _ = self.ending.wait_for(Option::is_some) => None,
            message = self.messages.recv() => message.map(|(message, _room)| message),
        }
    }
}

#[derive(Clone)]
pub struct ChannelOutput {
    handle: Handle,
    id: ChannelId,
}

#[derive(Clone, Copy)]
pub enum Stream {
    Out,
    Err,
}

impl ChannelOutput {
    /// It waits for as long as the client's queue is full.
    pub async fn send(&self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        for chunk in bytes.chunks(CHUNK).map(<[u8]>::to_vec) {
            let is_sent = match stream {
                Stream::Out => self.handle.data(self.id, chunk).await.is_ok(),
                Stream::Err => self.handle.extended_data(self.id, 1, chunk).await.is_ok(),
            };
            is_sent.then_some(()).ok_or(io::ErrorKind::BrokenPipe)?;
        }
        Ok(())
    }

    /// Errors are ignored, since the client may have gone.
    async fn close(self, status: u8) {
        _ = self.handle.exit_status_request(self.id, status.into()).await;
        _ = self.handle.eof(self.id).await;
        _ = self.handle.close(self.id).await;
    }
}
