//! The picture of the arena in text mode.

use crate::model::realtime::Point;

/// The size of the chart inside its border, in characters.
const COLUMNS: usize = 78;
const ROWS: usize = 20;

/// A rectangle of the world, scaled to fit a grid of characters.
pub struct Chart {
    world_size: Point,
    cells: [[char; COLUMNS]; ROWS],
}

impl Chart {
    pub fn new(world_size: Point) -> Self {
        Self { world_size, cells: [[' '; COLUMNS]; ROWS] }
    }

    /// Puts a symbol at a position. One that is outside the chart goes on its edge.
    pub fn plot(&mut self, position: Point, symbol: char) {
        let column = cell_along_axis(position.x(), self.world_size.x(), COLUMNS);
        let row = cell_along_axis(position.y(), self.world_size.y(), ROWS);
        self.cells[row][column] = symbol;
    }

    /// Puts a symbol in every cell whose middle `is_covered`.
    pub fn shade(&mut self, symbol: char, is_covered: impl Fn(Point) -> bool) {
        for (row, cells) in (0..).zip(&mut self.cells) {
            for (column, cell) in (0..).zip(cells) {
                let x = (2 * column + 1) * self.world_size.x() / (2 * COLUMNS as i32);
                let y = (2 * row + 1) * self.world_size.y() / (2 * ROWS as i32);
                if is_covered(Point::new(x, y)) {
                    *cell = symbol;
                }
            }
        }
    }

    /// Returns the rows, with a border round them.
    pub fn into_lines(self) -> Vec<String> {
        let border = format!("+{}+", "-".repeat(COLUMNS));
        let mut lines = vec![border.clone()];
        for row in self.cells {
            lines.push(format!("|{}|", String::from_iter(row)));
        }
        lines.push(border);
        lines
    }
}

/// Converts a coordinate in a world of `world_length` to one of `cell_count` columns or rows.
fn cell_along_axis(coordinate: i32, world_length: i32, cell_count: usize) -> usize {
    let cell_count = cell_count as i32;
    (coordinate * cell_count / world_length).clamp(0, cell_count - 1) as usize
}
