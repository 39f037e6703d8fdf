//! What the players of one process share: their allowances, and the queues for costly work.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use chrono::TimeDelta;

use crate::store::Timestamp;

/// How long the wrong passwords and the new profiles from an address count against it.
const MEMORY: TimeDelta = TimeDelta::hours(1);

/// How much a player may do.
#[derive(Clone, Copy)]
pub struct Quotas {
    /// The saves of a remote player, and as many ghosts.
    pub saves: usize,
    /// After so many wrong passwords from an address, each further one doubles a wait.
    pub login_tries: u32,
    /// From one remote address in an hour.
    pub new_profiles: u32,
}

impl Quotas {
    pub const USUAL: Self = Self { saves: 100, login_tries: 3, new_profiles: 5 };
}

pub struct SharedLimits {
    pub quotas: Quotas,
    pub hashing: Semaphore,
    pub solving: Semaphore,
    pub failures: RateLimiter,
    pub signups: RateLimiter,
    pub log: fn(&str),
}

/// Someone who plays from afar, and so gets the games and nothing else.
#[derive(Clone)]
pub struct RemotePlayer {
    /// What the log calls the visit.
    pub label: String,
    pub address: String,
    /// The fingerprint of an ssh key that they have proved to be theirs.
    pub key: Option<String>,
}

impl SharedLimits {
    /// `log` is told what remote players do.
    pub fn new(quotas: Quotas, log: fn(&str)) -> Self {
        let (hashing, solving, failures, signups) = Default::default();
        Self { quotas, hashing, solving, failures, signups, log }
    }
}

impl Default for SharedLimits {
    fn default() -> Self {
        Self::new(Quotas::USUAL, |_| ())
    }
}

/// Lets two threads through at a time, which bounds the memory that their work takes.
#[derive(Default)]
pub struct Semaphore {
    inside: Mutex<usize>,
    freed: Condvar,
}

impl Semaphore {
    pub fn pass<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Exit<'a>(&'a Semaphore);
        impl Drop for Exit<'_> {
            fn drop(&mut self) {
                *lock(&self.0.inside) -= 1;
                self.0.freed.notify_one();
            }
        }
        *self
            .freed
            .wait_while(lock(&self.inside), |&mut inside| inside >= 2)
            .unwrap_or_else(PoisonError::into_inner) += 1;
        let _exit = Exit(self);
        work()
    }
}

/// How often each address has lately done something, and when it last did.
#[derive(Default)]
pub struct RateLimiter(Mutex<BTreeMap<String, (u32, Timestamp)>>);

impl RateLimiter {
    pub fn of(&self, address: &str, now: Timestamp) -> Option<(u32, Timestamp)> {
        lock(&self.0).get(address).copied().filter(|&(_, last)| now - last < MEMORY)
    }

    /// Counts one more unless there are `most` already, and returns whether it did.
    pub fn add(&self, address: &str, now: Timestamp, most: u32) -> bool {
        let mut tallies = lock(&self.0);
        tallies.retain(|_, &mut (_, last)| now - last < MEMORY);
        let tally = tallies.entry(address.into()).or_insert((0, now));
        let has_room = tally.0 < most;
        if has_room {
            *tally = (tally.0 + 1, now);
        }
        has_room
    }

    pub fn take_back(&self, address: &str) {
        lock(&self.0)
            .entry(address.into())
            .and_modify(|(count, _)| *count = count.saturating_sub(1));
    }
}

/// Locks `mutex`, even if the panic of one player's thread has poisoned it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
