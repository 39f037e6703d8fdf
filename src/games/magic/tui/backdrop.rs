//! The picture behind the menu: a grid in perspective, under a sky that glows at the horizon.

use ratatui::style::{Color, Style};

use crate::gfx::{Scene, Sprite};
use crate::tui::ColourDepth;
use crate::tui::canvas::Canvas;

/// The bands of the sky, from the top down to the horizon, as `0xRRGGBB`.
const SKY: [u32; 8] =
    [0x080808, 0x080808, 0x080808, 0x00005f, 0x5f005f, 0x870087, 0xd70087, 0xff5f87];
/// Stars appear only in this many bands at the top, where the sky is dark.
const STARRY_BANDS: i32 = 3;
const STAR: u32 = 0x8787af;
const GROUND: u32 = 0x080808;
const GRID_LINE: u32 = 0x0087af;

/// Fills the window with the backdrop, or just clears it if the player has turned backdrops off.
pub fn draw(canvas: &mut Canvas) {
    let area = canvas.area();
    canvas.fill(area, canvas.theme.text);
    if canvas.appearance.preference("backdrop") == "none" {
        return;
    }

    // A row of cells is two pixels high. The horizon is a little above the middle.
    let height = i32::from(area.height) * 2;
    let landscape = Landscape { width: area.width.into(), horizon: height * 9 / 20 };

    if canvas.appearance.terminal.colours == ColourDepth::None {
        let mut scene = Scene::new(area, Scene::HALF_BLOCKS);
        for y in (0..height).step_by(2).filter(|&y| y >= landscape.horizon) {
            let symbol = |x| if landscape.is_grid_line(x, y) { '.' } else { ' ' };
            scene.label((0, y), (0..landscape.width).map(symbol).collect::<String>(), Style::new());
        }
        canvas.draw_scene(scene);
    } else {
        let pixel = |x, y| Some(Color::from_u32(landscape.rgb(x, y)));
        canvas.draw_coarse_sprite(area, &Sprite::from_fn((landscape.width, height), pixel));
    }
}

/// The measurements of the picture, in pixels.
struct Landscape {
    width: i32,
    /// The first row of the ground.
    horizon: i32,
}

impl Landscape {
    fn rgb(&self, x: i32, y: i32) -> u32 {
        if y < self.horizon {
            self.sky_rgb(x, y)
        } else if self.is_grid_line(x, y) {
            GRID_LINE
        } else {
            GROUND
        }
    }

    fn sky_rgb(&self, x: i32, y: i32) -> u32 {
        // Squaring `y` makes the bands thinner towards the horizon. They are counted in halves, so
        // that a checkerboard can dither each band into the next.
        let half_bands = y * y * 2 * SKY.len() as i32 / (self.horizon * self.horizon).max(1);
        let band = (half_bands + (x + y) % 2) / 2;

        // The polynomial is a cheap hash, which scatters stars over about 1% of the pixels.
        let is_star = band < STARRY_BANDS && (x * x * 7 + y * y * 13 + x * y) % 97 == 0;
        if is_star { STAR } else { SKY[(band as usize).min(SKY.len() - 1)] }
    }

    /// Returns true if a grid line passes through this pixel, which must be on the ground.
    fn is_grid_line(&self, x: i32, y: i32) -> bool {
        let below_horizon = y - self.horizon;

        // The lines that run away from the viewer divide the ground into lanes, which get wider
        // further down the screen.
        let lane_width = below_horizon + 9;
        let lane_at = |x: i32| (2 * x - self.width).div_euclid(2 * lane_width);
        let is_lane_edge = lane_at(x) != lane_at(x + 1);

        // The lines across are on rows 1, 4, 9 and so on, so they close up towards the horizon.
        let row = below_horizon + 1;
        is_lane_edge || row.isqrt().pow(2) == row
    }
}
