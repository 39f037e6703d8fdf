//! File locks, which let only one writer at a time change a file, across processes and users.
//!
//! The lock is taken on a separate `.lock` file, because the guarded file is replaced at every
//! write. The operating system releases a lock when its holder exits, so it can never go stale.
//!
//! A holder can still be stuck, for example if it has been suspended. To tell that apart from a
//! busy queue of writers, a waiter watches whether the guarded file keeps changing.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crate::store::disk::{self, WriteMode};
use crate::store::mutex::lock;
use crate::store::{Cause, StoreError, StoreResult, WithPath};

/// A holder that writes nothing for this long is assumed to be stuck.
const STUCK_TIMEOUT: Duration = Duration::from_millis(1_500);
/// The timeout that applies instead just after another lock has been found stuck.
const SHORT_TIMEOUT: Duration = Duration::from_millis(50);
/// The longest wait for a lock, even if other writers keep making progress.
const MAX_WAIT: Duration = Duration::from_secs(15);
/// The pause between two attempts to take a lock.
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

/// Takes locks, and remembers the last one that was stuck. A run of many games then waits for a
/// stuck holder only once, instead of once for each game.
#[derive(Default)]
pub struct LockWaitState {
    stuck: Mutex<Option<StuckLock>>,
}

/// A lock that could not be taken.
struct StuckLock {
    /// The file that the lock guards.
    guarded: PathBuf,
    /// When a wait for any lock last timed out.
    timed_out_at: Instant,
}

impl StuckLock {
    fn is_recent(&self) -> bool {
        self.timed_out_at.elapsed() < STUCK_TIMEOUT
    }
}

/// A lock that is held until this value is dropped.
pub struct Lock {
    _file: File,
}

impl LockWaitState {
    /// Takes the lock for the file at `guarded`, or fails with [`Cause::Locked`] after a timeout.
    /// `mode` is used if the lock file has to be created.
    pub fn lock(&self, guarded: &Path, mode: WriteMode) -> StoreResult<Lock> {
        let lock_path = guarded.with_added_extension("lock");
        let file = open_lock_file(&lock_path, mode).map_err(Cause::io).with_path(&lock_path)?;

        let started_at = Instant::now();
        let mut last_progress_at = started_at;
        let mut last_modified = disk::modified_time(guarded);
        loop {
            match file.try_lock() {
                Ok(()) => {
                    self.stuck().take_if(|stuck| stuck.guarded == guarded);
                    return Ok(Lock { _file: file });
                }
                Err(TryLockError::Error(error)) => return Err(StoreError::new(lock_path, error)),
                Err(TryLockError::WouldBlock) => {}
            }

            let modified = disk::modified_time(guarded);
            if modified != last_modified {
                last_modified = modified;
                last_progress_at = Instant::now();
            }
            if self.seems_stuck(guarded, last_progress_at) || started_at.elapsed() > MAX_WAIT {
                self.record_timeout(guarded);
                return Err(StoreError::new(guarded, Cause::Locked));
            }
            std::thread::sleep(RETRY_INTERVAL);
        }
    }

    /// Returns true if there is no point in waiting any longer for the lock on `guarded`.
    fn seems_stuck(&self, guarded: &Path, last_progress_at: Instant) -> bool {
        let timeout = match &*self.stuck() {
            Some(stuck) if stuck.guarded == guarded => return true,
            Some(stuck) if stuck.is_recent() => SHORT_TIMEOUT,
            _ => STUCK_TIMEOUT,
        };
        last_progress_at.elapsed() > timeout
    }

    /// Remembers that the wait for the lock on `guarded` timed out.
    fn record_timeout(&self, guarded: &Path) {
        let timed_out_at = Instant::now();
        match &mut *self.stuck() {
            // This lock was given only the short timeout, which does not prove that it is stuck.
            // So go on remembering the earlier one.
            Some(stuck) if stuck.is_recent() => stuck.timed_out_at = timed_out_at,
            slot => *slot = Some(StuckLock { guarded: guarded.into(), timed_out_at }),
        }
    }

    fn stuck(&self) -> MutexGuard<'_, Option<StuckLock>> {
        lock(&self.stuck)
    }
}

/// Opens a lock file, creating it if necessary.
fn open_lock_file(path: &Path, mode: WriteMode) -> io::Result<File> {
    if !path.exists() {
        disk::create_if_missing(path, b"", mode)?;
    }
    // NFS can only lock a file that is open for writing. On a local disk, read access is enough.
    File::options().read(true).write(true).open(path).or_else(|_| File::open(path))
}
