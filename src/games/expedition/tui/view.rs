//! Draws a run for the replay viewer and the spectator screen, which all the games share.

use std::time::Duration;

use ratatui::layout::Alignment;
use ratatui::text::Line;

use super::stage::{Prompt, Stage, StageContent};
use super::{game, pages};
use crate::games::expedition::engine::{Event, Expedition, Floor};
use crate::model::Game;
use crate::play::{GameInfo, Session, capitalise};
use crate::tui::Key::Char;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::watch::WatchCommand::{
    self, Close, Custom, Faster, PlayOrPause, Slower, Step, TakeOver,
};
use crate::tui::watch::{
    BroadcastState, GameView, Pacing, ReplaySettings, ReplayState, close_binding, step_bindings,
};

/// A run that the player is watching and not playing.
pub struct RunView {
    stage: Stage,
    /// The floor as it was last shown, which the next step is animated from.
    shown: Floor,
}

/// The one command that Expedition adds: it lists the build.
#[derive(Clone, Copy, PartialEq)]
pub struct ShowBuild;

fn build_binding() -> Binding<WatchCommand<ShowBuild>> {
    bind(Custom(ShowBuild), "Bag", &[Char('b')]).with_hint("bag")
}

impl GameView for RunView {
    type Game = Expedition;
    type Command = ShowBuild;

    const REPLAY: ReplaySettings<Expedition> = ReplaySettings {
        pacing: Pacing::Turns,
        speeds: &[1, 2, 4, 8, 16, 32],
        initial_speed_index: 1,
        play: Some(game::play),
        music: None,
        has_ripples: false,
    };

    fn new(run: &Expedition, _: &mut Context) -> Self {
        Self { stage: Stage::default(), shown: run.view().floor.clone() }
    }

    fn replay_commands(
        &self,
        play_or_pause: Binding<WatchCommand<ShowBuild>>,
    ) -> Vec<Binding<WatchCommand<ShowBuild>>> {
        let mut bindings = step_bindings(play_or_pause);
        bindings.push(build_binding());
        bindings
    }

    fn spectator_commands(&self) -> Vec<Binding<WatchCommand<ShowBuild>>> {
        vec![close_binding(), build_binding()]
    }

    fn draw_replay(
        &mut self,
        frame: &mut Frame<WatchCommand<ShowBuild>>,
        replay: &ReplayState<Expedition>,
    ) {
        let playback = replay.playback;
        let progress = format!(
            "Move {} of {}, {} a second",
            playback.position(),
            playback.length(),
            replay.speed
        );
        let content = StageContent {
            prompt: Some(Prompt::Plain(progress)),
            ..StageContent::new(playback.game().view(), "replay".into())
        };
        let areas = self.stage.draw(frame, &content);
        frame.click_area(areas.sidebar.relics, Custom(ShowBuild));
        frame.buttons(
            areas.sidebar.buttons,
            &[WatchCommand::BACK, PlayOrPause, Step],
            Alignment::Center,
        );
        let buttons: &[_] =
            if frame.is_compact() { &[Close] } else { &[Slower, Faster, TakeOver, Close] };
        frame.buttons(areas.header, buttons, Alignment::Right);
    }

    fn draw_broadcast(
        &mut self,
        frame: &mut Frame<WatchCommand<ShowBuild>>,
        broadcast: &BroadcastState<Expedition>,
    ) {
        let run = broadcast.session.game();
        let caption = format!("watching {}", broadcast.player.as_str());
        let areas = self.stage.draw(frame, &StageContent::new(run.view(), caption));

        let status = match run.outcome() {
            _ if broadcast.has_player_left => "The player left".into(),
            Some(_) => capitalise(run.progress()),
            None => format!("● Live: {}", broadcast.player.as_str()),
        };
        let status = Line::styled(status, frame.theme.good).centered();
        frame.text(areas.sidebar.buttons, status);
        frame.buttons(areas.header, &[Custom(ShowBuild), Close], Alignment::Right);
    }

    fn run(&mut self, _: ShowBuild, run: &Expedition, cx: &mut Context) {
        pages::open_build(cx, run.view().hero);
    }

    fn show_step(&mut self, events: &[Event], run: &Expedition, cx: &mut Context) {
        let floor = run.view().floor;
        let before = std::mem::replace(&mut self.shown, floor.clone());
        self.stage.facing = before.player.direction_to(floor.player).or(self.stage.facing);
        self.stage.show_turn(before, events, cx);
    }

    fn show_jump(&mut self, run: &Expedition, cx: &mut Context) {
        *self = Self::new(run, cx);
    }

    /// A broadcast carries no events, so this finds them by playing the new actions on a copy.
    fn show_change(
        &mut self,
        before: &Session<Expedition>,
        after: &Session<Expedition>,
        cx: &mut Context,
    ) {
        let is_same_run = before.autosave_id() == after.autosave_id();
        let new_actions = after.record().actions().strip_prefix(before.record().actions());
        let Some(new_actions) = new_actions.filter(|_| is_same_run) else {
            return self.show_jump(after.game(), cx);
        };
        let mut run = before.game().clone();
        for &action in new_actions {
            let events = run.act(action).unwrap_or_default();
            self.show_step(&events, &run, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.stage.update(cx.now.elapsed);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.next_wake()
    }
}
