//! Works out where each part of the game screen goes. The parts always fill the window.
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
//! All sizes here are in terminal columns and rows.

use ratatui::layout::{Margin, Rect};

use crate::kits::grid::TileSize;
use crate::tui::TileSet;
use crate::tui::canvas::{Canvas, take_bottom, take_left, take_top};

/// The narrowest sidebar. It leaves 50 of 80 columns, which is what ten half-block tiles need.
const MIN_SIDEBAR_WIDTH: u16 = 30;
/// The narrowest sidebar beside tiles that are characters, which need less room.
const MIN_SIDEBAR_WIDTH_FOR_LETTERS: u16 = 38;
const MAX_SIDEBAR_WIDTH: u16 = 46;
/// The width of the counters, which are all that a compact sidebar needs to show.
pub const COMPACT_SIDEBAR_WIDTH: u16 = 18;
/// The width of a compact sidebar that also shows the Top 5 and the legend.
const EXTENDED_COMPACT_WIDTH: u16 = COMPACT_SIDEBAR_WIDTH + 20;
const MAX_COMPACT_WIDTH: u16 = 54;
/// The columns that a compact board needs: ten small tiles, and its border.
const MIN_COMPACT_BOARD_WIDTH: u16 = 22;

/// The rows that a full-size board and sidebar need, borders included.
const MIN_PANEL_HEIGHT: u16 = 22;
const FOOTER_HEIGHT: u16 = 2;

/// The usual width of a tile in a legend.
pub const NORMAL_TILE_WIDTH: u16 = 4;
/// The width of a tile in a compact window's legend.
pub const SMALL_TILE_WIDTH: u16 = 2;

/// The areas of the game screen.
pub struct Layout {
    pub header: Rect,
    /// The board, including any border.
    pub board: Rect,
    /// False if the picture goes right to the edges of `board`.
    pub has_border: bool,
    pub sidebar: Rect,
    /// Two rows under the board in a compact window. It is empty in a full-size one.
    footer: Rect,
    /// The row that lists the keys. If there is no row to spare, it is the panels' bottom border.
    pub key_bar: Rect,
    pub tile: TileSize,
    /// True if zooming out would show more, because the map does not fit with normal tiles.
    pub can_zoom: bool,
}

impl Layout {
    /// Lays out the screen for a map of `map_size` cells.
    ///
    /// It uses the largest tiles at which the whole map fits. If there are none, the map scrolls.
    pub fn new(canvas: &Canvas, map_size: (u8, u8), is_zoomed_out: bool) -> Self {
        let is_compact = canvas.is_compact();
        let mut rest = canvas.area();
        let header = take_top(&mut rest, 1);
        let key_bar = last_row(rest);
        if is_compact || rest.height > MIN_PANEL_HEIGHT {
            take_bottom(&mut rest, 1);
        }
        let footer = take_bottom(&mut rest, if is_compact { FOOTER_HEIGHT } else { 0 });

        let board_width = rest.width - sidebar_width(canvas);
        let mut board = take_left(&mut rest, board_width);
        let has_border = is_compact || canvas.appearance.tiles != TileSet::Pixel;
        if !has_border {
            board.height = key_bar.y - board.y;
        }

        let room = map_area(board, has_border).as_size();
        let fitting = TileSize::fitting(canvas, map_size, room);
        let tile =
            fitting.unwrap_or_else(|| TileSize::scrolling(canvas, is_compact || is_zoomed_out));
        let can_zoom = fitting.is_none() && !is_compact;
        Self { header, board, has_border, sidebar: rest, footer, key_bar, tile, can_zoom }
    }

    /// Returns the board without its border.
    pub fn map_area(&self) -> Rect {
        map_area(self.board, self.has_border)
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

fn map_area(board: Rect, has_border: bool) -> Rect {
    if has_border { board.inner(Margin::new(1, 1)) } else { board }
}

fn sidebar_width(canvas: &Canvas) -> u16 {
    let window_width = canvas.area().width;
    if canvas.is_compact() {
        let has_room = window_width >= MIN_COMPACT_BOARD_WIDTH + EXTENDED_COMPACT_WIDTH;
        return if has_room {
            (window_width / 2).clamp(EXTENDED_COMPACT_WIDTH, MAX_COMPACT_WIDTH)
        } else {
            COMPACT_SIDEBAR_WIDTH
        };
    }
    let is_pixel = canvas.appearance.tiles == TileSet::Pixel;
    let min_width = if is_pixel { MIN_SIDEBAR_WIDTH } else { MIN_SIDEBAR_WIDTH_FOR_LETTERS };
    // It gets a third of any columns beyond the usual 80.
    (min_width + (window_width - 80) / 3).min(MAX_SIDEBAR_WIDTH)
}

fn last_row(mut area: Rect) -> Rect {
    take_bottom(&mut area, 1)
}
