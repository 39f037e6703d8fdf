//! The loop that runs the app on the process's own terminal.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::backpressure::Backpressure;
use super::painter::Painter;
use super::terminal::{self, Terminal};
use super::workers::Workers;
use super::{Message, Typed, platform, system};
use crate::play::PlayerStore;
use crate::sound::Speaker;
use crate::text::is_closed;
use crate::tui::{App, Effect, Input, Job, JobQueue, Now};

/// How long a paint waits for the jobs just asked for, rather than show a half-filled screen.
pub(super) const ANSWER_WAIT: Duration = Duration::from_millis(12);
/// How long leaving waits for the disk. What is not done by then is in the outbox.
const LEAVING_WAIT: Duration = Duration::from_millis(600);
/// How long leaving waits for codes that would land at the prompt, such as a button coming up.
pub(super) const RELEASE_WAIT: Duration = Duration::from_millis(250);
/// How many messages may queue, and how many are taken before a paint.
const BATCH: usize = 64;

struct Host<'a> {
    app: &'a mut App,
    messages: Receiver<Message>,
    workers: Workers,
    painter: Painter,
    terminal: Terminal,
    backpressure: Backpressure,
    /// A player who has come over ssh is not at this machine's speakers.
    speaker: Option<Speaker>,
    began: Instant,
    /// Jobs that nothing on screen waits for. They go out after the paint, so as not to delay it.
    held_jobs: Vec<Job>,
    is_button_down: bool,
    is_leaving: bool,
}

/// Runs `app` until it quits or is told to.
pub fn run(app: &mut App, store: PlayerStore) -> io::Result<()> {
    let (sender, messages) = mpsc::sync_channel(BATCH);
    platform::watch_signals(sender.clone())?;
    let workers = Workers::start(store, sender.clone())?;

    let (painter, terminal) = (Painter::new(app.colours()), Terminal::take(app.modes())?);
    platform::watch_input(sender)?;

    let began = Instant::now();
    let mut host = Host {
        app,
        messages,
        workers,
        painter,
        terminal,
        backpressure: Backpressure::default(),
        speaker: (!system::is_ssh()).then(Speaker::default),
        began,
        held_jobs: Vec::new(),
        is_button_down: false,
        is_leaving: false,
    };
    let played = host.play();
    host.leave();
    played.or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) })
}

