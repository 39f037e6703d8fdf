//! Keeps the cells of a costly picture, so that it is drawn again only when it changes.

use ratatui::buffer::Cell;
use ratatui::layout::Rect;

use super::Canvas;

/// The cells of one area. `K` holds everything that the picture depends on, apart from the player's
/// preferences: the owner has to drop the cache whenever those may change.
pub struct AreaCache<K> {
    drawn: Option<(Rect, K)>,
    cells: Vec<Cell>,
}

impl<K> Default for AreaCache<K> {
    fn default() -> Self {
        Self { drawn: None, cells: Vec::new() }
    }
}

impl<K: PartialEq> AreaCache<K> {
    /// Calls `draw`, unless the area and the key are the same as last time. `draw` must not use
    /// images, because only the cells are kept.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        key: K,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let area = area.intersection(canvas.area());
        if area.is_empty() {
            return;
        }
        let wanted = Some((area, key));
        let is_cached = self.drawn == wanted;
        if !is_cached {
            draw(canvas);
            self.drawn = wanted;
            self.cells.resize(area.area() as usize, Cell::EMPTY);
        }

        for (row, kept) in area.rows().zip(self.cells.chunks_mut(area.width.into())) {
            let start = canvas.buffer.index_of(row.x, row.y);
            let shown = &mut canvas.buffer.content[start..start + kept.len()];
            if is_cached {
                shown.clone_from_slice(kept);
            } else {
                kept.clone_from_slice(shown);
            }
        }
    }
}
