//! Finds out how far behind a terminal is, by timing its replies to status requests.
//!
//! The buffers between Helo and the terminal can hold minutes of frames, so a successful write
//! does not mean that the player has seen anything. To find out, a frame is followed by a status
//! request, which the terminal replies to when it gets that far. The replies have three uses:
//!
//! - While a reply is late, a real-time game draws no more frames. Nor does one with images.
//! - If it is very late, the game pauses.
//! - Before Helo gives the terminal back, a last reply shows that no other input is on its way.

use std::time::{Duration, Instant};

use super::escape;

/// A reply is late once it has taken this much longer than the fastest reply so far.
const LATENESS_MARGIN: Duration = Duration::from_millis(70);
/// If it has taken this much longer, the player cannot be seeing the game.
const STALL_MARGIN: Duration = Duration::from_millis(700);
/// If it has taken this much longer, it is assumed to be lost.
const LOSS_MARGIN: Duration = Duration::from_secs(3);
/// How long a terminal that has never replied may still do so.
const FIRST_REPLY_TIMEOUT: Duration = Duration::from_millis(500);
/// The time between requests while the picture does not change.
const IDLE_REQUEST_INTERVAL: Duration = Duration::from_millis(200);

/// Times a terminal's replies to status requests. Only one request is timed at once.
#[derive(Default)]
pub struct Backpressure {
    /// When the latest request was sent.
    requested_at: Option<Instant>,
    /// True until the terminal next replies.
    is_waiting: bool,
    /// The requests that have had no reply, including those that are assumed to be lost.
    unanswered_count: u32,
    /// The shortest round trip so far. It is `None` until the first reply, so a terminal that never
    /// replies is never counted as lagging.
    fastest_reply: Option<Duration>,
}

impl Backpressure {
    /// Returns the status request to send now, or `""` if the previous one is still outstanding.
    pub fn next_request(&mut self, now: Instant) -> &'static str {
        let is_lost = self.lateness(now).is_some_and(|lateness| lateness >= LOSS_MARGIN);
        if self.is_waiting && !is_lost { "" } else { self.request(now) }
    }

    /// Like [`next_request`](Self::next_request), for a real-time frame that needs `changes` sent.
    pub fn request_after_frame(&mut self, changes: &str, now: Instant) -> &'static str {
        let is_recent = self.requested_at.is_some_and(|time| now - time < IDLE_REQUEST_INTERVAL);
        if changes.is_empty() && is_recent { "" } else { self.next_request(now) }
    }

    /// Returns the request to send when the terminal has been told to stop reporting, and the time
    /// until which it is worth waiting while a reply is [expected](Self::expects_reply).
    pub fn last_request(&mut self, now: Instant) -> (&'static str, Instant) {
        match (self.fastest_reply, self.requested_at) {
            (Some(round_trip), _) => (self.request(now), now + round_trip * 2 + STALL_MARGIN * 2),
            (None, Some(requested_at)) => ("", requested_at + FIRST_REPLY_TIMEOUT),
            (None, None) => ("", now),
        }
    }

    fn request(&mut self, now: Instant) -> &'static str {
        // The Windows console would deliver the reply as key presses.
        if !cfg!(unix) {
            return "";
        }
        self.requested_at = Some(now);
        self.is_waiting = true;
        self.unanswered_count = self.unanswered_count.saturating_add(1);
        escape::REQUEST_STATUS
    }

    /// Records that a reply has arrived.
    pub fn record_reply(&mut self, now: Instant) {
        let Some(requested_at) = self.requested_at else { return };
        // With several requests unanswered, it is unknown which of them took how long.
        let round_trip = now - requested_at;
        if self.unanswered_count == 1
            && self.fastest_reply.is_none_or(|fastest| round_trip < fastest)
        {
            self.fastest_reply = Some(round_trip);
        }
        self.is_waiting = false;
        self.unanswered_count = self.unanswered_count.saturating_sub(1);
    }

    /// Returns the shortest round trip so far, or `None` if the terminal has never replied.
    pub fn round_trip(&self) -> Option<Duration> {
        self.fastest_reply
    }

    /// Returns true if any request has had no reply yet.
    pub fn expects_reply(&self) -> bool {
        self.unanswered_count > 0
    }

    /// While a reply is late, frames should be skipped. Returns when it will count as lost, if so.
    pub fn lagging_until(&self, now: Instant) -> Option<Instant> {
        let lateness =
            self.lateness(now).filter(|late| (LATENESS_MARGIN..LOSS_MARGIN).contains(late))?;
        Some(now + (LOSS_MARGIN - lateness))
    }

    /// Returns true if a reply is so late that a real-time game should pause.
    pub fn is_stalled(&self, now: Instant) -> bool {
        self.lateness(now).is_some_and(|late| (STALL_MARGIN..LOSS_MARGIN).contains(&late))
    }

    /// Returns how much longer than the fastest reply the outstanding one has taken so far.
    pub fn lateness(&self, now: Instant) -> Option<Duration> {
        let waited = now - self.requested_at.filter(|_| self.is_waiting)?;
        waited.checked_sub(self.fastest_reply?)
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
            if backpressure.lagging_until(now).is_some() {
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
    fn only_a_terminal_that_has_replied_before_can_stall() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut backpressure = Backpressure::default();
        backpressure.next_request(at(0));
        assert!(!backpressure.is_stalled(at(1_000)));

        backpressure.record_reply(at(300));
        backpressure.next_request(at(1_000));
        assert!(!backpressure.is_stalled(at(1_900)));
        assert!(backpressure.is_stalled(at(2_000)));

        // A late reply to the first of two requests says nothing about the round trip.
        assert_ne!(backpressure.next_request(at(9_000)), "");
        backpressure.record_reply(at(9_001));
        assert_eq!(backpressure.round_trip(), Some(Duration::from_millis(300)));
        assert!(backpressure.expects_reply());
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
