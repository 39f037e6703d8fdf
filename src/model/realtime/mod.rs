//! The types that all real-time games share.
//!
//! Game time is counted in ticks, with [`TICKS`] of them in a second. Every action is an [`Order`],
//! and time passes only when the game is given [`Order::Wait`]. All arithmetic uses integers. A
//! record therefore plays back exactly on any machine, at any frame rate.

mod order;
mod point;
mod stick;

use std::fmt::Debug;
use std::ops::RangeInclusive;

pub use order::{BadOrder, Button, Order};
pub use point::Point;
pub use stick::Stick;

use super::Game;
use super::sealed::Sealed;

/// The number of ticks in one second of game time.
pub const TICKS: u32 = 30;

/// The greatest length of any game, in ticks. It is two hours, whatever the game's rules say.
pub(crate) const MAX_TICKS: u32 = TICKS * 2 * 60 * 60;

/// The values of a knob that is an on/off switch.
const SWITCH_RANGE: RangeInclusive<u16> = 0..=1;
/// The values of the speed knob, in per cent.
const SPEED_RANGE: RangeInclusive<u16> = 25..=300;

/// A game that is played in real time, one tick after another.
pub trait Live: Game<Action = Order<Self::Knob>, Refusal = Refusal> {
    /// The rules that the player can change in the middle of this game.
    type Knob: Knob;

    /// Returns the number of ticks that have passed since the start.
    fn ticks(&self) -> u32;

    /// Returns the direction in which the player is steering.
    fn stick(&self) -> Stick;

    /// Returns the player's position.
    fn position(&self) -> Point;

    /// Returns the current value of a knob.
    fn setting(&self, knob: Self::Knob) -> u16;
}

/// A rule that the player can change in the middle of a game, with [`Order::Set`].
///
/// Each real-time game has an enum of its knobs that implements this trait.
pub trait Knob: Sealed + Copy + Debug + PartialEq + Send + Sync + 'static {
    /// All of the game's knobs.
    const ALL: &[Self];

    /// The knob that sets how fast the ticks are played, as a percentage of the normal speed. It
    /// does not affect what happens in any tick.
    const SPEED: Self;

    /// Returns the knob's name as it is written in an order, such as `speed` in `speed=150`.
    fn name(self) -> &'static str;

    /// Returns the values that the knob can take. An on/off switch has 0 for off and 1 for on.
    fn range(self) -> RangeInclusive<u16> {
        if self == Self::SPEED { SPEED_RANGE } else { SWITCH_RANGE }
    }
}

/// The reason why a real-time game refused an [`Order`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The value is outside the knob's [range](Knob::range).
    #[error("that rule has no such value")]
    OutOfRange,
    /// The game does not use this button.
    #[error("this game has no such button")]
    NoButton,
    /// The button was already pressed, and no tick has passed since then.
    #[error("that button is down already")]
    Pressed,
    /// There was a pick, but the game is not offering anything.
    #[error("there is nothing to pick")]
    NoOffer,
    /// The offer has no choice with that number.
    #[error("the offer has no such choice")]
    NoChoice,
}

/// The error for a setup or a snapshot that holds an impossible number. Its message names the
/// number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is out of range")]
pub struct OutOfRange(&'static str);

/// Validates the numbers in a setup or a snapshot.
///
/// Each check is the name of a value, and whether that value is in range. The error names the
/// first value that is not.
pub(crate) fn check_ranges(checks: &[(&'static str, bool)]) -> Result<(), OutOfRange> {
    for &(name, is_in_range) in checks {
        if !is_in_range {
            return Err(OutOfRange(name));
        }
    }
    Ok(())
}
