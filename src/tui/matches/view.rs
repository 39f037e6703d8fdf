//! What a game supplies so that its matches can be played and watched.

use std::any::Any;
use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::emotes::EmoteCommand;
use crate::matches::{RoomHandle, SeatView};
use crate::play::Sound;
use crate::tui::ScreenCommand;
use crate::tui::canvas::Canvas;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::screen::Context;

/// Draws one round of a match from one seat, and turns the player's commands into moves.
///
/// A view never plays the game. It sends moves to the room, and is then shown what came of them.
pub trait MatchView: Send + Sized + 'static {
    /// What the game's [`Round::view`](crate::matches::Round::view) gives.
    type Round: Any;
    type Command: ScreenCommand;

    const IS_REAL_TIME: bool = false;
    /// True if each seat has a game of its own, so that a spectator can choose whose to follow.
    const IS_RACE: bool = true;

    /// Creates a view of `round` that follows the player in `seat`.
    fn new(round: Self::Round, seat: usize, cx: &mut Context) -> Self;

    /// Shows the latest state of the same round, and moves any animation on to the current time.
    fn show(&mut self, round: Self::Round, cx: &mut Context);

    /// Draws the whole window. `can_play` is true while the player's commands are accepted.
    fn draw(
        &mut self,
        frame: &mut Frame<MatchCommand<Self::Command>>,
        seats: &[SeatView],
        can_play: bool,
    ) -> MatchAreas;

    /// Returns the commands for playing.
    fn commands(&self) -> Vec<Binding<Self::Command>>;

    fn run(&mut self, command: Self::Command, room: &RoomHandle, cx: &mut Context);

    /// Draws what the help says about the game itself, such as a legend, at the top of `rest`.
    fn draw_help(canvas: &mut Canvas, rest: &mut Rect);

    /// Called after anything has happened, while the player can play. A real-time game steers here.
    fn send_input(&mut self, _room: &RoomHandle) {}

    /// Called when the player is about to be unable to play. The match does not wait for them.
    fn let_go(&mut self) {}

    /// See [`Screen::key_released`](crate::tui::screen::Screen::key_released).
    fn key_released(&mut self, _command: Self::Command) {}

    /// See [`Screen::drag`](crate::tui::screen::Screen::drag).
    fn drag(&mut self, _position: Option<Position>) {}

    /// Returns true while an animation is running that the podium should wait for.
    fn is_animating(&self) -> bool {
        false
    }

    fn next_wake(&self) -> Option<Duration> {
        None
    }

    fn music(&self) -> Option<Sound> {
        None
    }
}

/// The places that a view leaves for what every match has.
pub struct MatchAreas {
    /// A whole row, which is drawn over with the title, the clock and some buttons.
    pub header: Rect,
    /// The countdown and the result of a round go in the middle of this.
    pub board: Rect,
    /// If this has no row for each seat, the standings go in the header instead.
    pub standings: Rect,
}

/// A command of the match screen. `C` is the game's own command type.
#[derive(Clone, Copy, PartialEq)]
pub enum MatchCommand<C> {
    Game(C),
    Shared(SharedCommand),
}

/// A command that the match screen has in every game.
#[derive(Clone, Copy, PartialEq)]
pub enum SharedCommand {
    Emote(EmoteCommand),
    /// Follows the next seat (1), or the one before (-1).
    Follow(isize),
    /// Pauses or plays a replay.
    PlayOrPause,
    /// Jumps through a replay by this many milliseconds.
    Skip(i32),
    /// Makes a replay faster (1) or slower (-1).
    ChangeSpeed(isize),
    Help,
    Leave,
}
