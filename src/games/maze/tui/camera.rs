//! Decides which part of the map is on screen, and scrolls it to follow the player.

use ratatui::layout::Rect;

use crate::games::maze::engine::{Direction, Position, View};
use crate::tui::canvas::centred;

/// How many cells stay visible between the player and the edge of the board, if the map goes on.
const SCROLL_MARGIN: u8 = 3;

/// The columns, or the rows, of the map that are on screen.
#[derive(Clone, Copy, Default)]
struct VisibleRange {
    first: u8,
    count: u8,
}

impl VisibleRange {
    /// Returns the range after scrolling as little as possible to keep the margin round `player`.
    ///
    /// The map is `map_length` cells long on this axis, and the board has space for `capacity`.
    fn following(self, player: u8, map_length: u8, capacity: u16) -> Self {
        let count = capacity.min(map_length.into()) as u8;
        let margin = SCROLL_MARGIN.min(count.saturating_sub(1) / 2);

        let highest_first = player.saturating_sub(margin);
        let lowest_first = (player + margin + 1).saturating_sub(count);
        let first = self.first.min(highest_first).max(lowest_first);
        Self { first: first.min(map_length - count), count }
    }

    /// Returns the first column or row after the range.
    fn end(self) -> u8 {
        self.first + self.count
    }

    /// Returns how far into the range `coordinate` is, or `None` if it is outside the range.
    fn offset_of(self, coordinate: u8) -> Option<u16> {
        let offset = coordinate.checked_sub(self.first)?;
        (offset < self.count).then_some(offset.into())
    }
}

/// Which cells of the map are on screen, and where.
#[derive(Clone, Copy, Default)]
pub struct Camera {
    columns: VisibleRange,
    rows: VisibleRange,
    /// The part of the screen that the visible cells cover.
    area: Rect,
    /// The width of one cell on screen, in columns. A cell is half as many rows high.
    tile_width: u16,
}

impl Camera {
    /// Fits as much of the map as possible into `available`, and scrolls to follow the player.
    pub fn follow_player(&mut self, view: View, available: Rect, tile_width: u16) {
        let (map_width, map_height) = view.size();
        let player = view.player();
        self.columns = self.columns.following(player.x(), map_width, available.width / tile_width);
        self.rows = self.rows.following(player.y(), map_height, available.height * 2 / tile_width);

        let width = u16::from(self.columns.count) * tile_width;
        let height = u16::from(self.rows.count) * tile_width / 2;
        self.area = centred(available, width, height);
        self.tile_width = tile_width;
    }

    /// Returns where the cell at `position` is on screen, or `None` if it is scrolled out of view.
    pub fn area_of(&self, position: Position) -> Option<Rect> {
        let column = self.columns.offset_of(position.x())?;
        let row = self.rows.offset_of(position.y())?;
        let width = self.tile_width;
        let height = self.tile_width / 2;
        Some(Rect::new(self.area.x + column * width, self.area.y + row * height, width, height))
    }

    /// Returns the position and the screen area of each visible cell, in reading order.
    pub fn visible_cells(&self) -> impl Iterator<Item = (Position, Rect)> {
        let Self { columns, rows, .. } = *self;
        let row = move |y| (columns.first..columns.end()).map(move |x| Position::new(x, y));
        let positions = (rows.first..rows.end()).flat_map(row);
        positions.filter_map(|position| Some((position, self.area_of(position)?)))
    }

    /// Returns true if part of the map is scrolled out of view in `direction`.
    pub fn map_continues(&self, direction: Direction, view: View) -> bool {
        let (map_width, map_height) = view.size();
        match direction {
            Direction::Up => self.rows.first > 0,
            Direction::Down => self.rows.end() < map_height,
            Direction::Left => self.columns.first > 0,
            Direction::Right => self.columns.end() < map_width,
        }
    }
}
