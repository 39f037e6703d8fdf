//! Rate limiting, for the bytes that a client sends and for the processor time that it uses.

use std::time::{Duration, Instant};

use rustix::time::{ClockId, clock_gettime};

/// The share of one core that a remote player's scripts may use by default, in percent.
pub const DEFAULT_SCRIPT_SHARE: u32 = 25;

/// How far work may run ahead of the permitted rate before it has to wait.
const MAX_BURST: Duration = Duration::from_secs(2);

/// A leaky-bucket rate limiter.
///
/// The cost of a piece of work is the time that it would take at the permitted rate. For example,
/// 500 bytes cost half a second if the limit is 1,000 bytes a second.
pub struct Throttle {
    /// When all the work so far would be finished if it were done at the permitted rate.
    caught_up_at: Instant,
}

impl Throttle {
    pub fn new() -> Self {
        Self { caught_up_at: Instant::now() }
    }

    /// Returns true if all the work so far has been paid for, so that this can be forgotten.
    #[cfg(feature = "serve")]
    pub fn has_caught_up(&self, now: Instant) -> bool {
        self.caught_up_at <= now
    }

    /// Records work that has been done. Returns how long to wait before doing more, if at all.
    pub fn charge(&mut self, cost: Duration, now: Instant) -> Option<Duration> {
        self.caught_up_at = self.caught_up_at.max(now) + cost;
        let time_ahead = self.caught_up_at - now;
        if time_ahead > MAX_BURST { Some(time_ahead - MAX_BURST) } else { None }
    }
}

/// Measures the processor time that one thread uses, as a cost for a [`Throttle`].
pub struct CpuMeter {
    /// The share of one core that is permitted, in percent. It is never 0.
    share: u32,
    /// The thread's processor time at the last reading.
    last_reading: Duration,
}

impl CpuMeter {
    /// Starts measuring the calling thread.
    pub fn start(share: u32) -> Self {
        Self { share: share.max(1), last_reading: thread_cpu_time() }
    }

    /// Returns the cost of the work that the thread has done since the last call.
    pub fn take_cost(&mut self) -> Duration {
        let previous = std::mem::replace(&mut self.last_reading, thread_cpu_time());
        self.last_reading.saturating_sub(previous) * 100 / self.share
    }
}

fn thread_cpu_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_burst_is_free_even_after_a_long_idle_time() {
        let mut throttle = Throttle::new();
        let second = Duration::from_secs(1);
        let later = Instant::now() + second * 100;
        for expected_wait in [None, None, Some(second), Some(second * 2)] {
            assert_eq!(throttle.charge(second, later), expected_wait);
        }
    }
}
