//! From the time that has passed to the ticks that are due. A late frame costs no tick.

use std::time::Duration;

use crate::model::realtime::TICKS;

/// After a gap this long the player cannot have been watching, so the game should pause.
const ABSENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Ticker {
    /// When the last tick was due.
    last: Duration,
    /// The percentage of real time.
    speed: u32,
}

impl Ticker {
    pub fn new(now: Duration, speed: u16) -> Self {
        Self { last: now, speed: speed.max(1).into() }
    }

    fn beat(self) -> Duration {
        Duration::from_secs(100) / (TICKS * self.speed)
    }

    /// The ticks that have come due, or `None` after an absence.
    pub fn due(&mut self, now: Duration) -> Option<u32> {
        let gap = Some(now.saturating_sub(self.last)).filter(|&gap| gap < ABSENCE)?;
        let ticks = (gap.as_nanos() / self.beat().as_nanos()) as u32;
        self.last += self.beat() * ticks;
        Some(ticks)
    }

    /// When to draw next. A faster game has more ticks to a frame, and no more frames.
    pub fn next_wake(self) -> Duration {
        self.last + self.beat() * self.speed.div_ceil(100)
    }
}
