//! The connection to the database, with a blocking interface.
//!
//! The MongoDB driver is asynchronous, so it runs on a thread of its own, and each call waits for
//! its result with a timeout. Once the database is found to be down, every call fails at once until
//! a background task sees that it is back. A player is therefore never kept waiting for long.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use mongodb::bson::{Document, doc};
use mongodb::error::{Error, ErrorKind, WriteFailure};
use mongodb::{Collection, Database};
use tokio::runtime::{Builder, Handle};
use tokio::sync::{oneshot, watch};

use super::{SCORES, client};
use crate::store::{Cause, StoreError, StoreResult};

/// A call may have to open a connection, start TLS and log in. That takes up to this many round
/// trips, which are allowed for on top of the timeout.
const ROUND_TRIPS_PER_CALL: u32 = 10;
/// The pause between pings while the database is down.
const PING_INTERVAL: Duration = Duration::from_millis(500);

/// The error codes after which the driver's specification says that a request may be tried again.
/// They mean that a server is shutting down, is no longer the primary of its replica set, or cannot
/// reach the others.
const OUTAGE_CODES: [i32; 14] =
    [6, 7, 89, 91, 134, 189, 262, 9_001, 10_058, 10_107, 11_600, 11_602, 13_435, 13_436];

/// A connection to one database. It can be shared between threads.
pub struct Connection {
    /// The database's URL, without its user, password or options.
    address: String,
    database: Database,
    /// The name of the replica set that the URL asks for.
    replica_set: Option<String>,
    /// If a call takes longer than this, the database is considered to be down.
    timeout: Duration,
    /// The runtime on the driver's thread.
    runtime: Handle,
    is_down: Arc<AtomicBool>,
    /// Set by [`stop_waiting`](Self::stop_waiting).
    has_given_up: watch::Sender<bool>,
    /// The driver's thread ends when this is dropped.
    _shutdown: oneshot::Sender<()>,
}

impl Connection {
    /// Starts the driver's thread, and checks that the database at `url` can be read.
    pub fn open(url: &str) -> StoreResult<Self> {
        let system_error = |error: io::Error| StoreError::new("MongoDB", Cause::io(error));

        let runtime = Builder::new_current_thread().enable_all().build().map_err(system_error)?;
        let config = runtime
            .block_on(client::create(url))
            .map_err(|message| StoreError::new("MongoDB", Cause::Damaged(message)))?;

        let handle = runtime.handle().clone();
        let (shutdown, on_shutdown) = oneshot::channel();
        std::thread::Builder::new()
            .spawn(move || runtime.block_on(on_shutdown))
            .map_err(system_error)?;
        let mut connection = Self {
            address: config.address,
            database: config.database,
            replica_set: config.replica_set,
            // At first this outlasts the driver's own timeouts, so that its reason is reported.
            timeout: config.selection_timeout + config.connect_timeout * 2,
            runtime: handle,
            is_down: Arc::default(),
            has_given_up: watch::Sender::new(false),
            _shutdown: shutdown,
        };

        // The first read also connects and logs in, so the second one measures the round trip.
        connection.time_one_read()?;
        let round_trip = connection.time_one_read()?;
        connection.timeout = config.selection_timeout + round_trip * ROUND_TRIPS_PER_CALL;
        Ok(connection)
    }

    /// Looks for a document that does not exist, and returns how long that took.
    fn time_one_read(&self) -> StoreResult<Duration> {
        let started_at = Instant::now();
        self.run_on(SCORES, |scores| async move { scores.find_one(doc! { "_id": "" }).await })?;
        Ok(started_at.elapsed())
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    /// Creates an error that names this database.
    pub fn error(&self, cause: Cause) -> StoreError {
        StoreError::new(&self.address, cause)
    }

    /// Makes every call that is waiting fail as an outage, and all later ones too.
    pub fn stop_waiting(&self) {
        self.has_given_up.send_replace(true);
    }

    /// Runs a call on the collection with this name, and waits for its result.
    ///
    /// A call that times out is not cancelled, so it may still take effect later.
    pub fn run_on<T: Send + 'static, F>(
        &self,
        collection_name: &str,
        call: impl FnOnce(Collection<Document>) -> F,
    ) -> StoreResult<T>
    where
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        if self.is_down.load(Ordering::SeqCst) || *self.has_given_up.borrow() {
            return Err(self.error(Cause::Unreachable(None)));
        }

