//! The backdrops: a sky, a skyline and the ground, in colours dark enough for sprites to show on.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::games::destiny::engine::Scenery;
use crate::tui::canvas::Canvas;
use crate::tui::{Colours, TileSet};

/// The sky from the top down, the skyline, the stars, and the ground's edge and body.
const COLOURS: [[u32; 7]; 5] = [
    [0x5f005f, 0x875f87, 0xaf5f87, 0x262626, 0xd7af5f, 0x875f5f, 0x3a3a3a],
    [0x5f0000, 0x870000, 0xaf5f00, 0x262626, 0xff8700, 0x875f00, 0x3a3a3a],
    [0x00005f, 0x005f87, 0x5f87af, 0x262626, 0x5fafd7, 0xafd7ff, 0x5f5f87],
    [0x080808, 0x00005f, 0x5f0087, 0x262626, 0xd7af00, 0xaf8700, 0x5f0000],
    [0x121212, 0x005f5f, 0x008787, 0x262626, 0xd75f87, 0x5faf87, 0x005f5f],
];

/// How far below its highest point the skyline is at `x`, in pixels.
fn skyline(scenery: Scenery, x: i32) -> i32 {
    let (block, within) = (x / 13, x % 13);
    let varied = block * 5 % 3;
    match scenery {
        Scenery::Market => varied + (within - 6).abs() / 2,
        Scenery::Foundry if (2..4).contains(&within) && varied != 1 => -2,
        Scenery::Foundry => 4 - within % 7 / 2,
        Scenery::Archive => 3 * i32::from(within > 9) + i32::from(within % 9 == 0),
        Scenery::Spire => ((within - 6).abs() * 2 - 3 + varied * 2).min(4),
        Scenery::Carnival => ((x % 26 - 13).abs() * 2).isqrt() - 1,
    }
}

/// Fills `area`. Whoever stands on the ground has their feet at the top of row `ground`.
pub fn draw(canvas: &mut Canvas, area: Rect, scenery: Scenery, ground: u16) {
    let floor = Rect { y: ground, height: 1, ..area };
    let [high, middle, low, wall, light, edge, earth] =
        COLOURS[scenery as usize].map(Color::from_u32);
    canvas.fill(area, super::figure::on_dark(canvas, Color::White, 0x262626));
    if canvas.appearance.terminal.colours == Colours::None
        || canvas.appearance.tiles == TileSet::Ascii
        || canvas.appearance.backdrop.is_none()
    {
        return canvas.text(floor, "─".repeat(area.width.into()));
    }
    let ground = i32::from(ground - area.y) * 2;
    let roofs = (ground - 14).max(2);
    canvas.pixels(area, |x, y| {
        let (x, y) = (i32::from(x), i32::from(y));
        let below_roof = y - roofs - skyline(scenery, x);
        Some(match y - ground {
            0 => edge,
            1.. => earth,

            _ if below_roof >= 0 => wall,
            _ if y < roofs - 4 && (x * x * 7 + y * 29 + x * y + 11) % 97 == 0 => light,
            _ => [high, middle, low][(y * y * 3 / ((roofs + 3) * (roofs + 3))).min(2) as usize],
        })
    });
}
