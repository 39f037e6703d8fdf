//! Counts the steps of an animation, at the speed that the player prefers.

use std::time::Duration;

use crate::tui::screen::Context;

/// A counter that goes up at a steady rate until it reaches its last step. The default is an
/// animation that is already over.
#[derive(Clone, Copy, Default)]
pub struct Animation {
    started_at: Duration,
    /// Zero if animation is off.
    step_length: Duration,
    step: u32,
    last_step: u32,
}

impl Animation {
    /// Starts counting from 0 to `last_step`. At normal speed, each step takes `step_millis`
    /// milliseconds. If animation is off, it starts at the last step.
    pub fn new(cx: &Context, step_millis: u64, last_step: u32) -> Self {
        let step_length = cx.appearance.animation_duration(Duration::from_millis(step_millis));
        let step = if step_length.is_zero() { last_step } else { 0 };
        Self { started_at: cx.now.elapsed, step_length, step, last_step }
    }

    /// Like [`new`](Self::new), for the animation of a move on a grid. It shows nothing that the
    /// next picture does not, so a busy server leaves it out.
    pub fn for_move(cx: &Context, step_millis: u64, last_step: u32) -> Self {
        Self::new(cx, if cx.is_host_busy { 0 } else { step_millis }, last_step)
    }

    /// Advances to the step that is due at `now`. Returns true if the step has changed.
    pub fn update(&mut self, now: Duration) -> bool {
        let elapsed = now.saturating_sub(self.started_at);
        let due = match elapsed.as_millis().checked_div(self.step_length.as_millis()) {
            Some(steps) => steps.min(self.last_step.into()) as u32,
            None => self.last_step,
        };
        let has_advanced = due > self.step;
        if has_advanced {
            self.step = due;
        }
        has_advanced
    }

    /// Returns the current step, counted from 0.
    pub fn step(self) -> u32 {
        self.step
    }

    pub fn is_over(self) -> bool {
        self.step == self.last_step
    }

    /// Returns when the next step is due, or `None` if the animation is over.
    pub fn next_wake(self) -> Option<Duration> {
        (!self.is_over()).then(|| self.started_at + self.step_length * (self.step + 1))
    }
}
