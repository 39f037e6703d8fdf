//! Positions on a map, and the four directions to move in.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The position of a cell on a map, counted from the top left. It is serialized as `[x, y]`.
///
/// Positions sort in reading order: row by row from the top, and from left to right in each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Position {
    // `y` comes first, so that the derived ordering compares rows before columns.
    y: u8,
    x: u8,
}

/// A number of columns to the right, and of rows down.
pub(crate) type Offset = [i8; 2];

impl Position {
    /// Returns the position in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Returns the column, counting from 0 at the left.
    #[inline]
    pub const fn x(self) -> u8 {
        self.x
    }

    /// Returns the row, counting from 0 at the top.
    #[inline]
    pub const fn y(self) -> u8 {
        self.y
    }

    /// Returns the number of steps to `other`, if nothing is in the way.
    #[inline]
    pub(crate) const fn steps_to(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// Returns the direction of the step from here to `other`, or `None` if it is not a neighbour.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == other)
    }

    /// Returns the neighbouring position in `direction`.
    ///
    /// A step past the top or the left edge wraps round to 255. That is outside every map, so
    /// callers need only check the right and the bottom edge.
    #[inline]
    pub(crate) const fn step(self, direction: Direction) -> Self {
        self.shifted(direction.offset())
    }

    #[inline]
    pub(crate) const fn shifted(self, [dx, dy]: Offset) -> Self {
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }
}

impl From<[u8; 2]> for Position {
    fn from([x, y]: [u8; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Position> for [u8; 2] {
    fn from(position: Position) -> Self {
        [position.x, position.y]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// The direction of a move.
///
/// It prints as `u`, `d`, `l` or `r`. It parses from that letter or from its name, in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Direction {
    /// Towards the top row.
    Up,
    /// Towards the bottom row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Returns `up`, `down`, `left` or `right`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    #[inline]
    pub(crate) const fn offset(self) -> Offset {
        // A table needs no branch, as a `match` might. Its order is that of the variants.
        [[0, -1], [0, 1], [-1, 0], [1, 0]][self as usize]
    }

    /// Returns the direction that undoes a step in this one.
    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Returns the two directions at right angles to this one.
    pub(crate) const fn sideways(self) -> [Self; 2] {
        match self {
            Self::Up | Self::Down => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Up, Self::Down],
        }
    }

    fn letter(self) -> &'static str {
        &self.name()[..1]
    }
}

/// The error for text that cannot be parsed as a [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move must be u, d, l or r")]
#[non_exhaustive]
pub struct BadDirection;

impl FromStr for Direction {
    type Err = BadDirection;

    fn from_str(word: &str) -> Result<Self, BadDirection> {
        let matches_word = |direction: &Self| {
            word.eq_ignore_ascii_case(direction.letter())
                || word.eq_ignore_ascii_case(direction.name())
        };
        Self::ALL.into_iter().find(matches_word).ok_or(BadDirection)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.letter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_parse_from_letters_and_names_in_any_case() {
        for direction in Direction::ALL {
            assert_eq!(direction.to_string().parse(), Ok(direction));
            assert_eq!(direction.name().to_uppercase().parse(), Ok(direction));
        }
        assert_eq!("x".parse::<Direction>(), Err(BadDirection));
    }
}
