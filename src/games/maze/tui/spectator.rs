//! Another player's game, live.

use std::sync::Arc;

use ratatui::layout::{Alignment, Margin};
use ratatui::text::Line;

use super::help;
use super::stage::{Scene, Stage};
use crate::games::maze::engine::Maze;
use crate::model::Game;
use crate::play::Session;
use crate::store::Scores;
use crate::tui::Key::{self, Char};
use crate::tui::broadcast::Broadcast;
use crate::tui::canvas::{centred, fit};
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::Screen;

pub struct Spectator {
    show: Broadcast,
    session: Arc<Session<Maze>>,
    has_ended: bool,
    stage: Stage,
    scores: Pending<Scores>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Zoom,
    Help,
    Close,
}

impl Spectator {
    pub fn open(cx: &mut Context, show: Broadcast) {
        let Some(session) = cx.spectate(&show) else { return };
        let scores = cx.run_job(|store| store.scores_or_none());
        cx.open(Self { show, session, has_ended: false, stage: Stage::default(), scores });
    }

    /// Tells what has happened since the last look, by playing those moves on a copy.
    fn follow(&mut self, latest: Arc<Session<Maze>>, cx: &mut Context) {
        let is_same_game = latest.autosave_id() == self.session.autosave_id();
        match latest.record().actions().strip_prefix(self.session.record().actions()) {
            Some(moves) if is_same_game => {
                let mut maze = self.session.game().clone();
                for &action in moves {
                    let events = maze.act(action).unwrap_or_default();
                    self.stage.log.tell(&events, maze.view().rules(), cx);
                }
            }
            _ if is_same_game => self.stage.log.say("Move taken back"),
            _ => {
                self.stage.log = Default::default();
                self.scores = cx.run_job(|store| store.scores_or_none());
            }
        }
        self.session = latest;
    }
}

impl Screen for Spectator {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        vec![
            bind(Command::Close, "Close", &[Key::Esc, Char('q')]).hinted("close"),
            bind(Command::Help, "Help", &[Char('?'), Key::F(1)]).hinted("help"),
            bind(Command::Zoom, "Zoom", &[Char('z')]),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let scene = Scene {
            maze: self.session.game(),
            record: self.session.record(),
            caption: format!("watching {}", self.show.player.as_str()),
            table: self.session.table(),
            scores: self.scores.get(),
            own_score: None,
            ghost: None,
            hint: None,
        };
        let (room, theme) = (self.stage.draw(frame, &scene), frame.theme);
        let (state, style) = match scene.maze.outcome() {
            _ if self.has_ended => ("The player left".into(), theme.dim),
            Some(outcome) if outcome.is_win() => {
                (format!("Won with {}", outcome.score()), theme.gold)
            }
            Some(_) => ("Lost".into(), theme.bad),
            None => ("● Live".into(), theme.good),
        };
        let row = centred(room.controls, room.controls.width, 1);
        frame.text(
            row,
            Line::styled(fit(&state, row.width).trim_end().to_owned(), style).centered(),
        );
        let menu =
            &[Command::Zoom, Command::Help, Command::Close][usize::from(!room.layout.can_zoom)..];
        frame.buttons(room.layout.header.inner(Margin::new(1, 0)), menu, Alignment::Right);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Zoom => self.stage.is_zoomed_out ^= true,
            Command::Help => help::open(cx, *self.session.game().view().rules()),
            Command::Close => cx.close(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.stage.log.wake(cx.now.elapsed);
        match cx.hub_handle.as_ref().and_then(|hub_handle| hub_handle.watch(&self.show)) {
            Some(latest) => self.follow(latest, cx),
            None => self.has_ended = true,
        }
    }

    fn next_wake(&self) -> Option<std::time::Duration> {
        self.stage.log.next_wake()
    }
}
