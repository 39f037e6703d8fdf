//! Draws a backdrop: a sky, three layers of scenery that fade with distance, and the ground.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::sheets::SCENES;
use super::{Picture, fixed_style};
use crate::games::destiny::engine::Scenery;
use crate::games::destiny::play::words;
use crate::gfx::Bounds;
use crate::tui::ColourDepth;
use crate::tui::canvas::Canvas;

/// The layers that stand on the horizon, from back to front.
pub(super) const LAYERS: [&str; 4] = ["sky", "far", "middle", "near"];
/// The background if there is no backdrop.
const PLAIN_BG: u32 = 0x262626;

impl Picture {
    /// Fills the picture with a backdrop. If the terminal or the player's preferences rule that
    /// out, the ground is just a line.
    pub fn draw_backdrop(&mut self, canvas: &mut Canvas, scenery: Scenery) {
        canvas.fill(self.area, fixed_style(canvas, Color::White, PLAIN_BG));
        let has_colours = canvas.appearance.terminal.colours != ColourDepth::None;
        if !has_colours || self.is_ascii || canvas.appearance.backdrop.is_none() {
            let last_row = Rect { y: self.row_at(i32::MAX), height: 1, ..self.area };
            canvas.text(last_row.intersection(self.area), "─".repeat(self.area.width.into()));
            return;
        }

        let name = words::variant_key(scenery);
        let bounds = self.bounds();
        let horizon = bounds.bottom() - self.scale.length(10, 3);
        // The top row of the sky has a single colour, which continues upwards.
        let sky = self.scale.sprite(&SCENES, &name, "sky");
        if let Some(colour) = sky.and_then(|sky| sky.pixel(0, 0)) {
            self.scene.fill(bounds, colour);
        }

        for layer in LAYERS.into_iter().chain(["ground"]) {
            let Some(sprite) = self.scale.sprite(&SCENES, &name, layer) else { continue };
            let texture = self.scale.enlarge(sprite);
            let (_, height) = texture.size();
            let top = if layer == "ground" { horizon } else { horizon - height };
            self.scene.tile_from(texture, Bounds { y: top, height, ..bounds }, (0, top));
        }
    }
}
