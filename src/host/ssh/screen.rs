//! The loop that runs the app on a client's terminal.
//!
//! A frame is drawn only once the last has been taken, so a slow client gets fewer frames and
//! builds no backlog.

use std::collections::VecDeque;
use std::time::Duration;
use std::{future, io};

use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use super::channel::{ChannelIo, Message, Stream};
use super::job_queues::JobQueues;
use super::throttle::Throttle;
use crate::host::backpressure::Backpressure;
use crate::host::keyboard::InputParser;
use crate::host::local::{ANSWER_WAIT, RELEASE_WAIT};
use crate::host::painter::Painter;
use crate::host::{system, terminal};
use crate::play::PlayerStore;
use crate::tui::{App, Effect, Input, Modes, Now};

/// One screen may use one part in so many of a core.
const SHARE: u32 = 8;
/// How long a screen handles keys before others get a turn.
const TURN: Duration = Duration::from_millis(1);

struct Screen {
    app: Box<App>,
    line: ChannelIo,
    job_queues: JobQueues,
    painter: Painter,
    keyboard: InputParser,
    typed: VecDeque<Input>,
    began: Instant,
    /// When to stop waiting for the rest of a key.
    give_up_at: Option<Instant>,
    /// When the screen first needed painting, if it does.
    stale_since: Option<Instant>,
    /// `None` until the terminal has been taken over.
    modes: Option<Modes>,
    backpressure: Backpressure,
    sending: Option<JoinHandle<io::Result<()>>>,
    is_leaving: bool,
}

enum Event {
    Heard(Option<Message>),
    Answered(Vec<String>),
    Sent,
    Rung,
    Time,
    Ended,
}

/// Returns the exit status, or `None` if a job panicked.
pub async fn run(app: Box<App>, store: PlayerStore, line: ChannelIo) -> Option<u8> {
    let mut screen = Screen {
        job_queues: JobQueues::new(store, &line.lease),
        painter: Painter::new(app.colours()),
        keyboard: InputParser::default(),
        typed: line.size.map(Input::Resize).into_iter().collect(),
        began: Instant::now(),
        give_up_at: None,
        stale_since: None,
        modes: None,
        backpressure: Backpressure::default(),
        sending: None,
        is_leaving: false,
        app,
        line,
    };
    let (mut throttle, mut event) = (Throttle::new(), Event::Time);
    while !screen.is_leaving {
        let began = Instant::now();
        screen.take(event);
        screen.press_keys();
        screen.paint();
        if let Some(wait) = throttle.charge(began.elapsed() * SHARE, began) {
            tokio::time::sleep(wait).await;
        }
        event = if screen.is_leaving { Event::Ended } else { screen.next_event().await? };
    }
    screen.leave().await;
    Some(0)
}

impl Screen {
    async fn next_event(&mut self) -> Option<Event> {
        if self.can_press_key() {
            tokio::task::yield_now().await;
        }
        let (next_wake, mut ending) = (self.next_wake(), self.line.inlet.ending.clone());
        let sent = async { Some(self.sending.as_mut()?.await) };
        Some(tokio::select! {
            biased;
            _ = ending.wait_for(Option::is_some) => Event::Ended,
            notices = self.job_queues.answer() => Event::Answered(notices?),
            Some(sent) = sent => if matches!(sent, Ok(Ok(()))) { Event::Sent } else { Event::Ended },
            message = self.line.inlet.next(), if self.typed.is_empty() => Event::Heard(message),
            () = self.line.notify.notified() => Event::Rung,
            () = until(next_wake) => Event::Time,
        })
    }

    /// When there is next something to do, if nothing else happens.
    fn next_wake(&self) -> Option<Instant> {
        let paint = self.stale_since.filter(|_| self.can_paint()).map(|since| since + ANSWER_WAIT);
        let animate = self.app.next_wake().map(|next_wake| self.began + next_wake);
        let give_up = self.give_up_at.filter(|_| self.typed.is_empty());
        let press = self.can_press_key().then_some(self.began);
        [paint, animate, give_up, press, self.job_queues.keep_at].into_iter().flatten().min()
    }

