//! A rectangular array that is indexed by [`Position`].

use std::ops::{Index, IndexMut};

use super::{Direction, Position};

/// One value for every position on a map.
///
/// Indexing does not check that a position is on the map. If it might not be, use [`Self::get`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    width: u8,
    height: u8,
    /// The values in reading order.
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// Returns a grid that holds `value` everywhere.
    pub fn filled(width: u8, height: u8, value: T) -> Self {
        Self { width, height, values: vec![value; usize::from(width) * usize::from(height)] }
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    /// Returns every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Returns a new grid of the same size that holds `value` everywhere.
    pub fn same_size<U: Copy>(&self, value: U) -> Grid<U> {
        Grid::filled(self.width, self.height, value)
    }

    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        // Unlike `&&`, this has no branch.
        (position.x() < self.width) & (position.y() < self.height)
    }

    /// Returns the value at `position`, or `None` if that is off the map.
    #[inline]
    pub fn get(&self, position: Position) -> Option<T> {
        if self.contains(position) { Some(self[position]) } else { None }
    }

    /// Returns every position, in reading order.
    ///
    /// The iterator does not borrow the grid (which is what `use<T>` says), so a loop over it may
    /// change the grid.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)))
    }

    /// Returns the positions that hold `wanted`, in reading order.
    pub fn positions_of(&self, wanted: T) -> impl Iterator<Item = Position>
    where
        T: PartialEq,
    {
        let rows = self.values.chunks(self.width.into());
        (0..).zip(rows).flat_map(move |(y, row)| {
            let matches = (0..).zip(row).filter(move |&(_, &value)| value == wanted);
            matches.map(move |(x, _)| Position::new(x, y))
        })
    }

    /// Returns how many positions hold `wanted`.
    pub fn count(&self, wanted: T) -> usize
    where
        T: PartialEq,
    {
        self.values.iter().filter(|&&value| value == wanted).count()
    }

    /// Returns the neighbours of `position` that are on the map, each with the direction to it.
    pub fn neighbours(
        &self,
        position: Position,
    ) -> impl Iterator<Item = (Direction, Position)> + use<T> {
        let Self { width, height, .. } = *self;
        let steps =
            Direction::ALL.into_iter().map(move |direction| (direction, position.step(direction)));
        steps.filter(move |(_, neighbour)| neighbour.x() < width && neighbour.y() < height)
    }

    /// Returns one string for each row, made of the character that `symbol_at` gives each position.
    pub fn to_rows(&self, symbol_at: impl Fn(Position) -> char) -> Vec<String> {
        let row = |y| (0..self.width).map(|x| symbol_at(Position::new(x, y))).collect();
        (0..self.height).map(row).collect()
    }

    /// Returns the index of `position` in `values`.
    #[inline]
    fn offset(&self, position: Position) -> usize {
        usize::from(position.y()) * usize::from(self.width) + usize::from(position.x())
    }
}

impl<T: Copy> Index<Position> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, position: Position) -> &T {
        &self.values[self.offset(position)]
    }
}

impl<T: Copy> IndexMut<Position> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, position: Position) -> &mut T {
        let offset = self.offset(position);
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
}
