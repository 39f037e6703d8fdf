//! Makes a busy server spend its time on keys, and not on the frames of animations.
//!
//! A timer fires late when other players' work is ahead of it. The later a player's timers have
//! been, the longer their screen waits between two frames. An animation still takes the same time.
//! Once the wait is as long as the animation of a move, moves are not animated at all.

use std::time::Duration;

use tokio::time::Instant;

/// A timer can be this late even on an idle server.
const NORMAL_LATENESS: Duration = Duration::from_millis(2);
/// The gap between frames is this many times the lateness beyond that.
const GAP_FACTOR: u32 = 100;
const MAX_GAP: Duration = Duration::from_millis(400);
/// What other players do is shown no sooner than this after the last frame. In a race of eight,
/// each move would otherwise draw eight frames.
const SHARED_CHANGE_GAP: Duration = Duration::from_millis(50);
/// On a busy server, that gap grows by the animations' gap divided by this.
const SHARED_GAP_DIVISOR: u32 = 16;
/// A gap of this length means that the server is busy.
const BUSY_GAP: Duration = Duration::from_millis(100);
/// A player whose moves are not animated has few timers to measure. So the server counts as busy
/// for this long, and animation is then tried again.
const BUSY_TIME: Duration = Duration::from_secs(10);

/// The least time between two frames of one player's animations.
pub struct Pacing {
    gap: Duration,
    last_frame_at: Instant,
    busy_until: Instant,
}

impl Pacing {
    pub fn new(now: Instant) -> Self {
        Self { gap: Duration::ZERO, last_frame_at: now, busy_until: now }
    }

    /// Records that a timer which was due at `due` has fired at `now`.
    pub fn record_timer(&mut self, due: Instant, now: Instant) {
        let lateness = now.saturating_duration_since(due);
        let wanted = (lateness.saturating_sub(NORMAL_LATENESS) * GAP_FACTOR).min(MAX_GAP);
        // The gap follows gradually, so that one late or punctual timer changes little.
        self.gap = (self.gap * 3 + wanted) / 4;
        if self.gap >= BUSY_GAP {
            self.busy_until = now + BUSY_TIME;
        }
    }

    /// Returns true if the server is too busy to animate moves.
    pub fn is_busy(&self, now: Instant) -> bool {
        now < self.busy_until
    }

    pub fn record_frame(&mut self, now: Instant) {
        self.last_frame_at = now;
    }

    /// Returns the earliest time at which to show what other players have done.
    pub fn next_shared_change(&self) -> Instant {
        self.last_frame_at + SHARED_CHANGE_GAP + self.gap / SHARED_GAP_DIVISOR
    }

    /// Returns when to draw a frame that an animation wants at `due`.
    pub fn delay(&self, due: Instant) -> Instant {
        due.max(self.last_frame_at + self.gap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_are_delayed_only_while_timers_keep_being_late() {
        let start = Instant::now();
        let due = start + Duration::from_millis(33);
        let mut pacing = Pacing::new(start);
        let mut delay_after = |lateness_millis| {
            for _ in 0..20 {
                pacing.record_timer(start, start + Duration::from_millis(lateness_millis));
            }
            pacing.delay(due) - due
        };
        assert_eq!(delay_after(1), Duration::ZERO);
        assert!((MAX_GAP / 2..MAX_GAP).contains(&delay_after(50)));
        assert_eq!(delay_after(1), Duration::ZERO);
    }

    #[test]
    fn a_server_is_busy_for_a_while_after_several_late_timers() {
        let due = Instant::now();
        let now = due + Duration::from_millis(5);
        let mut pacing = Pacing::new(due);

        pacing.record_timer(due, now);
        assert!(!pacing.is_busy(now));
        pacing.record_timer(due, now);
        assert!(pacing.is_busy(now));
        assert!(!pacing.is_busy(now + BUSY_TIME));
    }
}