    fn take(&mut self, event: Event) {
        let now = Instant::now();
        match event {
            Event::Heard(Some(Message::Data(bytes))) => {
                self.typed.extend(self.keyboard.feed(&bytes));
                if std::mem::take(&mut self.keyboard.has_answer) {
                    self.backpressure.hear_answer(now.into_std());
                }
                self.give_up_at = self.keyboard.patience().map(|patience| now + patience);
            }
            Event::Heard(Some(Message::Resize(size))) => self.give(Input::Resize(size)),
            Event::Heard(None) | Event::Ended => self.is_leaving = true,
            Event::Answered(notices) => notices
                .into_iter()
                .map(Input::Notice)
                .chain([Input::Wake])
                .for_each(|it| self.give(it)),
            Event::Sent => self.sending = None,
            Event::Rung => self.give(Input::Wake),
            Event::Time
                if self.typed.is_empty()
                    && self.give_up_at.take_if(|&mut at| at <= now).is_some() =>
            {
                self.typed.extend(self.keyboard.give_up());
            }
            Event::Time => {}
        }
        if self.job_queues.keep_at.is_some_and(|at| at <= now) {
            self.job_queues.release();
        }
        if self.app.next_wake().is_some_and(|next_wake| self.began + next_wake <= now) {
            self.give(Input::Wake);
        }
    }

    /// Keys wait here rather than in the app, which would take them all in one long turn.
    fn can_press_key(&self) -> bool {
        !self.typed.is_empty()
            && !self.is_leaving
            && !self.app.is_waiting()
            && self.job_queues.has_room()
    }

    fn press_keys(&mut self) {
        let began = Instant::now();
        while self.can_press_key()
            && began.elapsed() < TURN
            && let Some(input) = self.typed.pop_front()
        {
            self.give(input);
        }
    }

    fn give(&mut self, input: Input) {
        self.app.handle(input, Now { elapsed: self.began.elapsed(), wall: system::now() });
        self.stale_since.get_or_insert_with(Instant::now);
        self.obey();
    }

    fn obey(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Run(job) => self.job_queues.run(job),
                Effect::Repaint => self.painter.invalidate(),
                // There is no shell to go back to, and no speaker.
                Effect::Suspend | Effect::Sound(_) => {}
                Effect::Quit => self.is_leaving = true,
            }
        }
    }

    fn can_paint(&self) -> bool {
        let is_clogged =
            self.app.modes().is_live && self.backpressure.is_clogged(Instant::now().into_std());
        !self.is_leaving && self.sending.is_none() && !is_clogged
    }

    fn paint(&mut self) {
        let is_settled = self.job_queues.unanswered == 0 && self.typed.is_empty();
        let is_due = |since: &mut Instant| is_settled || since.elapsed() >= ANSWER_WAIT;
        if !self.can_paint() || self.stale_since.take_if(is_due).is_none() {
            return;
        }
        let (modes, outlet) = (self.app.modes(), self.line.outlet.clone());
        let before = self.modes.replace(modes);
        let (enter, changes) = (
            if before.is_none() { terminal::ENTER } else { "" },
            self.painter.paint(self.app.frame()),
        );
        let question = if modes.is_live && !changes.is_empty() {
            self.backpressure.question(Instant::now().into_std())
        } else {
            ""
        };
        let text = [enter, &terminal::switch(before.unwrap_or_default(), modes), changes, question]
            .concat();
        self.sending = (!text.is_empty())
            .then(|| tokio::spawn(async move { outlet.send(Stream::Out, text.as_bytes()).await }));
    }

    /// Keeps every game first, since the client may be gone or deaf.
    async fn leave(mut self) {
        self.app.leave();
        self.obey();
        self.job_queues.flush().await;
        let why = self.line.inlet.ending.borrow().map(|why| format!("Disconnected: {why}.\r\n"));
        let kept = (self.app.kept_game().is_some() && self.app.has_profile())
            .then(|| "Your game is kept. Log in and choose Continue.\r\n".into());
        let farewell: String =
            [terminal::LEAVE.into()].into_iter().chain(why).chain(kept).collect();
        drop(self.app);
        // A code that is still to come would land at the player's prompt.
        if self.keyboard.is_button_down || self.backpressure.expects_answer() {
            _ = tokio::time::timeout(RELEASE_WAIT, self.line.inlet.next()).await;
        }
        if let Some(frame) = self.sending {
            _ = frame.await;
        }
        _ = self.line.outlet.send(Stream::Out, farewell.as_bytes()).await;
    }
}

async fn until(next_wake: Option<Instant>) {
    match next_wake {
        Some(next_wake) if next_wake <= Instant::now() => {}
        Some(next_wake) => sleep_until(next_wake).await,
        None => future::pending().await,
    }
}
