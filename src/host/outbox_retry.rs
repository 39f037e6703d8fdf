//! Keeps trying to deliver the outbox, which holds results that could not be stored at once.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::play::PlayerStore;

/// The pause before each attempt.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// Retries the outbox on a thread that lasts only until the outbox is empty.
#[derive(Clone)]
pub struct OutboxRetry {
    /// The store through which the results are delivered.
    store: Arc<PlayerStore>,
    /// True if a thread is waiting to make the next attempt.
    is_scheduled: Arc<AtomicBool>,
}

impl OutboxRetry {
    pub fn new(store: Arc<PlayerStore>) -> Self {
        Self { store, is_scheduled: Arc::default() }
    }

    /// Schedules an attempt if `player_store` has added to the outbox since it was last checked.
    pub fn schedule_if_needed(&self, player_store: &PlayerStore) {
        if player_store.take_flush_request() {
            self.schedule();
        }
    }

    /// Makes a last attempt to put on the disk whatever the outbox holds only in memory.
    #[cfg(feature = "serve")]
    pub fn write_held_entries(&self) {
        self.store.base_store.outbox.write_held_entries();
    }

    /// Schedules an attempt, unless one is scheduled already.
    pub fn schedule(&self) {
        let was_scheduled = self.is_scheduled.swap(true, Ordering::SeqCst);
        if was_scheduled {
            return;
        }
        let retry = self.clone();
        if thread::Builder::new().spawn(move || retry.run()).is_err() {
            self.is_scheduled.store(false, Ordering::SeqCst);
        }
    }

    /// Makes attempts until the outbox is empty, or another thread has taken over.
    fn run(&self) {
        loop {
            thread::sleep(RETRY_INTERVAL);
            // Clear the flag first, so that a result queued during this attempt schedules another.
            self.is_scheduled.store(false, Ordering::SeqCst);
            let is_all_delivered = self.store.flush_outbox();
            if is_all_delivered {
                return;
            }
            let has_another_thread = self.is_scheduled.swap(true, Ordering::SeqCst);
            if has_another_thread {
                return;
            }
        }
    }
}
