//! How each thing in the maze looks.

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
pub static LOCKED: Tile = tile!("../assets/sprites/locked.png", Some("🔒"), "X", 0xd787ff);
pub static ENTRANCE: Tile = tile!("../assets/sprites/entrance.png", Some("⛺"), "<", 0x9e9e9e);
pub static WALL: Tile = tile!("../assets/sprites/wall.png", None, "#", 0xaf875f);
pub static SHIELD: Tile = tile!("../assets/sprites/shield.png", Some("🔰"), "[", 0x5fd7ff);

/// The tile of a cell. Open ground has none.
pub fn of(cell: Cell) -> Option<&'static Tile> {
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

/// The tile that a symbol of text mode stands for.
pub fn of_symbol(symbol: char, look: &Appearance) -> Option<&'static Tile> {
    match symbol {
        '@' => Some(look.character),
        'M' => Some(&MUTANT),
        '&' => Some(&GHOST),
        other => of(Cell::from_symbol(other)?),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::gfx::tile::CHARACTERS;

    fn all() -> Vec<&'static Tile> {
        let cells = Cell::ALL.iter().filter_map(|&cell| of(cell));
        cells.chain([&CHARACTERS[0].tile, &GHOST, &MUTANT]).collect()
    }

    #[test]
    fn sprites_differ_in_shape_at_every_size() {
        for (size, start) in [(4, 0), (6, 4), (8, 10)] {
            let outline = |tile: &&Tile| {
                let pixels = (0..size * size)
                    .map(|it| tile.sheet.bitmap().pixel(start + it % size, it / size));
                pixels.map(|pixel| pixel.is_some()).collect::<Vec<_>>()
            };
            assert_eq!(
                all().iter().map(outline).collect::<BTreeSet<_>>().len(),
                all().len(),
                "{size}"
            );
        }
    }

    #[test]
    fn emoji_are_one_wide_character_each() {
        for emoji in all()
            .iter()
            .copied()
            .chain([&LOCKED])
            .chain(CHARACTERS.iter().map(|it| &it.tile))
            .filter_map(|tile| tile.emoji)
        {
            assert_eq!((emoji.chars().count(), emoji.width()), (1, 2));
        }
    }
}
