//! A uniform grid for finding the enemies near a point.
//!
//! The arena is divided into square cells, and each enemy is listed in the cell that holds its
//! centre. A search only tests the enemies in nearby cells, so its cost does not depend on the size
//! of the arena or on how many enemies are elsewhere. The grid is rebuilt on every tick.

use std::ops::ControlFlow;

use super::Breed;
use super::state::Enemy;
use crate::model::realtime::Point;

/// The width and height of a cell.
const CELL_SIZE: i32 = 4 * Point::PIXEL;

/// The enemies, sorted by the cell that they are in.
pub(super) struct SpatialGrid {
    columns: i32,
    rows: i32,
    /// The entries of cell `n` are `entries[cell_starts[n]..cell_starts[n + 1]]`. Cells are
    /// numbered row by row, and one extra element marks the end of the last cell.
    cell_starts: Vec<u32>,
    entries: Vec<GridEntry>,
    /// The radius of the largest breed.
    max_radius: i32,
}

/// One enemy in the grid. Its circle is copied here, so that neighbours are adjacent in memory.
#[derive(Clone, Copy, Default)]
pub(super) struct GridEntry {
    pub position: Point,
    pub radius: i32,
    /// The enemy's index in the list that the grid was built from.
    pub index: usize,
}

impl SpatialGrid {
    /// Sorts `enemies` into cells. `radii` holds the radius of each breed.
    pub fn new(enemies: &[Enemy], radii: [i32; Breed::COUNT], arena_size: Point) -> Self {
        let columns = arena_size.x() / CELL_SIZE + 1;
        let rows = arena_size.y() / CELL_SIZE + 1;
        let cell_of = |position: Point| {
            let column = cell_along_axis(position.x(), columns);
            let row = cell_along_axis(position.y(), rows);
            (row * columns + column) as usize
        };

        // This is a counting sort. First count the enemies in each cell.
        let mut cell_starts = vec![0; (columns * rows + 1) as usize];
        for enemy in enemies {
            cell_starts[cell_of(enemy.position)] += 1;
        }

        // A running total turns each count into the index at which that cell ends.
        for cell in 1..cell_starts.len() {
            cell_starts[cell] += cell_starts[cell - 1];
        }

        // Fill each cell from its end backwards, which leaves its index at the cell's start.
        let mut entries = vec![GridEntry::default(); enemies.len()];
        for (index, enemy) in enemies.iter().enumerate() {
            let start = &mut cell_starts[cell_of(enemy.position)];
            *start -= 1;
            let radius = radii[enemy.breed as usize];
            entries[*start as usize] = GridEntry { position: enemy.position, radius, index };
        }

        let max_radius = radii.into_iter().fold(0, i32::max);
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

    fn cell_start(&self, column: i32, row: i32) -> usize {
        self.cell_starts[(row * self.columns + column) as usize] as usize
    }
}

/// Converts a coordinate to a column or row number. A coordinate outside the grid gives the
/// nearest.
fn cell_along_axis(coordinate: i32, cell_count: i32) -> i32 {
    (coordinate / CELL_SIZE).clamp(0, cell_count - 1)
}
