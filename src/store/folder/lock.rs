//! One writer at a time, across processes and users, without ever waiting long on a stuck one.
//!
//! The lock is a file of its own, because the guarded file is replaced at every write. The
//! system drops it when its holder dies, so it cannot go stale.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::store::disk::{self, WriteMode};
use crate::store::error::{Cause, StoreError, WithPath};

/// A holder that writes nothing for this long is taken to be stuck.
const STUCK: Duration = Duration::from_millis(1_500);
/// The longest wait in a queue that keeps moving.
const QUEUE: Duration = Duration::from_secs(15);
/// The wait for another lock, just after one has been found stuck.
const GLANCE: Duration = Duration::from_millis(50);
const RETRY: Duration = Duration::from_millis(2);

/// Remembers a stuck holder, so that a run waits for it once and not once for every game.
#[derive(Default)]
pub struct LockWaitState {
    /// The file whose lock was stuck when it was last tried, and when that was.
    stuck: Mutex<Option<(PathBuf, Instant)>>,
}

/// Held until it is dropped.
pub struct Lock {
    _file: File,
}

impl LockWaitState {
    /// Takes the lock that guards `guarded`.
    pub fn lock(&self, guarded: &Path, mode: WriteMode) -> Result<Lock, StoreError> {
        let path = guarded.with_added_extension("lock");
        let file = open(&path, mode).map_err(Cause::io).with_path(&path)?;
        let last_write = || fs::metadata(guarded).and_then(|it| it.modified()).ok();
        let (began, mut seen) = (Instant::now(), last_write());
        let mut moved = began;
        let stuck = || self.stuck.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            match file.try_lock() {
                Ok(()) => {
                    stuck().take_if(|(stuck, _)| stuck == guarded);
                    return Ok(Lock { _file: file });
                }
                Err(TryLockError::Error(error)) => return Err(error).with_path(&path),
                Err(TryLockError::WouldBlock) => {}
            }
            if last_write() != seen {
                (seen, moved) = (last_write(), Instant::now());
            }
            let (is_known, is_recent) = stuck()
                .as_ref()
                .map_or((false, false), |(file, when)| (file == guarded, when.elapsed() < STUCK));
            let patience = if is_recent { GLANCE } else { STUCK };
            if is_known || moved.elapsed() > patience || began.elapsed() > QUEUE {
                let mut stuck = stuck();
                let file =
                    stuck.take().filter(|_| is_recent).map_or(guarded.into(), |(file, _)| file);
                *stuck = Some((file, Instant::now()));
                return Err(Cause::Locked).with_path(guarded);
            }
            std::thread::sleep(RETRY);
        }
    }
}

fn open(path: &Path, mode: WriteMode) -> io::Result<File> {
    if !path.exists() {
        // Another process may get there first, which is as good.
        disk::create(path, b"", mode)
            .or_else(|error| if path.exists() { Ok(()) } else { Err(error) })?;
    }
    // NFS locks only a file that is open for writing. A local disk does not mind.
    File::options().read(true).write(true).open(path).or_else(|_| File::open(path))
}
