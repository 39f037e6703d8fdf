//! Looks up what is at any cell of a course.
//!
//! An endless course is never built or stored. The piece in a slot depends only on the seed and the
//! slot's number, so it is worked out again whenever it is needed.

use std::ops::RangeInclusive;

use super::course::{Course, Piece};
use super::layout::{Layout, TOWER_COLUMNS, VIEW_ROWS};
use super::tile::{Cell, Feature, TILE, Tile};
use crate::model::realtime::Point;
use crate::model::{Dice, Seed};

/// A course, together with the seed that chooses its pieces.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub course: &'a Course,
    pub seed: Seed,
}

/// The piece that fills one slot.
struct PlacedPiece<'a> {
    piece: &'a Piece,
    /// How many columns the piece is shifted to the left, wrapping around. Only towers use this.
    shift: i32,
}

impl<'a> Terrain<'a> {
    /// Returns the piece in `slot`, or `None` before the start of the course or after its last
    /// level.
    fn piece_in(self, slot: i32) -> Option<PlacedPiece<'a>> {
        let index = usize::try_from(slot).ok()?;
        if self.course.has_levels() {
            return Some(PlacedPiece { piece: self.course.pieces.get(index)?, shift: 0 });
        }

        let mut dice = Dice::new(self.seed, &[index as u64]);
        let choice = dice.roll(self.course.candidates(slot).count());
        let piece = self.course.candidates(slot).nth(choice)?;
        // The first piece is not shifted, so that the player starts where its map says.
        let shift = if slot > 0 { dice.roll(TOWER_COLUMNS as usize) as i32 } else { 0 };
        Some(PlacedPiece { piece, shift })
    }

    /// Returns the map's character for `cell`, which stands for a tile or a thing.
    pub(super) fn symbol(self, cell: Cell) -> char {
        self.look_up(cell, |piece| &piece.rows)
    }

    /// Returns the character of the tile at `cell`, whether or not the map has a thing there.
    fn tile_symbol(self, cell: Cell) -> char {
        self.look_up(cell, |piece| &piece.tile_rows)
    }

    fn look_up(self, cell: Cell, rows_of: fn(&Piece) -> &[Vec<u8>]) -> char {
        let layout = self.course.layout;
        let stride = self.course.stride();
        let line = layout.line_of(cell);
        let slot = line.div_euclid(stride);
        let line_in_piece = line.rem_euclid(stride);

        let Some(PlacedPiece { piece, shift }) = self.piece_in(slot) else {
            return Tile::Solid.symbol();
        };
        let is_boundary = match layout {
            // A level has a wall at its end, and a ceiling that is high enough for any jump.
            Layout::Levels => line_in_piece >= piece.width() || cell.row < -VIEW_ROWS,
            // A track has a ceiling just above the view.
            Layout::Track => cell.row < 0,
            Layout::Tower => false,
        };
        if is_boundary {
            return Tile::Solid.symbol();
        }

        let cell_in_piece = if layout == Layout::Tower {
            Cell::new((cell.column + shift).rem_euclid(TOWER_COLUMNS), stride - 1 - line_in_piece)
        } else {
            Cell::new(line_in_piece, cell.row)
        };
        match usize::try_from(cell_in_piece.row).ok().and_then(|row| rows_of(piece).get(row)) {
            Some(symbols) => symbols[cell_in_piece.column as usize].into(),
            None => Tile::Air.symbol(),
        }
    }

    /// Returns how the tile at `cell` affects movement.
    pub fn tile(self, cell: Cell) -> Tile {
        self.tile_and_feature(cell).0
    }

    /// Returns what the tile at `cell` does, if it is a special one.
    pub fn feature(self, cell: Cell) -> Option<Feature> {
        if self.course.features.is_empty() { None } else { self.tile_and_feature(cell).1 }
    }

    pub fn tile_and_feature(self, cell: Cell) -> (Tile, Option<Feature>) {
        let symbol = self.tile_symbol(cell);
        match self.course.features.get(&symbol) {
            Some(&feature) => (feature.tile(), Some(feature)),
            None => (Tile::from_symbol(symbol).unwrap_or(Tile::Air), None),
        }
    }

    /// Returns the character that shows the tile at `cell` in text.
    pub fn shown_symbol(self, cell: Cell) -> char {
        match self.tile_and_feature(cell) {
            (_, Some(_)) => self.tile_symbol(cell),
            (tile, None) => tile.symbol(),
        }
    }

    /// Returns the position of the start marker of the piece in `slot`, if it has one. In a tower,
    /// this is only correct for slot 0.
    pub(super) fn start_position(self, slot: i32) -> Option<Point> {
        let start = self.piece_in(slot)?.piece.start()?;
        let stride = self.course.stride();
        let cell = if self.course.layout == Layout::Tower {
            // The first piece's bottom row is the bottom row of the view.
            Cell::new(start.column, VIEW_ROWS - stride + start.row)
        } else {
            Cell::new(slot * stride + start.column, start.row)
        };
        Some(cell.bottom_centre())
    }

    /// Returns the distances that the camera may be scrolled by while the player is at `position`.
    /// They keep the view inside the player's level, if the course has levels.
    pub(super) fn scroll_limits(self, position: Point) -> RangeInclusive<i32> {
        const ENDLESS: RangeInclusive<i32> = 0..=i32::MAX;
        if !self.course.has_levels() {
            return ENDLESS;
        }

        let stride = self.course.stride();
        let slot = position.x() / TILE / stride;
        let Some(level) = self.piece_in(slot) else { return ENDLESS };
        let left = slot * stride * TILE;
        let right = left + level.piece.width() * TILE;
        left..=right - self.course.layout.view_size().x()
    }
}
