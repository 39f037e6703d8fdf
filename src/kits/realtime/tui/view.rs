//! How a real-time game is shown in the replay viewer and to spectators.

use std::convert::Infallible;
use std::marker::PhantomData;

use ratatui::layout::Alignment;
use ratatui::text::{Line, Span};

use super::{playing, stage};
use crate::kits::realtime::def::{RealTimeGame, clock};
use crate::model::realtime::TICKS;
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::watch::{
    BroadcastState, GameView, Pacing, ReplaySettings, ReplayState, WatchCommand, close_binding,
};

/// A real-time game has no commands of its own while it is watched.
type Command = WatchCommand<Infallible>;

const SKIP_BACK: Command = Command::Skip(-5 * TICKS as i32);
const SKIP_FORWARD: Command = Command::Skip(5 * TICKS as i32);

/// It holds nothing, because a real-time game is drawn from its state alone.
pub struct RealTimeView<G>(PhantomData<G>);

impl<G: RealTimeGame> GameView for RealTimeView<G> {
    type Game = G;
    type Command = Infallible;

    const REPLAY: ReplaySettings<G> = ReplaySettings {
        pacing: Pacing::RealTime,
        speeds: &[25, 50, 100, 200, 400, 800],
        first_speed: 2,
        play: Some(|cx, session| playing::wait(cx, session, None)),
        music: None,
        ripples: false,
    };

    fn new(_: &G, _: &mut Context) -> Self {
        Self(PhantomData)
    }

    fn replay_commands(&self, play_or_pause: Binding<Command>) -> Vec<Binding<Command>> {
        vec![
            play_or_pause.with_keys(&[Char(' '), Key::Enter]),
            bind(SKIP_BACK, "-5s", &[Key::Left]).hinted("skip"),
            bind(SKIP_FORWARD, "+5s", &[Key::Right]).hinted("skip"),
            bind(Command::Faster, "▲", &[Key::Up, Char('+')]).hinted("speed"),
            bind(Command::Slower, "▼", &[Key::Down, Char('-')]).hinted("speed"),
            bind(Command::Seek(-1), "", &[Char(',')]).hinted("step"),
            bind(Command::Seek(1), "", &[Char('.')]).hinted("step"),
            bind(Command::TakeOver, "Take over", &[Char('t')]).hinted("take over"),
            close_binding(),
            bind(Command::Skip(i32::MIN), "", &[Key::Home]),
        ]
    }

    fn draw_replay(&mut self, frame: &mut Frame<Command>, replay: &ReplayState<G>) {
        let mut areas = stage::draw(frame, replay.playback.game(), None, 50);
        let caption =
            format!(" Replay of {}, at {}% ", clock(replay.playback.length()), replay.speed);
        let caption = Span::styled(caption, frame.theme.dim);
        frame.text(take_top(&mut areas.world, 1), caption);
        let playback_buttons =
            [SKIP_BACK, Command::PlayOrPause, SKIP_FORWARD, Command::Slower, Command::Faster];
        let exit_buttons = [Command::TakeOver, Command::Close];
        if frame.is_compact() {
            frame.buttons(take_bottom(&mut areas.world, 1), &playback_buttons, Alignment::Center);
            frame.buttons(areas.header, &exit_buttons, Alignment::Right);
        } else {
            frame.buttons(
                areas.header,
                &[&playback_buttons[..], &exit_buttons].concat(),
                Alignment::Right,
            );
        }
    }

    fn draw_broadcast(&mut self, frame: &mut Frame<Command>, broadcast: &BroadcastState<G>) {
        let mut header = stage::draw(frame, broadcast.session.game(), None, 40).header;
        let (state, style) = if broadcast.has_player_left {
            ("The player left:", frame.theme.dim)
        } else if broadcast.session.is_over() {
            ("Game Over:", frame.theme.bad)
        } else {
            ("● Watching", frame.theme.good)
        };
        let caption = fit(&format!("{state} {}", broadcast.player.as_str()), 29);
        let caption_width = header.width - 8;
        frame.text(
            take_left(&mut header, caption_width),
            Line::styled(caption.trim_end(), style).right_aligned(),
        );
        frame.buttons(header, &[Command::Close], Alignment::Right);
    }

    fn show_step(&mut self, events: &[G::Event], _: &G, cx: &mut Context) {
        for &sound in events.iter().flat_map(G::sounds) {
            cx.sound(sound);
        }
    }
}
