//! The event loop that runs the full-screen app on an ssh client's terminal.
//!
//! A frame is painted only after the previous one has been sent. A slow client therefore gets fewer
//! frames, instead of building up a backlog.

use std::collections::VecDeque;
use std::time::Duration;
use std::{future, io};

use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::Panicked;
use super::channel_io::{ChannelIo, ChannelMessage, Stream};
use super::job_queues::JobQueues;
use super::throttle::Throttle;
use crate::host::backpressure::Backpressure;
use crate::host::input_parser::InputParser;
use crate::host::painter::Painter;
use crate::host::{MAX_PAINT_DELAY, TRAILING_INPUT_WAIT, system, terminal};
use crate::play::PlayerStore;
use crate::tui::{App, Effect, Input, InputModes, Now};

/// One player's event loop may use an eighth of a core, so its time is charged eight times over.
const CPU_COST_FACTOR: u32 = 8;
/// How long one player's keys are handled before other players' tasks get a turn.
const INPUT_TIME_SLICE: Duration = Duration::from_millis(1);

/// One remote player's app, together with the state of their terminal.
struct EventLoop {
    app: Box<App>,
    channel: ChannelIo,
    job_queues: JobQueues,
    painter: Painter,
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
    backpressure: Backpressure,
    /// The task that is sending the latest frame, until it has finished.
    frame_task: Option<JoinHandle<io::Result<()>>>,
    is_quitting: bool,
}

