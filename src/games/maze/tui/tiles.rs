//! The tiles that the maze is drawn with.
//!
//! Each tile has a pixel sprite, usually an emoji, and an ASCII symbol with its colour. The
//! player's settings and terminal decide which of them is drawn.

use crate::games::maze::engine::Cell;
use crate::gfx::tile::{FIGURES, Tile};
use crate::gfx::{Sheet, sheet};
pub use crate::kits::grid::art::GHOST;
use crate::kits::grid::art::GRID_ART;
use crate::tui::Appearance;

/// The maze's ground, walls and fog.
pub static TERRAIN_ART: Sheet = sheet!("../assets/art/terrain.txt");

pub static MUTANT: Tile = Tile { sheet: &FIGURES, ..tile("mutant", "👾", "M", 0x87d700) };
pub static TREASURE: Tile = tile("treasure", "💰", "$", 0xffd700);
pub static MEDICAL: Tile = tile("medical", "💊", "+", 0xffffff);
pub static TRAP: Tile = tile("trap", "💥", "^", 0xff5f00);
pub static EXIT: Tile = tile("exit", "🚪", ">", 0xd787ff);
pub static LOCKED_EXIT: Tile = tile("locked", "🔒", "X", 0xd787ff);
pub static ENTRANCE: Tile = tile("entrance", "⛺", "<", 0x9e9e9e);
pub static SHIELD: Tile = tile("shield", "🔰", "[", 0x5fd7ff);
/// The sprite is only for the legend. On the board, walls are built to join their neighbours.
pub static WALL: Tile =
    Tile { sheet: &GRID_ART, name: "wall", emoji: None, symbol: "#", colour: 0xaf875f };

const fn tile(name: &'static str, emoji: &'static str, symbol: &'static str, colour: u32) -> Tile {
    Tile { sheet: &GRID_ART, name, emoji: Some(emoji), symbol, colour }
}

/// Returns the tile for a cell. Open ground has none.
pub fn for_cell(cell: Cell) -> Option<&'static Tile> {
    match cell {
        Cell::Empty => None,
        Cell::Entrance => Some(&ENTRANCE),
        Cell::Exit => Some(&EXIT),
        Cell::Wall => Some(&WALL),
        Cell::Treasure => Some(&TREASURE),
        Cell::Medical => Some(&MEDICAL),
        Cell::Trap => Some(&TRAP),
        Cell::Shield => Some(&SHIELD),
    }
}

/// Returns the tile for the thing that text mode shows as `symbol`. The ghost is `&`.
pub fn for_symbol(symbol: char, appearance: &Appearance) -> Option<&'static Tile> {
    match symbol {
        '@' => Some(appearance.character),
        'M' => Some(&MUTANT),
        '&' => Some(&GHOST),
        other => for_cell(Cell::from_symbol(other)?),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::gfx::tile::CHARACTERS;

    /// Returns the tile of each cell and each kind of figure, with the default one for the player.
    fn all_tiles() -> Vec<&'static Tile> {
        let cells = Cell::ALL.iter().filter_map(|&cell| for_cell(cell));
        cells.chain([&CHARACTERS[0].tile, &GHOST, &MUTANT]).collect()
    }

    /// Returns the size of a sprite, and which of its pixels are opaque.
    fn silhouette(tile: &Tile, version: &str) -> ((i32, i32), Vec<bool>) {
        let sprite = tile.sheet.get(&format!("{}{version}", tile.name)).unwrap();
        let (width, height) = sprite.size();
        let pixels = (0..width * height).map(|index| sprite.pixel(index % width, index / width));
        (sprite.size(), pixels.map(|pixel| pixel.is_some()).collect())
    }

    #[test]
    fn sprites_differ_in_shape_at_every_size() {
        let tiles = all_tiles();
        for version in ["", " @8", " @6", " @4"] {
            let shapes: BTreeSet<_> = tiles.iter().map(|tile| silhouette(tile, version)).collect();
            assert_eq!(shapes.len(), tiles.len(), "{version}");
        }
    }

    #[test]
    fn emoji_are_one_wide_character_each() {
        let mut tiles = all_tiles();
        tiles.push(&LOCKED_EXIT);
        tiles.extend(CHARACTERS.iter().map(|character| &character.tile));

        for emoji in tiles.iter().filter_map(|tile| tile.emoji) {
            assert_eq!((emoji.chars().count(), emoji.width()), (1, 2));
        }
    }
}
