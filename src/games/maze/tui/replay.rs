//! The replay viewer.

use std::time::Duration;

use ratatui::layout::{Alignment, Margin};

use super::stage::{Scene, Stage};
use super::{game, help};
use crate::games::maze::engine::Maze;
use crate::games::maze::play::table_for;
use crate::model::Game;
use crate::play::{Playback, Session, sentence};
use crate::store::Scores;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{centred, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{TAKE_OVER, confirm};
use crate::tui::screen::Screen;

/// The speeds, in moves a second.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];

pub struct Replay {
    playback: Playback<Maze>,
    stage: Stage,
    scores: Pending<Scores>,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// When the next move is played, unless it is paused.
    next_move: Option<Duration>,
    taken_over: Pending<Session<Maze>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    PlayOrPause,
    Back,
    Step,
    Seek(usize),
    Slower,
    Faster,
    TakeOver,
    Zoom,
    Help,
    Close,
}

impl Replay {
    pub fn open(cx: &mut Context, playback: Playback<Maze>) {
        let scores = cx.run_job(|store| store.scores_or_none());
        let mut replay = Self {
            playback,
            stage: Stage::default(),
            scores,
            speed: 2,
            next_move: None,
            taken_over: Pending::default(),
        };
        replay.schedule(cx);
        cx.open(replay);
    }

    fn schedule(&mut self, cx: &Context) {
        let has_more = self.playback.position() < self.playback.length();
        self.next_move =
            has_more.then(|| cx.now.elapsed + Duration::from_secs(1) / SPEEDS[self.speed]);
    }

    fn step(&mut self, cx: &mut Context) {
        if let Some(events) = self.playback.forward() {
            self.stage.log.tell(&events, self.playback.game().view().rules(), cx);
        }
    }

    /// Goes to a move. The log starts afresh, as it may tell of things that have not happened yet.
    fn seek(&mut self, position: usize) {
        self.playback.seek(position);
        (self.stage.log, self.next_move) = Default::default();
    }
}

impl Screen for Replay {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let (label, word) =
            if self.next_move.is_some() { ("Pause", "pause") } else { ("Play", "play") };
        vec![
            bind(Command::PlayOrPause, label, &[Char(' '), Key::Enter]).hinted(word),
            bind(Command::Back, "Back", &[Key::Left, Char('h'), Char('a')]).hinted("step"),
            bind(Command::Step, "Step", &[Key::Right, Char('l'), Char('d')]).hinted("step"),
            bind(Command::Close, "Close", &[Key::Esc, Char('q')]).hinted("close"),
            bind(Command::Faster, "Faster", &[Key::Up, Char('+'), Char('=')]).hinted("speed"),
            bind(Command::Slower, "Slower", &[Key::Down, Char('-')]).hinted("speed"),
            bind(Command::TakeOver, "Take over", &[Char('t')]).hinted("take over"),
            bind(Command::Seek(0), "Restart", &[Key::Home]),
            bind(Command::Seek(usize::MAX), "End", &[Key::End]),
            bind(Command::Zoom, "Zoom", &[Char('z')]),
            bind(Command::Help, "Help", &[Char('?'), Key::F(1)]),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (record, speed) = (self.playback.record(), SPEEDS[self.speed]);
        let progress = format!("{} of {}", self.playback.position(), self.playback.length());
        let scene = Scene {
            maze: self.playback.game(),
            record,
            caption: format!("replay, move {progress}, {speed} a second"),
            table: table_for(record.setup(), None),
            scores: self.scores.get(),
            own_score: None,
            ghost: None,
            hint: None,
        };
        let room = self.stage.draw(frame, &scene);
        let (transport, speeds) = (
            [Command::Back, Command::PlayOrPause, Command::Step],
            [Command::Slower, Command::Faster],
        );
        let mut controls = centred(room.controls, room.controls.width, 3);

        if frame.is_compact() {
            frame.text(take_top(&mut controls, 1), format!("Move {progress}"));
            frame.buttons(take_bottom(&mut controls, 1), &speeds, Alignment::Left);
            let row = take_bottom(&mut { room.layout.footer }, 1);
            frame.buttons(row, &[&transport[..], &[Command::TakeOver]].concat(), Alignment::Center);
        } else {
            let all = [&[Command::Seek(0)], &transport[..]].concat();
            frame.buttons(take_top(&mut controls, 1), &all, Alignment::Center);
            let all = [&speeds[..], &[Command::TakeOver]].concat();
            frame.buttons(take_bottom(&mut controls, 1), &all, Alignment::Center);
        }
        let menu =
            &[Command::Zoom, Command::Help, Command::Close][usize::from(!room.layout.can_zoom)..];
        frame.buttons(room.layout.header.inner(Margin::new(1, 0)), menu, Alignment::Right);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::PlayOrPause if self.next_move.take().is_some() => {}
            Command::PlayOrPause => {
                if self.playback.position() == self.playback.length() {
                    self.seek(0);
                }
                self.schedule(cx);
            }
            Command::Back => self.seek(self.playback.position().saturating_sub(1)),
            Command::Step => {
                self.next_move = None;
                self.step(cx);
            }
            Command::Seek(position) => self.seek(position),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::TakeOver => match self.playback.take_over(&mut cx.seeds) {
                Ok(session) => {
                    self.next_move = None;
                    self.taken_over = confirm(cx, "Take over", TAKE_OVER.into(), session);
                }
                Err(why) => self.stage.log.say(sentence(why)),
            },
            Command::Zoom => self.stage.is_zoomed_out ^= true,
            Command::Help => help::open(cx, *self.playback.game().view().rules()),
            Command::Close => cx.close(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.stage.log.wake(cx.now.elapsed);
        if let Some(session) = self.taken_over.take() {
            return game::play(cx, session);
        }
        if self.next_move.is_some_and(|when| when <= cx.now.elapsed) {
            self.step(cx);
            self.schedule(cx);
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.log.next_wake().into_iter().chain(self.next_move).min()
    }
}
