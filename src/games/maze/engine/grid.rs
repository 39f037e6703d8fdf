//! Positions, directions, and rectangles of things.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A place on a map, counted from the top left. It is serialized as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Position {
    // `y` comes first so that positions sort in reading order.
    y: u8,
    x: u8,
}

impl Position {
    /// The place in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The column, from 0 at the left.
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The row, from 0 at the top.
    pub const fn y(self) -> u8 {
        self.y
    }

    /// The move that leads from here to `next`, if it is a neighbour.
    pub(crate) fn towards(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(way) == next)
    }

    /// The next place that way. Past the top or the left it wraps to a place on no map.
    pub(crate) const fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.x, self.y.wrapping_sub(1)),
            Direction::Down => Self::new(self.x, self.y.wrapping_add(1)),
            Direction::Left => Self::new(self.x.wrapping_sub(1), self.y),
            Direction::Right => Self::new(self.x.wrapping_add(1), self.y),
        }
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

/// A move. It prints as `u`, `d`, `l` or `r`, and parses from that or from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// The four moves.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `up`, `down`, `left` or `right`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    fn letter(self) -> &'static str {
        &self.name()[..1]
    }
}

/// The text was not a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is u, d, l or r")]
#[non_exhaustive]
pub struct BadDirection;

impl FromStr for Direction {
    type Err = BadDirection;

    fn from_str(word: &str) -> Result<Self, BadDirection> {
        let is = |spelling: &str| word.eq_ignore_ascii_case(spelling);
        Self::ALL.into_iter().find(|way| is(way.letter()) || is(way.name())).ok_or(BadDirection)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.letter())
    }
}

/// One value for every place on a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    width: u8,
    height: u8,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(width: u8, height: u8, value: T) -> Self {
        Self { width, height, values: vec![value; usize::from(width) * usize::from(height)] }
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    /// A grid of the same size that holds `value` everywhere.
    pub fn same_size<U: Copy>(&self, value: U) -> Grid<U> {
        Grid::filled(self.width, self.height, value)
    }

    pub fn get(&self, at: Position) -> Option<T> {
        (at.x < self.width && at.y < self.height).then(|| self[at])
    }

    /// Every place, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)))
    }

    /// The places that hold `value`, in reading order.
    pub fn find(&self, value: T) -> impl Iterator<Item = Position>
    where
        T: PartialEq,
    {
        let rows = (0..).zip(self.values.chunks(self.width.into()));
        rows.flat_map(move |(y, row)| {
            (0..)
                .zip(row)
                .filter(move |(_, it)| **it == value)
                .map(move |(x, _)| Position::new(x, y))
        })
    }

    /// The moves from `at` that stay on the map, and where each leads.
    pub fn neighbours(&self, at: Position) -> impl Iterator<Item = (Direction, Position)> + use<T> {
        let (width, height) = (self.width, self.height);
        let steps = Direction::ALL.into_iter().map(move |way| (way, at.step(way)));
        steps.filter(move |(_, next)| next.x < width && next.y < height)
    }

    /// The grid as text, a string for each row.
    pub fn rows(&self, symbol: impl Fn(Position) -> char) -> Vec<String> {
        let row = |y| (0..self.width).map(|x| symbol(Position::new(x, y))).collect();
        (0..self.height).map(row).collect()
    }

    fn offset(&self, at: Position) -> usize {
        usize::from(at.y) * usize::from(self.width) + usize::from(at.x)
    }
}

impl<T: Copy> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.values[self.offset(at)]
    }
}

impl<T: Copy> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        &mut self.values[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_has_two_neighbours() {
        let around: Vec<_> = Grid::filled(3, 2, ()).neighbours(Position::new(0, 0)).collect();
        let expected =
            [(Direction::Down, Position::new(0, 1)), (Direction::Right, Position::new(1, 0))];
        assert_eq!(around, expected);
    }

    #[test]
    fn rows_do_not_run_into_each_other() {
        assert_eq!(Grid::filled(3, 2, 7).get(Position::new(3, 0)), None);
    }

    #[test]
    fn directions_parse_from_letters_and_names_in_any_case() {
        for way in Direction::ALL {
            assert_eq!(way.to_string().parse(), Ok(way));
            assert_eq!(way.name().to_uppercase().parse(), Ok(way));
        }
        assert_eq!("x".parse::<Direction>(), Err(BadDirection));
    }
}
