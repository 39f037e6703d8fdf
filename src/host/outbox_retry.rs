//! Goes on delivering the outbox until it is empty. With nothing waiting, it has no thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::play::PlayerStore;

const PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct OutboxRetry {
    player_store: Arc<PlayerStore>,
    is_due: Arc<AtomicBool>,
}

impl OutboxRetry {
    pub fn new(player_store: Arc<PlayerStore>) -> Self {
        Self { player_store, is_due: Arc::default() }
    }

    /// Sets out if `player_store` has left something in the outbox.
    pub fn look_after(&self, player_store: &PlayerStore) {
        if player_store.has_fallen_behind() {
            self.set_out();
        }
    }

    pub fn set_out(&self) {
        let Self { player_store, is_due } = self.clone();
        let rounds = move || {
            loop {
                thread::sleep(PAUSE);
                // Cleared first, so that what is filed during this round gets another.
                is_due.store(false, Ordering::SeqCst);
                if player_store.flush_outbox() || is_due.swap(true, Ordering::SeqCst) {
                    break;
                }
            }
        };
        if !self.is_due.swap(true, Ordering::SeqCst)
            && thread::Builder::new().spawn(rounds).is_err()
        {
            self.is_due.store(false, Ordering::SeqCst);
        }
    }
}
