//! The connection to the database, with a blocking interface.
//!
//! The MongoDB driver is asynchronous, so it runs on a thread of its own, and each call waits for
//! its result with a timeout. Once the database is found to be down, every call fails at once until
//! a background task sees that it is back. A player is therefore never kept waiting for long.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use mongodb::bson::{Document, doc};
use mongodb::error::{Error, ErrorKind, WriteFailure};
use mongodb::options::{ClientOptions, WriteConcern};
use mongodb::{Client, Collection, Database};
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;

use crate::store::{Cause, StoreError, StoreResult};

/// If a call takes longer than this, the database is considered to be down.
const TIMEOUT: Duration = Duration::from_secs(3);
/// The pause between pings while the database is down.
const PING_INTERVAL: Duration = Duration::from_millis(500);

/// The database to use if the URL does not name one.
const DEFAULT_DATABASE: &str = "helo";

/// The error codes with which a server says that it is shutting down, or that it is no longer the
/// primary of its replica set.
const OUTAGE_CODES: [i32; 7] = [91, 189, 10_107, 11_600, 11_602, 13_435, 13_436];

/// A connection to one database. It can be shared between threads.
pub struct Connection {
    /// The database's URL, without its user, password or options.
    address: String,
    database: Database,
    /// The runtime on the driver's thread.
    runtime: Handle,
    is_down: Arc<AtomicBool>,
    /// The driver's thread ends when this is dropped.
    _shutdown: oneshot::Sender<()>,
}

impl Connection {
    /// Parses `url` and starts the driver's thread. This does not wait for the database to answer.
    pub fn open(url: &str) -> StoreResult<Self> {
        let system_error = |error: io::Error| StoreError::new("MongoDB", Cause::io(error));

        let runtime = Builder::new_current_thread().enable_all().build().map_err(system_error)?;
        let Ok((database, address)) = runtime.block_on(create_client(url)) else {
            // The driver's own message is not shown, because it may quote the password.
            let message =
                "the URL is not of the form mongodb://USER:PASSWORD@HOST:PORT/DATABASE?OPTIONS";
            return Err(StoreError::new("MongoDB", Cause::damaged(message)));
        };

        let handle = runtime.handle().clone();
        let (shutdown, on_shutdown) = oneshot::channel();
        std::thread::Builder::new()
            .spawn(move || runtime.block_on(on_shutdown))
            .map_err(system_error)?;
        Ok(Self {
            address,
            database,
            runtime: handle,
            is_down: Arc::default(),
            _shutdown: shutdown,
        })
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    /// Creates an error that names this database.
    pub fn error(&self, cause: Cause) -> StoreError {
        StoreError::new(&self.address, cause)
    }

    /// Like [`run`](Self::run), for a call on the collection with this name.
    pub fn run_on<T: Send + 'static, F>(
        &self,
        collection_name: &str,
        call: impl FnOnce(Collection<Document>) -> F,
    ) -> StoreResult<T>
    where
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        self.run(|database| call(database.collection(collection_name)))
    }

    /// Runs a call on the driver's thread, and waits for its result.
    ///
    /// A call that times out is not cancelled, so it may still take effect later.
    pub fn run<T: Send + 'static, F>(&self, call: impl FnOnce(Database) -> F) -> StoreResult<T>
    where
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        if self.is_down.load(Ordering::SeqCst) {
            return Err(self.error(Cause::Unreachable));
        }

        let future = call(self.database.clone());
        let (sender, receiver) = mpsc::channel();
        self.runtime.spawn(async move { sender.send(future.await) });

        match receiver.recv_timeout(TIMEOUT) {
            Ok(Ok(value)) => Ok(value),
            Ok(Err(error)) if !is_outage(&error) => Err(self.error(Cause::damaged(error.kind))),
            // The driver reported an outage, or the call timed out.
            Ok(Err(_)) | Err(_) => {
                self.mark_as_down();
                Err(self.error(Cause::Unreachable))
            }
        }
    }

    /// Marks the database as down, and starts a task that pings it until it is back.
    fn mark_as_down(&self) {
        let was_already_down = self.is_down.swap(true, Ordering::SeqCst);
        if was_already_down {
            return;
        }

        let database = self.database.clone();
        let is_down = self.is_down.clone();
        self.runtime.spawn(async move {
            while database.run_command(doc! { "ping": 1 }).await.is_err() {
                tokio::time::sleep(PING_INTERVAL).await;
            }
            is_down.store(false, Ordering::SeqCst);
        });
    }
}

/// Returns a handle to the database that `url` names, and its address without anything secret.
async fn create_client(url: &str) -> Result<(Database, String), Error> {
    let mut options = ClientOptions::parse(url).await?;
    options.server_selection_timeout = Some(TIMEOUT);
    options.connect_timeout = Some(TIMEOUT);
    options.write_concern.get_or_insert_with(WriteConcern::majority);

    let name = options.default_database.clone().unwrap_or(DEFAULT_DATABASE.into());
    // If a password has an unescaped `/`, the rest of it is mistaken for the database's name. That
    // must be refused, or the password would be shown as part of the address.
    if name.contains('@') {
        return Err(Error::custom(()));
    }

    let hosts: Vec<_> = options.hosts.iter().map(ToString::to_string).collect();
    let address = format!("mongodb://{}/{name}", hosts.join(","));
    let database = Client::with_options(options)?.database(&name);
    Ok((database, address))
}

/// Returns true if the error means that the database is unavailable, and false if it refused the
/// request.
fn is_outage(error: &Error) -> bool {
    match &*error.kind {
        ErrorKind::Io(_)
        | ErrorKind::ServerSelection { .. }
        | ErrorKind::ConnectionPoolCleared { .. }
        | ErrorKind::Write(WriteFailure::WriteConcernError(_)) => true,
        ErrorKind::Command(command_error) => OUTAGE_CODES.contains(&command_error.code),
        _ => false,
    }
}
