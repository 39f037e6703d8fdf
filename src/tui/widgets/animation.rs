//! The frames of an animation, at the pace that the player prefers.

use std::time::Duration;

use crate::tui::screen::Context;

/// The default is one that is over.
#[derive(Clone, Copy, Default)]
pub struct Animation {
    began: Duration,
    pace: Duration,
    step: u32,
    last: u32,
}

impl Animation {
    /// Counts from 0 to `last`. With animation off it is there at once.
    pub fn new(cx: &Context, millis: u64, last: u32) -> Self {
        let pace = cx.appearance.animated(Duration::from_millis(millis));
        Self { began: cx.now.elapsed, pace, step: if pace.is_zero() { last } else { 0 }, last }
    }

    /// Returns whether it has moved on.
    pub fn wake(&mut self, now: Duration) -> bool {
        let due = now.saturating_sub(self.began).as_millis().checked_div(self.pace.as_millis());
        let step = due.map_or(self.last, |it| it.min(self.last.into()) as u32).max(self.step);
        std::mem::replace(&mut self.step, step) != step
    }

    pub fn step(self) -> u32 {
        self.step
    }

    pub fn is_over(self) -> bool {
        self.step == self.last
    }

    pub fn finish(&mut self) {
        self.step = self.last;
    }

    pub fn next_wake(self) -> Option<Duration> {
        (!self.is_over()).then(|| self.began + self.pace * (self.step + 1))
    }
}
