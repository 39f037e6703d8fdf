//! The three shapes that a course can have, and the geometry that depends on the shape.
//!
//! A *line* is a strip of cells across the direction of travel: a row in a tower, and otherwise a
//! column. Lines are numbered from the start of the course, so a tower's are counted upward.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::tile::{Cell, TILE};
use crate::model::realtime::Point;

/// The height of the view, in tiles.
pub(super) const VIEW_ROWS: i32 = 10;
/// The width of a tower, in tiles. All of it is in view.
pub(super) const TOWER_COLUMNS: i32 = 15;
/// The width of the view in the other layouts. With a border, it fills an 80-column terminal.
const VIEW_WIDTH: i32 = 78 * Point::PIXEL;

/// How the pieces of a course are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// Each piece is a level, and the levels are played in order.
    Levels,
    /// Random pieces go on endlessly to the right. The player runs automatically.
    Track,
    /// Random pieces go on endlessly upward. The left and right sides wrap around.
    Tower,
}

impl Layout {
    /// Returns the width and height of the view, in units.
    pub fn view_size(self) -> Point {
        let width = if self == Self::Tower { TOWER_COLUMNS * TILE } else { VIEW_WIDTH };
        Point::new(width, VIEW_ROWS * TILE)
    }

    /// Wraps a position that is beyond one side of a tower round to the other side. In the other
    /// layouts, returns it unchanged.
    pub(super) fn wrap(self, position: Point) -> Point {
        if self == Self::Tower {
            Point::new(position.x().rem_euclid(self.view_size().x()), position.y())
        } else {
            position
        }
    }

    /// Returns the shortest vector from one position to another. In a tower it may cross a side.
    pub(super) fn offset(self, from: Point, to: Point) -> Point {
        let half_width = Point::new(self.view_size().x() / 2, 0);
        self.wrap(to - from + half_width) - half_width
    }

    /// Returns the number of the line that `cell` is in.
    pub(super) fn line_of(self, cell: Cell) -> i32 {
        if self == Self::Tower { VIEW_ROWS - 1 - cell.row } else { cell.column }
    }

    /// Returns every cell in these lines, one line after another.
    pub(super) fn cells_in(self, lines: Range<i32>) -> impl Iterator<Item = Cell> {
        let is_tower = self == Self::Tower;
        let line_length = if is_tower { TOWER_COLUMNS } else { VIEW_ROWS };
        let cell = move |line: i32, across: i32| {
            if is_tower { Cell::new(across, VIEW_ROWS - 1 - line) } else { Cell::new(line, across) }
        };
        lines.flat_map(move |line| (0..line_length).map(move |across| cell(line, across)))
    }
}
