//! Things that can be drawn in each tile set, and the characters that a player can choose to be.

use super::picture::Picture;

/// One thing, in all the ways that it can be drawn.
pub struct Tile {
    /// Its sprites of 4, 6 and 8 pixels square, side by side.
    pub sheet: Picture,
    /// Only emoji that every terminal makes two columns wide.
    pub emoji: Option<&'static str>,
    pub symbol: &'static str,
    pub colour: u32,
}

/// Makes a [`Tile`] from the path of its sprites.
macro_rules! tile {
    ($sprite:literal, $emoji:expr, $symbol:literal, $colour:literal) => {
        $crate::gfx::tile::Tile {
            sheet: $crate::gfx::picture!($sprite),
            emoji: $emoji,
            symbol: $symbol,
            colour: $colour,
        }
    };
}
pub(crate) use tile;

pub struct Character {
    pub name: &'static str,
    pub is_premium: bool,
    pub tile: Tile,
}

pub static CHARACTERS: [Character; 5] = [
    Character {
        name: "wanderer",
        is_premium: false,
        tile: tile!("../../assets/sprites/player.png", Some("🏃"), "@", 0x5fd7ff),
    },
    Character {
        name: "scout",
        is_premium: false,
        tile: tile!("../../assets/sprites/scout.png", Some("👧"), "@", 0xffffd7),
    },
    Character {
        name: "robot",
        is_premium: false,
        tile: tile!("../../assets/sprites/robot.png", Some("🤖"), "@", 0xd0d0d0),
    },
    Character {
        name: "knight",
        is_premium: true,
        tile: tile!("../../assets/sprites/knight.png", Some("💂"), "@", 0x00afff),
    },
    Character {
        name: "cat",
        is_premium: true,
        tile: tile!("../../assets/sprites/cat.png", Some("🐱"), "@", 0xffafd7),
    },
];
