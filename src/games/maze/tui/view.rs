//! Draws the maze for the replay viewer and the spectator screen, which all the games share.

use std::time::Duration;

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Line;

use super::content::{Ranking, StageContent};
use super::layout::Layout;
use super::log::EventLog;
use super::stage::{Areas, Stage};
use super::{game, help};
use crate::games::maze::engine::{Event, Maze};
use crate::model::Game;
use crate::play::{Session, capitalise};
use crate::store::Scores;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::Context;
use crate::tui::watch::WatchCommand::{self, Custom};
use crate::tui::watch::{
    BroadcastState, GameView, Pacing, ReplaySettings, ReplayState, close_binding, step_bindings,
};

/// A maze game that the player is watching and not playing.
pub struct MazeView {
    stage: Stage,
    /// The scores for the Top 5 in the sidebar.
    scores: Pending<Scores>,
}

/// The commands that the maze adds to those of the replay viewer and the spectator screen.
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
        initial_speed_index: 2,
        play: Some(game::play),
        music: None,
        has_ripples: false,
    };

    fn new(_: &Maze, cx: &mut Context) -> Self {
        Self { stage: Stage::default(), scores: cx.run_job(|store| store.scores_or_empty()) }
    }

    fn replay_commands(
        &self,
        play_or_pause: Binding<WatchCommand<Command>>,
    ) -> Vec<Binding<WatchCommand<Command>>> {
        let mut bindings = step_bindings(play_or_pause);
        bindings.extend([
            bind(Custom(Command::Zoom), "Zoom", &[Char('z')]),
            bind(Custom(Command::Help), "Help", &[Char('?'), Key::F(1)]),
        ]);
        bindings
    }

    fn spectator_commands(&self) -> Vec<Binding<WatchCommand<Command>>> {
        vec![
            close_binding(),
            bind(Custom(Command::Help), "Help", &[Char('?'), Key::F(1)]).with_hint("help"),
            bind(Custom(Command::Zoom), "Zoom", &[Char('z')]),
        ]
    }

    fn draw_replay(
        &mut self,
        frame: &mut Frame<WatchCommand<Command>>,
        replay: &ReplayState<Maze>,
    ) {
        let playback = replay.playback;
        let record = playback.record();
        let progress = format!("{} of {}", playback.position(), playback.length());
        let caption = format!("replay, move {progress}, {} a second", replay.speed);
        let content = StageContent {
            scores: self.scores.get(),
            ..StageContent::for_record(playback.game(), record, caption)
        };

        let areas = self.stage.draw(frame, &content);
        draw_replay_buttons(frame, &areas, &progress);
        draw_header_buttons(frame, &areas.layout);
    }

    fn draw_broadcast(
        &mut self,
        frame: &mut Frame<WatchCommand<Command>>,
        broadcast: &BroadcastState<Maze>,
    ) {
        let session = &broadcast.session;
        let caption = format!("watching {}", broadcast.player.as_str());
        let content = StageContent {
            ranking: Ranking::Top5(session.table()),
            scores: self.scores.get(),
            seed: Some(session.record().seed()).filter(|_| !session.is_seed_secret()),
            ..StageContent::for_record(session.game(), session.record(), caption)
        };

        let areas = self.stage.draw(frame, &content);
        draw_broadcast_status(frame, areas.sidebar.controls, broadcast);
        draw_header_buttons(frame, &areas.layout);
    }

    fn run(&mut self, command: Command, maze: &Maze, cx: &mut Context) {
        match command {
            Command::Zoom => self.stage.toggle_zoom(),
            Command::Help => help::open(cx, *maze.view().rules()),
        }
    }

    fn show_step(&mut self, events: &[Event], maze: &Maze, cx: &mut Context) {
        self.stage.show_turn(events, maze.view(), cx);
    }

    /// Clears the log, because after a jump it could list events that have not happened yet.
    fn show_jump(&mut self, _: &Maze, _: &mut Context) {
        self.stage.log = EventLog::default();
    }

    /// Logs what has happened since `before`. A broadcast carries no events, so this finds them by
    /// playing the new moves on a copy of the game.
    fn show_change(&mut self, before: &Session<Maze>, after: &Session<Maze>, cx: &mut Context) {
        let is_another_game = before.autosave_id() != after.autosave_id();
        if is_another_game {
            self.stage.log = EventLog::default();
            self.scores = cx.run_job(|store| store.scores_or_empty());
            return;
        }

        let Some(new_moves) = after.record().actions().strip_prefix(before.record().actions())
        else {
            self.stage.log.add_message("Move taken back");
            return;
        };
        let mut maze = before.game().clone();
        for &action in new_moves {
            let events = maze.act(action).unwrap_or_default();
            self.show_step(&events, &maze, cx);
        }
    }

    fn show_refusal(&mut self, reason: String, _: &mut Context) {
        self.stage.log.add_message(capitalise(&reason));
    }

    fn update(&mut self, cx: &mut Context) {
        self.stage.update(cx.now.elapsed);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.next_wake()
    }
}

/// Draws the buttons that control a replay. `progress` is a text such as `3 of 40`.
fn draw_replay_buttons(frame: &mut Frame<WatchCommand<Command>>, areas: &Areas, progress: &str) {
    use WatchCommand::{Faster, PlayOrPause, Slower, Step, TakeOver};

    let controls = areas.sidebar.controls;
    let mut three_rows = centred(controls, controls.width, 3);
    let top_row = take_top(&mut three_rows, 1);
    let bottom_row = take_bottom(&mut three_rows, 1);

    if frame.is_compact() {
        frame.text(top_row, format!("Move {progress}"));
        frame.buttons(bottom_row, &[Slower, Faster], Alignment::Left);
        frame.buttons(
            areas.layout.footer_buttons(),
            &[WatchCommand::BACK, PlayOrPause, Step, TakeOver],
            Alignment::Center,
        );
    } else {
        frame.buttons(top_row, &[WatchCommand::BACK, PlayOrPause, Step], Alignment::Center);
        frame.buttons(bottom_row, &[Slower, Faster], Alignment::Center);
        frame.buttons(areas.sidebar.tools, &[WatchCommand::RESTART, TakeOver], Alignment::Center);
    }
}

/// Writes whether the watched game is live, over or abandoned, in the middle of `area`.
fn draw_broadcast_status(canvas: &mut Canvas, area: Rect, broadcast: &BroadcastState<Maze>) {
    let theme = canvas.theme;
    let (status, style) = match broadcast.session.game().outcome() {
        _ if broadcast.has_player_left => ("The player left".into(), theme.dim),
        Some(outcome) if outcome.is_win() => (format!("Won with {}", outcome.score()), theme.gold),
        Some(_) => ("Lost".into(), theme.bad),
        None => ("● Live".into(), theme.good),
    };

    let row = centred(area, area.width, 1);
    let status = fit(&status, row.width);
    canvas.text(row, Line::styled(status.trim_end(), style).centered());
}

/// Draws Help and Close at the right of the header, and also Zoom if the map is big enough.
fn draw_header_buttons(frame: &mut Frame<WatchCommand<Command>>, layout: &Layout) {
    let buttons: &[_] = if layout.can_zoom {
        &[Custom(Command::Zoom), Custom(Command::Help), WatchCommand::Close]
    } else {
        &[Custom(Command::Help), WatchCommand::Close]
    };
    frame.buttons(layout.header.inner(Margin::new(1, 0)), buttons, Alignment::Right);
}
