//! Tiles, which are the pictures of things on a grid, and the characters that a player can choose.

use super::picture::Picture;

/// How one thing is drawn in each tile set: as a sprite, as an emoji, or as text.
pub struct Tile {
    /// Three square sprites side by side, which are 4, 6 and 8 pixels wide.
    pub sheet: Picture,
    /// This must be an emoji that every terminal draws two columns wide.
    pub emoji: Option<&'static str>,
    /// The text that is drawn when neither sprites nor emoji are used.
    pub symbol: &'static str,
    /// The colour of `symbol`, as `0xRRGGBB`.
    pub colour: u32,
}

/// Makes a [`Tile`] from the path of its sprites, its emoji, its symbol and its colour.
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

/// An appearance for the player. It has no effect on the rules.
pub struct Character {
    pub name: &'static str,
    /// True if only a player with premium can choose it.
    pub is_premium: bool,
    pub tile: Tile,
}

/// Every character that a player can choose.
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
