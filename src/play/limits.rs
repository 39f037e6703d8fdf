//! The limits that all players in one process share: quotas, rate limits, and caps on costly work.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};

use chrono::TimeDelta;

use crate::store::{Timestamp, lock};

/// A [`RateLimiter`] forgets an address this long after its latest attempt.
const RATE_LIMIT_PERIOD: TimeDelta = TimeDelta::hours(1);

/// How many threads a [`Semaphore`] lets work at once.
const MAX_PERMITS: usize = 2;

/// How much one player may do.
#[derive(Clone, Copy)]
pub struct Quotas {
    /// How many saves, and also how many ghosts, a remote player may have of each game.
    pub max_saves: usize,
    /// How many MiB a remote player may have of saves, and also of kept games, replays and ghosts.
    pub max_mebibytes: u32,
    /// How many wrong passwords an address may give before it has to wait between tries. Each
    /// further one doubles the wait.
    pub free_login_tries: u32,
    /// How many profiles one remote address may create in an hour.
    pub max_new_profiles: u32,
}

impl Quotas {
    pub const DEFAULT: Self =
        Self { max_saves: 100, max_mebibytes: 8, free_login_tries: 3, max_new_profiles: 5 };

    pub(super) fn max_bytes(self) -> u64 {
        u64::from(self.max_mebibytes) << 20
    }
}

/// The limits and counters that every [`PlayerStore`](super::PlayerStore) on a server shares.
pub struct SharedLimits {
    pub(super) quotas: Quotas,
    /// Limits how many passwords are hashed at once.
    pub(super) hashing: Semaphore,
    /// Limits how many costly solver searches run at once.
    pub solving: Semaphore,
    pub(super) failed_logins: RateLimiter,
    /// Counts the profiles that each address has created.
    pub(super) signups: RateLimiter,
    /// Writes a line to the server's log.
    pub(super) log: fn(&str),
}

impl SharedLimits {
    /// `log` is called with a line for each notable thing that a remote player does.
    pub fn new(quotas: Quotas, log: fn(&str)) -> Self {
        Self {
            quotas,
            hashing: Semaphore::default(),
            solving: Semaphore::default(),
            failed_logins: RateLimiter::default(),
            signups: RateLimiter::default(),
            log,
        }
    }
}

impl Default for SharedLimits {
    fn default() -> Self {
        Self::new(Quotas::DEFAULT, |_| ())
    }
}

/// A player who is connected over the network. They can play, but cannot reach the server's files.
#[derive(Clone)]
pub struct RemotePlayer {
    /// Identifies the connection in the server's log.
    pub label: String,
    /// The network address that rate limits are counted by.
    pub address: String,
    /// The fingerprint of an ssh key that they have proved to be theirs.
    pub key: Option<String>,
}

/// Lets only [`MAX_PERMITS`] threads do some kind of work at once, which limits the memory it
/// takes.
#[derive(Default)]
pub struct Semaphore {
    permits_in_use: Mutex<usize>,
    permit_released: Condvar,
}

impl Semaphore {
    /// Waits for a permit, and runs `work` while holding it.
    pub fn with_permit<T>(&self, work: impl FnOnce() -> T) -> T {
        let _permit = self.acquire();
        work()
    }

    fn acquire(&self) -> Permit<'_> {
        let mut in_use = self
            .permit_released
            .wait_while(lock(&self.permits_in_use), |in_use| *in_use >= MAX_PERMITS)
            .unwrap_or_else(PoisonError::into_inner);
        *in_use += 1;
        Permit(self)
    }
}

/// One permit of a [`Semaphore`]. It is released on drop, and so even if the work panics.
struct Permit<'a>(&'a Semaphore);

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let Self(semaphore) = self;
        *lock(&semaphore.permits_in_use) -= 1;
        semaphore.permit_released.notify_one();
    }
}

/// Counts how often each address has recently attempted something.
#[derive(Default)]
pub(super) struct RateLimiter(Mutex<BTreeMap<String, Attempts>>);

/// The attempts from one address.
#[derive(Clone, Copy)]
pub(super) struct Attempts {
    pub count: u32,
    /// When the last of them was made.
    pub latest: Timestamp,
}

impl Attempts {
    fn is_recent(&self, now: Timestamp) -> bool {
        now - self.latest < RATE_LIMIT_PERIOD
    }
}

impl RateLimiter {
    /// Returns the attempts from `address`, or `None` if it has made none recently.
    pub fn recent(&self, address: &str, now: Timestamp) -> Option<Attempts> {
        lock(&self.0).get(address).copied().filter(|attempts| attempts.is_recent(now))
    }

    /// Counts an attempt, unless `address` has already made `max_count`. Returns true if it
    /// counted.
    pub fn try_add(&self, address: &str, now: Timestamp, max_count: u32) -> bool {
        let mut by_address = lock(&self.0);
        by_address.retain(|_, attempts| attempts.is_recent(now));

        let attempts =
            by_address.entry(address.into()).or_insert(Attempts { count: 0, latest: now });
        if attempts.count >= max_count {
            return false;
        }
        attempts.count += 1;
        attempts.latest = now;
        true
    }

    /// Takes back one attempt that should not have counted.
    pub fn remove_one(&self, address: &str) {
        if let Some(attempts) = lock(&self.0).get_mut(address) {
            attempts.count = attempts.count.saturating_sub(1);
        }
    }
}
