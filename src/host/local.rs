//! The event loop that runs the app on the process's own terminal.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::backpressure::Backpressure;
use super::painter::Painter;
use super::terminal::{self, Terminal};
use super::workers::Workers;
use super::{
    InputBatch, MAX_PAINT_DELAY, Message, TRAILING_INPUT_WAIT, is_awaited, platform, system,
};
use crate::play::PlayerStore;
use crate::sound::Speaker;
use crate::text::is_closed;
use crate::tui::{App, Effect, Input, Job, JobQueue, Now};

/// How long quitting or suspending waits for jobs to finish. A result that has not been stored by
/// then stays in the outbox.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(600);
/// How many messages can be queued, and how many of those are handled between two paints.
const MAX_QUEUED_MESSAGES: usize = 64;

/// The app, together with the terminal, threads and speaker that serve it.
struct EventLoop<'a> {
    app: &'a mut App,
    messages: Receiver<Message>,
    workers: Workers,
    painter: Painter,
    terminal: Terminal,
    backpressure: Backpressure,
    /// `None` if the player has logged in over ssh, and so cannot hear this machine's speakers.
    speaker: Option<Speaker>,
    /// The moment from which the app's clock counts.
    started_at: Instant,
    /// Jobs that the screen does not wait for. They are sent to the workers after the next paint,
    /// so that they cannot delay it.
    deferred_jobs: Vec<Job>,
    /// True while a mouse button is held down.
    is_button_down: bool,
    is_quitting: bool,
}

/// Runs `app` until it quits, the terminal closes or the process is told to end.
pub fn run(app: &mut App, store: PlayerStore) -> io::Result<()> {
    let (sender, messages) = mpsc::sync_channel(MAX_QUEUED_MESSAGES);
    platform::spawn_signal_thread(sender.clone())?;
    let workers = Workers::start(store, sender.clone())?;

    let painter = Painter::new(app.colour_depth());
    let terminal = Terminal::acquire(app.input_modes())?;
    platform::spawn_input_thread(sender)?;

    let mut event_loop = EventLoop {
        app,
        messages,
        workers,
        painter,
        terminal,
        backpressure: Backpressure::default(),
        speaker: if system::is_ssh() { None } else { Some(Speaker::default()) },
        started_at: Instant::now(),
        deferred_jobs: Vec::new(),
        is_button_down: false,
        is_quitting: false,
    };
    let result = event_loop.run();
    event_loop.shut_down();

    match result {
        // Closing the terminal is a normal way to end the game.
        Err(error) if is_closed(&error) => Ok(()),
        result => result,
    }
}

