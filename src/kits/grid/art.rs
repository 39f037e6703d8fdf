//! The items, effects and digits that are drawn on a board.

use ratatui::style::Color;

use super::engine::Direction;
use crate::gfx::tile::TileScale;
use crate::gfx::tile::{FIGURES, Tile};
use crate::gfx::{Bounds, Scene, Sheet, Tint, palette_colour, sheet};

pub static GRID_ART: Sheet =
    sheet!("assets/art/items.txt", "assets/art/items-small.txt", "assets/art/effects.txt");

/// The size of a digit, and the distance from one to the next, in pixels of the art. Neighbouring
/// digits share their outlines.
pub const DIGIT_HEIGHT: i32 = 9;
const DIGIT_ADVANCE: i32 = 6;
/// The palette's letter for the colour that the digits are drawn in.
const DIGIT_COLOUR: u8 = b'w';

/// Draws digits and signs in the middle of `place`, or as near to it as is in view. There are
/// digits only at full resolution.
pub fn draw_number(scene: &mut Scene, scale: TileScale, text: &str, colour: Color, place: Bounds) {
    let advance = DIGIT_ADVANCE * scale.factor;
    let size = (advance * text.len() as i32 + scale.factor, DIGIT_HEIGHT * scale.factor);
    let wanted = place.centred(size);
    let view = scene.bounds();
    let mut x = wanted.x.min(view.right() - wanted.width).max(view.x);
    let y = wanted.y.max(view.y);

    let tint = Tint::Replace { from: palette_colour(DIGIT_COLOUR).unwrap_or_default(), to: colour };
    for symbol in text.chars() {
        if let Some(texture) = scale.texture(&GRID_ART, &symbol.to_string()) {
            scene.sprite(texture.tinted(tint), (x, y));
        }
        x += advance;
    }
}

/// Returns a bold arrow, one column wide.
pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "▲",
        Direction::Down => "▼",
        Direction::Left => "◄",
        Direction::Right => "►",
    }
}

/// Returns the pose of a character who faces `direction`. Left is right in a mirror.
pub fn facing_pose(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left | Direction::Right => "side",
    }
}

/// An earlier game or a rival, which the player is racing.
pub static GHOST: Tile =
    Tile { sheet: &FIGURES, name: "ghost", emoji: Some("👻"), symbol: "&", colour: 0xafafd7 };
