//! The event loop that runs the app on the process's own terminal.

mod leaving;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::display::Display;
use super::match_threads::MatchThreads;
use super::terminal::{self, Terminal};
use super::workers::Workers;
use super::{InputBatch, MAX_PAINT_DELAY, Message, is_awaited, platform, system};
use crate::matches::MatchClient;
use crate::play::PlayerStore;
use crate::sound::Speaker;
use crate::text::is_closed;
use crate::tui::{App, Effect, Input, Job, Now};

/// How many messages can be queued, and how many of those are handled between two paints.
const MAX_QUEUED_MESSAGES: usize = 64;
/// The player can be in only one room at a time, but one that they have left takes a moment to close.
const MAX_ROOMS: usize = 8;

/// The app, together with the terminal, threads and speaker that serve it.
struct EventLoop<'a> {
    app: &'a mut App,
    messages: Receiver<Message>,
    workers: Workers,
    display: Display,
    terminal: Terminal,
    /// If the latest frame was dropped, when to try again without a reply from the terminal.
    repaint_at: Option<Instant>,
    /// How long the terminal took over its first reply. The input thread needs this too.
    round_trip: Arc<OnceLock<Duration>>,
    /// `None` if the player is somewhere else, and so cannot hear this machine's speakers.
    speaker: Option<Speaker>,
    /// The moment from which the app's clock counts.
    started_at: Instant,
    /// Jobs that the screen does not wait for. They are sent to the workers after the next paint,
    /// so that they cannot delay it.
    deferred_jobs: Vec<Job>,
    /// True while a mouse button is held down.
    is_button_down: bool,
    is_quitting: bool,
    /// True if the process has been told to end, and so has little time left.
    is_in_a_hurry: bool,
}

/// Runs `app` until it quits, the terminal closes or the process is told to end.
pub fn run(app: &mut App, store: PlayerStore) -> io::Result<()> {
    let is_player_elsewhere = store.is_remote() || system::is_ssh();
    let (sender, messages) = mpsc::sync_channel(MAX_QUEUED_MESSAGES);
    platform::spawn_signal_thread(sender.clone())?;
    let store = Arc::new(store);
    let workers = Workers::start(store.clone(), sender.clone())?;

    // With only one player in this process, every match is against bots.
    let matches = MatchThreads::new(store, MAX_ROOMS);
    let match_sender = sender.clone();
    // If the queue is full, the app is about to be woken anyway.
    let notify = Arc::new(move || _ = match_sender.try_send(Message::MatchChanged));
    app.connect_to_matches(MatchClient::new(matches.service.clone(), String::new(), notify));

    let display = Display::new(app);
    let terminal = Terminal::acquire(app.input_modes())?;
    let round_trip = Arc::new(OnceLock::new());
    platform::spawn_input_thread(sender, round_trip.clone())?;

    let mut event_loop = EventLoop {
        app,
        messages,
        workers,
        display,
        terminal,
        repaint_at: None,
        round_trip,
        speaker: if is_player_elsewhere { None } else { Some(Speaker::default()) },
        started_at: Instant::now(),
        deferred_jobs: Vec::new(),
        is_button_down: false,
        is_quitting: false,
        is_in_a_hurry: false,
    };
    let result = event_loop.run();
    matches.stop();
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
        terminal::send(&self.display.first_requests(self.app, Instant::now()))?;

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
            self.pause_if_stalled();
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
        let app_wake = self.app.next_wake().map(|elapsed| self.started_at + elapsed);
        let first = match app_wake.into_iter().chain(self.repaint_at).min() {
            Some(wake_at) => {
                let timeout = wake_at.saturating_duration_since(Instant::now());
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
            Message::MatchChanged => self.send_input(Input::Wake),
            Message::Resized => self.update_size(),
            Message::Suspend | Message::Continued if self.is_quitting => {}
            Message::Suspend => self.suspend()?,
            Message::Continued => self.resume()?,
            Message::Quit => {
                self.is_quitting = true;
                self.is_in_a_hurry = true;
            }
        }
        Ok(())
    }

    fn handle_input_batch(&mut self, batch: InputBatch) {
        self.display.receive(batch.replies, self.app, Instant::now());
        if let Some(round_trip) = self.display.backpressure.round_trip() {
            self.round_trip.get_or_init(|| round_trip);
        }
        self.is_button_down = batch.is_button_down;
        // Keys that arrive while the terminal is being given back must not restart a game.
        if !self.is_quitting && self.terminal.is_reporting() {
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
        let window = platform::terminal_size();
        self.display.resize(window, self.app);
        self.send_input(Input::Resize(window.cells));
    }

    /// Pauses a real-time game if the terminal has stopped answering.
    fn pause_if_stalled(&mut self) {
        if self.display.backpressure.is_stalled(Instant::now())
            && self.app.input_modes().is_real_time
        {
            self.app.pause();
        }
    }

    fn update_music(&self) {
        if let Some(speaker) = &self.speaker {
            let (music, volume) = self.app.music_and_volume();
            speaker.set_music_and_volume(music, volume);
        }
    }

    /// Brings the terminal up to date, unless it is too far behind already.
    fn paint(&mut self) -> io::Result<()> {
        let now = Instant::now();
        self.terminal.set_modes(self.app.input_modes())?;
        self.repaint_at = self.display.held_back_until(self.app, now);
        if self.repaint_at.is_some() {
            return Ok(());
        }
        terminal::send(&self.display.paint(self.app, now))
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
                Effect::Copy(text) => self.display.copy(&text),
                Effect::Repaint => self.display.invalidate(),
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
    fn wait_while(
        &mut self,
        timeout: Duration,
        condition: impl Fn(&Self) -> bool,
    ) -> io::Result<()> {
        let deadline = Instant::now() + timeout;
        while condition(self) {
            let Some(time_left) = deadline.checked_duration_since(Instant::now()) else { break };
            let Ok(message) = self.messages.recv_timeout(time_left) else { break };
            self.handle_message(message)?;
        }
        Ok(())
    }
}
