//! The replay viewer of a real-time game.

use std::time::Duration;

use ratatui::layout::Alignment;
use ratatui::text::Span;

use super::ticker::Ticker;
use super::{RealTimeUi, playing, stage};
use crate::kits::realtime::play::{TickPlayback, clock};
use crate::model::Record;
use crate::model::realtime::TICKS;
use crate::play::Session;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{TAKE_OVER, alert, confirm};
use crate::tui::screen::Screen;

/// In percent of real time.
const SPEEDS: [u16; 6] = [25, 50, 100, 200, 400, 800];
const LEAP: i32 = 5 * TICKS as i32;

pub struct Replay<G: RealTimeUi> {
    reel: TickPlayback<G>,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// `None` while it is paused.
    ticker: Option<Ticker>,
    taken_over: Pending<Session<G>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    PlayOrPause,
    /// Goes so many ticks on.
    Skip(i32),
    Speed(isize),
    TakeOver,
    Close,
}

impl<G: RealTimeUi> Replay<G> {
    pub fn open(cx: &mut Context, record: Record<G>) {
        let mut replay = Self {
            reel: TickPlayback::new(record),
            speed: 2,
            ticker: None,
            taken_over: Pending::default(),
        };
        replay.play(cx);
        cx.open(replay);
    }

    fn play(&mut self, cx: &Context) {
        self.ticker = Some(Ticker::new(cx.now.elapsed, SPEEDS[self.speed]));
    }
}

impl<G: RealTimeUi> Screen for Replay<G> {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let (label, word) = if self.is_live() { ("Pause", "pause") } else { ("Play", "play") };
        vec![
            bind(Command::PlayOrPause, label, &[Char(' '), Key::Enter]).hinted(word),
            bind(Command::Skip(-LEAP), "-5s", &[Key::Left]).hinted("skip"),
            bind(Command::Skip(LEAP), "+5s", &[Key::Right]).hinted("skip"),
            bind(Command::Speed(1), "▲", &[Key::Up, Char('+')]).hinted("speed"),
            bind(Command::Speed(-1), "▼", &[Key::Down, Char('-')]).hinted("speed"),
            bind(Command::Skip(-1), "", &[Char(',')]).hinted("step"),
            bind(Command::Skip(1), "", &[Char('.')]).hinted("step"),
            bind(Command::TakeOver, "Take over", &[Char('t')]).hinted("take over"),
            bind(Command::Close, "Close", &[Key::Esc, Char('q')]).hinted("close"),
            bind(Command::Skip(i32::MIN), "", &[Key::Home]),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (mut room, dim) = (stage::draw(frame, self.reel.game(), None, 50), frame.theme.dim);
        let caption =
            format!(" Replay of {}, at {}% ", clock(self.reel.length()), SPEEDS[self.speed]);
        frame.text(take_top(&mut room.world, 1), Span::styled(caption, dim));
        let transport = [
            Command::Skip(-LEAP),
            Command::PlayOrPause,
            Command::Skip(LEAP),
            Command::Speed(-1),
            Command::Speed(1),
        ];
        let exits = [Command::TakeOver, Command::Close];
        if frame.is_compact() {
            frame.buttons(take_bottom(&mut room.world, 1), &transport, Alignment::Center);
            frame.buttons(room.header, &exits, Alignment::Right);
        } else {
            frame.buttons(room.header, &[&transport[..], &exits].concat(), Alignment::Right);
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let now = self.reel.game().ticks();
        match command {
            Command::PlayOrPause if self.ticker.take().is_some() => {}
            Command::PlayOrPause => {
                self.reel.seek(if now == self.reel.length() { 0 } else { now });
                self.play(cx);
            }
            Command::Skip(ticks) => {
                self.ticker.take_if(|_| ticks.unsigned_abs() == 1);
                self.reel.seek(now.saturating_add_signed(ticks));
            }
            Command::Speed(by) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
                self.is_live().then(|| self.play(cx));
            }
            Command::TakeOver => match self.reel.take_over(&mut cx.seeds) {
                Ok(session) => {
                    self.taken_over = confirm(cx, "Take over", TAKE_OVER.into(), session)
                }
                Err(why) => alert(cx, "Too late", why),
            },
            Command::Close => cx.close(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(session) = self.taken_over.take() {
            return playing::wait(cx, session, None);
        }
        let Some(ticks) = self.ticker.as_mut().and_then(|it| it.due(cx.now.elapsed)) else {
            return self.pause(cx);
        };
        for _ in 0..ticks {
            let Some(events) = self.reel.forward() else { return self.pause(cx) };
            events.iter().flat_map(G::cues).for_each(|&cue| cx.sound(cue));
        }
    }

    fn pause(&mut self, _: &mut Context) {
        self.ticker = None;
    }

    fn is_live(&self) -> bool {
        self.ticker.is_some()
    }

    fn next_wake(&self) -> Option<Duration> {
        self.ticker.map(Ticker::next_wake)
    }
}
