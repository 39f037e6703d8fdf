//! The line to the database. No call waits long for it, and none at all once it is known to be away.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use mongodb::bson::{Document, doc};
use mongodb::error::{Error, ErrorKind};
use mongodb::options::{ClientOptions, WriteConcern};
use mongodb::{Client, Collection, Database};
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;

use crate::store::{Cause, StoreError, StoreResult};

/// How long a call may take before the database counts as away.
const PATIENCE: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_millis(500);

pub struct Connection {
    address: String,
    database: Database,
    runtime: Handle,
    is_away: Arc<AtomicBool>,
    /// The driver's thread ends when this is dropped.
    _leash: oneshot::Sender<()>,
}

impl Connection {
    pub fn open(url: &str) -> StoreResult<Self> {
        let failure = |cause| StoreError::new("MongoDB", cause);
        let runtime = Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(|why| failure(Cause::io(why)))?;
        let (database, address) = runtime.block_on(prepare(url)).map_err(|_| {
            // The driver's own message may quote the password.
            failure(Cause::damaged(
                "the URL is not of the form mongodb://USER:PASSWORD@HOST:PORT/DATABASE?OPTIONS",
            ))
        })?;
        let ((leash, released), handle) = (oneshot::channel(), runtime.handle().clone());
        std::thread::Builder::new()
            .spawn(move || runtime.block_on(released))
            .map_err(|why| failure(Cause::io(why)))?;
        Ok(Self { address, database, runtime: handle, is_away: Arc::default(), _leash: leash })
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn failure(&self, cause: Cause) -> StoreError {
        StoreError::new(&self.address, cause)
    }

    /// Like [`run`](Self::run), on one collection.
    pub fn on<T: Send + 'static, F>(
        &self,
        collection: &str,
        call: impl FnOnce(Collection<Document>) -> F,
    ) -> StoreResult<T>
    where
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        self.run(|database| call(database.collection(collection)))
    }

    /// Makes a call and waits for it. One that is given up on may still take effect later.
    pub fn run<T: Send + 'static, F>(&self, call: impl FnOnce(Database) -> F) -> StoreResult<T>
    where
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        if self.is_away.load(Ordering::SeqCst) {
            return Err(self.failure(Cause::Unreachable));
        }
        let (call, (answer, answered)) = (call(self.database.clone()), std::sync::mpsc::channel());
        self.runtime.spawn(async move { answer.send(call.await) });
        match answered.recv_timeout(PATIENCE) {
            Ok(Ok(value)) => Ok(value),
            Ok(Err(error)) if !is_outage(&error) => Err(self.failure(Cause::damaged(error.kind))),
            _ => {
                self.watch_for_return();
                Err(self.failure(Cause::Unreachable))
            }
        }
    }

    fn watch_for_return(&self) {
        if self.is_away.swap(true, Ordering::SeqCst) {
            return;
        }
        let (database, is_away) = (self.database.clone(), self.is_away.clone());
        self.runtime.spawn(async move {
            while database.run_command(doc! { "ping": 1 }).await.is_err() {
                tokio::time::sleep(RETRY).await;
            }
            is_away.store(false, Ordering::SeqCst);
        });
    }
}

/// The database that `url` names, and its address without anything secret. It contacts nobody.
async fn prepare(url: &str) -> Result<(Database, String), Error> {
    let mut options = ClientOptions::parse(url).await?;
    options.server_selection_timeout = Some(PATIENCE);
    options.connect_timeout = Some(PATIENCE);
    options.write_concern.get_or_insert_with(WriteConcern::majority);
    let name = options.default_database.clone().unwrap_or("helo".into());
    // An unescaped `/` in a password makes the rest of it pass for the database's name.
    if name.contains('@') {
        return Err(Error::custom(()));
    }
    let hosts: Vec<_> = options.hosts.iter().map(ToString::to_string).collect();
    let address = format!("mongodb://{}/{name}", hosts.join(","));
    Ok((Client::with_options(options)?.database(&name), address))
}

fn is_outage(error: &Error) -> bool {
    /// The server is shutting down, or is no longer the one that takes writes.
    const LEAVING: [i32; 7] = [91, 189, 10_107, 11_600, 11_602, 13_435, 13_436];
    match &*error.kind {
        ErrorKind::Io(_)
        | ErrorKind::ServerSelection { .. }
        | ErrorKind::ConnectionPoolCleared { .. } => true,
        ErrorKind::Command(refusal) => LEAVING.contains(&refusal.code),
        ErrorKind::Write(mongodb::error::WriteFailure::WriteConcernError(_)) => true,
        _ => false,
    }
}