impl EventLoop<'_> {
    fn run(&mut self) -> io::Result<()> {
        self.update_size();

        // Paint the first screen at once, without waiting for the jobs that read its files.
        self.apply_effects()?;
        self.paint()?;

        loop {
            self.apply_effects_and_await_jobs()?;
            if self.is_quitting {
                return Ok(());
            }
            self.paint()?;
            self.start_deferred_jobs()?;
            self.update_music();
            self.handle_next_messages()?;
        }
    }

    /// Applies the app's effects, and gives the jobs among them a moment to finish. A finished job
    /// can cause more effects, so this repeats until no more jobs are started.
    fn apply_effects_and_await_jobs(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + MAX_PAINT_DELAY;
        while self.apply_effects()? {
            let time_left = deadline.saturating_duration_since(Instant::now());
            self.wait_while(time_left, Self::has_pending_jobs)?;
        }
        Ok(())
    }

    /// Sleeps until a message arrives or the app wants to be woken. Then handles the other queued
    /// messages too, so that a burst of keys is painted only once.
    fn handle_next_messages(&mut self) -> io::Result<()> {
        let first = match self.app.next_wake() {
            Some(wake_at) => {
                let timeout = wake_at.saturating_sub(self.started_at.elapsed());
                self.messages.recv_timeout(timeout).ok()
            }
            None => self.messages.recv().ok(),
        };
        match first {
            Some(message) => self.handle_message(message)?,
            None => self.send_input(Input::Wake),
        }

        let queued: Vec<_> = self.messages.try_iter().take(MAX_QUEUED_MESSAGES).collect();
        for message in queued {
            self.handle_message(message)?;
        }
        Ok(())
    }

    fn handle_message(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Input(batch) => self.handle_input_batch(batch),
            Message::JobFinished => {
                self.workers.pending_jobs -= 1;
                self.send_input(Input::Wake);
            }
            Message::Notices(notices) => {
                for notice in notices {
                    self.send_input(Input::Notice(notice));
                }
            }
            Message::Resized => self.update_size(),
            Message::Suspend | Message::Continued if self.is_quitting => {}
            Message::Suspend => self.suspend()?,
            Message::Continued => self.resume()?,
            Message::Quit => self.is_quitting = true,
        }
        Ok(())
    }

    fn handle_input_batch(&mut self, batch: InputBatch) {
        if batch.has_status_reply {
            self.backpressure.record_reply(Instant::now());
        }
        self.is_button_down = batch.is_button_down;
        if !self.is_quitting {
            for input in batch.inputs {
                self.send_input(input);
            }
        }
    }

    /// Passes an input to the app, with the current time.
    fn send_input(&mut self, input: Input) {
        self.app
            .handle(input, Now { elapsed: self.started_at.elapsed(), wall_clock: system::now() });
    }

    /// Tells the app the terminal's current size.
    fn update_size(&mut self) {
        self.send_input(Input::Resize(platform::terminal_size()));
    }

    fn update_music(&self) {
        if let Some(speaker) = &self.speaker {
            let (music, volume) = self.app.music_and_volume();
            speaker.set_music_and_volume(music, volume);
        }
    }

    /// Brings the terminal up to date. A real-time game skips the frame if the terminal is lagging.
    fn paint(&mut self) -> io::Result<()> {
        let modes = self.app.input_modes();
        let now = Instant::now();
        self.terminal.set_modes(modes)?;
        if modes.is_real_time && self.backpressure.is_lagging(now) {
            return Ok(());
        }

        let changes = self.painter.paint(self.app.frame());
        if changes.is_empty() {
            Ok(())
        } else if modes.is_real_time {
            terminal::send(&[changes, self.backpressure.next_request(now)].concat())
        } else {
            terminal::send(changes)
        }
    }

    /// Does what the app has asked for. Returns true if this started a job that the screen waits
    /// for.
    fn apply_effects(&mut self) -> io::Result<bool> {
        let mut has_started_job = false;
        let mut wants_suspend = false;
        for effect in self.app.take_effects() {
            match effect {
                Effect::Run(job) if is_awaited(job.queue) => {
                    has_started_job = true;
                    // The deferred jobs were asked for earlier, so they must run first.
                    self.start_deferred_jobs()?;
                    self.workers.submit(job)?;
                }
                Effect::Run(job) => self.defer_job(job),
                Effect::Sound(sound) => {
                    if let Some(speaker) = &self.speaker {
                        speaker.play_effect(sound);
                    }
                }
                Effect::Repaint => self.painter.invalidate(),
                Effect::Suspend => wants_suspend = true,
                Effect::Quit => self.is_quitting = true,
            }
        }
        if wants_suspend && !self.is_quitting {
            self.suspend()?;
        }
        Ok(has_started_job)
    }

    /// Holds a job back until after the next paint. It replaces the previous job if both have the
    /// same id.
    fn defer_job(&mut self, job: Job) {
        self.deferred_jobs.pop_if(|previous| previous.queue == job.queue);
        self.deferred_jobs.push(job);
    }

    fn start_deferred_jobs(&mut self) -> io::Result<()> {
        for job in self.deferred_jobs.drain(..) {
            self.workers.submit(job)?;
        }
        Ok(())
    }

    fn has_pending_jobs(&self) -> bool {
        self.workers.pending_jobs > 0
    }

    /// Handles messages for as long as `condition` holds, but for no longer than `timeout`.
    fn wait_while(&mut self, timeout: Duration, condition: fn(&Self) -> bool) -> io::Result<()> {
        let deadline = Instant::now() + timeout;
        while condition(self) {
            let Some(time_left) = deadline.checked_duration_since(Instant::now()) else { break };
            let Ok(message) = self.messages.recv_timeout(time_left) else { break };
            self.handle_message(message)?;
        }
        Ok(())
    }

    /// Waits, for up to [`FLUSH_TIMEOUT`], until every job so far has finished.
    fn flush_jobs(&mut self) -> io::Result<()> {
        self.start_deferred_jobs()?;
        // Deferred jobs do not report back, so queue an empty job behind them that does.
        self.workers.submit(Job { queue: JobQueue::Ordered, work: Box::new(|_| ()) })?;
        self.wait_while(FLUSH_TIMEOUT, Self::has_pending_jobs)
    }

    /// Pauses and saves the game, and hands the terminal to the shell until the player types `fg`.
    fn suspend(&mut self) -> io::Result<()> {
        if !platform::can_suspend() {
            return Ok(());
        }
        self.app.pause();
        self.apply_effects()?;
        self.flush_jobs()?;
        self.wait_while(TRAILING_INPUT_WAIT, |event_loop| event_loop.backpressure.expects_reply())?;

        terminal::restore();
        platform::suspend();
        self.resume()
    }

    /// Takes the terminal back from the shell. The window may have been resized in the meantime.
    fn resume(&mut self) -> io::Result<()> {
        self.backpressure = Backpressure::default();
        self.terminal.set_up()?;
        self.update_size();
        Ok(())
    }

    /// Saves the games, and then restores the terminal by dropping `self`. Saving comes first
    /// because the terminal may have stopped responding.
    fn shut_down(mut self) {
        self.is_quitting = true;
        self.app.shut_down();
        if self.apply_effects().is_ok() {
            _ = self.flush_jobs();
        }
        _ = self.wait_while(TRAILING_INPUT_WAIT, |event_loop| {
            event_loop.is_button_down || event_loop.backpressure.expects_reply()
        });
    }
}
