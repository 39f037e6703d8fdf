//! The event loop that runs the full-screen app on an ssh client's terminal.
//!
//! A frame is painted only after the previous one has been sent. A slow client therefore gets fewer
//! frames, instead of building up a backlog.

mod input;
mod output;
mod pacing;

use std::collections::VecDeque;
use std::{future, io};

use pacing::Pacing;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until};

use super::Panicked;
use super::channel_io::{ChannelIo, ChannelMessage};
use super::heartbeat::Heartbeat;
use super::job_queues::JobQueues;
use crate::host::MAX_PAINT_DELAY;
use crate::host::display::Display;
use crate::host::input_parser::InputParser;
use crate::host::throttle::Throttle;
use crate::play::{Notice, PlayerStore};
use crate::tui::{App, Effect, Input, InputModes};

/// One player's event loop may use an eighth of a core, so its time is charged eight times over.
const CPU_COST_FACTOR: u32 = 8;

/// One remote player's app, together with the state of their terminal.
struct EventLoop {
    app: Box<App>,
    channel: ChannelIo,
    job_queues: JobQueues,
    display: Display,
    parser: InputParser,
    /// Input that has been parsed but not yet given to the app.
    queued_inputs: VecDeque<Input>,
    /// The moment from which the app's clock counts.
    started_at: Instant,
    /// When to stop waiting for the rest of an escape sequence.
    parser_deadline: Option<Instant>,
    /// When the screen became out of date. It is `None` if there is nothing new to paint.
    stale_since: Option<Instant>,
    /// The modes that the client's terminal is in. It is `None` until the terminal is set up.
    modes: Option<InputModes>,
    heartbeat: Heartbeat,
    pacing: Pacing,
    /// The task that is sending the latest frame, until it has finished.
    frame_task: Option<JoinHandle<io::Result<()>>>,
    is_quitting: bool,
}

/// Something that wakes the event loop.
enum Event {
    Message(ChannelMessage),
    /// A job has finished, and left these notices for the player.
    JobFinished(Vec<Notice>),
    FrameSent,
    /// Something that other players can change, such as a match, has changed.
    SharedChanged,
    /// The time from [`EventLoop::next_wake`] has come.
    Timer,
    /// The client has gone or has ended its input, or the server is disconnecting it.
    Closed,
}

/// Runs `app` until it quits or the channel closes, and returns the exit status.
pub async fn run(app: Box<App>, store: PlayerStore, channel: ChannelIo) -> Result<u8, Panicked> {
    let mut event_loop = EventLoop::new(app, store, channel);
    let mut cpu_throttle = Throttle::new();
    let mut event = Event::Timer;
    loop {
        let turn_started_at = Instant::now();
        event_loop.handle_event(event);
        event_loop.send_queued_inputs();
        event_loop.paint();

        let cost = turn_started_at.elapsed() * CPU_COST_FACTOR;
        if let Some(wait) = cpu_throttle.charge(cost, turn_started_at.into_std()) {
            sleep(wait).await;
        }
        if event_loop.is_quitting {
            break;
        }
        event = event_loop.next_event().await?;
    }
    event_loop.shut_down().await;
    Ok(0)
}

impl EventLoop {
    fn new(mut app: Box<App>, store: PlayerStore, channel: ChannelIo) -> Self {
        let mut display = Display::new(&app);
        let mut queued_inputs = VecDeque::new();
        if let Some(window) = channel.terminal_size {
            display.resize(window, &mut app);
            queued_inputs.push_back(Input::Resize(window.cells));
        }
        Self {
            job_queues: JobQueues::new(store, &channel.permit),
            display,
            parser: InputParser::default(),
            queued_inputs,
            started_at: Instant::now(),
            parser_deadline: None,
            stale_since: None,
            modes: None,
            heartbeat: Heartbeat::default(),
            pacing: Pacing::new(Instant::now()),
            frame_task: None,
            is_quitting: false,
            app,
            channel,
        }
    }

