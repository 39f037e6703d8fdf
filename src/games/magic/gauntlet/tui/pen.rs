//! Puts shapes in a scene, in the best way that the terminal has: as images, as half blocks or as
//! letters.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::neon::{Neon, Resolution, angle_of};
use crate::games::magic::gauntlet::engine::{VIEW_SIZE, Zone};
use crate::gfx::{Bounds, Pixel, Scene, Sheet, Sprite, Texture, Tint, sheet};
use crate::kits::realtime::world_canvas::{Viewport, WorldCanvas};
use crate::model::realtime::Point;
use crate::tui::Appearance;
use crate::tui::canvas::Canvas;

pub static FIGURES: Sheet = sheet!("../assets/art/figures.txt");

/// In an image, a pixel of the world has at most this many pixels of a sprite each way. Sprites are
/// enlarged by a whole factor beyond that, which keeps them small and quick to draw.
const MAX_SPRITE_PIXELS: i32 = 7;
/// A long line is drawn as pieces of this length, so that a few sprites serve for every line.
const PIECE_LENGTH: i32 = 16 * Point::PIXEL;

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Image,
    Blocks,
    Letters,
}

pub struct Pen<'a> {
    pub scene: &'a mut Scene,
    pub appearance: &'a Appearance,
    pub medium: Medium,
    /// How many pixels of the scene one pixel of the world has, each way.
    pub scale: i32,
    /// The point of the world that is in the middle of the scene.
    pub camera: Point,
}

impl<'a> Pen<'a> {
    /// Clears the world's scene, and returns a pen for it.
    pub fn new(world: &'a mut WorldCanvas, camera: Point) -> Self {
        world.use_finest_pixels();
        let appearance = world.appearance;
        let (medium, pixels_per_dot) = match appearance.image_cell_size() {
            // Half a cell is seldom exactly square. The longer side never shows too much.
            Some((width, height)) => (Medium::Image, width.max((height + 1) / 2)),
            None if world.is_ascii() => (Medium::Letters, 1),
            None => (Medium::Blocks, 1),
        };
        let mut scale = pixels_per_dot * world.viewport.scale;
        if medium == Medium::Image {
            let bounds = world.scene.bounds();
            world.scene.fill(bounds, appearance.theme.unseen);
            // An image may be any size, and the view is magnified until it covers that.
            let to_cover = |pixels: i32, units: i32| (pixels * Point::PIXEL + units - 1) / units;
            scale = scale
                .max(to_cover(bounds.width, VIEW_SIZE.x()))
                .max(to_cover(bounds.height, VIEW_SIZE.y()));
        }
        Self { scene: &mut world.scene, appearance, medium, scale, camera }
    }

    /// Clears `area`, and shows there whatever `draw` draws around the point `(0, 0)`.
    pub fn draw_picture(canvas: &mut Canvas, area: Rect, draw: impl FnOnce(&mut Pen)) {
        WorldCanvas::show(canvas, Viewport::for_legend(area), |world| {
            draw(&mut Pen::new(world, Point::default()));
        });
    }

    /// Returns true if the player wants an effect, such as `shaking`.
    pub fn allows(&self, effect: &str) -> bool {
        self.has_animation() && self.appearance.is_on(effect)
    }

    pub fn has_animation(&self) -> bool {
        self.appearance.preference("animation") != "off"
    }

    /// Returns the factor by which sprites are enlarged.
    pub fn magnification(&self) -> i32 {
        (self.scale + MAX_SPRITE_PIXELS - 1) / MAX_SPRITE_PIXELS
    }

    pub fn resolution(&self) -> Resolution {
        let has_glow = self.medium == Medium::Image;
        Resolution { percent: 100 * self.scale / self.magnification(), has_glow }
    }

    /// Returns the pixel of something that moves. It is rounded relative to the camera, so that an
    /// enemy which keeps pace with the player stays still on the screen.
    pub fn pixel_of(&self, position: Point) -> Pixel {
        let (x, y) = self.scene.bounds().centre();
        let offset = position - self.camera;
        let step = self.magnification();
        let round =
            |units: i32| self.to_pixels(units + Point::PIXEL / self.scale / 2) / step * step;
        (x + round(offset.x()), y + round(offset.y()))
    }

    /// Returns the pixel of something that lies on the floor. All such things scroll together.
    pub fn floor_pixel_of(&self, position: Point) -> Pixel {
        let (x, y) = self.scene.bounds().centre();
        let dx = self.to_pixels(position.x()) - self.to_pixels(self.camera.x());
        let dy = self.to_pixels(position.y()) - self.to_pixels(self.camera.y());
        (x + dx, y + dy)
    }

