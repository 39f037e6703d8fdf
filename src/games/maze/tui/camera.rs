//! Decides which part of the map is on screen, and scrolls it to follow the player.

use ratatui::layout::Rect;

use crate::games::maze::engine::{Direction, Position, View};
use crate::gfx::{Bounds, Pixel};
use crate::kits::grid::TileSize;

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
    fn following(self, player: u8, map_length: u8, capacity: i32) -> Self {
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

    fn contains(self, coordinate: u8) -> bool {
        (self.first..self.end()).contains(&coordinate)
    }
}

/// Which cells of the map are on screen, and where.
///
/// Pixels are counted from the top left of the whole map, however it is scrolled.
#[derive(Clone, Copy)]
pub struct Camera {
    columns: VisibleRange,
    rows: VisibleRange,
    /// The part of the window that shows the map and its surroundings.
    pub area: Rect,
    pub tile: TileSize,
    /// The pixel at the top left of `area`.
    pub origin: Pixel,
}

impl Default for Camera {
    fn default() -> Self {
        let range = VisibleRange::default();
        Self {
            columns: range,
            rows: range,
            area: Rect::ZERO,
            tile: TileSize::SMALL_LETTERS,
            origin: (0, 0),
        }
    }
}

impl Camera {
    /// Fits as much of the map as possible into the middle of `area`, and scrolls to follow the
    /// player.
    pub fn follow_player(&mut self, view: View, area: Rect, tile: TileSize) {
        let (map_width, map_height) = view.size();
        let (tile_width, tile_height) = tile.pixels;
        let room = Bounds::of_cells(area, tile.cell_size);
        self.columns =
            self.columns.following(view.player().x(), map_width, room.width / tile_width);
        self.rows = self.rows.following(view.player().y(), map_height, room.height / tile_height);
        self.area = area;
        self.tile = tile;

        let first_pixel =
            |range: VisibleRange, tile_length: i32, room_length: i32, cell_length: i32| {
                let mut margin = (room_length - i32::from(range.count) * tile_length) / 2;
                // Tiles that are whole cells must start at the edge of one.
                if tile_length % cell_length == 0 {
                    margin -= margin % cell_length;
                }
                i32::from(range.first) * tile_length - margin
            };
        self.origin = (
            first_pixel(self.columns, tile_width, room.width, tile.cell_size.0),
            first_pixel(self.rows, tile_height, room.height, tile.cell_size.1),
        );
    }

    /// Returns the pixels of the tile at `position`, even if it is out of view.
    pub fn bounds_of(&self, position: Position) -> Bounds {
        let tile = Rect::new(position.x().into(), position.y().into(), 1, 1);
        Bounds::of_cells(tile, self.tile.pixels)
    }

    /// Returns the character cells whose centres are on the tile at `position`, or `None` if the
    /// tile is scrolled out of view.
    pub fn area_of(&self, position: Position) -> Option<Rect> {
        if !self.columns.contains(position.x()) || !self.rows.contains(position.y()) {
            return None;
        }
        let tile = self.bounds_of(position).shifted((-self.origin.0, -self.origin.1));
        let (cell_width, cell_height) = self.tile.cell_size;
        // The first cell whose centre is at `pixel` or beyond it.
        let column = |pixel: i32| ((pixel + (cell_width - 1) / 2) / cell_width) as u16;
        let row = |pixel: i32| ((pixel + (cell_height - 1) / 2) / cell_height) as u16;

        let left = column(tile.x);
        let top = row(tile.y);
        Some(Rect::new(
            self.area.x + left,
            self.area.y + top,
            column(tile.right()) - left,
            row(tile.bottom()) - top,
        ))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maze::engine::{Maze, Setup};
    use crate::model::{Game, Seed};

    #[test]
    fn a_click_counts_for_the_tile_that_is_drawn_at_the_centre_of_its_cell() {
        let maze = Maze::start(&Setup::default(), Seed::new(1));
        let area = Rect::new(3, 1, 50, 22);
        for (cell_size, pixels) in
            [((10, 20), (40, 40)), ((10, 19), (32, 32)), ((7, 15), (23, 23)), ((1, 2), (5, 4))]
        {
            let mut camera = Camera::default();
            camera.follow_player(maze.view(), area, TileSize { pixels, cell_size, sprites: None });
            assert_eq!(camera.visible_cells().count(), 100);

            for (position, clickable) in camera.visible_cells() {
                assert!(!clickable.is_empty());
                for cell in area.positions() {
                    let in_area = Rect::new(cell.x - area.x, cell.y - area.y, 1, 1);
                    let centre =
                        Bounds::of_cells(in_area, cell_size).shifted(camera.origin).centre();
                    let is_on_tile = !camera
                        .bounds_of(position)
                        .intersection(Bounds::new(centre, (1, 1)))
                        .is_empty();
                    assert_eq!(
                        clickable.contains(cell),
                        is_on_tile,
                        "{position} {cell} {pixels:?}"
                    );
                }
            }
        }
    }
}
