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

    /// How this game's replays are played.
    const REPLAY: ReplaySettings<Self::Game>;

    /// Creates a view that starts by showing `game`.
    fn new(game: &Self::Game, cx: &mut Context) -> Self;

    /// Returns the replay viewer's commands. They should include `play_or_pause`, which already has
    /// the right label and needs only its keys.
    fn replay_commands(
        &self,
        play_or_pause: Binding<WatchCommand<Self::Command>>,
    ) -> Vec<Binding<WatchCommand<Self::Command>>>;

    /// Returns the spectator's commands.
    fn spectator_commands(&self) -> Vec<Binding<WatchCommand<Self::Command>>> {
        vec![close_binding()]
    }

    /// Draws the whole window for the replay viewer.
    fn draw_replay(
        &mut self,
        frame: &mut Frame<WatchCommand<Self::Command>>,
        replay: &ReplayState<Self::Game>,
    );

    /// Draws the whole window for a spectator.
    fn draw_broadcast(
        &mut self,
        frame: &mut Frame<WatchCommand<Self::Command>>,
        broadcast: &BroadcastState<Self::Game>,
    );

    /// Runs one of the game's own commands.
    fn run(&mut self, _command: Self::Command, _game: &Self::Game, _cx: &mut Context) {}

    /// Called when a replay has played one step, which caused `events` and led to `game`.
    fn show_step(
        &mut self,
        events: &[<Self::Game as Game>::Event],
        game: &Self::Game,
        cx: &mut Context,
    );

    /// Called when a replay has jumped to another step.
    fn show_jump(&mut self, _game: &Self::Game, _cx: &mut Context) {}

    /// Called when the watched player's game has changed from `before` to `after`. It may have
    /// advanced by any number of actions, or be another game altogether.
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

    /// Returns how long a replay waits before the next turn, after `position` turns. This is not
    /// called for a real-time game.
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

    /// Jumps to the end of the current step's animation.
    fn skip_animation(&mut self, _cx: &mut Context) {}

    /// Advances any animation to the current time.
    fn update(&mut self, _cx: &mut Context) {}

    /// Returns when the picture next changes by itself.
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
    pub initial_speed_index: usize,
    /// Opens the game's own screen on a game that was taken over from a replay. It is `None` if
    /// this game's replays cannot be taken over.
    pub play: Option<fn(&mut Context, Session<G>)>,
    /// The music to play during a replay.
    pub music: Option<Sound>,
    /// True if a click leaves a ripple.
    pub has_ripples: bool,
}

/// What one step of a replay is, and how its speed is measured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    /// A step is a turn, and speeds are in turns a second.
    Turns,
    /// A step is a tick, and speeds are percentages of real time.
    RealTime,
}

/// A command of the replay viewer or the spectator screen. `C` is the game's own command type.
#[derive(Clone, Copy, PartialEq)]
pub enum WatchCommand<C> {
    PlayOrPause,
    /// Jumps by this many steps, backwards if negative, without pausing.
    Skip(i32),
    /// Jumps by this many steps, backwards if negative, and pauses.
    Seek(i32),
    /// Shows the next step, and pauses.
    Step,
    /// Finishes the current animation, or else shows the next step, without pausing.
    Advance,
    Faster,
    Slower,
    /// Offers to let the watcher play the game from the current step.
    TakeOver,
    Close,
    /// A command that only this game has. It is passed to [`GameView::run`].
    Custom(C),
}

impl<C> WatchCommand<C> {
    /// Goes back one step, to the start, or to the end.
    pub const BACK: Self = Self::Seek(-1);
    pub const RESTART: Self = Self::Seek(i32::MIN);
    pub const END: Self = Self::Seek(i32::MAX);
}

/// Returns the usual bindings for the replay of a game that is played in turns.
pub fn step_bindings<C>(play_or_pause: Binding<WatchCommand<C>>) -> Vec<Binding<WatchCommand<C>>> {
    use Key::Char;
    vec![
        play_or_pause.with_keys(&[Char(' '), Key::Enter]),
        bind(WatchCommand::BACK, "Back", &[Key::Left, Char('h'), Char('a')]).with_hint("step"),
        bind(WatchCommand::Step, "Step", &[Key::Right, Char('l'), Char('d')]).with_hint("step"),
        close_binding(),
        bind(WatchCommand::Faster, "Faster", &[Key::Up, Char('+'), Char('=')]).with_hint("speed"),
        bind(WatchCommand::Slower, "Slower", &[Key::Down, Char('-')]).with_hint("speed"),
        bind(WatchCommand::TakeOver, "Take over", &[Char('t')]).with_hint("take over"),
        bind(WatchCommand::RESTART, "Restart", &[Key::Home]),
        bind(WatchCommand::END, "End", &[Key::End]),
    ]
}

/// Returns the usual binding for closing the screen.
pub fn close_binding<C>() -> Binding<WatchCommand<C>> {
    bind(WatchCommand::Close, "Close", &[Key::Esc, Key::Char('q')]).with_hint("close")
}

/// What a view needs in order to draw a replay.
pub struct ReplayState<'a, G: GameInfo> {
    pub playback: &'a Playback<G>,
    /// The current speed. [`Pacing`] gives its unit.
    pub speed: u16,
}

/// What a view needs in order to draw another player's game.
pub struct BroadcastState<'a, G: GameInfo> {
    pub session: &'a Session<G>,
    pub player: &'a Name,
    /// True if the broadcast has ended. `session` is then the last state that was seen.
    pub has_player_left: bool,
}
