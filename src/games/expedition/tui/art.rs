//! Expedition's sprite sheets, and the colours that are drawn without sprites.

use ratatui::style::Color;

use crate::games::expedition::engine::Prize;
use crate::gfx::tile::{FIGURES, TileScale};
use crate::gfx::{Sheet, Texture, palette_colour, sheet};
use crate::kits::grid::art::GRID_ART;

pub static COVER: Sheet = sheet!("../assets/art/cover.txt");
pub static LOGO: Sheet = sheet!("../assets/art/logo.txt");
/// The pictures of relics, gadgets and the other choices, by their ids.
pub static ICONS: Sheet = sheet!("../assets/art/icons.txt");
pub static BOARD_ART: Sheet = sheet!(
    "../assets/art/enemies.txt",
    "../assets/art/enemies-small.txt",
    "../assets/art/objects.txt",
    "../assets/art/objects-small.txt",
    "../assets/art/regions.txt",
    "../assets/art/marks.txt"
);

// Letters of the palette.
pub const BLACK: u8 = b'K';
pub const WHITE: u8 = b'w';
pub const GREY: u8 = b'L';
pub const DARK_RED: u8 = b'X';
pub const BLOOD_RED: u8 = b'R';
pub const RED: u8 = b'r';
pub const GOLD: u8 = b'y';
pub const GREEN: u8 = b'g';
pub const BLUE: u8 = b'z';
pub const CYAN: u8 = b'c';
pub const VIOLET: u8 = b'3';

pub fn colour(letter: u8) -> Color {
    palette_colour(letter).unwrap_or_default()
}

pub fn prize_colour(prize: Prize) -> Color {
    colour(match prize {
        Prize::Relic => b'p',
        Prize::Gadget => b'i',
        Prize::Trader => GOLD,
        Prize::Medic | Prize::Home => WHITE,
        Prize::Lair => b'o',
    })
}

/// Returns a sprite for the board, from whichever sheet has it in this size.
pub fn sprite(name: &str, scale: TileScale) -> Option<Texture> {
    [&BOARD_ART, &GRID_ART, &FIGURES].into_iter().find_map(|sheet| scale.texture(sheet, name))
}

/// Returns the sprite `NAME POSE`, or else the usual one.
pub fn posed(name: &str, pose: &str, scale: TileScale) -> Option<Texture> {
    sprite(&format!("{name} {pose}"), scale).or_else(|| sprite(name, scale))
}

/// Returns a texture that is repeated over an area. For half blocks it is `NAME small`.
pub fn pattern(name: &str, scale: TileScale) -> Option<Texture> {
    if scale.is_full_resolution() {
        sprite(name, scale)
    } else {
        BOARD_ART.get(&format!("{name} small")).map(Texture::new)
    }
}
