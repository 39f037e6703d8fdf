//! Detects a terminal that cannot keep up with a real-time game.
//!
//! The buffers between Helo and the terminal can hold minutes of frames, so a successful write
//! does not mean that the player has seen anything. To find out, a frame is followed by a status
//! request, which the terminal replies to when it gets that far. While a reply is late, no more
//! frames are drawn.

use std::time::{Duration, Instant};

use super::escape;

/// A reply is late once it has taken this much longer than the fastest reply so far.
const LATENESS_MARGIN: Duration = Duration::from_millis(70);
/// A reply that has not come after this long is assumed to be lost.
const REPLY_TIMEOUT: Duration = Duration::from_secs(10);

/// Times a terminal's replies to status requests. Only one request is outstanding at a time.
#[derive(Default)]
pub struct Backpressure {
    /// When the outstanding request was sent, if there is one.
    requested_at: Option<Instant>,
    /// The shortest round trip so far. It is `None` until the first reply, so a terminal that never
    /// replies is never counted as lagging.
    fastest_reply: Option<Duration>,
}

impl Backpressure {
    /// Returns the status request to send after a frame, or `""` if none is due.
    pub fn next_request(&mut self, now: Instant) -> &'static str {
        // The Windows console would deliver the reply as key presses.
        if !cfg!(unix) {
            return "";
        }
        if let Some(requested_at) = self.requested_at {
            let is_reply_lost = self.fastest_reply.is_some() && now - requested_at >= REPLY_TIMEOUT;
            if !is_reply_lost {
                return "";
            }
        }
        self.requested_at = Some(now);
        escape::REQUEST_STATUS
    }

    /// Records that the terminal has replied to the outstanding request.
    pub fn record_reply(&mut self, now: Instant) {
        let Some(requested_at) = self.requested_at.take() else { return };
        let round_trip = now - requested_at;
        if self.fastest_reply.is_none_or(|fastest| round_trip < fastest) {
            self.fastest_reply = Some(round_trip);
        }
    }

    /// Returns true if a reply is on its way. The host should read it before giving the terminal
    /// back, or it will appear at the player's shell prompt.
    pub fn expects_reply(&self) -> bool {
        self.requested_at.is_some() && self.fastest_reply.is_some()
    }

    /// Returns true if a reply is late but not yet lost, which means that frames should be skipped.
    pub fn is_lagging(&self, now: Instant) -> bool {
        let (Some(requested_at), Some(fastest)) = (self.requested_at, self.fastest_reply) else {
            return false;
        };
        let waited = now - requested_at;
        waited >= fastest + LATENESS_MARGIN && waited < REPLY_TIMEOUT
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Simulates a minute at 30 frames a second, on a terminal that needs `frame_time` to show each
    /// frame. Returns the number of frames drawn, and the furthest that the terminal fell behind.
    fn simulate(frame_time: Duration, round_trip: Duration) -> (u32, Duration) {
        let mut backpressure = Backpressure::default();
        let start = Instant::now();
        let mut busy_until = start;
        let mut reply_at = None;
        let mut frames = 0;
        let mut max_lag = Duration::ZERO;

        for tick in 0..1_800 {
            let now = start + Duration::from_secs(tick) / 30;
            if let Some(replied_at) = reply_at.take_if(|at| *at <= now) {
                backpressure.record_reply(replied_at);
            }
            if backpressure.is_lagging(now) {
                continue;
            }

            frames += 1;
            busy_until = busy_until.max(now) + frame_time;
            max_lag = max_lag.max(busy_until - now);
            if !backpressure.next_request(now).is_empty() {
                reply_at.get_or_insert(busy_until + round_trip);
            }
        }
        (frames, max_lag)
    }

    #[test]
    fn a_distant_terminal_gets_every_frame_and_a_slow_one_builds_no_backlog() {
        let ms = Duration::from_millis;
        let (frames, _) = simulate(ms(5), ms(300));
        assert_eq!(frames, 1_800);

        let (frames, max_lag) = simulate(ms(100), ms(20));
        assert!((500..=620).contains(&frames) && max_lag < ms(1_300), "{frames} {max_lag:?}");
    }
}