/// Something that wakes the event loop.
enum Event {
    Message(ChannelMessage),
    /// A job has finished, and left these notices for the player.
    JobFinished(Vec<String>),
    FrameSent,
    /// A game that the player is watching has changed.
    BroadcastChanged,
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
        if let Some(wait) = cpu_throttle.charge(cost, turn_started_at) {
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
    fn new(app: Box<App>, store: PlayerStore, channel: ChannelIo) -> Self {
        let mut queued_inputs = VecDeque::new();
        if let Some(size) = channel.terminal_size {
            queued_inputs.push_back(Input::Resize(size));
        }
        Self {
            job_queues: JobQueues::new(store, &channel.permit),
            painter: Painter::new(app.colour_depth()),
            parser: InputParser::default(),
            queued_inputs,
            started_at: Instant::now(),
            parser_deadline: None,
            stale_since: None,
            modes: None,
            backpressure: Backpressure::default(),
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
        let mut disconnect_reason = self.channel.input.disconnect_reason.clone();
        // This gives `None` if no frame is being sent, which disables its branch below.
        let frame_result = async { Some(self.frame_task.as_mut()?.await) };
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
            () = self.channel.broadcast_changed.notified() => Event::BroadcastChanged,
            () = wait_until(wake_at) => Event::Timer,
        };
        Ok(event)
    }

    /// Returns the next time at which there is something to do, even if no event comes.
    fn next_wake(&self) -> Option<Instant> {
        let paint = match self.stale_since {
            Some(stale_since) if self.can_paint() => Some(stale_since + MAX_PAINT_DELAY),
            _ => None,
        };
        let flush_parser = if self.queued_inputs.is_empty() { self.parser_deadline } else { None };
        // Any time in the past means "no restart needed".
        let send_input = self.can_send_input().then_some(self.started_at);
        let autosave = self.job_queues.next_autosave_at();
        [paint, self.app_wake_at(), flush_parser, send_input, autosave].into_iter().flatten().min()
    }

    /// Returns the time at which the app has asked to be woken.
    fn app_wake_at(&self) -> Option<Instant> {
        self.app.next_wake().map(|elapsed| self.started_at + elapsed)
    }

    /// Handles an event, and then any autosave or wake-up that is due.
    fn handle_event(&mut self, event: Event) {
        let now = Instant::now();
        let is_due = |time: Option<Instant>| time.is_some_and(|time| time <= now);

        match event {
            Event::Message(ChannelMessage::Data(bytes)) => self.parse_input(&bytes, now),
            Event::Message(ChannelMessage::Resize(size)) => self.send_input(Input::Resize(size)),
            Event::JobFinished(notices) => {
                for notice in notices {
                    self.send_input(Input::Notice(notice));
                }
                self.send_input(Input::Wake);
            }
            Event::FrameSent => self.frame_task = None,
            Event::BroadcastChanged => self.send_input(Input::Wake),
            Event::Timer => {
                // While input is queued, the rest of the sequence may be unread in the channel.
                if self.queued_inputs.is_empty() && is_due(self.parser_deadline) {
                    self.parser_deadline = None;
                    self.queued_inputs.extend(self.parser.flush());
                }
            }
            Event::Closed => self.is_quitting = true,
        }

        if is_due(self.job_queues.next_autosave_at()) {
            self.job_queues.start_autosaves();
        }
        if is_due(self.app_wake_at()) {
            self.send_input(Input::Wake);
        }
    }

    /// Parses bytes from the client, and queues the inputs that they complete.
    fn parse_input(&mut self, bytes: &[u8], now: Instant) {
        self.queued_inputs.extend(self.parser.feed(bytes));
        if self.parser.take_status_reply() {
            self.backpressure.record_reply(now.into_std());
        }
        self.parser_deadline = self.parser.timeout().map(|timeout| now + timeout);
    }

    /// Returns true if there is queued input and the app is ready for it.
    ///
    /// The app could hold input itself while it waits for a job. But it would then handle all of
    /// that input in one call, which could keep other players waiting.
    fn can_send_input(&self) -> bool {
        !self.queued_inputs.is_empty()
            && !self.is_quitting
            && !self.app.is_waiting()
            && !self.job_queues.is_full()
    }

    /// Gives queued input to the app, for up to one time slice.
    fn send_queued_inputs(&mut self) {
        let slice_started_at = Instant::now();
        while self.can_send_input()
            && slice_started_at.elapsed() < INPUT_TIME_SLICE
            && let Some(input) = self.queued_inputs.pop_front()
        {
            self.send_input(input);
        }
    }

    /// Passes an input to the app, and does what the app then asks for.
    fn send_input(&mut self, input: Input) {
        self.app
            .handle(input, Now { elapsed: self.started_at.elapsed(), wall_clock: system::now() });
        self.stale_since.get_or_insert_with(Instant::now);
        self.apply_effects();
    }

    fn apply_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Run(job) => self.job_queues.submit(job),
                Effect::Repaint => self.painter.invalidate(),
                // A remote player has no shell to go back to, and cannot hear the server.
                Effect::Suspend | Effect::Sound(_) => {}
                Effect::Quit => self.is_quitting = true,
            }
        }
    }

    /// Returns true if the client is ready for another frame.
    fn can_paint(&self) -> bool {
        let is_lagging = self.app.input_modes().is_real_time
            && self.backpressure.is_lagging(Instant::now().into_std());
        !self.is_quitting && self.frame_task.is_none() && !is_lagging
    }

    /// Returns true if the screen is out of date, and should not wait any longer for pending jobs
    /// or queued input.
    fn is_paint_due(&self) -> bool {
        let Some(stale_since) = self.stale_since else { return false };
        let is_idle = !self.job_queues.has_pending_jobs() && self.queued_inputs.is_empty();
        is_idle || stale_since.elapsed() >= MAX_PAINT_DELAY
    }

    /// Starts sending a frame, if one is due and the client is ready for it.
    fn paint(&mut self) {
        if !self.can_paint() || !self.is_paint_due() {
            return;
        }
        self.stale_since = None;

        let modes = self.app.input_modes();
        let previous_modes = self.modes.replace(modes);
        let setup =
            if previous_modes.is_none() { terminal::setup_sequence() } else { String::new() };
        let mode_change = terminal::mode_change_sequence(previous_modes.unwrap_or_default(), modes);
        let changes = self.painter.paint(self.app.frame());
        let status_request = if modes.is_real_time && !changes.is_empty() {
            self.backpressure.next_request(Instant::now().into_std())
        } else {
            ""
        };

        let text = [setup.as_str(), &mode_change, changes, status_request].concat();
        if !text.is_empty() {
            let output = self.channel.output.clone();
            let send = async move { output.send(Stream::Stdout, text.as_bytes()).await };
            self.frame_task = Some(tokio::spawn(send));
        }
    }

    /// Saves the games, and then restores the client's terminal. Saving comes first because the
    /// client may have gone or stopped reading.
    async fn shut_down(mut self) {
        self.app.shut_down();
        self.apply_effects();
        self.job_queues.flush().await;
        let final_output = self.final_output();
        drop(self.app);

        if self.parser.is_button_down() || self.backpressure.expects_reply() {
            _ = timeout(TRAILING_INPUT_WAIT, self.channel.input.next()).await;
        }
        if let Some(frame_task) = self.frame_task {
            _ = frame_task.await;
        }
        _ = self.channel.output.send(Stream::Stdout, final_output.as_bytes()).await;
    }

    /// Returns the text that restores the client's terminal and leaves any last messages on it.
    fn final_output(&self) -> String {
        let mut text = terminal::restore_sequence();
        if let Some(reason) = *self.channel.input.disconnect_reason.borrow() {
            text += &format!("Disconnected: {reason}.\r\n");
        }
        if self.app.autosaved_game().is_some() && self.app.has_profile() {
            text += "Your game is kept. Log in and choose Continue.\r\n";
        }
        text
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
