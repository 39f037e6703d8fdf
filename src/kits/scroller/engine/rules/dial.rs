//! The settings that can be changed in the middle of a game.

use crate::model::realtime::Knob;
use crate::model::sealed::Sealed;

/// A setting that can be changed while the game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    /// Whether power-ups appear. Switching them off also removes the player's powers.
    PowerUps,
    /// How fast the game runs, in percent. See [`Knob::SPEED`].
    Speed,
}

impl Sealed for Dial {}

impl Knob for Dial {
    const ALL: &[Self] = &[Self::PowerUps, Self::Speed];
    const SPEED: Self = Self::Speed;

    fn name(self) -> &'static str {
        match self {
            Self::PowerUps => "power-ups",
            Self::Speed => "speed",
        }
    }
}
