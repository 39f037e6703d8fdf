//! A uniform grid for finding the enemies near a point, and for keeping them apart.
//!
//! The arena is divided into square cells, and each enemy is listed in the cell that holds its
//! centre. A search only tests the enemies in nearby cells, so its cost does not depend on the size
//! of the arena or on how many enemies are elsewhere. The grid is rebuilt on every tick.

use std::ops::ControlFlow;

use crate::model::realtime::Point;

/// The width and height of a cell.
const CELL_SIZE: i32 = 4 * Point::PIXEL;
/// The gap that enemies try to keep between them, so that their shapes can be told apart.
const SPACING: i32 = Point::PIXEL;
/// An overlap pushes an enemy by its depth divided by this, so enemies drift apart gradually.
const SEPARATION_DIVISOR: i32 = 4;
/// At most this many neighbours push an enemy. The limit keeps a tick fast in a dense crowd.
const MAX_NEIGHBOURS: usize = 8;
/// Enemies on exactly the same spot separate at the angle `index * SCATTER_ANGLE`, in 64ths of a
/// circle. 23 and 64 have no common factor, so nearby indices get different directions.
const SCATTER_ANGLE: u32 = 23;

/// The enemies, sorted by the cell that they are in.
pub struct SpatialGrid {
    columns: i32,
    rows: i32,
    /// The entries of cell `n` are `entries[cell_starts[n]..cell_starts[n + 1]]`. Cells are
    /// numbered row by row, and one extra element marks the end of the last cell.
    cell_starts: Vec<u32>,
    entries: Vec<GridEntry>,
    /// The radius of the largest enemy.
    max_radius: i32,
}

/// One enemy in the grid. Its circle is copied here, so that neighbours are adjacent in memory.
#[derive(Clone, Copy, Default)]
pub struct GridEntry {
    pub position: Point,
    pub radius: i32,
    /// The enemy's index in the list that the grid was built from.
    pub index: usize,
}

impl SpatialGrid {
    /// Sorts the enemies into cells, given the centre and the radius of each.
    pub fn new(
        enemies: impl ExactSizeIterator<Item = (Point, i32)> + Clone,
        arena_size: Point,
    ) -> Self {
        let columns = arena_size.x() / CELL_SIZE + 1;
        let rows = arena_size.y() / CELL_SIZE + 1;
        let cell_of = |position: Point| {
            let column = cell_along_axis(position.x(), columns);
            let row = cell_along_axis(position.y(), rows);
            (row * columns + column) as usize
        };

        // This is a counting sort. First count the enemies in each cell.
        let mut cell_starts = vec![0; (columns * rows + 1) as usize];
        for (position, _) in enemies.clone() {
            cell_starts[cell_of(position)] += 1;
        }

        // A running total turns each count into the index at which that cell ends.
        for cell in 1..cell_starts.len() {
            cell_starts[cell] += cell_starts[cell - 1];
        }

        // Fill each cell from its end backwards, which leaves its index at the cell's start.
        let mut entries = vec![GridEntry::default(); enemies.len()];
        let mut max_radius = 0;
        for (index, (position, radius)) in enemies.enumerate() {
            let start = &mut cell_starts[cell_of(position)];
            *start -= 1;
            entries[*start as usize] = GridEntry { position, radius, index };
            max_radius = max_radius.max(radius);
        }

        Self { columns, rows, cell_starts, entries, max_radius }
    }

    /// Returns every enemy, cell by cell.
    pub fn entries(&self) -> &[GridEntry] {
        &self.entries
    }

    /// Calls `visit` for each enemy that touches a circle. Stops early if `visit` returns `Break`.
    pub fn visit_touching(
        &self,
        centre: Point,
        radius: i32,
        mut visit: impl FnMut(&GridEntry) -> ControlFlow<()>,
    ) {
        // An enemy can touch the circle only if its centre is within this distance.
        let range = radius + self.max_radius;
        let left = cell_along_axis(centre.x() - range, self.columns);
        let right = cell_along_axis(centre.x() + range, self.columns) + 1;
        let top = cell_along_axis(centre.y() - range, self.rows);
        let bottom = cell_along_axis(centre.y() + range, self.rows) + 1;

        for row in top..bottom {
            // The cells of a row are consecutive, so their entries form a single slice.
            let start = self.cell_start(left, row);
            let end = self.cell_start(right, row);
            for entry in &self.entries[start..end] {
                let is_touching = entry.position.is_within(radius + entry.radius, centre);
                if is_touching && visit(entry).is_break() {
                    return;
                }
            }
        }
    }

    /// Returns the velocity that moves `enemy` away from the enemies that are too close to it.
    pub fn separation_velocity(&self, enemy: &GridEntry) -> Point {
        let padded_radius = enemy.radius + SPACING;
        let mut velocity = Point::default();
        let mut neighbours = 0;

        self.visit_touching(enemy.position, padded_radius, |other| {
            if other.index == enemy.index {
                return ControlFlow::Continue(());
            }

            let away = enemy.position - other.position;
            let distance = away.rough_length();
            let wanted_distance = padded_radius + other.radius;
            velocity += if distance == 0 {
                let angle = enemy.index as u32 * SCATTER_ANGLE;
                Point::at_angle(angle, wanted_distance / SEPARATION_DIVISOR)
            } else {
                let overlap = (wanted_distance - distance).max(0);
                away.scaled(overlap, SEPARATION_DIVISOR * distance)
            };

            neighbours += 1;
            if neighbours < MAX_NEIGHBOURS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        velocity
    }

    fn cell_start(&self, column: i32, row: i32) -> usize {
        self.cell_starts[(row * self.columns + column) as usize] as usize
    }
}

/// Converts a coordinate to a column or row number. A coordinate outside the grid gives the
/// nearest.
fn cell_along_axis(coordinate: i32, cell_count: i32) -> i32 {
    (coordinate / CELL_SIZE).clamp(0, cell_count - 1)
}
