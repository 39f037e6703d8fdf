//! The screen that plays back a recorded game.

use std::time::Duration;

use super::view::{GameView, Pacing, ReplayState, WatchCommand};
use crate::model::{Diverged, Record};
use crate::play::{Playback, Session, Sound};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::confirm;
use crate::tui::screen::{Context, Screen};
use crate::tui::ticker::Ticker;

const TAKE_OVER_QUESTION: &str =
    "Play on from here? The game will be assisted, and not enter the Top 5.";

/// A screen that plays a replay, and lets the watcher pause it, move through it or take it over.
pub struct ReplayViewer<V: GameView> {
    playback: Playback<V::Game>,
    view: V,
    /// An index into the game's list of speeds.
    speed_index: usize,
    state: PlayState,
    /// Gets the game when the watcher confirms that they want to take it over.
    taken_over: Pending<Session<V::Game>>,
}

/// Whether the replay is playing, and what its next step is waiting for.
#[derive(Clone, Copy)]
enum PlayState {
    Paused,
    /// Playing a real-time game.
    Ticking(Ticker),
    /// Playing turns, and waiting for the last one's animation to end.
    Animating,
    /// Playing turns. The next one is due at this time.
    WaitingUntil(Duration),
}

impl<V: GameView> ReplayViewer<V> {
    /// Opens the viewer on `record`. Fails if the record holds an action that its game refuses.
    pub fn open_record(cx: &mut Context, record: Record<V::Game>) -> Result<(), Diverged> {
        Self::open(cx, Playback::new(record)?);
        Ok(())
    }

    /// Opens the viewer, and starts playing.
    pub fn open(cx: &mut Context, playback: Playback<V::Game>) {
        let view = V::new(playback.game(), cx);
        Self::open_with(cx, playback, view);
    }

    /// Like [`open`](Self::open), with a view that the caller has set up.
    pub fn open_with(cx: &mut Context, playback: Playback<V::Game>, view: V) {
        let mut viewer = Self {
            playback,
            view,
            speed_index: V::REPLAY.initial_speed_index,
            state: PlayState::Paused,
            taken_over: Pending::default(),
        };
        viewer.play(cx);
        cx.open(viewer);
    }

    /// Returns the current speed. [`Pacing`] gives its unit.
    fn speed(&self) -> u16 {
        V::REPLAY.speeds[self.speed_index]
    }

    fn is_playing(&self) -> bool {
        !matches!(self.state, PlayState::Paused)
    }

    /// Starts playing from the current step, at the current speed.
    fn play(&mut self, cx: &Context) {
        self.state = match V::REPLAY.pacing {
            Pacing::RealTime => PlayState::Ticking(Ticker::new(cx.now.elapsed, self.speed())),
            Pacing::Turns => PlayState::Animating,
        };
    }

    /// Plays one step. At the end of the replay it pauses, or closes the viewer.
    fn step(&mut self, cx: &mut Context) {
        if let PlayState::WaitingUntil(_) = self.state {
            self.state = PlayState::Animating;
        }
        match self.playback.step_forward() {
            Some(events) => self.view.show_step(&events, self.playback.game(), cx),
            None if self.view.closes_at_end() => cx.close(),
            None => self.state = PlayState::Paused,
        }
    }

    /// Moves forwards or backwards by a number of steps, stopping at either end of the replay.
    fn jump(&mut self, steps: i32, cx: &mut Context) {
        self.playback.seek(self.playback.position().saturating_add_signed(steps));
        self.view.show_jump(self.playback.game(), cx);
    }

    /// Changes to the next faster speed if `step` is 1, or the next slower one if it is -1.
    fn change_speed(&mut self, step: isize, cx: &Context) {
        let fastest = V::REPLAY.speeds.len() - 1;
        self.speed_index = self.speed_index.saturating_add_signed(step).min(fastest);
        if let PlayState::Ticking(_) = self.state {
            self.play(cx);
        }
    }

    /// Asks whether the watcher wants to play the rest of the game themselves.
    fn offer_take_over(&mut self, cx: &mut Context) {
        match self.playback.take_over(&mut cx.seeds) {
            Ok(session) => {
                self.state = PlayState::Paused;
                self.taken_over = confirm(cx, "Take over", TAKE_OVER_QUESTION.into(), session);
            }
            Err(error) => self.view.show_refusal(error.to_string(), cx),
        }
    }

