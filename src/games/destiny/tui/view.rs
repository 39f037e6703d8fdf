//! How a battle is shown in the replay viewer, in the tutorial and to spectators.

use std::time::Duration;

use ratatui::layout::{Alignment, Margin};

use super::stage::{Marks, Stage};
use super::tutorial;
use crate::games::destiny::engine::{Battle, Event};
use crate::games::destiny::sounds;
use crate::model::Game;
use crate::play::{Playback, Session};
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::watch::{
    BroadcastState, GameView, Pacing, ReplaySettings, ReplayState, ReplayViewer, WatchCommand,
    close_binding,
};

const TURN_DELAY: Duration = Duration::from_millis(700);
const READING_TIME: Duration = Duration::from_secs(5);

const BACK: Command = WatchCommand::Seek(-1);
const SPEED: Command = WatchCommand::Own(ToggleSpeed);

pub struct BattleView {
    stage: Stage,
    is_tutorial: bool,
}

/// Switches between quick and ordinary animations.
#[derive(Clone, Copy, PartialEq)]
pub struct ToggleSpeed;

type Command = WatchCommand<ToggleSpeed>;

pub fn open_tutorial(cx: &mut Context) {
    if let Some(Ok(playback)) = tutorial::demonstration().map(Playback::new) {
        let view = BattleView { is_tutorial: true, ..BattleView::new(playback.game(), cx) };
        ReplayViewer::open_with(cx, playback, view);
    }
}

impl GameView for BattleView {
    type Game = Battle;
    type Command = ToggleSpeed;

    const REPLAY: ReplaySettings<Battle> = ReplaySettings {
        pacing: Pacing::Turns,
        speeds: &[1],
        first_speed: 0,
        play: None,
        music: Some(sounds::BATTLE_MUSIC),
        ripples: true,
    };

    fn new(battle: &Battle, cx: &mut Context) -> Self {
        Self { stage: Stage::new(battle.clone(), cx), is_tutorial: false }
    }

    fn replay_commands(&self, play_or_pause: Binding<Command>) -> Vec<Binding<Command>> {
        let speed_label = if self.stage.is_quick { "Slower" } else { "Faster" };
        vec![
            bind(BACK, "◄", &[Key::Left]).hinted("turn"),
            bind(WatchCommand::Advance, "►", &[Key::Right, Key::Enter]).hinted("turn"),
            play_or_pause.with_keys(&[Char(' ')]),
            bind(SPEED, speed_label, &[Char('x')]).hinted("speed"),
            close_binding(),
        ]
    }

    fn draw_replay(&mut self, frame: &mut Frame<Command>, replay: &ReplayState<Battle>) {
        let areas = self.stage.draw(frame, &Marks::default());
        let turns_shown = replay.playback.position() - u32::from(self.stage.is_busy());
        let caption = if self.is_tutorial {
            tutorial::caption(turns_shown).into()
        } else {
            format!("Replay: {turns_shown} of {} turns", replay.playback.length())
        };
        let style = frame.theme.title;
        frame.paragraph(areas.panel.inner(Margin::new(1, 1)), &caption, style);
        let buttons = [BACK, WatchCommand::PlayOrPause, WatchCommand::Advance, SPEED];
        frame.buttons(areas.buttons, &buttons, Alignment::Center);
        frame.buttons(areas.header, &[WatchCommand::Close], Alignment::Right);
    }

    fn draw_broadcast(&mut self, frame: &mut Frame<Command>, broadcast: &BroadcastState<Battle>) {
        let areas = self.stage.draw(frame, &Marks::default());
        let (state, style) = if broadcast.has_player_left {
            ("The player left:", frame.theme.dim)
        } else {
            ("● Watching", frame.theme.good)
        };
        let caption = format!("{state} {}", broadcast.player.as_str());
        frame.paragraph(areas.panel.inner(Margin::new(1, 1)), &caption, style);
        frame.buttons(areas.header, &[WatchCommand::Close], Alignment::Right);
    }

    fn run(&mut self, _: ToggleSpeed, _: &Battle, _: &mut Context) {
        self.stage.is_quick = !self.stage.is_quick;
    }

    fn show_step(&mut self, events: &[Event], battle: &Battle, cx: &mut Context) {
        self.stage.perform(events, battle.clone(), cx);
    }

    fn show_jump(&mut self, battle: &Battle, cx: &mut Context) {
        self.stage = Stage::new(battle.clone(), cx);
    }

    /// A turn is animated if it is all that has happened since `before`.
    fn show_change(&mut self, before: &Session<Battle>, after: &Session<Battle>, cx: &mut Context) {
        if before.game() == after.game() {
            return;
        }
        let mut battle = before.game().clone();
        match after.record().actions().last().map(|&order| battle.act(order)) {
            Some(Ok(events)) if battle == *after.game() => self.show_step(&events, &battle, cx),
            _ => self.show_jump(after.game(), cx),
        }
    }

    fn turn_delay(&self, _speed: u16, position: u32) -> Duration {
        if self.is_tutorial && tutorial::has_new_caption(position) {
            READING_TIME
        } else {
            TURN_DELAY
        }
    }

    fn closes_at_end(&self) -> bool {
        self.is_tutorial
    }

    fn is_animating(&self) -> bool {
        self.stage.is_busy()
    }

    fn skip_animation(&mut self, cx: &mut Context) {
        self.stage.skip(cx);
    }

    fn wake(&mut self, cx: &mut Context) {
        self.stage.wake(cx);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.next_wake()
    }
}
