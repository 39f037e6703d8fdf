//! The connection's end of an ssh channel. It collects what the client says about its terminal,
//! starts the channel's program, and queues input for that program.

use std::sync::Arc;
use std::time::Duration;

use crate::host::WindowSize;
use anyhow::Context;
use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::mpsc::{self, UnboundedSender};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, watch};

use super::channel_io::{
    ChannelInput, ChannelIo, ChannelMessage, ChannelOutput, ChannelPermit, QueuedMessage, Stream,
};
use super::connection::ConnectionState;
use super::{Panicked, screen, text_mode};
use crate::host::{Client, Program, RemoteRequest, terminal};
use crate::matches::MatchClient;
use crate::play::RemotePlayer;
use crate::tui::HubHandle;

/// The usual size of ssh's flow-control window, which is how much a client may send ahead.
pub const NORMAL_WINDOW_BYTES: u32 = 32 * 1024;
/// The size of the flow-control window while a program is behind with its input.
pub const BACKLOGGED_WINDOW_BYTES: u32 = 256;

/// The most input that can wait for a program. Only a client that ignores the flow-control window
/// gets this far, and it is then disconnected.
const MAX_UNREAD_BYTES: usize = 1024 * 1024;
/// A channel with more unread input than this is backlogged, and its client is slowed down.
const BACKLOG_BYTES: usize = MAX_UNREAD_BYTES / 8;
/// How long the connection pauses after each message to a backlogged channel.
const BACKLOG_PAUSE: Duration = Duration::from_millis(20);
/// Each message counts for this much on top of its data, so that tiny messages are limited too.
const MESSAGE_OVERHEAD_BYTES: usize = 64;

/// The connection's end of a channel. The program's end is a [`ChannelIo`].
pub struct Channel {
    pub client: Client,
    /// The size of the client's terminal, if it has one.
    terminal_size: Option<WindowSize>,
    /// Sends input to the program. It is `None` once the client has ended its input.
    input: Option<UnboundedSender<QueuedMessage>>,
    /// Tells the program that the channel has closed, by being dropped.
    is_open: watch::Sender<()>,
    /// Has a permit for each byte of input that can still be queued.
    input_capacity: Arc<Semaphore>,
    /// It is `None` once a program has been started.
    unstarted: Option<Unstarted>,
}

/// The parts of a channel that will be handed to its program.
struct Unstarted {
    id: ChannelId,
    input: ChannelInput,
    permit: Arc<ChannelPermit>,
}

