//! Draws the background of a level: a sky, a skyline and the ground. The colours are dark enough
//! for sprites to stand out against them.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::figure::fixed_style;
use crate::games::destiny::engine::Scenery;
use crate::gfx::Sprite;
use crate::tui::canvas::Canvas;
use crate::tui::{ColourDepth, TileSet};

const BUILDING_COLOUR: u32 = 0x262626;
/// The usual width of a building, in pixels.
const BUILDING_WIDTH: i32 = 13;
/// The height of the roof line above the ground, in pixels.
const BUILDING_HEIGHT: i32 = 14;

/// The colours of one background, as `0xRRGGBB`.
struct Palette {
    /// Three bands, from the top down.
    sky: [u32; 3],
    stars: u32,
    /// The top row of the ground.
    surface: u32,
    ground: u32,
}

fn palette(scenery: Scenery) -> Palette {
    match scenery {
        Scenery::Market => Palette {
            sky: [0x5f005f, 0x875f87, 0xaf5f87],
            stars: 0xd7af5f,
            surface: 0x875f5f,
            ground: 0x3a3a3a,
        },
        Scenery::Foundry => Palette {
            sky: [0x5f0000, 0x870000, 0xaf5f00],
            stars: 0xff8700,
            surface: 0x875f00,
            ground: 0x3a3a3a,
        },
        Scenery::Archive => Palette {
            sky: [0x00005f, 0x005f87, 0x5f87af],
            stars: 0x5fafd7,
            surface: 0xafd7ff,
            ground: 0x5f5f87,
        },
        Scenery::Spire => Palette {
            sky: [0x080808, 0x00005f, 0x5f0087],
            stars: 0xd7af00,
            surface: 0xaf8700,
            ground: 0x5f0000,
        },
        Scenery::Carnival => Palette {
            sky: [0x121212, 0x005f5f, 0x008787],
            stars: 0xd75f87,
            surface: 0x5faf87,
            ground: 0x005f5f,
        },
    }
}

/// Returns how many pixels the skyline is below the roof line in column `x`. Chimneys and spires
/// rise above that line, and give a negative number.
fn skyline_depth(scenery: Scenery, x: i32) -> i32 {
    let building = x / BUILDING_WIDTH;
    let column = x % BUILDING_WIDTH;
    let from_centre = (column - BUILDING_WIDTH / 2).abs();
    // This is 0, 1 or 2, so that neighbouring buildings differ.
    let variation = building * 5 % 3;

    match scenery {
        // Pitched roofs.
        Scenery::Market => variation + from_centre / 2,
        // Saw-tooth roofs, two in three of which have a chimney.
        Scenery::Foundry if (2..4).contains(&column) && variation != 1 => -2,
        Scenery::Foundry => 4 - column % 7 / 2,
        // Flat blocks with gaps between them.
        Scenery::Archive => 3 * i32::from(column > 9) + i32::from(column % 9 == 0),
        // Steep spires.
        Scenery::Spire => (from_centre * 2 - 3 + variation * 2).min(4),
        // Sagging tents, each as wide as two buildings.
        Scenery::Carnival => {
            let from_pole = (x % (2 * BUILDING_WIDTH) - BUILDING_WIDTH).abs();
            (from_pole * 2).isqrt() - 1
        }
    }
}

/// Returns true for about one pixel in a hundred, in a fixed pattern that looks random.
fn is_star(x: i32, y: i32) -> bool {
    (x * x * 7 + y * 29 + x * y + 11) % 97 == 0
}

/// Fills `area` with a background. The ground begins at the top of the screen row `ground_row`.
///
/// If the terminal or the player's preferences rule out a picture, the ground is just a line.
pub fn draw(canvas: &mut Canvas, area: Rect, scenery: Scenery, ground_row: u16) {
    canvas.fill(area, fixed_style(canvas, Color::White, BUILDING_COLOUR));
    if canvas.appearance.terminal.colours == ColourDepth::None
        || canvas.appearance.tiles == TileSet::Ascii
        || canvas.appearance.backdrop.is_none()
    {
        let ground_line = Rect { y: ground_row, height: 1, ..area };
        canvas.text(ground_line, "─".repeat(area.width.into()));
        return;
    }

    // From here on, coordinates are in pixels from the top left of `area`.
    let palette = palette(scenery);
    let ground_y = i32::from(ground_row - area.y) * 2;
    let roof_y = (ground_y - BUILDING_HEIGHT).max(2);
    let horizon_y = roof_y + 3;
    let size = (area.width.into(), i32::from(area.height) * 2);
    let picture = Sprite::from_fn(size, |x, y| {
        let rgb = if y > ground_y {
            palette.ground
        } else if y == ground_y {
            palette.surface
        } else if y >= roof_y + skyline_depth(scenery, x) {
            BUILDING_COLOUR
        } else if y < roof_y - 4 && is_star(x, y) {
            palette.stars
        } else {
            // Squaring makes the bands thinner towards the horizon.
            let band = (y * y * 3 / (horizon_y * horizon_y)).min(2);
            palette.sky[band as usize]
        };
        Some(Color::from_u32(rgb))
    });
    canvas.draw_coarse_sprite(area, &picture);
}
