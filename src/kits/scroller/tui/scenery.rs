//! What is behind a course, and the colours of its tiles.
//!
//! Only cells that change cost bytes. So the backdrop stands still, and a run of tiles looks the
//! same all along but for a few marks.

use ratatui::style::Color;

use crate::kits::scroller::engine::Tile;
use crate::tui::Colours;
use crate::tui::canvas::Canvas;

const STAR: u32 = 0x5f5f87;
const CRACK: u32 = 0x303030;
const EMBER: u32 = 0xaf0000;
pub const GHOST: Color = Color::from_u32(0x8787af);
pub const STEEL: u32 = 0xd0d0d0;
pub const DANGER: u32 = 0xff0000;

pub struct Scene {
    /// From the top down.
    pub sky: [u32; 3],
    pub ruins: u32,
    /// Its top, and the rest.
    pub ground: [u32; 2],
}

/// A number that looks random, and is the same for the same place.
fn noise(x: i32, y: i32) -> u32 {
    (x.wrapping_mul(7_919) ^ y.wrapping_mul(104_729)).unsigned_abs().wrapping_mul(2_654_435_761)
        >> 16
}

impl Scene {
    /// A pixel of a backdrop that is `height` high.
    pub fn backdrop(&self, (x, y): (i32, i32), height: i32) -> Color {
        let is_gap = noise(x / 7, 1).is_multiple_of(4);
        let storeys = if is_gap { 0 } else { (noise(x / 7, 2) % 5 + noise(x / 3, 3) % 2) as i32 };
        let band = (y / 2 * 2 * 5 / height.max(1)).clamp(0, 2);
        Color::from_u32(match y / 2 >= height * 3 / 8 - storeys * height / 40 {
            true => self.ruins,
            false if band < 2 && noise(x, y).is_multiple_of(131) => STAR,
            false => self.sky[band as usize],
        })
    }

    /// A pixel of a tile, counted from its top left. `is_top` if no such tile is above it.
    pub fn tile(
        &self,
        tile: Tile,
        cell: (i32, i32),
        (x, y): (i32, i32),
        is_top: bool,
    ) -> Option<Color> {
        let [top, rest] = self.ground;
        let is_marked = y == 3 && x < 2 && noise(cell.0, cell.1).is_multiple_of(7);
        Some(Color::from_u32(match tile {
            Tile::Solid | Tile::Thin if y == 0 && is_top => top,
            Tile::Solid if is_marked => CRACK,
            Tile::Solid => rest,
            Tile::Thin if y < 2 => rest,
            Tile::Spikes if y == 3 => DANGER,
            Tile::Spikes if y > 0 && x % 2 == 0 => STEEL,
            Tile::Live if y < 2 => DANGER,
            Tile::Live => EMBER,
            _ => return None,
        }))
    }

    /// Fills the window, as behind a menu.
    pub fn fill(&self, canvas: &mut Canvas) {
        let (area, look) = (canvas.area(), canvas.appearance);
        canvas.fill(area, canvas.theme.text);
        if look.backdrop.is_some() && look.terminal.colours > Colours::None {
            let height = i32::from(area.height) * 2;
            canvas.pixels(area, |x, y| Some(self.backdrop((x.into(), y.into()), height * 4 / 5)));
        }
    }
}
