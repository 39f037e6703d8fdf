//! What the event loop sends to the client's terminal: frames, and the sequences that restore it.

use tokio::time::{Instant, timeout_at};

use super::EventLoop;
use crate::host::ssh::channel_io::{ChannelMessage, Stream};
use crate::host::{BUTTON_RELEASE_WAIT, MAX_PAINT_DELAY, terminal};

impl EventLoop {
    /// Returns true if the client is ready for another frame.
    pub(super) fn can_paint(&self) -> bool {
        !self.is_quitting && self.frame_task.is_none() && self.held_back_until().is_none()
    }

    /// Returns the time until which frames are dropped, if the client's terminal is behind.
    pub(super) fn held_back_until(&self) -> Option<Instant> {
        self.display.held_back_until(&self.app, Instant::now().into_std()).map(Instant::from_std)
    }

    /// Returns true if the screen is out of date, and should not wait any longer for pending jobs
    /// or queued input.
    fn is_paint_due(&self) -> bool {
        let Some(stale_since) = self.stale_since else { return false };
        let is_idle = !self.job_queues.has_pending_jobs() && self.queued_inputs.is_empty();
        is_idle || stale_since.elapsed() >= MAX_PAINT_DELAY
    }

    /// Starts sending a frame, if one is due and the client is ready for it.
    pub(super) fn paint(&mut self) {
        if !self.can_paint() || !self.is_paint_due() {
            return;
        }
        self.stale_since = None;
        self.pacing.record_frame(Instant::now());

        let modes = self.app.input_modes();
        let now = Instant::now().into_std();
        let mut text = match self.modes.replace(modes) {
            Some(previous_modes) => terminal::mode_change_sequence(previous_modes, modes),
            None => terminal::setup_sequence(modes) + &self.display.first_requests(&self.app, now),
        };
        text += &self.display.paint(&mut self.app, now);
        if !text.is_empty() {
            let output = self.channel.output.clone();
            let send = async move { output.send(Stream::Stdout, text.as_bytes()).await };
            self.frame_task = Some(tokio::spawn(send));
        }
    }

    /// Saves the games, and then restores the client's terminal. Saving comes first because the
    /// client may have gone or stopped reading.
    pub(super) async fn shut_down(mut self) {
        self.app.shut_down();
        self.apply_effects();
        self.job_queues.flush().await;
        let final_output = self.final_output();

        if let Some(frame_task) = self.frame_task.take() {
            _ = frame_task.await;
        }
        self.stop_reports().await;
        _ = self.channel.output.send(Stream::Stdout, final_output.as_bytes()).await;
    }

    /// Tells the terminal to stop reporting, and reads whatever it has sent already. That would
    /// otherwise appear at the player's shell prompt.
    async fn stop_reports(&mut self) {
        let Some(modes) = self.modes else { return };
        let mut text = self.display.remove_images() + &terminal::stop_reports_sequence(modes);
        let (request, deadline) = self.display.backpressure.last_request(Instant::now().into_std());
        if !self.channel.input.has_ended() {
            text += request;
        }
        _ = self.channel.output.send(Stream::Stdout, text.as_bytes()).await;

        self.discard_input_while(deadline.into(), |this| this.display.backpressure.expects_reply())
            .await;
        if self.display.backpressure.round_trip().is_none() {
            let deadline = Instant::now() + BUTTON_RELEASE_WAIT;
            self.discard_input_while(deadline, |this| this.parser.is_button_down()).await;
        }
    }

    /// Reads input for as long as `condition` holds, but not beyond `deadline`.
    async fn discard_input_while(&mut self, deadline: Instant, condition: fn(&Self) -> bool) {
        while condition(self)
            && let Ok(Some(message)) =
                timeout_at(deadline, self.channel.input.next_while_ending()).await
        {
            if let ChannelMessage::Data(bytes) = message {
                self.parse_input(&bytes, Instant::now());
                self.queued_inputs.clear();
            }
        }
    }

    /// Returns the text that gives the screen back to the client's shell, with any last messages.
    fn final_output(&self) -> String {
        let mut text = terminal::leave_screen_sequence();
        if let Some(reason) = *self.channel.input.disconnect_reason.borrow() {
            text += &format!("Disconnected: {reason}.\r\n");
        }
        if self.app.autosaved_game().is_some() && self.app.has_profile() {
            text += "Your game is kept. Log in and choose Continue.\r\n";
        }
        text
    }
}
