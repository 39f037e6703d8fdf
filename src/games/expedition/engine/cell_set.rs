//! A set of cells of the board, as one number with a bit for each cell.

use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

use super::Position;

/// The width and the height of every floor.
pub const SIDE: u8 = 10;
pub const CELL_COUNT: usize = SIDE as usize * SIDE as usize;

/// The distance of a cell that cannot be reached.
pub const UNREACHABLE: u8 = u8::MAX;

/// Returns the number of a cell in reading order, or `None` if it is off the board.
#[inline]
pub fn index_of(position: Position) -> Option<usize> {
    let is_on_board = position.x() < SIDE && position.y() < SIDE;
    is_on_board.then(|| usize::from(position.y() * SIDE + position.x()))
}

#[inline]
fn position_at(index: usize) -> Position {
    Position::new(index as u8 % SIDE, index as u8 / SIDE)
}

/// Returns every position on the board, in reading order.
pub fn all_positions() -> impl Iterator<Item = Position> {
    (0..CELL_COUNT).map(position_at)
}

/// A set of cells. A position that is off the board is never in it.
///
/// `|` gives the union of two sets, `&` the cells that are in both, and `-` the difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << CELL_COUNT) - 1);
    /// Dividing by a full row leaves the first bit of each row.
    const LEFT_COLUMN: u128 = Self::ALL.0 / ((1 << SIDE) - 1);
    const RIGHT_COLUMN: u128 = Self::LEFT_COLUMN << (SIDE - 1);

    /// Returns the set with only `position`.
    #[inline]
    pub fn of(position: Position) -> Self {
        index_of(position).map_or(Self::EMPTY, |index| Self(1 << index))
    }

    /// Returns the set of the cells whose number in reading order `is_member`.
    #[inline]
    pub(super) fn from_indices(is_member: impl Fn(usize) -> bool) -> Self {
        // Two halves of 64 bits are much quicker to fill than one number of 128.
        let half = |indices: Range<usize>| {
            indices.fold(0, |bits: u64, index| bits | u64::from(is_member(index)) << (index % 64))
        };
        Self(u128::from(half(0..64)) | u128::from(half(64..CELL_COUNT)) << 64)
    }

    #[inline]
    pub fn insert(&mut self, position: Position) {
        *self |= Self::of(position);
    }

    #[inline]
    pub fn contains(self, position: Position) -> bool {
        !(self & Self::of(position)).is_empty()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Returns these cells, and the four next to each.
    #[inline]
    pub fn with_neighbours(self) -> Self {
        self.widened() | self.heightened()
    }

    /// Returns these cells, and the eight around each.
    #[inline]
    pub fn with_surroundings(self) -> Self {
        self.widened().heightened()
    }

    #[inline]
    fn widened(self) -> Self {
        Self(self.0 | (self.0 & !Self::LEFT_COLUMN) >> 1 | (self.0 & !Self::RIGHT_COLUMN) << 1)
    }

    #[inline]
    fn heightened(self) -> Self {
        Self(self.0 | self.0 >> SIDE | self.0 << SIDE) & Self::ALL
    }

    /// Returns the positions, in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Position> {
        self.indices().map(position_at)
    }

    #[inline]
    fn indices(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros())?;
            // This clears the lowest bit that is set.
            bits &= bits - 1;
            Some(index as usize)
        })
    }

    /// Returns how many steps each cell is from `start`, on a walk that stays in this set.
    pub fn distances_from(self, start: Position) -> Distances {
        let mut distances = Distances([UNREACHABLE; CELL_COUNT]);
        let mut unvisited = self - Self::of(start);
        let mut frontier = Self::of(start);
        let mut steps = 0;
        while !frontier.is_empty() {
            for index in frontier.indices() {
                distances.0[index] = steps;
            }
            frontier = frontier.with_neighbours() & unvisited;
            unvisited = unvisited - frontier;
            steps += 1;
        }
        distances
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Position> for CellSet {
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Self {
        let mut set = Self::EMPTY;
        for position in positions {
            set.insert(position);
        }
        set
    }
}

/// The number of steps from one cell to each of the others.
#[derive(Clone)]
pub struct Distances([u8; CELL_COUNT]);

impl Distances {
    pub const NONE: Self = Self([UNREACHABLE; CELL_COUNT]);

    #[inline]
    pub fn to(&self, position: Position) -> u8 {
        index_of(position).map_or(UNREACHABLE, |index| self.0[index])
    }

    #[inline]
    pub fn set(&mut self, position: Position, steps: u8) {
        if let Some(index) = index_of(position) {
            self.0[index] = steps;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_do_not_wrap_round_the_edges() {
        for centre in all_positions() {
            let near: CellSet = all_positions().filter(|cell| cell.steps_to(centre) <= 1).collect();
            assert_eq!(CellSet::of(centre).with_neighbours(), near);
        }
        assert_eq!(CellSet::of(Position::new(9, 4)).with_surroundings().count(), 6);
    }
}
