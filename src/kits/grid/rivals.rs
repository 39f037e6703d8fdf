//! Names the rivals of a race on the tiles where their ghosts stand.

use ratatui::layout::Rect;

use crate::matches::SeatView;
use crate::tui::canvas::Canvas;
use crate::tui::matches::draw_name_tags;

/// The tile on which a rival stands.
pub struct RivalTile {
    pub seat: usize,
    pub area: Rect,
    /// True if the tile shows something that the player has to see, such as treasure.
    pub has_item: bool,
}

/// Writes the names along the top of each tile. Next to an item, there is only room for a letter.
pub fn draw_names(canvas: &mut Canvas, mut tiles: Vec<RivalTile>, seats: &[SeatView]) {
    tiles.sort_by_key(|tile| tile.area.as_position());
    for sharing in tiles.chunk_by(|first, second| first.area == second.area) {
        let RivalTile { area, has_item, .. } = sharing[0];
        if has_item && area.height < 2 {
            continue;
        }
        let row = Rect { width: if has_item { 1 } else { area.width }, height: 1, ..area };
        let indices: Vec<_> = sharing.iter().map(|tile| tile.seat).collect();
        draw_name_tags(canvas, row, &indices, seats);
    }
}
