//! Moves boxes among tiles.
//!
//! A box moves along one axis at a time, and each move is *swept*: every column or row of tiles
//! that the box's leading edge would enter is tested in order, and the box stops against the first
//! that blocks it. So a box cannot pass through a tile, however fast it goes.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::terrain::Terrain;
use super::tile::{Cell, TILE, Tile};
use crate::model::realtime::Point;

/// The greatest speed that the rules may give anything. It keeps positions within an `i32`, even in
/// the longest game.
pub(super) const MAX_SPEED: i32 = 3_000;

/// The width and height of a box, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size(u8, u8);

/// The position and motion of the player or an actor. Its [`Size`] is in the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    /// The middle of the box's bottom edge.
    #[serde(rename = "at")]
    pub position: Point,
    /// In units per tick.
    #[serde(rename = "speed")]
    pub velocity: Point,
    pub faces_left: bool,
}

impl Size {
    /// Returns true if the width and height are both from 1 to `max` pixels.
    pub(super) fn is_within(self, max: u8) -> bool {
        let Self(width, height) = self;
        (1..=max).contains(&width) && (1..=max).contains(&height)
    }

    /// Returns half of the width, in units.
    pub fn half_width(self) -> i32 {
        i32::from(self.0) * Point::PIXEL / 2
    }

    /// Returns the height, in units.
    pub fn height(self) -> i32 {
        i32::from(self.1) * Point::PIXEL
    }

    /// Returns true if a box of this size overlaps a box of size `other`, whose position is
    /// `offset` from its own. Boxes that only share an edge do not overlap.
    pub(super) fn overlaps(self, offset: Point, other: Self) -> bool {
        let overlaps_horizontally = offset.x().abs() < self.half_width() + other.half_width();
        let overlaps_vertically = -self.height() < offset.y() && offset.y() < other.height();
        overlaps_horizontally && overlaps_vertically
    }

    /// Returns the size with a pixel taken off every side, but at least one pixel square.
    fn shrunk(self) -> Self {
        let Self(width, height) = self;
        Self(width.saturating_sub(2).max(1), height.saturating_sub(2).max(1))
    }

    /// Returns the size with `pixels` added to every side.
    pub(super) fn grown(self, pixels: u8) -> Self {
        let Self(width, height) = self;
        Self(width + 2 * pixels, height + 2 * pixels)
    }

    /// Returns the span from the left edge to the right edge of a box at `position`.
    fn horizontal_span(self, position: Point) -> Range<i32> {
        position.x() - self.half_width()..position.x() + self.half_width()
    }

    /// Returns the span from the top edge to the bottom edge of a box at `position`.
    fn vertical_span(self, position: Point) -> Range<i32> {
        position.y() - self.height()..position.y()
    }
}

/// Returns the columns or rows of tiles that a span along one axis overlaps.
fn tiles_in(span: Range<i32>) -> RangeInclusive<i32> {
    span.start.div_euclid(TILE)..=(span.end - 1).div_euclid(TILE)
}

/// Returns how far a box that covers `span` can move along that axis, out of the signed `distance`
/// that it wants to. `is_blocked` is given the number of a column or row that the box would enter.
///
/// Columns or rows that the box already overlaps are not tested. That is what lets the player jump
/// partway into a thin platform and fall back out of it.
fn sweep(span: Range<i32>, distance: i32, is_blocked: impl Fn(i32) -> bool) -> i32 {
    if distance > 0 {
        let edge = span.end;
        let mut entered = tiles_in(edge + TILE - 1..edge + distance);
        match entered.find(|&index| is_blocked(index)) {
            Some(index) => index * TILE - edge,
            None => distance,
        }
    } else {
        let edge = span.start;
        let mut entered = tiles_in(edge + distance..edge - TILE + 1);
        match entered.rfind(|&index| is_blocked(index)) {
            Some(index) => (index + 1) * TILE - edge,
            None => distance,
        }
    }
}

impl Body {
    /// Returns 1 if the body faces right, or -1 if it faces left.
    pub(super) fn facing(&self) -> i32 {
        if self.faces_left { -1 } else { 1 }
    }

    /// Returns the middle of the body's box.
    pub fn centre(&self, size: Size) -> Point {
        self.position - Point::new(0, size.height() / 2)
    }

    /// Sets the vertical velocity, which is positive downward.
    pub(super) fn set_velocity_y(&mut self, y: i32) {
        self.velocity = Point::new(self.velocity.x(), y);
    }

    /// Moves right by `distance`, or left if that is negative. Returns true if a wall stopped it.
    pub(super) fn move_horizontally(
        &mut self,
        distance: i32,
        size: Size,
        terrain: Terrain,
    ) -> bool {
        let rows = tiles_in(size.vertical_span(self.position));
        let is_wall =
            |column| rows.clone().any(|row| terrain.tile(Cell::new(column, row)) == Tile::Solid);

        let moved = sweep(size.horizontal_span(self.position), distance, is_wall);
        self.position = terrain.course.layout.wrap(self.position + Point::new(moved, 0));
        moved != distance
    }

    /// Moves by the vertical velocity, which becomes 0 if a floor or a ceiling is in the way.
    /// Returns true if the body landed on a floor.
    pub(super) fn move_vertically(&mut self, size: Size, terrain: Terrain) -> bool {
        let distance = self.velocity.y();
        let is_falling = distance > 0;
        let columns = tiles_in(size.horizontal_span(self.position));
        let blocks = |tile| tile == Tile::Solid || (tile == Tile::Thin && is_falling);
        let is_blocked =
            |row| columns.clone().any(|column| blocks(terrain.tile(Cell::new(column, row))));

        let moved = sweep(size.vertical_span(self.position), distance, is_blocked);
        self.position += Point::new(0, moved);
        if moved != distance {
            self.set_velocity_y(0);
        }
        moved < distance
    }

    /// Returns true if there is no ground under the body's front edge.
    pub(super) fn is_at_ledge(&self, size: Size, terrain: Terrain) -> bool {
        let front = self.position + Point::new(self.facing() * size.half_width(), 0);
        !matches!(terrain.tile(Cell::containing(front)), Tile::Solid | Tile::Thin)
    }

    /// Returns true if the body is in a tile that hurts. An overlap of up to a pixel is forgiven.
    pub(super) fn is_in_harmful_tile(&self, size: Size, terrain: Terrain) -> bool {
        let inner_size = size.shrunk();
        let inner_position = self.position - Point::new(0, Point::PIXEL);

        for row in tiles_in(inner_size.vertical_span(inner_position)) {
            for column in tiles_in(inner_size.horizontal_span(inner_position)) {
                if matches!(terrain.tile(Cell::new(column, row)), Tile::Spikes | Tile::Hazard) {
                    return true;
                }
            }
        }
        false
    }
}
