//! Where the parts of the game screen go, for any window and any map.

use ratatui::layout::Rect;

use crate::tui::TileSet;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};

const SIDEBAR: u16 = 38;
const WIDE_SIDEBAR: u16 = 46;
pub const COMPACT_SIDEBAR: u16 = 18;
/// The least room for the Top 5 and the legend beside a compact sidebar.
const ANNEX: u16 = 20;
/// The sidebar is planned for a board of at least this many cells each way.
const CELLS: u16 = 10;

pub struct Layout {
    pub header: Rect,
    /// The board with its border.
    pub board: Rect,
    pub sidebar: Rect,
    /// In a compact window, two rows under the board: the latest event, and more buttons.
    pub footer: Rect,
    /// A row of its own, or the panels' bottom border if there is none to spare.
    pub key_bar: Rect,
    /// The columns of a cell. It has half as many rows, which looks square.
    pub tile: u16,
    /// Whether the map is too big for the board at the usual size of tile.
    pub can_zoom: bool,
}

impl Layout {
    /// Uses the largest tiles at which the whole map fits. If it fits at none, it scrolls.
    pub fn new(canvas: &Canvas, map: (u8, u8), is_zoomed_out: bool) -> Self {
        let (window, is_compact) = (canvas.area(), canvas.is_compact());
        let (columns, rows) = (u16::from(map.0).max(CELLS), u16::from(map.1).max(CELLS));
        let (beside, around) = if is_compact { (COMPACT_SIDEBAR, 4) } else { (SIDEBAR, 1) };
        let room =
            (window.width.saturating_sub(beside + 2), window.height.saturating_sub(around + 2));

        let fits = |tile: &u16| columns * tile <= room.0 && rows * tile / 2 <= room.1;
        let sizes: &[u16] =
            if canvas.appearance.tiles == TileSet::Pixel { &[8, 6, 4] } else { &[4] };
        let whole = sizes.iter().copied().find(fits);
        let tile = whole.unwrap_or(if is_compact || is_zoomed_out { 2 } else { 4 });

        // Zooming out leaves the panels as they are.
        let pitch = if is_compact { tile } else { tile.max(4) };
        let width = columns.min(room.0 / pitch) * pitch + 2;
        let height = rows.min(room.1 * 2 / pitch) * pitch / 2 + 2;
        let beside = match window.width - width {
            spare if is_compact && spare < COMPACT_SIDEBAR + ANNEX => beside,
            spare if is_compact => spare.min(WIDE_SIDEBAR + 8),
            spare => spare.clamp(SIDEBAR, WIDE_SIDEBAR),
        };
        let has_key_row = !is_compact && window.height > height + around;

        let mut rest = centred(window, width + beside, height + around + u16::from(has_key_row));
        let header = take_top(&mut rest, 1);
        let key_bar = take_bottom(&mut { rest }, 1);
        take_bottom(&mut rest, u16::from(is_compact || has_key_row));
        let footer = take_bottom(&mut rest, if is_compact { 2 } else { 0 });
        let board = take_left(&mut rest, width);
        let can_zoom = whole.is_none() && !is_compact;
        Self { header, board, sidebar: rest, footer, key_bar, tile, can_zoom }
    }
}
