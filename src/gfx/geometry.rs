//! Positions and rectangles in pixels, and rectangles of cells.

use ratatui::layout::{Position, Rect};

/// The `x` and `y` of a pixel. `x` grows to the right and `y` downwards.
pub type Pixel = (i32, i32);

/// A rectangle of pixels. Unlike a [`Rect`] of cells, it can reach beyond the top and the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Bounds {
    pub const fn new((x, y): Pixel, (width, height): (i32, i32)) -> Self {
        Self { x, y, width, height }
    }

    pub fn top_left(self) -> Pixel {
        (self.x, self.y)
    }

    pub fn size(self) -> (i32, i32) {
        (self.width, self.height)
    }

    pub fn centre(self) -> Pixel {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Returns the first column to the right of the rectangle.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// Returns the first row below the rectangle.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn shifted(self, (dx, dy): Pixel) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Returns the rectangle with `margin` more pixels on every side.
    pub fn grown(self, margin: i32) -> Self {
        let size = (self.width + 2 * margin, self.height + 2 * margin);
        Self::new((self.x - margin, self.y - margin), size)
    }

    /// Returns a rectangle of `size` that has the same centre. It may be larger than this one.
    pub fn centred(self, (width, height): (i32, i32)) -> Self {
        let x = self.x + (self.width - width).div_euclid(2);
        let y = self.y + (self.height - height).div_euclid(2);
        Self { x, y, width, height }
    }

    /// Returns true if the two rectangles, neither of which may be empty, share a pixel.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Returns the part that is in both rectangles, which may be empty.
    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    /// Returns the smallest rectangle that contains both.
    pub fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let width = self.right().max(other.right()) - x;
        let height = self.bottom().max(other.bottom()) - y;
        Self { x, y, width, height }
    }

    /// Returns the pixels that `cells` cover, if each cell has `cell_size` pixels.
    pub fn of_cells(cells: Rect, (cell_width, cell_height): (i32, i32)) -> Self {
        Self {
            x: i32::from(cells.x) * cell_width,
            y: i32::from(cells.y) * cell_height,
            width: i32::from(cells.width) * cell_width,
            height: i32::from(cells.height) * cell_height,
        }
    }

    /// Returns every cell that has a pixel of the rectangle, which must be inside the window.
    pub fn touched_cells(self, (cell_width, cell_height): (i32, i32)) -> Rect {
        let left = self.x / cell_width;
        let top = self.y / cell_height;
        let right = (self.right() + cell_width - 1) / cell_width;
        let bottom = (self.bottom() + cell_height - 1) / cell_height;
        Rect::new(left as u16, top as u16, (right - left) as u16, (bottom - top) as u16)
    }
}

/// Returns a few rectangles that cover exactly those cells of `area` that are `is_included`.
pub fn merge_cells(area: Rect, is_included: impl Fn(Position) -> bool) -> Vec<Rect> {
    let mut rectangles: Vec<Rect> = Vec::new();
    for y in area.top()..area.bottom() {
        let mut x = area.left();
        while x < area.right() {
            let left = x;
            while x < area.right() && is_included(Position::new(x, y)) {
                x += 1;
            }
            let width = x - left;
            x += 1;
            if width == 0 {
                continue;
            }

            // A run of cells extends the rectangle above it, if that has the same columns.
            let is_above =
                |above: &&mut Rect| above.bottom() == y && above.x == left && above.width == width;
            match rectangles.iter_mut().rfind(is_above) {
                Some(above) => above.height += 1,
                None => rectangles.push(Rect::new(left, y, width, 1)),
            }
        }
    }
    rectangles
}

/// Hashes two numbers into one that looks random, but is always the same for the same pair. It is
/// for scattering scenery, and has no part in any game's rules.
pub fn noise(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(7_919) ^ (y as u32).wrapping_mul(104_729) ^ 0x5bd1;
    let mixed = mixed.wrapping_mul(2_654_435_761);
    (mixed ^ (mixed >> 15)).wrapping_mul(2_654_435_761) >> 16
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_window_with_a_popup_in_it_is_four_rectangles() {
        let popup = Rect::new(10, 5, 20, 8);
        assert_eq!(merge_cells(Rect::new(0, 0, 80, 24), |cell| !popup.contains(cell)).len(), 4);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn merged_rectangles_cover_each_included_cell_once(bits in any::<u64>()) {
            let area = Rect::new(1, 1, 7, 7);
            let is_included = |cell: Position| bits >> (cell.y * 8 + cell.x) & 1 == 1;
            let rectangles = merge_cells(area, is_included);
            for cell in area.positions() {
                let count = rectangles.iter().filter(|rectangle| rectangle.contains(cell)).count();
                prop_assert_eq!(count, usize::from(is_included(cell)));
            }
        }
    }
}
