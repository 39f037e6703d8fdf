//! Works out where each part of the game screen goes, for any size of window and map.
//!
//! ```text
//! header
//! +-- board -------+ +-- sidebar --+
//! |                | |             |
//! +----------------+ +-------------+
//! footer (only in a compact window)
//! key bar
//! ```
//!
//! All sizes here are in terminal columns and rows, unless they say that they are in map cells.

use ratatui::layout::{Rect, Size};

use crate::tui::TileSet;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};

const MIN_SIDEBAR_WIDTH: u16 = 38;
const MAX_SIDEBAR_WIDTH: u16 = 46;
/// The width of the counters, which are all that a compact sidebar needs to show.
pub const COMPACT_SIDEBAR_WIDTH: u16 = 18;
/// The narrowest that a compact sidebar can be if it also shows the Top 5 and the legend.
const MIN_EXTENDED_COMPACT_WIDTH: u16 = COMPACT_SIDEBAR_WIDTH + 20;
const MAX_EXTENDED_COMPACT_WIDTH: u16 = 54;

/// The columns, or the rows, that the board's border takes up on both sides together.
const BORDER: u16 = 2;
const HEADER_HEIGHT: u16 = 1;
const FOOTER_HEIGHT: u16 = 2;
const KEY_BAR_HEIGHT: u16 = 1;

/// The board is at least this many map cells each way. The sidebar needs that much height.
const MIN_BOARD_CELLS: u16 = 10;

/// The usual width of a tile.
pub const NORMAL_TILE_WIDTH: u16 = 4;
/// The width of a tile in a compact window or when zoomed out, if the map does not fit otherwise.
pub const SMALL_TILE_WIDTH: u16 = 2;
/// The widths at which the pixel tiles can show a whole map, largest first.
const PIXEL_TILE_WIDTHS: &[u16] = &[8, 6, NORMAL_TILE_WIDTH];

/// The areas of the game screen.
pub struct Layout {
    pub header: Rect,
    /// The board, including its border.
    pub board: Rect,
    pub sidebar: Rect,
    /// Two rows under the board in a compact window. It is empty in a full-size one.
    footer: Rect,
    /// The row that lists the keys. If there is no row to spare, it is the panels' bottom border.
    pub key_bar: Rect,
    /// The width of one map cell. A cell is half as many rows high, which makes it look square.
    pub tile_width: u16,
    /// True if zooming out would show more, because the map does not fit with normal tiles.
    pub can_zoom: bool,
}

impl Layout {
    /// Lays out the screen for a map of this width and height, in cells.
    ///
    /// It uses the largest tiles at which the whole map fits. If there are none, the map scrolls.
    pub fn new(canvas: &Canvas, (map_width, map_height): (u8, u8), is_zoomed_out: bool) -> Self {
        let window = canvas.area();
        let is_compact = canvas.is_compact();
        let cells = Size::new(
            u16::from(map_width).max(MIN_BOARD_CELLS),
            u16::from(map_height).max(MIN_BOARD_CELLS),
        );

        // Find the space that the other parts leave for the map.
        let min_sidebar_width = if is_compact { COMPACT_SIDEBAR_WIDTH } else { MIN_SIDEBAR_WIDTH };
        let bars_height =
            if is_compact { HEADER_HEIGHT + FOOTER_HEIGHT + KEY_BAR_HEIGHT } else { HEADER_HEIGHT };
        let available = Size::new(
            window.width.saturating_sub(min_sidebar_width + BORDER),
            window.height.saturating_sub(bars_height + BORDER),
        );

        let fitting_tile_width = largest_tile_that_fits(canvas.appearance.tiles, cells, available);
        let scrolling_tile_width =
            if is_compact || is_zoomed_out { SMALL_TILE_WIDTH } else { NORMAL_TILE_WIDTH };
        let tile_width = fitting_tile_width.unwrap_or(scrolling_tile_width);

        // Zooming out must not resize the panels, so the board is still measured in normal tiles.
        let board_tile_width =
            if is_compact { tile_width } else { tile_width.max(NORMAL_TILE_WIDTH) };
        let board_size = board_size(cells, available, board_tile_width);
        let sidebar_width = sidebar_width(window.width - board_size.width, is_compact);

        // A full-size layout only gives the key bar a row of its own if one is left over.
        let min_height = board_size.height + bars_height;
        let has_spare_row = !is_compact && window.height > min_height;
        let height = if has_spare_row { min_height + KEY_BAR_HEIGHT } else { min_height };

        let mut rest = centred(window, board_size.width + sidebar_width, height);
        let header = take_top(&mut rest, HEADER_HEIGHT);
        let key_bar = last_row(rest);
        if is_compact || has_spare_row {
            take_bottom(&mut rest, KEY_BAR_HEIGHT);
        }
        let footer = take_bottom(&mut rest, if is_compact { FOOTER_HEIGHT } else { 0 });
        let board = take_left(&mut rest, board_size.width);

        let can_zoom = fitting_tile_width.is_none() && !is_compact;
        Self { header, board, sidebar: rest, footer, key_bar, tile_width, can_zoom }
    }

    /// Returns the row of a compact window's footer that shows the latest event.
    pub fn footer_message(&self) -> Rect {
        let mut footer = self.footer;
        take_top(&mut footer, 1)
    }

    /// Returns the row of a compact window's footer that holds buttons.
    pub fn footer_buttons(&self) -> Rect {
        last_row(self.footer)
    }
}

/// Returns the largest tile width at which a map of this many `cells` fits into `available`.
fn largest_tile_that_fits(tile_set: TileSet, cells: Size, available: Size) -> Option<u16> {
    let widths = if tile_set == TileSet::Pixel { PIXEL_TILE_WIDTHS } else { &[NORMAL_TILE_WIDTH] };
    widths.iter().copied().find(|width| {
        cells.width * width <= available.width && cells.height * width / 2 <= available.height
    })
}

/// Returns the size of a board, with its border, that shows as many whole cells as will fit.
fn board_size(cells: Size, available: Size, tile_width: u16) -> Size {
    let visible_columns = cells.width.min(available.width / tile_width);
    let visible_rows = cells.height.min(available.height * 2 / tile_width);
    Size::new(visible_columns * tile_width + BORDER, visible_rows * tile_width / 2 + BORDER)
}

/// Returns the width of the sidebar, given how many columns the board leaves free.
fn sidebar_width(free_columns: u16, is_compact: bool) -> u16 {
    if !is_compact {
        free_columns.clamp(MIN_SIDEBAR_WIDTH, MAX_SIDEBAR_WIDTH)
    } else if free_columns >= MIN_EXTENDED_COMPACT_WIDTH {
        free_columns.min(MAX_EXTENDED_COMPACT_WIDTH)
    } else {
        COMPACT_SIDEBAR_WIDTH
    }
}

fn last_row(mut area: Rect) -> Rect {
    take_bottom(&mut area, 1)
}
