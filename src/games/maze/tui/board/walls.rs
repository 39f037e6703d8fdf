//! Builds the walls from their parts, so that they join their neighbours at any size of tile.
//!
//! A wall has a flat top. Where there is no wall below it, its front shows too.

use super::SpriteBoard;
use super::terrain::edge;
use crate::games::maze::engine::{Cell, Direction, Position};
use crate::gfx::{Bounds, Texture, palette_colour};

/// The palette's letters for a wall's outline, and for its edges that catch the light.
const OUTLINE: u8 = b'k';
const HIGHLIGHT: u8 = b'l';

impl SpriteBoard<'_> {
    pub fn draw_walls(&mut self) {
        let (Some(top), Some(face)) = (self.terrain_art("wall top"), self.terrain_art("wall face"))
        else {
            return;
        };
        let map = self.map;
        let is_wall = |position| map.cells[position] == Some(Cell::Wall);
        self.cover_tiles(&top, |position| is_wall(position) && !map.is_remembered[position]);
        self.cover_tiles(&top.darkened(true), |position| {
            is_wall(position) && map.is_remembered[position]
        });

        for (position, tile) in self.tiles_in_view() {
            if !is_wall(position) {
                continue;
            }
            let is_remembered = map.is_remembered[position];
            let face_height = face.size().1.max(tile.height / 4);
            if self.is_exposed(position, Direction::Down) {
                let strip = edge(tile, Direction::Down, face_height);
                self.scene.tile_from(face.clone().darkened(is_remembered), strip, (0, strip.y));
            }
            if self.scale.is_full_resolution() {
                self.outline_wall(position, tile, face_height);
            }
        }
    }

    /// Returns true unless the wall at `position` continues on this `side`, or may do so unseen.
    fn is_exposed(&self, position: Position, side: Direction) -> bool {
        !matches!(self.map.cells.get(position.step(side)), Some(Some(Cell::Wall) | None))
    }

    fn outline_wall(&mut self, position: Position, tile: Bounds, face_height: i32) {
        let thickness = self.scaled(1);
        let is_remembered = self.map.is_remembered[position];
        let line = |letter| Texture::plain(palette_colour(letter).unwrap_or_default());

        if self.is_exposed(position, Direction::Up) {
            let below_outline = edge(tile, Direction::Up, thickness).shifted((0, thickness));
            self.scene.tile(line(HIGHLIGHT).darkened(is_remembered), below_outline);
        }
        for side in Direction::ALL {
            let mut strip = edge(tile, side, thickness);
            if !self.is_exposed(position, side) {
                // Where this wall goes on down, it has an edge beside the front of its neighbour.
                let is_beside_a_front = matches!(side, Direction::Left | Direction::Right)
                    && self.map.cells.get(position.step(side)) == Some(Some(Cell::Wall))
                    && !self.is_exposed(position, Direction::Down)
                    && self.is_exposed(position.step(side), Direction::Down);
                if !is_beside_a_front {
                    continue;
                }
                strip = edge(strip, Direction::Down, face_height);
            }
            self.scene.tile(line(OUTLINE), strip);
        }
    }
}
