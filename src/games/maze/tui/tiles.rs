//! The tiles that the maze is drawn with.
//!
//! Each tile has a pixel sprite, usually an emoji, and an ASCII symbol with its colour. The
//! player's settings and terminal decide which of them is drawn.

use crate::games::maze::engine::Cell;
use crate::gfx::tile::{Tile, tile};
use crate::tui::Appearance;

pub static GHOST: Tile = tile!("../../../../assets/sprites/ghost.png", Some("👻"), "&", 0xafafd7);
pub static MUTANT: Tile = tile!("../../../../assets/sprites/mutant.png", Some("👾"), "M", 0x87d700);
pub static TREASURE: Tile =
    tile!("../../../../assets/sprites/treasure.png", Some("💰"), "$", 0xffd700);
pub static MEDICAL: Tile = tile!("../assets/sprites/medical.png", Some("💊"), "+", 0xffffff);
pub static TRAP: Tile = tile!("../assets/sprites/trap.png", Some("💥"), "^", 0xff5f00);
pub static EXIT: Tile = tile!("../assets/sprites/exit.png", Some("🚪"), ">", 0xd787ff);
pub static LOCKED_EXIT: Tile = tile!("../assets/sprites/locked.png", Some("🔒"), "X", 0xd787ff);
pub static ENTRANCE: Tile = tile!("../assets/sprites/entrance.png", Some("⛺"), "<", 0x9e9e9e);
pub static WALL: Tile = tile!("../assets/sprites/wall.png", None, "#", 0xaf875f);
pub static SHIELD: Tile = tile!("../assets/sprites/shield.png", Some("🔰"), "[", 0x5fd7ff);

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

    /// Returns which pixels are opaque in the sprite of this `size` that starts at column `left`.
    fn silhouette(tile: &Tile, size: u16, left: u16) -> Vec<bool> {
        let bitmap = tile.sheet.bitmap();
        let pixels = (0..size * size).map(|index| bitmap.pixel(left + index % size, index / size));
        pixels.map(|pixel| pixel.is_some()).collect()
    }

    #[test]
    fn sprites_differ_in_shape_at_every_size() {
        let tiles = all_tiles();
        // Each image holds the three sizes of its sprite side by side.
        for (size, left) in [(4, 0), (6, 4), (8, 10)] {
            let shapes: BTreeSet<_> =
                tiles.iter().map(|tile| silhouette(tile, size, left)).collect();
            assert_eq!(shapes.len(), tiles.len(), "{size}");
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