impl Channel {
    /// Makes a channel with no program yet. `slot` counts it towards the connection's limit.
    pub fn new(
        id: ChannelId,
        connection: Arc<ConnectionState>,
        slot: OwnedSemaphorePermit,
    ) -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        let is_open = watch::Sender::new(());
        let input = ChannelInput::new(receiver, is_open.subscribe(), &connection);
        let permit = Arc::new(ChannelPermit::new(connection, slot));
        Self {
            client: Client::default(),
            terminal_size: None,
            input: Some(sender),
            is_open,
            input_capacity: Arc::new(Semaphore::new(MAX_UNREAD_BYTES)),
            unstarted: Some(Unstarted { id, input, permit }),
        }
    }

    /// Records that the client has a terminal of type `term`. Returns false if this comes too late,
    /// because the program has started.
    pub fn set_terminal(&mut self, term: &str, size: WindowSize) -> bool {
        self.client.set_variable("TERM", term);
        self.client.input_is_terminal = true;
        self.client.output_is_terminal = true;
        self.terminal_size = Some(size);
        !self.is_started()
    }

    /// Returns true if a program has been started on this channel.
    pub fn is_started(&self) -> bool {
        self.unstarted.is_none()
    }

    /// Returns true if the channel's program has ended.
    pub fn has_ended(&self) -> bool {
        self.is_open.is_closed()
    }

    /// Returns true if the program has fallen well behind with reading its input.
    pub fn is_backlogged(&self) -> bool {
        let unread_bytes = MAX_UNREAD_BYTES - self.input_capacity.available_permits();
        unread_bytes > BACKLOG_BYTES
    }

    /// Queues a message for the program, or fails if the queue is full.
    ///
    /// Waiting for space could deadlock, because the program may itself be waiting for the
    /// connection to send its output.
    pub async fn queue_input(&mut self, message: ChannelMessage) -> anyhow::Result<()> {
        let size = (message.data_len() + MESSAGE_OVERHEAD_BYTES) as u32;
        let capacity = self.input_capacity.clone().try_acquire_many_owned(size);
        let capacity = capacity.ok().context("too much input is unread")?;

        match &self.input {
            // Sending fails if the program has ended, and then it needs no more input.
            Some(input) => _ = input.send(QueuedMessage { message, _capacity: capacity }),
            None => drop(capacity),
        }
        if self.is_backlogged() {
            tokio::time::sleep(BACKLOG_PAUSE).await;
        }
        Ok(())
    }

    /// Lets the program know that no input will follow what is already queued.
    pub fn end_input(&mut self) {
        self.input = None;
    }

    /// Starts the program that `command` asks for. Returns false if one has been started already.
    pub fn start(
        &mut self,
        session: Handle,
        remote: RemotePlayer,
        user: String,
        command: String,
    ) -> bool {
        let Some(Unstarted { id, input, permit }) = self.unstarted.take() else { return false };

        let shared_changed = Arc::new(Notify::new());
        let notifier = shared_changed.clone();
        let hub = permit.connection.server.hub.clone();
        let hub_handle = HubHandle::new(hub, Arc::new(move || notifier.notify_one()));

        let request = RemoteRequest {
            remote,
            user,
            client: self.client.clone(),
            hub_handle: Some(hub_handle),
        };
        let channel = ChannelIo {
            input,
            output: ChannelOutput::new(session, id),
            terminal_size: self.terminal_size,
            shared_changed,
            permit,
        };
        tokio::spawn(supervise_program(channel, request, command));
        true
    }
}

/// Runs a channel's program, reports a panic if there is one, and then closes the channel.
async fn supervise_program(channel: ChannelIo, request: RemoteRequest, command: String) {
    let permit = channel.permit.clone();
    let output = channel.output.clone();
    let has_terminal = channel.terminal_size.is_some();

    // The program gets a task of its own, so that a panic ends this channel and nothing else.
    let status = match tokio::spawn(run_program(channel, request, command)).await {
        Ok(Ok(status)) => status,
        Ok(Err(Panicked)) | Err(_) => {
            permit.connection.log("was ended by an internal error");
            let mut message =
                if has_terminal { terminal::emergency_restore_sequence() } else { String::new() };
            message += "helo: an internal error ended the game\r\n";
            _ = output.send(Stream::Stderr, message.as_bytes()).await;
            terminal::PANIC_STATUS
        }
    };
    output.close(status).await;
}

/// Makes the program that `command` asks for, runs it, and returns its exit status.
async fn run_program(
    channel: ChannelIo,
    request: RemoteRequest,
    command: String,
) -> Result<u8, Panicked> {
    let connection = channel.permit.connection.clone();
    let server = connection.server.clone();
    let origin = request.remote.key.clone().unwrap_or_else(|| request.remote.address.clone());
    // Making the program reads the store, which may block.
    let make_program = move || (server.program_factory)(request, &command);
    let (store, program) = tokio::task::spawn_blocking(make_program).await.map_err(|_| Panicked)?;

    match program {
        Program::Screen(mut app) => {
            let changed = channel.shared_changed.clone();
            let service = connection.server.matches.service.clone();
            let notify = Arc::new(move || changed.notify_one());
            app.connect_to_matches(MatchClient::new(service, origin, notify));
            connection.log("opened the full screen");
            screen::run(app, store, channel).await
        }
        Program::Text(program) => {
            let status = text_mode::run(program, store, channel).await?;
            connection.log(&format!("ended text mode with status {status}"));
            Ok(status)
        }
    }
}
