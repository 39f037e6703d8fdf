//! Boxes that move among tiles. A move looks at every line of tiles that it crosses, so nothing
//! passes through one at any speed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::course::{TILE, Terrain, Tile};
use crate::model::realtime::Point;

/// No speed in the rules is greater, which keeps the longest game within an `i32`.
pub(super) const FASTEST: i32 = 3_000;

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size(u8, u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    /// The middle of its feet.
    pub at: Point,
    /// Its step in a tick.
    pub speed: Point,
    pub faces_left: bool,
}

impl Size {
    pub(super) fn is_within(self, most: u8) -> bool {
        [self.0, self.1].iter().all(|it| (1..=most).contains(it))
    }

    pub fn half_width(self) -> i32 {
        i32::from(self.0) * Point::PIXEL / 2
    }

    pub fn height(self) -> i32 {
        i32::from(self.1) * Point::PIXEL
    }

    /// Whether it overlaps a box whose feet are `away` from its own.
    pub(super) fn overlaps(self, away: Point, other: Self) -> bool {
        away.x().abs() < self.half_width() + other.half_width()
            && (1 - self.height()..other.height()).contains(&away.y())
    }

    fn columns(self, at: Point) -> RangeInclusive<i32> {
        lines(at.x() - self.half_width(), at.x() + self.half_width())
    }

    fn rows(self, at: Point) -> RangeInclusive<i32> {
        lines(at.y() - self.height(), at.y())
    }
}

/// The lines of tiles from `low` up to `high`.
fn lines(low: i32, high: i32) -> RangeInclusive<i32> {
    low.div_euclid(TILE)..=(high - 1).div_euclid(TILE)
}

/// How much of a move `by` is made, by a box from `low` to `high`, before a line `blocks` it.
fn sweep((low, high): (i32, i32), by: i32, blocks: impl Fn(&i32) -> bool) -> i32 {
    if by > 0 {
        let mut ahead = lines(high + TILE - 1, high + by);
        ahead.find(blocks).map_or(by, |line| line * TILE - high)
    } else {
        let mut ahead = lines(low + by, low - TILE + 1);
        ahead.rfind(blocks).map_or(by, |line| (line + 1) * TILE - low)
    }
}

impl Body {
    /// 1 to the right, or -1.
    pub(super) fn facing(&self) -> i32 {
        if self.faces_left { -1 } else { 1 }
    }

    pub(super) fn set_fall(&mut self, speed: i32) {
        self.speed = Point::new(self.speed.x(), speed);
    }

    /// Moves sideways, and returns whether a wall stopped it.
    pub(super) fn slide(&mut self, by: i32, size: Size, terrain: Terrain) -> bool {
        let (x, rows) = (self.at.x(), size.rows(self.at));
        let is_wall =
            |&column: &i32| rows.clone().any(|it| terrain.tile((column, it)) == Tile::Solid);
        let made = sweep((x - size.half_width(), x + size.half_width()), by, is_wall);
        self.at = terrain.course.layout.wrap(self.at + Point::new(made, 0));
        made != by
    }

    /// Moves up or down at its speed, and returns whether it landed.
    pub(super) fn fall(&mut self, size: Size, terrain: Terrain) -> bool {
        let (y, by, columns) = (self.at.y(), self.speed.y(), size.columns(self.at));
        let stops = |tile| tile == Tile::Solid || (tile == Tile::Thin && by > 0);
        let is_floor = |&row: &i32| columns.clone().any(|it| stops(terrain.tile((it, row))));
        let made = sweep((y - size.height(), y), by, is_floor);
        self.at += Point::new(0, made);
        if made != by {
            self.set_fall(0);
        }
        made < by
    }

    /// Whether the ground ends just in front of it.
    pub(super) fn is_at_ledge(&self, size: Size, terrain: Terrain) -> bool {
        let column = (self.at.x() + self.facing() * size.half_width()).div_euclid(TILE);
        !matches!(terrain.tile((column, self.at.y().div_euclid(TILE))), Tile::Solid | Tile::Thin)
    }

    /// Whether it is in a tile that hurts. A graze of a pixel is forgiven.
    pub(super) fn is_in_harm(&self, size: Size, terrain: Terrain) -> bool {
        let inner = Size(size.0.saturating_sub(2).max(1), size.1.saturating_sub(2).max(1));
        let at = self.at - Point::new(0, Point::PIXEL);
        let hurts = |cell| matches!(terrain.tile(cell), Tile::Spikes | Tile::Live);
        inner.rows(at).any(|row| inner.columns(at).any(|column| hurts((column, row))))
    }
}