        let future = call(self.database.collection(collection_name));
        let mut has_given_up = self.has_given_up.subscribe();
        let (sender, receiver) = mpsc::channel();
        self.runtime.spawn(async move {
            tokio::select! {
                result = future => {
                    // Nobody receives it if the call has timed out.
                    let _ = sender.send(result);
                }
                // This drops the sender, which ends the wait below.
                _ = has_given_up.wait_for(|&has_given_up| has_given_up) => {}
            }
        });

        match receiver.recv_timeout(self.timeout) {
            Ok(Ok(value)) => Ok(value),
            Ok(Err(error)) if is_outage(&error) => Err(self.mark_as_down(Some(&error))),
            Ok(Err(error)) => Err(self.error(Cause::damaged(error.kind))),
            Err(_) => Err(self.mark_as_down(None)),
        }
    }

    /// Marks the database as down until it answers a ping, and returns the error to report.
    /// `driver_error` is `None` if the call timed out.
    fn mark_as_down(&self, driver_error: Option<&Error>) -> StoreError {
        let was_already_down = self.is_down.swap(true, Ordering::SeqCst);
        if !was_already_down {
            let database = self.database.clone();
            let is_down = self.is_down.clone();
            self.runtime.spawn(async move {
                while database.run_command(doc! { "ping": 1 }).await.is_err() {
                    tokio::time::sleep(PING_INTERVAL).await;
                }
                is_down.store(false, Ordering::SeqCst);
            });
        }
        self.error(Cause::Unreachable(driver_error.map(|error| self.reason_for(error))))
    }

    /// Returns the driver's explanation of an outage.
    fn reason_for(&self, error: &Error) -> String {
        let ErrorKind::ServerSelection { message, .. } = &*error.kind else {
            return error.kind.to_string();
        };
        match (first_server_error(message), &self.replica_set) {
            (Some(reason), _) => reason.into(),
            // The driver forgets servers of another replica set, and does not say that it has.
            (None, Some(name)) => format!("found no primary of the replica set {name}"),
            (None, None) => message.clone(),
        }
    }
}

/// Picks the first server's error out of the driver's long description of all the servers.
fn first_server_error(description: &str) -> Option<&str> {
    let (_, rest) = description.split_once("Error: Kind: ")?;
    Some(rest.split_once(", labels:")?.0)
}

/// Returns true if the error means that the database is unavailable, and false if it refused the
/// request.
fn is_outage(error: &Error) -> bool {
    match &*error.kind {
        ErrorKind::Io(_)
        | ErrorKind::DnsResolve { .. }
        | ErrorKind::ServerSelection { .. }
        | ErrorKind::ConnectionPoolCleared { .. }
        | ErrorKind::Write(WriteFailure::WriteConcernError(_)) => true,
        ErrorKind::Command(failure) => OUTAGE_CODES.contains(&failure.code),
        ErrorKind::Write(WriteFailure::WriteError(failure)) => OUTAGE_CODES.contains(&failure.code),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use mongodb::bson::deserialize_from_document;

    use super::*;

    fn command_error(code: i32) -> Error {
        ErrorKind::Command(deserialize_from_document(doc! { "code": code }).unwrap()).into()
    }

    #[test]
    fn an_error_that_the_driver_would_retry_is_an_outage_and_a_refusal_is_not() {
        for code in [6, 7, 89, 91, 134, 262, 9_001] {
            assert!(is_outage(&command_error(code)), "{code}");
        }
        for code in [13, 11_000] {
            assert!(!is_outage(&command_error(code)), "{code}");
        }
    }
}
