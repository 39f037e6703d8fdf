//! The short code by which players find a room.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::RoomError;
use crate::model::Dice;

const LENGTHS: RangeInclusive<usize> = 4..=12;
const RANDOM_LENGTH: usize = 5;
/// Random codes have no vowels, so that they spell no words, and no symbols that look alike.
const RANDOM_SYMBOLS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ346789";

/// A room's code, in capitals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomCode(String);

impl RoomCode {
    pub(super) fn random(dice: &mut Dice) -> Self {
        let symbol = |_| char::from(RANDOM_SYMBOLS[dice.roll(RANDOM_SYMBOLS.len())]);
        Self((0..RANDOM_LENGTH).map(symbol).collect())
    }
}

impl FromStr for RoomCode {
    type Err = RoomError;

    fn from_str(text: &str) -> Result<Self, RoomError> {
        let text = text.trim();
        if LENGTHS.contains(&text.len())
            && text.chars().all(|symbol| symbol.is_ascii_alphanumeric())
        {
            Ok(Self(text.to_ascii_uppercase()))
        } else {
            Err(RoomError::BadCode)
        }
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
