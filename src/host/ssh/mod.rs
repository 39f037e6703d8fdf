//! The ssh server behind `helo serve`.
//!
//! Each client's [`connection`] is a tokio task, and a [`handler`] answers its ssh requests. A
//! connection can open a few [`channel`]s, and each channel runs one program: the full-[`screen`]
//! app as a task, or [`text_mode`] on a thread.
//!
//! Tasks only handle input and draw. Anything that may block or take long goes through that
//! player's own [`job_queues`] to other threads.

mod channel;
mod channel_io;
mod connection;
mod handler;
mod heartbeat;
mod input_rate;
mod job_queues;
mod keys;
mod limits;
mod line_editor;
mod log;
mod screen;
mod text_mode;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

pub use keys::{AuthorizedKeys, HostKey};
pub use limits::Limits;
use limits::{ConnectionCounts, ScriptThrottles};
pub use log::log;
use russh::{MethodKind, MethodSet, SshId};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Builder};
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::match_threads::MatchThreads;
use super::outbox_retry::OutboxRetry;
use super::{Program, RemoteRequest};
use crate::play::PlayerStore;
use crate::tui::SpectatorHub;

/// How long the server waits, once it is told to stop, for every game to be saved.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(20);
/// The pause after a connection could not be accepted, such as for lack of file descriptors.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(200);
/// How many connections the kernel may queue before the server accepts them.
const LISTEN_BACKLOG: u32 = 1_024;
/// A cap on the sizes of thread pools, queues and semaphores, however large the [`Limits`] are.
const MAX_CAPACITY: usize = 1 << 16;
/// A cap on a socket's send buffer, however large the [`Limits`] are.
const MAX_SEND_BUFFER_BYTES: usize = 1 << 30;

/// Takes a remote player's request and command line, and returns their store and the program to
/// run.
pub type ProgramFactory = Box<dyn Fn(RemoteRequest, &str) -> (PlayerStore, Program) + Send + Sync>;

/// Everything that [`serve`] needs to start a server.
pub struct ServerConfig {
    /// The address to listen on.
    pub address: SocketAddr,
    pub host_key: HostKey,
    /// The keys that may connect. If it is `None`, anyone may.
    pub authorized_keys: Option<AuthorizedKeys>,
    pub limits: Limits,
    pub program_factory: ProgramFactory,
    /// The store through which the server records matches, and retries what is in the outbox.
    pub outbox_store: PlayerStore,
}

/// The state that all connections share.
struct Server {
    ssh_config: Arc<russh::server::Config>,
    authorized_keys: Option<AuthorizedKeys>,
    limits: Limits,
    program_factory: ProgramFactory,
    hub: SpectatorHub,
    matches: MatchThreads,
    script_throttles: ScriptThrottles,
    outbox_retry: OutboxRetry,
    /// A pool of low-priority threads, so that no amount of hashing or solving delays a key press.
    low_priority_pool: runtime::Handle,
}

/// The error when a player's program or one of its jobs has panicked. The panic hook logs the
/// cause.
struct Panicked;

/// Runs the server until the process is told to end. `on_listening` is called with the server's
/// address as soon as clients can connect.
pub fn serve(config: ServerConfig, on_listening: &dyn Fn(SocketAddr)) -> io::Result<()> {
    raise_open_file_limit();

    // Allow a thread for every channel, so that nobody waits behind another player's stuck job.
    let limits = config.limits;
    let max_channels = limits.max_connections.get().saturating_mul(limits.max_channels.get());
    let max_threads = max_channels.min(MAX_CAPACITY);
    let main_runtime =
        Builder::new_multi_thread().enable_all().max_blocking_threads(max_threads).build()?;
    let low_priority_runtime = Builder::new_current_thread()
        .max_blocking_threads(max_threads)
        .on_thread_start(lower_thread_priority)
        .build()?;

    let requires_key = config.authorized_keys.is_some();
    let outbox_store = Arc::new(config.outbox_store);
    let server = Arc::new(Server {
        ssh_config: Arc::new(ssh_config(config.host_key, &limits, requires_key)),
        authorized_keys: config.authorized_keys,
        limits,
        program_factory: config.program_factory,
        hub: SpectatorHub::default(),
        matches: MatchThreads::new(outbox_store.clone(), limits.max_rooms.get()),
        script_throttles: ScriptThrottles::default(),
        outbox_retry: OutboxRetry::new(outbox_store),
        low_priority_pool: low_priority_runtime.handle().clone(),
    });
    let result = main_runtime.block_on(accept_connections(server, config.address, on_listening));

    main_runtime.shutdown_background();
    low_priority_runtime.shutdown_background();
    log::flush();
    result
}

