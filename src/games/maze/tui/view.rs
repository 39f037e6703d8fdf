//! How the maze is shown in the replay viewer and to spectators.

use std::time::Duration;

use ratatui::layout::{Alignment, Margin};
use ratatui::text::Line;

use super::stage::{Scene, Stage};
use super::{game, help};
use crate::games::maze::engine::{Event, Maze};
use crate::games::maze::play::table_of;
use crate::model::Game;
use crate::play::{Session, sentence};
use crate::store::Scores;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{centred, fit, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::Context;
use crate::tui::watch::WatchCommand::{self, Own};
use crate::tui::watch::{
    BroadcastState, GameView, Pacing, ReplaySettings, ReplayState, close_binding,
};

const BACK: WatchCommand<Command> = WatchCommand::Seek(-1);
const RESTART: WatchCommand<Command> = WatchCommand::Seek(i32::MIN);

pub struct MazeView {
    stage: Stage,
    scores: Pending<Scores>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Zoom,
    Help,
}

impl GameView for MazeView {
    type Game = Maze;
    type Command = Command;

    const REPLAY: ReplaySettings<Maze> = ReplaySettings {
        pacing: Pacing::Turns,
        speeds: &[1, 2, 4, 8, 16, 32],
        first_speed: 2,
        play: Some(game::play),
        music: None,
        ripples: false,
    };

    fn new(_: &Maze, cx: &mut Context) -> Self {
        Self { stage: Stage::default(), scores: cx.run_job(|store| store.scores_or_none()) }
    }

    fn replay_commands(
        &self,
        play_or_pause: Binding<WatchCommand<Command>>,
    ) -> Vec<Binding<WatchCommand<Command>>> {
        vec![
            play_or_pause.with_keys(&[Char(' '), Key::Enter]),
            bind(BACK, "Back", &[Key::Left, Char('h'), Char('a')]).hinted("step"),
            bind(WatchCommand::Step, "Step", &[Key::Right, Char('l'), Char('d')]).hinted("step"),
            close_binding(),
            bind(WatchCommand::Faster, "Faster", &[Key::Up, Char('+'), Char('=')]).hinted("speed"),
            bind(WatchCommand::Slower, "Slower", &[Key::Down, Char('-')]).hinted("speed"),
            bind(WatchCommand::TakeOver, "Take over", &[Char('t')]).hinted("take over"),
            bind(RESTART, "Restart", &[Key::Home]),
            bind(WatchCommand::Seek(i32::MAX), "End", &[Key::End]),
            bind(Own(Command::Zoom), "Zoom", &[Char('z')]),
            bind(Own(Command::Help), "Help", &[Char('?'), Key::F(1)]),
        ]
    }

    fn spectator_commands(&self) -> Vec<Binding<WatchCommand<Command>>> {
        vec![
            close_binding(),
            bind(Own(Command::Help), "Help", &[Char('?'), Key::F(1)]).hinted("help"),
            bind(Own(Command::Zoom), "Zoom", &[Char('z')]),
        ]
    }

    fn draw_replay(
        &mut self,
        frame: &mut Frame<WatchCommand<Command>>,
        replay: &ReplayState<Maze>,
    ) {
        let playback = replay.playback;
        let (record, speed) = (playback.record(), replay.speed);
        let progress = format!("{} of {}", playback.position(), playback.length());
        let scene = Scene {
            maze: playback.game(),
            record,
            caption: format!("replay, move {progress}, {speed} a second"),
            table: table_of(record),
            scores: self.scores.get(),
            own_score: None,
            ghost: None,
            hint: None,
        };
        let room = self.stage.draw(frame, &scene);
        let (transport, speeds) = (
            [BACK, WatchCommand::PlayOrPause, WatchCommand::Step],
            [WatchCommand::Slower, WatchCommand::Faster],
        );
        let mut controls = centred(room.controls, room.controls.width, 3);

        if frame.is_compact() {
            frame.text(take_top(&mut controls, 1), format!("Move {progress}"));
            frame.buttons(take_bottom(&mut controls, 1), &speeds, Alignment::Left);
            let row = take_bottom(&mut { room.layout.footer }, 1);
            frame.buttons(
                row,
                &[&transport[..], &[WatchCommand::TakeOver]].concat(),
                Alignment::Center,
            );
        } else {
            let all = [&[RESTART], &transport[..]].concat();
            frame.buttons(take_top(&mut controls, 1), &all, Alignment::Center);
            let all = [&speeds[..], &[WatchCommand::TakeOver]].concat();
            frame.buttons(take_bottom(&mut controls, 1), &all, Alignment::Center);
        }
        let menu = &[Own(Command::Zoom), Own(Command::Help), WatchCommand::Close]
            [usize::from(!room.layout.can_zoom)..];
        frame.buttons(room.layout.header.inner(Margin::new(1, 0)), menu, Alignment::Right);
    }

    fn draw_broadcast(
        &mut self,
        frame: &mut Frame<WatchCommand<Command>>,
        broadcast: &BroadcastState<Maze>,
    ) {
        let scene = Scene {
            maze: broadcast.session.game(),
            record: broadcast.session.record(),
            caption: format!("watching {}", broadcast.player.as_str()),
            table: broadcast.session.table(),
            scores: self.scores.get(),
            own_score: None,
            ghost: None,
            hint: None,
        };
        let (room, theme) = (self.stage.draw(frame, &scene), frame.theme);
        let (state, style) = match scene.maze.outcome() {
            _ if broadcast.has_player_left => ("The player left".into(), theme.dim),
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
        let menu = &[Own(Command::Zoom), Own(Command::Help), WatchCommand::Close]
            [usize::from(!room.layout.can_zoom)..];
        frame.buttons(room.layout.header.inner(Margin::new(1, 0)), menu, Alignment::Right);
    }

    fn run(&mut self, command: Command, maze: &Maze, cx: &mut Context) {
        match command {
            Command::Zoom => self.stage.is_zoomed_out = !self.stage.is_zoomed_out,
            Command::Help => help::open(cx, *maze.view().rules()),
        }
    }

    fn show_step(&mut self, events: &[Event], maze: &Maze, cx: &mut Context) {
        self.stage.log.tell(events, maze.view().rules(), cx);
    }

    /// The log is cleared, since it may tell of things that have not happened yet.
    fn show_jump(&mut self, _: &Maze, _: &mut Context) {
        self.stage.log = Default::default();
    }

    /// Logs what has happened since `before`, by playing the new moves on a copy.
    fn show_change(&mut self, before: &Session<Maze>, after: &Session<Maze>, cx: &mut Context) {
        if before.autosave_id() != after.autosave_id() {
            self.stage.log = Default::default();
            self.scores = cx.run_job(|store| store.scores_or_none());
            return;
        }
        let Some(new_moves) = after.record().actions().strip_prefix(before.record().actions())
        else {
            return self.stage.log.say("Move taken back");
        };
        let mut maze = before.game().clone();
        for &action in new_moves {
            let events = maze.act(action).unwrap_or_default();
            self.show_step(&events, &maze, cx);
        }
    }

    fn show_refusal(&mut self, reason: String, _: &mut Context) {
        self.stage.log.say(sentence(&reason));
    }

    fn wake(&mut self, cx: &mut Context) {
        self.stage.log.wake(cx.now.elapsed);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.log.next_wake()
    }
}
