//! The look of a zone: its sky, three layers of backdrop that scroll at different speeds, and the
//! tiles of its ground.
//!
//! A scenery's sheet has each picture at two sizes. The name of the one for half blocks ends in
//! `-small`. The backdrop also has daylight colours for light themes, whose names end in `-light`.

use ratatui::style::Color;

use super::pen::Pen;
use crate::gfx::colour::is_light;
use crate::gfx::{Bounds, Sheet, Texture};
use crate::kits::scroller::engine::{Layout, TILE};
use crate::model::realtime::Point;
use crate::tui::canvas::Canvas;
use crate::tui::{Appearance, ColourDepth};

/// The layers from back to front, each with its speed as a percentage of the camera's.
const LAYERS: [(&str, i32); 3] = [("far", 6), ("middle", 15), ("near", 30)];
/// Where the middle of the sun or moon is, as percentages of the view's width and height.
const SUN_PERCENT: (i32, i32) = (72, 25);

pub struct Scenery {
    /// The name by which a zone chooses it.
    pub name: &'static str,
    pub sheet: Sheet,
}

impl Scenery {
    fn picture(&self, pen: &Pen, name: &str, suffix: &str) -> Option<Texture> {
        let size = if pen.is_large { "" } else { "-small" };
        Some(pen.sized(self.sheet.get(&format!("{name}{size}{suffix}"))?))
    }

    /// Returns one of the pictures that the ground is made of.
    pub(super) fn tile(&self, pen: &Pen, name: &str) -> Option<Texture> {
        self.picture(pen, name, "")
    }

    /// Returns the colour of the ground when it is drawn in letters.
    pub(super) fn letter_colour(&self) -> Color {
        let surface = self.sheet.get("top-small").and_then(|sprite| sprite.pixel(0, 0));
        surface.unwrap_or(Color::Gray)
    }

    /// Draws the sky and the layers for a view of `view_size`, as they are seen from `camera`.
    pub(super) fn draw_backdrop(
        &self,
        pen: &mut Pen,
        appearance: &Appearance,
        layout: Layout,
        view_size: Point,
        camera: Point,
    ) {
        let is_daylight = appearance.theme.text.bg.is_some_and(is_light);
        let suffix = if is_daylight { "-light" } else { "" };
        self.draw_layers(pen, suffix, layout, view_size, camera);
    }

    /// Draws the backdrop's pictures whose names end in `suffix`.
    fn draw_layers(
        &self,
        pen: &mut Pen,
        suffix: &str,
        layout: Layout,
        view_size: Point,
        camera: Point,
    ) {
        pen.look_from(Point::default());
        if let Some(sky) = self.picture(pen, "sky", suffix) {
            pen.scene.tile(sky, pen.scene.bounds());
        }
        if let Some(sun) = self.picture(pen, "sun", suffix) {
            let (across, down) = SUN_PERCENT;
            let centre = Point::new(view_size.x() / 100 * across, view_size.y() / 100 * down);
            pen.draw_centred(sun, centre);
        }

        let (_, bottom) = pen.to_pixel(Point::new(0, view_size.y()));
        for (name, percent) in LAYERS {
            let Some(layer) = self.picture(pen, name, suffix) else { continue };
            pen.look_from(camera.scaled(percent, 100));
            let (_, height) = layer.size();
            let view = pen.scene.bounds();
            let strip = Bounds { y: bottom - height, height, ..view };
            let area = if layout == Layout::Tower { view } else { strip };
            pen.scene.tile_from(layer, area, (0, strip.y));
        }
    }

    /// Fills the whole window with the backdrop, to go behind a menu. It is dark in every theme,
    /// because the logo is pale.
    pub fn draw_behind_menu(&self, canvas: &mut Canvas, layout: Layout) {
        let area = canvas.area();
        let appearance = canvas.appearance;
        canvas.fill(area, canvas.theme.text);
        if appearance.backdrop.is_none() || appearance.terminal.colours == ColourDepth::None {
            return;
        }

        let mut scene = canvas.new_scene(area);
        let width = scene.bounds().width;
        let rows = layout.view_size().y() / TILE;
        let mut pen = Pen::filling(&mut scene, rows, canvas.uses_images());
        let view_size = Point::new(width / pen.tile_size().0 * TILE, rows * TILE);
        self.draw_layers(&mut pen, "", layout, view_size, Point::default());
        canvas.draw_scene(scene);
    }
}
