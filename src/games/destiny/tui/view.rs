//! Shows a battle that the viewer is not fighting: a replay, the tutorial, or another player's
//! game.

use std::time::Duration;

use ratatui::layout::{Alignment, Margin};

use super::stage::{PlanOverlay, Stage};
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

/// The pause between the turns of a replay.
const TURN_DELAY: Duration = Duration::from_millis(700);
/// The longer pause after the tutorial shows a new caption.
const READING_TIME: Duration = Duration::from_secs(5);

const STEP_BACK: Command = WatchCommand::Seek(-1);
const TOGGLE_SPEED: Command = WatchCommand::Custom(ToggleSpeed);

/// Draws and animates a battle for the replay viewer and the spectator screen.
pub struct BattleView {
    stage: Stage,
    is_tutorial: bool,
}

/// The command that switches between fast and normal animations.
#[derive(Clone, Copy, PartialEq)]
pub struct ToggleSpeed;

type Command = WatchCommand<ToggleSpeed>;

/// Plays the tutorial in the replay viewer.
pub fn open_tutorial(cx: &mut Context) {
    if let Some(record) = tutorial::record()
        && let Ok(playback) = Playback::new(record)
    {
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
        initial_speed_index: 0,
        play: None,
        music: Some(sounds::BATTLE_MUSIC),
        has_ripples: true,
    };

    fn new(battle: &Battle, cx: &mut Context) -> Self {
        Self { stage: Stage::new(battle.clone(), cx), is_tutorial: false }
    }

    fn replay_commands(&self, play_or_pause: Binding<Command>) -> Vec<Binding<Command>> {
        vec![
            bind(STEP_BACK, "◄", &[Key::Left]).with_hint("turn"),
            bind(WatchCommand::Advance, "►", &[Key::Right, Key::Enter]).with_hint("turn"),
            play_or_pause.with_keys(&[Char(' ')]),
            bind(TOGGLE_SPEED, self.stage.speed_button_label(), &[Char('x')]).with_hint("speed"),
            close_binding(),
        ]
    }

    fn draw_replay(&mut self, frame: &mut Frame<Command>, replay: &ReplayState<Battle>) {
        let areas = self.stage.draw(frame, &PlanOverlay::default());

        // The playback has already moved past the turn that is being animated.
        let turns_shown = replay.playback.position() - u32::from(self.stage.is_animating());
        let caption = if self.is_tutorial {
            tutorial::caption(turns_shown).into()
        } else {
            format!("Replay: {turns_shown} of {} turns", replay.playback.length())
        };
        let style = frame.theme.title;
        frame.paragraph(areas.panel.inner(Margin::new(1, 1)), &caption, style);

        let buttons = [STEP_BACK, WatchCommand::PlayOrPause, WatchCommand::Advance, TOGGLE_SPEED];
        frame.buttons(areas.buttons, &buttons, Alignment::Center);
        frame.buttons(areas.header, &[WatchCommand::Close], Alignment::Right);
    }

    fn draw_broadcast(&mut self, frame: &mut Frame<Command>, broadcast: &BroadcastState<Battle>) {
        let areas = self.stage.draw(frame, &PlanOverlay::default());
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
        self.stage.toggle_speed();
    }

    fn show_step(&mut self, events: &[Event], battle: &Battle, cx: &mut Context) {
        self.stage.animate_turn(events, battle.clone(), cx);
    }

    fn show_jump(&mut self, battle: &Battle, cx: &mut Context) {
        self.stage = Stage::new(battle.clone(), cx);
    }

    /// Animates the change if it is exactly one turn, and otherwise jumps straight to the new
    /// state.
    fn show_change(&mut self, before: &Session<Battle>, after: &Session<Battle>, cx: &mut Context) {
        if before.game() == after.game() {
            return;
        }

        let mut battle = before.game().clone();
        if let Some(&last_order) = after.record().actions().last()
            && let Ok(events) = battle.act(last_order)
            && battle == *after.game()
        {
            self.show_step(&events, &battle, cx);
        } else {
            self.show_jump(after.game(), cx);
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
        self.stage.is_animating()
    }

    fn skip_animation(&mut self, cx: &mut Context) {
        self.stage.skip_animation(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.stage.wake(cx);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.next_wake()
    }
}
