//! The colours of a course, and the backdrop behind it.
//!
//! Only the cells that change between frames are sent to the terminal. To keep those few while the
//! view scrolls, the backdrop does not move, and a row of tiles is uniform apart from a few cracks.

use ratatui::style::Color;

use crate::gfx::{Sprite, noise};
use crate::tui::ColourDepth;
use crate::tui::canvas::Canvas;

pub const GHOST: Color = Color::from_u32(0x8787af);
/// The colour of spikes.
pub const STEEL: u32 = 0xd0d0d0;
/// The colour that marks a tile as harmful.
pub const DANGER: u32 = 0xff0000;
const STAR: u32 = 0x5f5f87;

/// The width in pixels of a ruined building, and of the steps in its broken roof.
const BUILDING_WIDTH: i32 = 7;
const ROOF_STEP_WIDTH: i32 = 3;
/// About one in this many sky pixels is a star, and one in this many buildings is missing.
const STAR_RARITY: u32 = 131;
const GAP_RARITY: u32 = 4;

/// The colour scheme of one stretch of a course. Each colour is `0xRRGGBB`.
pub struct Scenery {
    /// The bands of the sky, from the top down.
    pub sky: [u32; 3],
    /// The silhouettes of the ruined buildings on the horizon.
    pub ruins: u32,
    /// The top edge of the ground and of thin platforms.
    pub surface: u32,
    /// The rest of the ground and of thin platforms.
    pub ground: u32,
}

impl Scenery {
    /// Returns the colour of one pixel of a backdrop that is `height` pixels high.
    fn backdrop_pixel(&self, x: i32, y: i32, height: i32) -> Color {
        // Work in rows of cells, which are two pixels high, so that edges fall between cells.
        let row = y / 2;
        if row >= skyline_row(x, height) {
            return Color::from_u32(self.ruins);
        }

        // The first two bands each take a fifth of the height, and only they have stars.
        let band = (row * 2 * 5 / height.max(1)).clamp(0, 2) as usize;
        let is_star = band < 2 && noise(x, y).is_multiple_of(STAR_RARITY);
        Color::from_u32(if is_star { STAR } else { self.sky[band] })
    }

    /// Returns a backdrop of `size` pixels, laid out as if it were `layout_height` high.
    pub fn backdrop(&self, size: (i32, i32), layout_height: i32) -> Sprite {
        Sprite::from_fn(size, |x, y| Some(self.backdrop_pixel(x, y, layout_height)))
    }

    /// Fills the whole window with the backdrop, to go behind a menu.
    pub fn draw_backdrop(&self, canvas: &mut Canvas) {
        let area = canvas.area();
        let appearance = canvas.appearance;
        canvas.fill(area, canvas.theme.text);

        if appearance.backdrop.is_some() && appearance.terminal.colours > ColourDepth::None {
            // Laying it out for four fifths of the height raises the skyline.
            let height = i32::from(area.height) * 2;
            canvas.draw_coarse_sprite(
                area,
                &self.backdrop((area.width.into(), height), height * 4 / 5),
            );
        }
    }
}

/// Returns the row of cells at which the ruins begin, in column `x` of a backdrop that is `height`
/// pixels high.
fn skyline_row(x: i32, height: i32) -> i32 {
    let building = x / BUILDING_WIDTH;
    let is_gap = noise(building, 1).is_multiple_of(GAP_RARITY);
    let storeys =
        if is_gap { 0 } else { noise(building, 2) % 5 + noise(x / ROOF_STEP_WIDTH, 3) % 2 };

    // The horizon is three quarters of the way down, and a storey is a twentieth of the height.
    // Both are halved to give rows.
    height * 3 / 8 - storeys as i32 * height / 40
}
