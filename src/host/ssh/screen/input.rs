//! What the event loop receives from the client's terminal, and how that is given to the app.

use std::time::Duration;

use tokio::time::Instant;

use super::EventLoop;
use crate::host::{WindowSize, system};
use crate::tui::{Input, Now};

/// How long one player's keys are handled before other players' tasks get a turn.
const INPUT_TIME_SLICE: Duration = Duration::from_millis(1);

impl EventLoop {
    /// Parses bytes from the client, and queues the inputs that they complete.
    pub(super) fn parse_input(&mut self, bytes: &[u8], now: Instant) {
        self.queued_inputs.extend(self.parser.feed(bytes));
        if self.display.receive(self.parser.take_replies(), &mut self.app, now.into_std()) {
            self.stale_since.get_or_insert(now);
        }
        self.set_parser_deadline(now);
    }

    pub(super) fn resize(&mut self, window: WindowSize) {
        self.display.resize(window, &mut self.app);
        self.send_input(Input::Resize(window.cells));
    }

    pub(super) fn set_parser_deadline(&mut self, now: Instant) {
        let round_trip = self.display.backpressure.round_trip().unwrap_or_default();
        self.parser_deadline = self.parser.timeout(round_trip).map(|timeout| now + timeout);
    }

    /// Returns true if there is queued input and the app is ready for it.
    ///
    /// The app could hold input itself while it waits for a job. But it would then handle all of
    /// that input in one call, which could keep other players waiting.
    pub(super) fn can_send_input(&self) -> bool {
        !self.queued_inputs.is_empty()
            && !self.is_quitting
            && !self.app.is_waiting()
            && !self.job_queues.is_full()
    }

    /// Gives queued input to the app, for up to one time slice.
    pub(super) fn send_queued_inputs(&mut self) {
        let slice_started_at = Instant::now();
        while self.can_send_input()
            && slice_started_at.elapsed() < INPUT_TIME_SLICE
            && let Some(input) = self.queued_inputs.pop_front()
        {
            self.send_input(input);
        }
    }

    /// Passes an input to the app, and does what the app then asks for.
    pub(super) fn send_input(&mut self, input: Input) {
        self.app.set_host_busy(self.pacing.is_busy(Instant::now()));
        self.app
            .handle(input, Now { elapsed: self.started_at.elapsed(), wall_clock: system::now() });
        self.stale_since.get_or_insert_with(Instant::now);
        self.apply_effects();
    }
}
