//! Gives the terminal back to the shell, for a while or for good, without losing a game.

use std::io;
use std::time::{Duration, Instant};

use super::EventLoop;
use crate::host::{BUTTON_RELEASE_WAIT, Message, platform, terminal};
use crate::play::PlayerStore;
use crate::tui::{Job, JobQueue, Pending};

/// How long leaving waits for every job to finish. A result that has not been delivered by then
/// stays in the outbox.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(450);
/// How long quitting then waits for the jobs that write to this machine's disk.
const DISK_TIMEOUT: Duration = Duration::from_secs(5);
/// The longest wait for the terminal's last reply, after a signal that leaves little time.
const HURRIED_REPLY_TIMEOUT: Duration = Duration::from_millis(700);
/// How long a process that is continued in the background waits for a signal to end.
const BACKGROUND_WAIT: Duration = Duration::from_millis(200);

impl EventLoop<'_> {
    /// Pauses and saves the game, and hands the terminal to the shell until the player types `fg`.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        if !platform::can_suspend() {
            return Ok(());
        }
        self.app.pause();
        self.apply_effects()?;
        self.queue_last_job(|_| ())?;
        let reply_deadline = self.stop_reports()?;
        self.wait_while(FLUSH_TIMEOUT, Self::has_pending_jobs)?;
        self.discard_last_reports(reply_deadline)?;

        self.terminal.restore();
        platform::suspend();
        self.resume()
    }

    /// Takes the terminal back from the shell. The window may have been resized in the meantime.
    pub(super) fn resume(&mut self) -> io::Result<()> {
        // Both `bg` and `kill %1` continue the process in the background, where it cannot use the
        // terminal. It either ends, or stops again.
        while !platform::is_in_foreground() && !self.is_quitting {
            match self.messages.recv_timeout(BACKGROUND_WAIT) {
                Ok(Message::Continued | Message::Suspend) => {}
                Ok(message) => self.handle_message(message)?,
                Err(_) if platform::is_in_foreground() => {}
                Err(_) => platform::suspend(),
            }
        }
        if self.is_quitting {
            return Ok(());
        }

        self.terminal.set_up(self.app.input_modes())?;
        self.update_size();
        Ok(())
    }

    /// Saves the games, and then restores the terminal by dropping `self`.
    pub(super) fn shut_down(mut self) {
        self.is_quitting = true;
        self.app.shut_down();
        // The jobs start first, because writing to a terminal that has stopped responding blocks.
        let last_job =
            self.apply_effects().and_then(|_| self.queue_last_job(PlayerStore::flush_before_exit));
        let reply_deadline = self.stop_reports();

        _ = self.wait_while(FLUSH_TIMEOUT, Self::has_pending_jobs);
        self.workers.stop_waiting();
        if let Ok(last_job) = last_job {
            _ = self.wait_while(DISK_TIMEOUT, |_| last_job.get().is_none());
        }
        if let Ok(deadline) = reply_deadline {
            _ = self.discard_last_reports(deadline);
        }
    }

    /// Queues a job behind all the autosaves. They do not report back, but this one does.
    fn queue_last_job(&mut self, work: fn(&PlayerStore)) -> io::Result<Pending<()>> {
        self.start_deferred_jobs()?;
        let (job, result) = Job::new(JobQueue::Ordered, work);
        self.workers.submit(job)?;
        Ok(result)
    }

    /// Tells the terminal to stop reporting, and asks it for a last reply. Returns the time until
    /// which that is worth waiting for.
    fn stop_reports(&mut self) -> io::Result<Instant> {
        let now = Instant::now();
        // In the background, the reply would go to the shell.
        if !platform::is_in_foreground() || !self.terminal.is_reporting() {
            return Ok(now);
        }
        terminal::send(&self.display.remove_images())?;
        self.terminal.stop_reports()?;
        let (request, deadline) = self.display.backpressure.last_request(now);
        terminal::send(request)?;
        Ok(if self.is_in_a_hurry { deadline.min(now + HURRIED_REPLY_TIMEOUT) } else { deadline })
    }

    /// Reads whatever the terminal sent before it stopped reporting. That would otherwise appear at
    /// the player's shell prompt.
    fn discard_last_reports(&mut self, deadline: Instant) -> io::Result<()> {
        let time_left = deadline.saturating_duration_since(Instant::now());
        self.wait_while(time_left, |this| this.display.backpressure.expects_reply())?;
        if self.display.backpressure.round_trip().is_none() {
            self.wait_while(BUTTON_RELEASE_WAIT, |this| this.is_button_down)?;
        }
        Ok(())
    }
}