    fn to_pixels(&self, units: i32) -> i32 {
        (units * self.scale).div_euclid(Point::PIXEL)
    }

    /// Returns true if any of a shape could be in view.
    fn is_in_view(&self, neon: Neon, centre: Pixel) -> bool {
        let reach = self.to_pixels(neon.half_size.0.max(neon.half_size.1) * 3 / 2 + Point::PIXEL);
        Bounds::new(centre, (1, 1)).grown(reach).overlaps(self.scene.bounds())
    }

    /// Draws a shape that moves.
    pub fn draw(&mut self, neon: Neon, position: Point) {
        self.draw_at(neon, self.pixel_of(position));
    }

    pub fn draw_on_floor(&mut self, neon: Neon, position: Point) {
        self.draw_at(neon, self.floor_pixel_of(position));
    }

    /// Draws a shape. Where pixels are few, its version in [`FIGURES`] is used if it has one.
    pub fn draw_at(&mut self, neon: Neon, centre: Pixel) {
        if !self.is_in_view(neon, centre) {
            return;
        }
        let figure = if self.medium == Medium::Image { None } else { FIGURES.get(neon.name) };
        match figure {
            Some(_) if self.medium == Medium::Letters => {
                self.write(centre, &FIGURES.letters(neon.name), Style::new().fg(neon.colour));
            }
            Some(figure) if self.scale == 1 => {
                let tint = Tint::Replace { from: Color::from_u32(0xffffff), to: neon.colour };
                self.place(Texture::new(figure).tinted(tint), centre);
            }
            _ => self.draw_outline(neon, centre),
        }
    }

    fn draw_outline(&mut self, neon: Neon, centre: Pixel) {
        let Some(sprite) = neon.sprite(self.resolution()) else { return };
        if self.medium != Medium::Letters {
            self.place(Texture::new(&sprite).scaled(self.magnification()), centre);
        } else if let Some(letter) = neon.outline().and_then(|outline| outline.letter) {
            self.trace(&sprite, centre, letter);
        }
    }

    /// Draws a texture with its middle pixel at `centre`.
    pub fn place(&mut self, texture: Texture, (x, y): Pixel) {
        let (width, height) = texture.size();
        self.scene.sprite(texture, (x - width / 2, y - height / 2));
    }

    /// Writes `letter` in each cell in which a sprite has a pixel.
    fn trace(&mut self, sprite: &Sprite, (centre_x, centre_y): Pixel, letter: char) {
        let (width, height) = sprite.size();
        for y in 0..height {
            for x in 0..width {
                if let Some(colour) = sprite.pixel(x, y) {
                    let pixel = (centre_x + x - width / 2, centre_y + y - height / 2);
                    self.scene.label(pixel, letter, Style::new().fg(colour));
                }
            }
        }
    }

    /// Writes rows of text around a pixel.
    pub fn write(&mut self, (x, y): Pixel, rows: &[&str], style: Style) {
        let (cell_width, cell_height) = self.cell_size();
        let style = Style::new().bg(self.appearance.theme.unseen).patch(style);
        let top = y - (rows.len() as i32 - 1) * cell_height / 2;
        for (index, &row) in (0..).zip(rows) {
            let left = x - row.chars().count() as i32 / 2 * cell_width;
            self.scene.label((left, top + index * cell_height), row, style);
        }
    }

    pub fn cell_size(&self) -> (i32, i32) {
        self.appearance.image_cell_size().unwrap_or(Scene::HALF_BLOCKS)
    }

    /// Draws a shape again and again along a zone that is a line, as wide as the zone is.
    pub fn draw_along(&mut self, name: &str, zone: Zone, colour: Color) {
        let line = zone.to - zone.from;
        let length = line.square().isqrt() as i32;
        let count = ((length + PIECE_LENGTH - Point::PIXEL) / PIECE_LENGTH).max(1);
        // Rounding to whole pixels gives equal lines the same sprite at every angle.
        let half_length = (length / count + Point::PIXEL / 2) / Point::PIXEL * Point::PIXEL / 2;
        // These shapes look the same from both ends.
        let angle = angle_of(line) % (Point::FULL_TURN / 2);

        let piece = Neon { name, half_size: (half_length, zone.radius), angle, colour };
        for index in 0..count {
            self.draw_on_floor(piece, zone.from + line.scaled(2 * index + 1, 2 * count));
        }
    }
}