    async fn next_event(&mut self) -> Result<Event, Panicked> {
        // With input still queued the timer is due at once, so let other tasks run first.
        if self.can_send_input() {
            tokio::task::yield_now().await;
        }

        let wake_at = self.next_wake();
        let waiting_since = Instant::now();
        let shared_change_at = if self.app.input_modes().is_real_time {
            waiting_since
        } else {
            self.pacing.next_shared_change()
        };
        let mut disconnect_reason = self.channel.input.disconnect_reason.clone();
        // This gives `None` if no frame is being sent, which disables its branch below.
        let frame_result = async { Some(self.frame_task.as_mut()?.await) };
        let shared_change = async {
            wait_until(Some(shared_change_at)).await;
            self.channel.shared_changed.notified().await;
        };
        let event = tokio::select! {
            biased;
            _ = disconnect_reason.wait_for(Option::is_some) => Event::Closed,
            notices = self.job_queues.next_finished() => Event::JobFinished(notices?),
            Some(result) = frame_result => match result {
                Ok(Ok(())) => Event::FrameSent,
                _ => Event::Closed,
            },
            // Further input stays in the channel, where it counts towards the client's limit.
            message = self.channel.input.next(), if self.queued_inputs.is_empty() => {
                message.map_or(Event::Closed, Event::Message)
            }
            () = shared_change => Event::SharedChanged,
            () = wait_until(wake_at) => Event::Timer,
        };
        if let (Event::Timer, Some(due)) = (&event, wake_at)
            && due > waiting_since
        {
            self.pacing.record_timer(due, Instant::now());
        }
        Ok(event)
    }

    /// Returns the next time at which there is something to do, even if no event comes.
    fn next_wake(&self) -> Option<Instant> {
        let paint = match self.stale_since {
            Some(stale_since) if self.can_paint() => Some(stale_since + MAX_PAINT_DELAY),
            Some(_) => self.held_back_until(),
            None => None,
        };
        let flush_parser = if self.queued_inputs.is_empty() { self.parser_deadline } else { None };
        // A time in the past wakes the loop at once.
        let send_input = self.can_send_input().then_some(self.started_at);
        let autosave = self.job_queues.next_autosave_at();
        [paint, self.app_wake_at(), flush_parser, send_input, autosave].into_iter().flatten().min()
    }

    /// Returns when to wake the app. On a busy server, only a real-time game gets the time it asked
    /// for.
    fn app_wake_at(&self) -> Option<Instant> {
        let wanted = self.started_at + self.app.next_wake()?;
        Some(if self.app.input_modes().is_real_time { wanted } else { self.pacing.delay(wanted) })
    }

    /// Handles an event, and then any autosave or wake-up that is due.
    fn handle_event(&mut self, event: Event) {
        let now = Instant::now();
        let is_due = |time: Option<Instant>| time.is_some_and(|time| time <= now);

        match event {
            Event::Message(ChannelMessage::Data(bytes)) => self.parse_input(&bytes, now),
            Event::Message(ChannelMessage::Resize(window)) => self.resize(window),
            Event::JobFinished(notices) => {
                for notice in notices {
                    self.send_input(Input::Notice(notice));
                }
                self.send_input(Input::Wake);
            }
            Event::FrameSent => self.frame_task = None,
            Event::SharedChanged => self.send_input(Input::Wake),
            Event::Timer => {
                // While input is queued, the rest of the sequence may be unread in the channel.
                if self.queued_inputs.is_empty() && is_due(self.parser_deadline) {
                    self.queued_inputs.extend(self.parser.flush());
                    self.set_parser_deadline(now);
                }
            }
            Event::Closed => self.is_quitting = true,
        }

        self.pause_if_stalled();
        if is_due(self.job_queues.next_autosave_at()) {
            self.job_queues.start_autosaves();
        }
        if is_due(self.app_wake_at()) {
            self.send_input(Input::Wake);
        }
    }

    /// Pauses and autosaves a real-time game if the client has stopped answering.
    fn pause_if_stalled(&mut self) {
        if !self.app.input_modes().is_real_time {
            return;
        }
        let is_stalled = match self.display.backpressure.round_trip() {
            Some(_) => self.display.backpressure.is_stalled(Instant::now().into_std()),
            None => self.heartbeat.check(&self.channel.output),
        };
        if is_stalled {
            self.app.pause();
            self.send_input(Input::Wake);
            // The player may be about to connect again.
            self.job_queues.start_autosaves();
        }
    }

    fn apply_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Run(job) => self.job_queues.submit(job),
                Effect::Copy(text) => self.display.copy(&text),
                Effect::Repaint => self.display.invalidate(),
                // A remote player has no shell to go back to, and cannot hear the server.
                Effect::Suspend | Effect::Sound(_) => {}
                Effect::Quit => self.is_quitting = true,
            }
        }
    }
}

/// Waits until `time`, or for ever if it is `None`.
async fn wait_until(time: Option<Instant>) {
    match time {
        // Tokio's timer could take a millisecond even for a time that has passed.
        Some(time) if time <= Instant::now() => {}
        Some(time) => sleep_until(time).await,
        None => future::pending().await,
    }
}