/// Lets the process open as many files as the system allows, since each connection needs one.
fn raise_open_file_limit() {
    let limit = getrlimit(Resource::Nofile);
    _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
}

/// Lowers the priority of the calling thread on Linux. On other systems `nice` would affect the
/// whole process, so this does nothing there.
fn lower_thread_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

fn ssh_config(host_key: HostKey, limits: &Limits, requires_key: bool) -> russh::server::Config {
    // A client with no key gets in by keyboard-interactive authentication with no questions. The
    // method `none` would be simpler, but if it is accepted then OpenSSH never offers its key.
    let methods: &[MethodKind] = if requires_key {
        &[MethodKind::PublicKey]
    } else {
        &[MethodKind::PublicKey, MethodKind::KeyboardInteractive]
    };
    let max_queued_chunks = limits.output_queue.get() / channel_io::OUTPUT_CHUNK_BYTES;

    russh::server::Config {
        server_id: SshId::Standard("SSH-2.0-Helo".into()),
        methods: MethodSet::from(methods),
        keys: vec![host_key.into()],
        auth_rejection_time: Duration::ZERO,
        // Each connection has its own deadline, which lets it save its games before it ends.
        inactivity_timeout: None,
        window_size: channel::NORMAL_WINDOW_BYTES,
        event_buffer_size: max_queued_chunks.clamp(1, MAX_CAPACITY),
        ..Default::default()
    }
}

fn listen(address: SocketAddr, limits: &Limits) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    socket.set_reuseaddr(true)?;
    socket.set_send_buffer_size(limits.output_queue.get().min(MAX_SEND_BUFFER_BYTES) as u32)?;
    socket.bind(address)?;
    socket.listen(LISTEN_BACKLOG)
}

/// Accepts connections until a signal arrives. Then closes them all, and waits for them to end.
async fn accept_connections(
    server: Arc<Server>,
    address: SocketAddr,
    on_listening: &dyn Fn(SocketAddr),
) -> io::Result<()> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut hang_up = signal(SignalKind::hangup())?;

    let listener = listen(address, &server.limits)?;
    let connection_counts = ConnectionCounts::default();
    on_listening(listener.local_addr()?);
    std::panic::set_hook(Box::new(|info| log(&info.to_string().replace('\n', " "))));
    // An earlier run may have left results in the outbox.
    server.outbox_retry.schedule();

    let shutdown = watch::Sender::new(false);
    for connection_number in 1_u64.. {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = terminate.recv() => break,
            _ = interrupt.recv() => break,
            _ = hang_up.recv() => break,
        };
        let (socket, peer) = match accepted {
            Ok(connection) => connection,
            Err(error) => {
                log(&format!("cannot accept a connection: {error}"));
                sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            }
        };

        let label = format!("#{connection_number} {}", peer.ip().to_canonical());
        match connection_counts.admit(peer.ip(), &server.limits) {
            Ok(permit) => {
                let shutdown = shutdown.subscribe();
                tokio::spawn(connection::run(server.clone(), socket, label, permit, shutdown));
            }
            Err(error) => connection::reject(socket, &label, error),
        }
    }

    drop(listener);
    log("stopping");
    // This comes before the players are disconnected, so that nobody forfeits a match.
    server.matches.stop();
    shutdown.send_replace(true);
    let has_timed_out =
        timeout(SHUTDOWN_TIMEOUT, connection_counts.wait_until_empty()).await.is_err();
    server.outbox_retry.write_held_entries();
    if has_timed_out {
        return Err(io::Error::other("stopped before all games were saved"));
    }
    log("stopped");
    Ok(())
}
