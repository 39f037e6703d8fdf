//! How a real-time game is shown in the replay viewer and to spectators.

use std::convert::Infallible;
use std::marker::PhantomData;

use ratatui::layout::Alignment;
use ratatui::text::{Line, Span};

use super::playing;
use super::stage::{self, Overlay};
use crate::kits::realtime::def::{RealTimeGame, format_clock};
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

/// How far the left and right keys jump in a replay: five seconds.
const SKIP_TICKS: i32 = 5 * TICKS as i32;
const SKIP_BACK: Command = Command::Skip(-SKIP_TICKS);
const SKIP_FORWARD: Command = Command::Skip(SKIP_TICKS);

/// The columns of the header that the replay viewer's buttons need.
const REPLAY_HEADER_WIDTH: u16 = 50;

/// The columns of the header that a spectator's caption and Close button need.
const SPECTATOR_HEADER_WIDTH: u16 = 40;
const MAX_CAPTION_WIDTH: u16 = 29;
/// This includes the space before the button.
const CLOSE_BUTTON_WIDTH: u16 = 8;

/// Draws a real-time game for someone who is watching it.
///
/// It has no state, because these games have no animations apart from their own ticks.
pub struct RealTimeView<G>(PhantomData<G>);

impl<G: RealTimeGame> GameView for RealTimeView<G> {
    type Game = G;
    type Command = Infallible;

    const REPLAY: ReplaySettings<G> = ReplaySettings {
        pacing: Pacing::RealTime,
        speeds: &[25, 50, 100, 200, 400, 800],
        initial_speed_index: 2,
        play: Some(playing::open_paused),
        music: None,
        has_ripples: false,
    };

    fn new(_: &G, _: &mut Context) -> Self {
        Self(PhantomData)
    }

    fn replay_commands(&self, play_or_pause: Binding<Command>) -> Vec<Binding<Command>> {
        vec![
            play_or_pause.with_keys(&[Char(' '), Key::Enter]),
            bind(SKIP_BACK, "-5s", &[Key::Left]).with_hint("skip"),
            bind(SKIP_FORWARD, "+5s", &[Key::Right]).with_hint("skip"),
            bind(Command::Faster, "▲", &[Key::Up, Char('+')]).with_hint("speed"),
            bind(Command::Slower, "▼", &[Key::Down, Char('-')]).with_hint("speed"),
            bind(Command::Seek(-1), "", &[Char(',')]).with_hint("step"),
            bind(Command::Seek(1), "", &[Char('.')]).with_hint("step"),
            bind(Command::TakeOver, "Take over", &[Char('t')]).with_hint("take over"),
            close_binding(),
            // Home goes back to the start.
            bind(Command::Skip(i32::MIN), "", &[Key::Home]),
        ]
    }

    fn draw_replay(&mut self, frame: &mut Frame<Command>, replay: &ReplayState<G>) {
        let mut areas =
            stage::draw(frame, replay.playback.game(), Overlay::default(), REPLAY_HEADER_WIDTH);
        let length = format_clock(replay.playback.length());
        let text = format!(" Replay of {length}, at {}% ", replay.speed);
        let caption = Span::styled(text, frame.theme.text.patch(frame.theme.dim));
        frame.text(take_top(&mut areas.world, 1), caption);

        let playback_buttons =
            [SKIP_BACK, Command::PlayOrPause, SKIP_FORWARD, Command::Slower, Command::Faster];
        let exit_buttons = [Command::TakeOver, Command::Close];
        if frame.is_compact() {
            frame.buttons(take_bottom(&mut areas.world, 1), &playback_buttons, Alignment::Center);
            frame.buttons(areas.header, &exit_buttons, Alignment::Right);
        } else {
            let all_buttons = [&playback_buttons[..], &exit_buttons].concat();
            frame.buttons(areas.header, &all_buttons, Alignment::Right);
        }
    }

    fn draw_broadcast(&mut self, frame: &mut Frame<Command>, broadcast: &BroadcastState<G>) {
        let overlay = Overlay { shows_offer: true, ..Overlay::default() };
        let mut header =
            stage::draw(frame, broadcast.session.game(), overlay, SPECTATOR_HEADER_WIDTH).header;

        let (state, style) = if broadcast.has_player_left {
            ("The player left:", frame.theme.dim)
        } else if broadcast.session.is_over() {
            ("Game Over:", frame.theme.bad)
        } else {
            ("● Watching", frame.theme.good)
        };
        let caption = fit(&format!("{state} {}", broadcast.player.as_str()), MAX_CAPTION_WIDTH);
        let caption_width = header.width - CLOSE_BUTTON_WIDTH;
        let caption_area = take_left(&mut header, caption_width);
        frame.text(caption_area, Line::styled(caption.trim_end(), style).right_aligned());
        frame.buttons(header, &[Command::Close], Alignment::Right);
    }

    fn show_step(&mut self, events: &[G::Event], _: &G, cx: &mut Context) {
        for &sound in events.iter().flat_map(G::sounds) {
            cx.play_sound(sound);
        }
    }
}
