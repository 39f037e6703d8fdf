//! The arcade as an ssh server.
//!
//! Each [`connection`] is a task, and each of its [`channel`]s runs one program: the full
//! [`screen`] as a task, or a [`script`] on a thread. Tasks only draw. Whatever may block or take
//! long goes down a player's own [`job_queues`] to other threads.

mod channel;
mod connection;
mod job_queues;
mod keys;
mod limits;
mod log;
mod screen;
mod script;
mod throttle;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

pub use keys::{AuthorizedKeys, HostKey};
use limits::ConnectionCounts;
pub use limits::Limits;
pub use log::log;
use russh::{MethodKind, MethodSet, SshId};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Handle};
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::outbox_retry::OutboxRetry;
use super::{Program, RemoteRequest};
use crate::play::PlayerStore;
use crate::tui::SpectatorHub;

/// How long stopping waits for every game to be kept.
const LAST_CALL: Duration = Duration::from_secs(20);

/// Turns a caller and their command line into what they get to run.
pub type ProgramFactory = Box<dyn Fn(RemoteRequest, &str) -> (PlayerStore, Program) + Send + Sync>;

pub struct ServerConfig {
    pub address: SocketAddr,
    pub host_key: HostKey,
    /// Who may come in, if not everyone.
    pub authorized_keys: Option<AuthorizedKeys>,
    pub limits: Limits,
    pub program_factory: ProgramFactory,
    /// The clerk who delivers the outbox.
    pub outbox_store: PlayerStore,
}

/// What all connections share.
struct Server {
    config: Arc<russh::server::Config>,
    authorized_keys: Option<AuthorizedKeys>,
    limits: Limits,
    program_factory: ProgramFactory,
    hub: SpectatorHub,
    outbox_retry: OutboxRetry,
    /// Threads of low priority, so that no amount of hashing or solving delays a key.
    backstage: Handle,
}

/// Serves until the process is told to end. `announce` is given the address once it is open.
pub fn serve(plan: ServerConfig, announce: impl FnOnce(SocketAddr)) -> io::Result<()> {
    let ServerConfig { address, host_key, authorized_keys, limits, program_factory, outbox_store } =
        plan;
    let files = getrlimit(Resource::Nofile);
    _ = setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files });
    // With a thread to spare for every channel, nobody waits behind another's stuck job.
    let threads = limits.connections.get().saturating_mul(limits.channels.get()).min(1 << 16);
    let stage = Builder::new_multi_thread().enable_all().max_blocking_threads(threads).build()?;
    let backstage = Builder::new_current_thread()
        .max_blocking_threads(threads)
        .on_thread_start(give_way)
        .build()?;
    let server = Arc::new(Server {
        config: Arc::new(config(host_key, &limits, authorized_keys.is_some())),
        authorized_keys,
        limits,
        program_factory,
        hub: SpectatorHub::default(),
        outbox_retry: OutboxRetry::new(Arc::new(outbox_store)),
        backstage: backstage.handle().clone(),
    });
    let served = stage.block_on(run(server, address, announce));
    stage.shutdown_background();
    backstage.shutdown_background();
    log::flush();
    served
}

fn give_way() {
    // Only Linux gives each thread a priority of its own.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

fn config(host_key: HostKey, limits: &Limits, is_private: bool) -> russh::server::Config {
    // OpenSSH offers no key if `none` is accepted, so those without one answer no questions.
    let methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive];
    russh::server::Config {
        server_id: SshId::Standard("SSH-2.0-Helo".into()),
        methods: MethodSet::from(&methods[..if is_private { 1 } else { 2 }]),
        keys: vec![host_key.into()],
        auth_rejection_time: Duration::ZERO,
        inactivity_timeout: None,
        window_size: channel::WINDOW,
        event_buffer_size: (limits.output_queue.get() / channel::CHUNK).clamp(1, 1 << 16),
        ..Default::default()
    }
}

fn listen(address: SocketAddr, limits: &Limits) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    socket.set_reuseaddr(true)?;
    socket.set_send_buffer_size(limits.output_queue.get().min(1 << 30) as u32)?;
    socket.bind(address)?;
    socket.listen(1_024)
}

async fn run(
    server: Arc<Server>,
    address: SocketAddr,
    announce: impl FnOnce(SocketAddr),
) -> io::Result<()> {
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let mut hang_up = signal(SignalKind::hangup())?;
    let (listener, connection_counts) =
        (listen(address, &server.limits)?, ConnectionCounts::default());
    announce(listener.local_addr()?);
    std::panic::set_hook(Box::new(|panic| log(&panic.to_string().replace('\n', " "))));
    server.outbox_retry.set_out();

    let closing = watch::Sender::new(false);
    for number in 1_u64.. {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = terminate.recv() => break,
            _ = interrupt.recv() => break,
            _ = hang_up.recv() => break,
        };
        match accepted {
            Ok((socket, peer)) => {
                let label = format!("#{number} {}", peer.ip().to_canonical());
                match connection_counts.admit(peer.ip(), &server.limits) {
                    Ok(ticket) => {
                        _ = tokio::spawn(connection::run(
                            server.clone(),
                            socket,
                            label,
                            ticket,
                            closing.subscribe(),
                        ))
                    }
                    Err(why) => connection::turn_away(socket, &label, why),
                }
            }
            Err(why) => {
                log(&format!("cannot accept a connection: {why}"));
                sleep(Duration::from_millis(200)).await;
            }
        }
    }
    drop(listener);
    log("stopping");
    closing.send_replace(true);
    timeout(LAST_CALL, connection_counts.emptied())
        .await
        .map_err(|_| io::Error::other("stopped with work unfinished"))?;
    log("stopped");
    Ok(())
}