    /// Plays whatever steps have become due.
    fn play_due_steps(&mut self, cx: &mut Context) {
        match &mut self.state {
            PlayState::Ticking(ticker) => match ticker.take_due_ticks(cx.now.elapsed) {
                Some(ticks) => {
                    for _ in 0..ticks {
                        self.step(cx);
                    }
                }
                None => self.state = PlayState::Paused,
            },
            PlayState::WaitingUntil(due) if *due <= cx.now.elapsed => self.step(cx),
            _ => {}
        }
    }

    /// Sets the time of the next turn, once the last one has been shown in full.
    fn schedule_next_turn(&mut self, cx: &Context) {
        if !matches!(self.state, PlayState::Animating) || self.view.is_animating() {
            return;
        }
        self.state = if self.playback.is_at_end() && !self.view.closes_at_end() {
            PlayState::Paused
        } else {
            let delay = self.view.turn_delay(self.speed(), self.playback.position());
            PlayState::WaitingUntil(cx.now.elapsed + delay)
        };
    }
}

impl<V: GameView> Screen for ReplayViewer<V> {
    type Command = WatchCommand<V::Command>;
    const IS_POPUP: bool = false;
    const HAS_RIPPLES: bool = V::REPLAY.has_ripples;

    fn commands(&self) -> Vec<Binding<Self::Command>> {
        let (label, hint) = if self.is_playing() { ("Pause", "pause") } else { ("Play", "play") };
        self.view.replay_commands(bind(WatchCommand::PlayOrPause, label, &[]).with_hint(hint))
    }

    fn draw(&mut self, frame: &mut Frame<Self::Command>) {
        let replay = ReplayState { playback: &self.playback, speed: self.speed() };
        self.view.draw_replay(frame, &replay);
    }

    fn run(&mut self, command: Self::Command, cx: &mut Context) {
        match command {
            WatchCommand::PlayOrPause if self.is_playing() => self.state = PlayState::Paused,
            WatchCommand::PlayOrPause => {
                let has_ended = self.playback.is_at_end() && !self.view.is_animating();
                if has_ended && !self.view.closes_at_end() {
                    // Start again from the beginning.
                    self.jump(i32::MIN, cx);
                }
                self.play(cx);
            }
            WatchCommand::Skip(steps) => self.jump(steps, cx),
            WatchCommand::Seek(steps) => {
                self.state = PlayState::Paused;
                self.jump(steps, cx);
            }
            WatchCommand::Step => {
                self.state = PlayState::Paused;
                self.step(cx);
            }
            WatchCommand::Advance if self.view.is_animating() => self.view.skip_animation(cx),
            WatchCommand::Advance => self.step(cx),
            WatchCommand::Faster => self.change_speed(1, cx),
            WatchCommand::Slower => self.change_speed(-1, cx),
            WatchCommand::TakeOver => self.offer_take_over(cx),
            WatchCommand::Close => cx.close(),
            WatchCommand::Custom(command) => self.view.run(command, self.playback.game(), cx),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.view.update(cx);
        if let Some(session) = self.taken_over.take()
            && let Some(play) = V::REPLAY.play
        {
            return play(cx, session);
        }
        self.play_due_steps(cx);
        self.schedule_next_turn(cx);
    }

    fn pause(&mut self, _: &mut Context) {
        // Turns simply wait while the viewer is covered, but ticks would pile up.
        if self.is_real_time() {
            self.state = PlayState::Paused;
        }
    }

    fn is_real_time(&self) -> bool {
        matches!(self.state, PlayState::Ticking(_))
    }

    fn music(&self) -> Option<Sound> {
        V::REPLAY.music
    }

    fn next_wake(&self) -> Option<Duration> {
        let next_step = match self.state {
            PlayState::Ticking(ticker) => Some(ticker.next_wake()),
            PlayState::WaitingUntil(due) => Some(due),
            PlayState::Paused | PlayState::Animating => None,
        };
        [self.view.next_wake(), next_step].into_iter().flatten().min()
    }
}