impl Host<'_> {
    fn play(&mut self) -> io::Result<()> {
        self.take(Message::Resized)?;

        // The first screen is painted while its files are being read, not after.
        self.obey()?;
        self.paint()?;
        loop {
            let deadline = Instant::now() + ANSWER_WAIT;
            while self.obey()? {
                self.wait_while(deadline.saturating_duration_since(Instant::now()), |host| {
                    host.workers.unanswered > 0
                })?;
            }
            if self.is_leaving {
                return Ok(());
            }
            self.paint()?;
            self.release_jobs()?;
            self.speaker.iter().for_each(|speaker| speaker.set(self.app.sound()));

            let message = match self.app.next_wake() {
                Some(next_wake) => {
                    self.messages.recv_timeout(next_wake.saturating_sub(self.began.elapsed())).ok()
                }
                None => self.messages.recv().ok(),
            };
            match message {
                Some(message) => self.take(message)?,
                None => self.give(Input::Wake),
            }
            // A burst of keys is applied in full, and painted once.
            for message in self.messages.try_iter().take(BATCH).collect::<Vec<_>>() {
                self.take(message)?;
            }
        }
    }

    fn paint(&mut self) -> io::Result<()> {
        let (modes, now) = (self.app.modes(), Instant::now());
        self.terminal.set(modes)?;
        if modes.is_live && self.backpressure.is_clogged(now) {
            return Ok(());
        }
        match self.painter.paint(self.app.frame()) {
            "" => Ok(()),
            changes if modes.is_live => {
                terminal::send(&[changes, self.backpressure.question(now)].concat())
            }
            changes => terminal::send(changes),
        }
    }

    fn give(&mut self, input: Input) {
        self.app.handle(input, Now { elapsed: self.began.elapsed(), wall: system::now() });
    }

    fn take(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Typed(Typed { inputs, is_button_down, has_answer }) => {
                if has_answer {
                    self.backpressure.hear_answer(Instant::now());
                }
                self.is_button_down = is_button_down;
                let is_leaving = self.is_leaving;
                inputs.into_iter().filter(|_| !is_leaving).for_each(|input| self.give(input));
            }
            Message::Answered => {
                self.workers.unanswered -= 1;
                self.give(Input::Wake);
            }
            Message::Notices(notices) => {
                notices.into_iter().for_each(|it| self.give(Input::Notice(it)))
            }
            Message::Resized => self.give(Input::Resize(platform::size())),
            Message::Suspend | Message::Continued if self.is_leaving => {}
            Message::Suspend => self.suspend()?,
            Message::Continued => self.resume()?,
            Message::Leave => self.is_leaving = true,
        }
        Ok(())
    }

    /// Does what the app has asked for. Returns whether it may have more to ask.
    fn obey(&mut self) -> io::Result<bool> {
        let (mut is_due_an_answer, mut wants_suspend) = (false, false);
        for effect in self.app.take_effects() {
            match effect {
                Effect::Run(job) if matches!(job.queue, JobQueue::Coalesced(_)) => self.hold(job),
                Effect::Run(job) => {
                    is_due_an_answer = true;
                    self.release_jobs()?;
                    self.workers.run(job)?;
                }
                Effect::Sound(cue) => self.speaker.iter().for_each(|speaker| speaker.play(cue)),
                Effect::Repaint => self.painter.invalidate(),
                Effect::Suspend => wants_suspend = true,
                Effect::Quit => self.is_leaving = true,
            }
        }
        if wants_suspend && !self.is_leaving {
            self.suspend()?;
        }
        Ok(is_due_an_answer)
    }

    fn hold(&mut self, job: Job) {
        self.held_jobs.pop_if(|last| last.queue == job.queue);
        self.held_jobs.push(job);
    }

    fn release_jobs(&mut self) -> io::Result<()> {
        self.held_jobs.drain(..).try_for_each(|job| self.workers.run(job))
    }

    /// Takes messages for as long as `is_busy` says so, but no longer than `limit`.
    fn wait_while(&mut self, limit: Duration, is_busy: impl Fn(&Self) -> bool) -> io::Result<()> {
        let deadline = Instant::now() + limit;
        while is_busy(self) {
            let Some(left) = deadline.checked_duration_since(Instant::now()) else { break };
            let Ok(message) = self.messages.recv_timeout(left) else { break };
            self.take(message)?;
        }
        Ok(())
    }

    /// Waits until the disk has all that the app has asked for so far.
    fn flush(&mut self) -> io::Result<()> {
        self.release_jobs()?;
        self.workers.run(Job { queue: JobQueue::Ordered, work: Box::new(|_| ()) })?;
        self.wait_while(LEAVING_WAIT, |host| host.workers.unanswered > 0)
    }

    fn suspend(&mut self) -> io::Result<()> {
        if platform::can_suspend() {
            self.app.pause();
            self.obey()?;
            self.flush()?;
            self.wait_while(RELEASE_WAIT, |host| host.backpressure.expects_answer())?;
            terminal::give_back();
            platform::suspend();
            self.resume()?;
        }
        Ok(())
    }

    fn resume(&mut self) -> io::Result<()> {
        self.backpressure = Backpressure::default();
        self.terminal.take_again()?;
        self.take(Message::Resized)
    }

    /// Saves first. The terminal, which may be dead, is given back when the host is dropped.
    fn leave(mut self) {
        self.is_leaving = true;
        self.app.leave();
        _ = self.obey().and_then(|_| self.flush());
        _ = self.wait_while(RELEASE_WAIT, |host| {
            host.is_button_down || host.backpressure.expects_answer()
        });
    }
}
