//! Turns elapsed time into the fixed ticks of a real-time game.

use std::time::Duration;

use crate::model::realtime::TICKS;

/// After a gap this long the player cannot have been watching, so the game should pause.
const MAX_GAP: Duration = Duration::from_millis(900);
/// The speed of real time, as a percentage.
const NORMAL_SPEED: u32 = 100;

/// Counts the ticks that are due. If a frame is late, no tick is lost: more are due next time.
#[derive(Clone, Copy)]
pub struct Ticker {
    /// When the most recent tick was due.
    last_tick: Duration,
    /// The game's speed, as a percentage of real time.
    speed: u32,
}

impl Ticker {
    /// Starts counting at `now`. `speed` is a percentage of real time.
    pub fn new(now: Duration, speed: u16) -> Self {
        Self { last_tick: now, speed: speed.max(1).into() }
    }

    /// Returns how many ticks have become due since the last call. Returns `None` if so much time
    /// has passed that the game should pause instead.
    pub fn take_due_ticks(&mut self, now: Duration) -> Option<u32> {
        let gap = now.saturating_sub(self.last_tick);
        if gap >= MAX_GAP {
            return None;
        }
        let ticks = (gap.as_nanos() / self.tick_length().as_nanos()) as u32;
        self.last_tick += self.tick_length() * ticks;
        Some(ticks)
    }

    /// Returns when to draw next. A faster game runs more ticks in each frame, not more frames.
    pub fn next_wake(self) -> Duration {
        let ticks_per_frame = self.speed.div_ceil(NORMAL_SPEED);
        self.last_tick + self.tick_length() * ticks_per_frame
    }

    fn tick_length(self) -> Duration {
        Duration::from_secs(NORMAL_SPEED.into()) / (TICKS * self.speed)
    }
}
