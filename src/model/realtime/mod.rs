//! What the real-time games share: fixed ticks, whole-number geometry, and one kind of action.
//!
//! Time passes only by [`Order::Wait`], and no arithmetic is in floating point. So a record plays
//! back exactly on any machine, at any frame rate.

mod order;
mod point;

use std::fmt::Debug;
use std::ops::RangeInclusive;

pub use order::{BadOrder, Button, Order, Stick};
pub use point::Point;

use super::Game;
use super::sealed::Sealed;

/// The ticks in a second of game time.
pub const TICKS: u32 = 30;

/// No game lasts longer, whatever its rules. It is two hours.
pub(crate) const LAST_TICK: u32 = TICKS * 2 * 60 * 60;

/// A game that runs on ticks.
pub trait Live: Game<Action = Order<Self::Knob>, Refusal = Refusal> {
    /// The rules that can change while it is played.
    type Knob: Knob;

    /// The ticks that have passed.
    fn ticks(&self) -> u32;

    /// How the player is steering.
    fn stick(&self) -> Stick;

    /// Where the player is.
    fn position(&self) -> Point;

    /// How a knob stands.
    fn setting(&self, knob: Self::Knob) -> u16;
}

/// A rule that can change while a game is played.
pub trait Knob: Sealed + Copy + Debug + PartialEq + Send + Sync + 'static {
    /// Every one.
    const ALL: &[Self];

    /// The percentage of real time at which ticks are played. It changes no tick's outcome.
    const SPEED: Self;

    /// Its name in an order.
    fn name(self) -> &'static str;

    /// Its values. A switch has 0 and 1.
    fn range(self) -> RangeInclusive<u16> {
        if self == Self::SPEED { 25..=300 } else { 0..=1 }
    }
}

/// Why an order was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The knob has no such value.
    #[error("that rule has no such value")]
    OutOfRange,
    /// The game has no use for the button.
    #[error("this game has no such button")]
    NoButton,
    /// No tick has passed since the button was last pressed.
    #[error("that button is down already")]
    Pressed,
}

/// A setup or a snapshot holds a number that no game could.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is out of range")]
pub struct OutOfRange(&'static str);

/// Fails on the first of the named `checks` that does not hold.
pub(crate) fn check(checks: &[(&'static str, bool)]) -> Result<(), OutOfRange> {
    checks.iter().find(|(_, holds)| !holds).map_or(Ok(()), |&(name, _)| Err(OutOfRange(name)))
}
