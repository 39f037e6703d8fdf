//! The life of one client's connection, from the handshake until it is closed.

use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::handler::ConnectionHandler;
use super::input_rate::limit_input_rate;
use super::limits::{AdmitError, ConnectionPermit};
use super::{Server, log};
use crate::store::lock;

/// How long a connection that the server is closing gets to save its games and tell the player why.
const DISCONNECT_GRACE_PERIOD: Duration = Duration::from_secs(2);

/// The state that a connection's tasks share. The connection counts towards the server's limits
/// until the last of those tasks has dropped this.
pub struct ConnectionState {
    pub server: Arc<Server>,
    /// The connection's name in the log, such as `#7 192.0.2.1`.
    pub label: String,
    /// Set when the connection is ending, to the reason that the player is given. Every channel
    /// watches this.
    pub disconnect_reason: watch::Sender<Option<&'static str>>,
    deadline: Mutex<Deadline>,
    pub permit: ConnectionPermit,
}

/// The time at which a client will be disconnected if it does nothing, and the reason to give.
#[derive(Clone, Copy)]
struct Deadline {
    time: Instant,
    reason: &'static str,
}

impl ConnectionState {
    /// Logs an event, after the connection's label.
    pub fn log(&self, event: &str) {
        log(&format!("{} {event}", self.label));
    }

    /// Records that the player has just done something, which restarts the idle time.
    pub fn reset_idle_timer(&self) {
        let time = Instant::now() + self.server.limits.idle_time;
        *lock(&self.deadline) = Deadline { time, reason: "idle for too long" };
    }

    /// Waits until the deadline has passed, and returns the reason for disconnecting.
    async fn wait_for_deadline(&self) -> &'static str {
        loop {
            let deadline = *lock(&self.deadline);
            if deadline.time <= Instant::now() {
                return deadline.reason;
            }
            // Starting a game replaces the handshake's deadline with the idle one, which may be
            // sooner. So never sleep for longer than the idle time.
            let earliest_idle_deadline = Instant::now() + self.server.limits.idle_time;
            sleep_until(deadline.time.min(earliest_idle_deadline)).await;
        }
    }
}

/// Tells a client why it cannot connect, and closes its socket.
pub fn reject(socket: TcpStream, label: &str, reason: AdmitError) {
    log(&format!("{label} was turned away: {reason}"));
    // The protocol allows lines of text before the server's version, and `ssh -v` shows them.
    if let Ok(mut socket) = socket.into_std() {
        _ = socket.write_all(format!("Helo: {reason}\r\n").as_bytes());
    }
}

/// Serves one client until it leaves, its deadline passes or `shutdown` changes.
pub async fn run(
    server: Arc<Server>,
    socket: TcpStream,
    label: String,
    permit: ConnectionPermit,
    mut shutdown: watch::Receiver<bool>,
) {
    _ = socket.set_nodelay(true);
    let ssh_config = server.ssh_config.clone();
    let limits = server.limits;
    let deadline = Deadline {
        time: Instant::now() + limits.handshake_time,
        reason: "the handshake was too slow",
    };
    let state = Arc::new(ConnectionState {
        server,
        label,
        disconnect_reason: watch::Sender::new(None),
        deadline: Mutex::new(deadline),
        permit,
    });
    state.log("connected");

    let handler = ConnectionHandler::new(state.clone());
    let socket = limit_input_rate(socket, limits.input_rate.get());
    let session = async { russh::server::start_stream(ssh_config, socket, handler).await?.1.await };
    tokio::pin!(session);

    let reason = tokio::select! {
        result = &mut session => {
            state.disconnect_reason.send_replace(Some("the connection has ended"));
            match result {
                Ok(()) => state.log("left"),
                Err(error) => state.log(&format!("left: {error}")),
            }
            return;
        }
        reason = state.wait_for_deadline() => reason,
        _ = shutdown.changed() => "the arcade is closing",
    };
    state.log(&format!("is being disconnected: {reason}"));

    // Count the channels before telling them. One could otherwise stop watching at once, and the
    // session would be dropped with that channel's last message unsent.
    let has_channels = state.disconnect_reason.receiver_count() > 0;
    state.disconnect_reason.send_replace(Some(reason));
    if has_channels {
        _ = timeout(DISCONNECT_GRACE_PERIOD, session).await;
    }
}
