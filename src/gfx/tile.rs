//! Tiles, which are the pictures of things on a grid, and the characters that a player can choose.

use super::{Sheet, Texture, sheet};

/// The characters, the mutant and the ghost.
pub static FIGURES: Sheet =
    sheet!("../../assets/art/figures.txt", "../../assets/art/figures-small.txt");

/// How one thing is drawn in each tile set: as a sprite, as an emoji, or as text.
pub struct Tile {
    pub sheet: &'static Sheet,
    /// The name of its sprite, which has a version for each [`TileScale`].
    pub name: &'static str,
    /// This must be an emoji that every terminal draws two columns wide.
    pub emoji: Option<&'static str>,
    /// The text that is drawn when neither sprites nor emoji are used.
    pub symbol: &'static str,
    /// The colour of `symbol`, as `0xRRGGBB`.
    pub colour: u32,
}

impl Tile {
    /// Returns the tile's usual picture.
    pub fn texture(&self, scale: TileScale) -> Option<Texture> {
        scale.texture(self.sheet, self.name)
    }

    /// Returns the picture `NAME POSE`, or the usual one if this version has no such pose.
    pub fn pose(&self, pose: &str, scale: TileScale) -> Option<Texture> {
        scale.texture(self.sheet, &format!("{} {pose}", self.name)).or_else(|| self.texture(scale))
    }
}

/// Which version of the sprites suits a tile of some size, and how much it is enlarged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileScale {
    /// The height of the version, in pixels.
    version: i32,
    pub factor: i32,
}

impl TileScale {
    /// The height of a sprite at full resolution.
    pub const FULL: i32 = 16;
    /// The heights of the versions for half blocks, largest first.
    const SMALL: [i32; 3] = [8, 6, 4];

    /// Returns the best scale for a square tile of `side` pixels.
    pub fn for_tile(side: i32) -> Self {
        if side >= Self::FULL {
            // Twice the size is so much clearer that it is worth a slight overlap.
            let factor = if (28..32).contains(&side) { 2 } else { side / Self::FULL };
            return Self { version: Self::FULL, factor };
        }
        let version = Self::SMALL.into_iter().find(|&version| version <= side).unwrap_or(4);
        Self { version, factor: 1 }
    }

    pub fn is_full_resolution(self) -> bool {
        self.version == Self::FULL
    }

    /// Returns this version of the sprite `name`, enlarged.
    pub fn texture(self, sheet: &Sheet, name: &str) -> Option<Texture> {
        let sprite = if self.is_full_resolution() {
            sheet.get(name)
        } else {
            sheet.get(&format!("{name} @{}", self.version))
        };
        Some(Texture::new(sprite?).scaled(self.factor))
    }
}

/// An appearance for the player. It has no effect on the rules.
pub struct Character {
    /// True if only a player with premium can choose it.
    pub is_premium: bool,
    pub tile: Tile,
}

const fn character_tile(name: &'static str, emoji: &'static str, colour: u32) -> Tile {
    Tile { sheet: &FIGURES, name, emoji: Some(emoji), symbol: "@", colour }
}

/// Every character that a player can choose.
pub static CHARACTERS: [Character; 5] = [
    Character { is_premium: false, tile: character_tile("wanderer", "🏃", 0x5fd7ff) },
    Character { is_premium: false, tile: character_tile("scout", "👧", 0xffffd7) },
    Character { is_premium: false, tile: character_tile("robot", "🤖", 0xd0d0d0) },
    Character { is_premium: true, tile: character_tile("knight", "💂", 0x00afff) },
    Character { is_premium: true, tile: character_tile("cat", "🐱", 0xffafd7) },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_every_pose() {
        let walks = ["down 1", "down 2", "up", "up 1", "up 2", "side", "side 1", "side 2"];
        let others = ["cheer", "hurt", "dead", "@8", "@6", "@4", "run @6", "dead @4"];
        for character in &CHARACTERS {
            for pose in walks.iter().chain(&others) {
                let name = format!("{} {pose}", character.tile.name);
                assert!(FIGURES.get(&name).is_some(), "{name}");
            }
        }
    }

    #[test]
    fn a_tile_of_any_size_gets_a_sprite_of_about_that_size() {
        for side in 4..200 {
            let (_, height) = CHARACTERS[0].tile.texture(TileScale::for_tile(side)).unwrap().size();
            assert!(2 * height > side && 7 * height <= 8 * side, "{height} in {side}");
        }
    }
}
