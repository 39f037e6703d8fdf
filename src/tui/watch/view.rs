//! What a game supplies so that it can be watched.

use std::time::Duration;

use crate::model::Game;
use crate::play::{GameInfo, Playback, Session, Sound};
use crate::store::Name;
use crate::tui::Key;
use crate::tui::ScreenCommand;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::popups::alert;
use crate::tui::screen::Context;

/// Draws one game for someone who is only watching, and holds any animation in progress.
pub trait GameView: Send + Sized + 'static {
    type Game: GameInfo;
    /// Commands that only this game has, such as zooming.
    type Command: ScreenCommand;

    const REPLAY: ReplaySettings<Self::Game>;

    fn new(game: &Self::Game, cx: &mut Context) -> Self;

    /// The replay viewer's keys and buttons. The binding for playing and pausing is labelled
    /// already, and needs only its keys.
    fn replay_commands(
        &self,
        play_or_pause: Binding<WatchCommand<Self::Command>>,
    ) -> Vec<Binding<WatchCommand<Self::Command>>>;

    /// The spectator's keys and buttons.
    fn spectator_commands(&self) -> Vec<Binding<WatchCommand<Self::Command>>> {
        vec![close_binding()]
    }

    fn draw_replay(
        &mut self,
        frame: &mut Frame<WatchCommand<Self::Command>>,
        replay: &ReplayState<Self::Game>,
    );

    fn draw_broadcast(
        &mut self,
        frame: &mut Frame<WatchCommand<Self::Command>>,
        broadcast: &BroadcastState<Self::Game>,
    );

    /// Runs one of the game's own commands.
    fn run(&mut self, _command: Self::Command, _game: &Self::Game, _cx: &mut Context) {}

    /// A replay has played one step, which caused `events` and led to `game`.
    fn show_step(
        &mut self,
        events: &[<Self::Game as Game>::Event],
        game: &Self::Game,
        cx: &mut Context,
    );

    /// A replay has jumped to another step.
    fn show_jump(&mut self, _game: &Self::Game, _cx: &mut Context) {}

    /// The watched player's game has changed from `before` to `after`. It may have moved on by any
    /// number of actions, or be another game altogether.
    fn show_change(
        &mut self,
        _before: &Session<Self::Game>,
        _after: &Session<Self::Game>,
        _cx: &mut Context,
    ) {
    }

    /// Tells the watcher why they cannot take the game over.
    fn show_refusal(&mut self, reason: String, cx: &mut Context) {
        alert(cx, "Too late", reason);
    }

    /// How long a replay waits before the next turn, after `position` turns. This is not asked of
    /// a real-time game.
    fn turn_delay(&self, speed: u16, _position: u32) -> Duration {
        Duration::from_secs(1) / u32::from(speed)
    }

    /// Returns true if the viewer should close when the replay ends.
    fn closes_at_end(&self) -> bool {
        false
    }

    /// Returns true while a step is still being animated. The next step waits for that.
    fn is_animating(&self) -> bool {
        false
    }

    fn skip_animation(&mut self, _cx: &mut Context) {}

    /// Moves any animation on to the present time.
    fn wake(&mut self, _cx: &mut Context) {}

    /// When the picture next changes by itself.
    fn next_wake(&self) -> Option<Duration> {
        None
    }
}

/// How the replay viewer behaves for one game.
pub struct ReplaySettings<G: GameInfo> {
    pub pacing: Pacing,
    /// The speeds to choose from, slowest first. [`Pacing`] gives their unit.
    pub speeds: &'static [u16],
    /// The index of the speed to start at.
    pub first_speed: usize,
    /// Opens the game's own screen on a game that was taken over from a replay.
    pub play: Option<fn(&mut Context, Session<G>)>,
    pub music: Option<Sound>,
    /// True if a click leaves a ripple.
    pub ripples: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    /// A step is a turn, and speeds are in turns a second.
    Turns,
    /// A step is a tick, and speeds are percentages of real time.
    RealTime,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WatchCommand<C> {
    PlayOrPause,
    /// Jumps by so many steps, and keeps playing.
    Skip(i32),
    /// Jumps by so many steps, and pauses.
    Seek(i32),
    /// Shows the next step, and pauses.
    Step,
    /// Finishes the present animation, or else shows the next step. It keeps playing.
    Advance,
    Faster,
    Slower,
    TakeOver,
    Close,
    Own(C),
}

pub fn close_binding<C>() -> Binding<WatchCommand<C>> {
    bind(WatchCommand::Close, "Close", &[Key::Esc, Key::Char('q')]).hinted("close")
}

/// What there is to draw of a replay.
pub struct ReplayState<'a, G: GameInfo> {
    pub playback: &'a Playback<G>,
    pub speed: u16,
}

/// What there is to draw of another player's game.
pub struct BroadcastState<'a, G: GameInfo> {
    pub session: &'a Session<G>,
    pub player: &'a Name,
    pub has_player_left: bool,
}
