//! The square grid that a course is built on, and the kinds of tile that fill it.

use serde::{Deserialize, Serialize};

use crate::model::realtime::Point;

/// The width and height of a tile, in units.
pub const TILE: i32 = 4 * Point::PIXEL;
/// The character in a map that marks where the player starts. The tile there is air.
pub(super) const START_SYMBOL: char = '@';

/// The fixed contents of one cell of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    /// Ground or a wall, which blocks movement from every side.
    Solid,
    /// A thin platform, which only stops things that fall onto it from above.
    Thin,
    /// Spikes, which hurt the player.
    Spikes,
    /// A block that hurts the player. It works like spikes, but is drawn to fill its cell.
    Hazard,
}

impl Tile {
    /// Returns the tile that a character in a map stands for, if any.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' | START_SYMBOL => Some(Self::Air),
            '#' => Some(Self::Solid),
            '=' => Some(Self::Thin),
            '^' => Some(Self::Spikes),
            'X' => Some(Self::Hazard),
            _ => None,
        }
    }

    /// Returns the character that stands for the tile in a map.
    pub fn symbol(self) -> char {
        match self {
            Self::Air => '.',
            Self::Solid => '#',
            Self::Thin => '=',
            Self::Spikes => '^',
            Self::Hazard => 'X',
        }
    }
}

/// What a special tile does. A rules file gives each one that it uses a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    /// The player sinks slowly in it, and swims up with the jump button.
    Water,
    /// Rising air, which adds this much upward speed to the player on each tick.
    Draught(u16),
    /// Solid ground that carries the player to the right at this speed, or left if it is negative.
    Belt(i16),
    /// Looks solid, but can be walked through.
    FalseWall,
}

impl Feature {
    const MAX_SPEED: u16 = 1_000;

    /// Returns how the feature blocks movement.
    pub(super) fn tile(self) -> Tile {
        if matches!(self, Self::Belt(_)) { Tile::Solid } else { Tile::Air }
    }

    pub(super) fn has_valid_speed(self) -> bool {
        match self {
            Self::Draught(speed) => speed <= Self::MAX_SPEED,
            Self::Belt(speed) => speed.unsigned_abs() <= Self::MAX_SPEED,
            Self::Water | Self::FalseWall => true,
        }
    }
}

/// Returns true if a thing or a special tile may have this character in a map.
pub(super) fn is_free_symbol(symbol: char) -> bool {
    // In a map, `[` begins a heading and `;` begins a comment.
    symbol.is_ascii_graphic() && Tile::from_symbol(symbol).is_none() && !matches!(symbol, '[' | ';')
}

/// A square of the grid. Row 0 is at the top of the view when a game starts, and the rows above it
/// are negative.
#[derive(Clone, Copy)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    pub fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    pub fn containing(position: Point) -> Self {
        Self::new(position.x().div_euclid(TILE), position.y().div_euclid(TILE))
    }

    pub fn top_left(self) -> Point {
        Point::new(self.column * TILE, self.row * TILE)
    }

    /// Returns the middle of the cell's bottom edge, which is the position of a body standing in
    /// it.
    pub fn bottom_centre(self) -> Point {
        self.top_left() + Point::new(TILE / 2, TILE)
    }
}
