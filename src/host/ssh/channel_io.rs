//! The program's end of an ssh channel: input from the client, and output to it.

use std::io;
use std::sync::Arc;

use crate::host::WindowSize;
use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::{Notify, OwnedSemaphorePermit, watch};

use super::connection::ConnectionState;

/// Output is queued in pieces of at most this size.
pub const OUTPUT_CHUNK_BYTES: usize = 16 * 1024;
/// The type code that marks ssh's "extended data" as standard error.
const EXTENDED_DATA_STDERR: u32 = 1;

/// Everything that a program needs to use its channel.
pub struct ChannelIo {
    pub input: ChannelInput,
    pub output: ChannelOutput,
    /// The size of the client's terminal when the program started, if it has a terminal.
    pub terminal_size: Option<WindowSize>,
    /// Notified when something that this player is watching, such as a match, has changed.
    pub shared_changed: Arc<Notify>,
    pub permit: Arc<ChannelPermit>,
}

/// Counts a channel and its connection towards the server's limits. Everything that works for the
/// channel holds on to this, so the channel counts until all of that work has ended.
pub struct ChannelPermit {
    pub connection: Arc<ConnectionState>,
    _slot: OwnedSemaphorePermit,
}

impl ChannelPermit {
    pub fn new(connection: Arc<ConnectionState>, slot: OwnedSemaphorePermit) -> Self {
        Self { connection, _slot: slot }
    }
}

/// Something that the client has sent to a program.
pub enum ChannelMessage {
    /// Bytes from the client's keyboard or standard input.
    Data(Vec<u8>),
    /// The client's terminal has a new size.
    Resize(WindowSize),
}

impl ChannelMessage {
    /// Returns the number of bytes of input in the message.
    pub fn data_len(&self) -> usize {
        match self {
            Self::Data(bytes) => bytes.len(),
            Self::Resize(_) => 0,
        }
    }
}

/// A message that the program has not read yet.
pub struct QueuedMessage {
    pub message: ChannelMessage,
    /// The message's share of the limit on unread input. Dropping this frees that share.
    pub _capacity: OwnedSemaphorePermit,
}

/// Receives a channel's messages.
pub struct ChannelInput {
    messages: UnboundedReceiver<QueuedMessage>,
    /// Watches [`ConnectionState::disconnect_reason`].
    pub disconnect_reason: watch::Receiver<Option<&'static str>>,
    /// Its sender is dropped when the client closes the channel. No value is ever sent.
    pub is_open: watch::Receiver<()>,
}

impl ChannelInput {
    pub fn new(
        messages: UnboundedReceiver<QueuedMessage>,
        is_open: watch::Receiver<()>,
        connection: &ConnectionState,
    ) -> Self {
        Self { messages, is_open, disconnect_reason: connection.disconnect_reason.subscribe() }
    }

    /// Waits for the next message. Returns `None` if the client has ended its input, or if the
    /// connection is ending.
    pub async fn next(&mut self) -> Option<ChannelMessage> {
        tokio::select! {
            biased;
            _ = self.disconnect_reason.wait_for(Option::is_some) => None,
            queued = self.messages.recv() => queued.map(|queued| queued.message),
        }
    }

    /// Like [`next`](Self::next), but goes on reading while the connection is ending.
    pub async fn next_while_ending(&mut self) -> Option<ChannelMessage> {
        Some(self.messages.recv().await?.message)
    }

    /// Returns true if the client will send nothing more.
    pub fn has_ended(&self) -> bool {
        self.messages.is_closed()
    }
}

/// Sends a channel's output.
#[derive(Clone)]
pub struct ChannelOutput {
    session: Handle,
    id: ChannelId,
}

/// One of the client's two output streams.
#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

impl ChannelOutput {
    pub fn new(session: Handle, id: ChannelId) -> Self {
        Self { session, id }
    }

    /// Queues `bytes` for the client, waiting for as long as the output queue is full.
    pub async fn send(&self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        for chunk in bytes.chunks(OUTPUT_CHUNK_BYTES) {
            let chunk = chunk.to_vec();
            let is_sent = match stream {
                Stream::Stdout => self.session.data(self.id, chunk).await.is_ok(),
                Stream::Stderr => {
                    self.session.extended_data(self.id, EXTENDED_DATA_STDERR, chunk).await.is_ok()
                }
            };
            if !is_sent {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
        }
        Ok(())
    }

    /// Waits until the client's ssh program has answered a request.
    ///
    /// Russh's handle has no ping, so this cancels a port forwarding that does not exist. Every
    /// client refuses that, and the refusal is the answer.
    pub async fn ping(&self) {
        _ = self.session.cancel_forward_tcpip(String::new(), 0).await;
    }

    /// Sends the exit status and closes the channel. Errors are ignored, since the client may have
    /// gone.
    pub async fn close(self, status: u8) {
        _ = self.session.exit_status_request(self.id, status.into()).await;
        _ = self.session.eof(self.id).await;
        _ = self.session.close(self.id).await;
    }
}
