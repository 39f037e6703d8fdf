//! Draws art at places in the world, at whatever size the terminal shows it.

use crate::gfx::{Bounds, Pixel, Scene, Sheet, Sprite, Texture, sheet};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::kits::scroller::engine::TILE;
use crate::model::realtime::Point;

/// The sprites for half blocks, and the forms in letters. A tile is 4 pixels square.
pub static SMALL: Sheet = sheet!(
    "../assets/art/sprites.txt",
    "../assets/art/heroes.txt",
    "../assets/art/items.txt",
    "../assets/art/enemies.txt",
    "../assets/art/bosses.txt"
);
/// The same sprites for images. A tile is 16 pixels square.
pub static LARGE: Sheet = sheet!(
    "../assets/art/heroes-large.txt",
    "../assets/art/items-large.txt",
    "../assets/art/enemies-large.txt",
    "../assets/art/bosses-large.txt"
);

/// A scene, with methods that take the world's coordinates.
pub struct Pen<'a> {
    pub scene: &'a mut Scene,
    /// True if the scene is shown as an image, and so has the large art.
    pub is_large: bool,
    /// The size of a tile in the scene's pixels.
    tile_size: (i32, i32),
    /// Where the scene's top left is in the view. It is not zero if a small window crops the view.
    crop: Pixel,
    /// The width after which what goes off one side comes back on the other, in a tower.
    pub wrap_width: Option<i32>,
}

impl<'a> Pen<'a> {
    pub fn new(canvas: &'a mut WorldCanvas) -> Self {
        let (crop_x, crop_y) = canvas.scene.bounds().top_left();
        let scale = canvas.viewport.scale;
        let is_large = canvas.uses_images();
        let (cell_width, cell_height) =
            canvas.appearance.image_cell_size().unwrap_or(Scene::HALF_BLOCKS);
        if is_large {
            let background = canvas.appearance.theme.unseen;
            canvas.use_finest_pixels();
            canvas.scene.fill(canvas.scene.bounds(), background);
        }

        // At scale 1, a tile is four columns wide and two rows high.
        let tile_size = (4 * cell_width * scale, 2 * cell_height * scale);
        let crop = (crop_x * cell_width, crop_y * cell_height / 2);
        let mut pen =
            Self { scene: &mut canvas.scene, is_large, tile_size, crop, wrap_width: None };
        pen.look_from(Point::default());
        pen
    }

    /// Returns a pen for a scene that has nothing to do with a game, in which `rows` tiles fill the
    /// height.
    pub fn filling(scene: &'a mut Scene, rows: i32, is_large: bool) -> Self {
        let art_side = art_pixels_per_tile(is_large);
        let factor = (scene.bounds().height + rows * art_side - 1) / (rows * art_side);
        let side = art_side * factor.max(1);
        let crop = (0, (side * rows - scene.bounds().height) / 4 * 2);
        let mut pen = Self { scene, is_large, tile_size: (side, side), crop, wrap_width: None };
        pen.look_from(Point::default());
        pen
    }

    /// Puts this point of the world at the top left of the view, for all that is drawn from now on.
    pub fn look_from(&mut self, camera: Point) {
        let (x, y) = self.to_pixel(camera);
        self.scene.set_camera((x + self.crop.0, y + self.crop.1));
    }

    pub fn to_pixel(&self, position: Point) -> Pixel {
        let convert = |units: i32, tile_side: i32| {
            (i64::from(units) * i64::from(tile_side)).div_euclid(TILE.into()) as i32
        };
        (convert(position.x(), self.tile_size.0), convert(position.y(), self.tile_size.1))
    }

    pub fn tile_size(&self) -> (i32, i32) {
        self.tile_size
    }

    /// Returns a sprite of this pen's art at the size at which it is drawn.
    pub fn sized(&self, sprite: &Sprite) -> Texture {
        let art_side = art_pixels_per_tile(self.is_large);
        let (width, height) = sprite.size();
        let (tile_width, tile_height) = self.tile_size;
        Texture::new(sprite)
            .stretched((width * tile_width / art_side, height * tile_height / art_side))
    }

    pub fn texture(&self, name: &str) -> Option<Texture> {
        let sheet = if self.is_large { &LARGE } else { &SMALL };
        Some(self.sized(sheet.get(name)?))
    }

    /// Returns the first frame of an animation, or its second if it has one, which has `+` after
    /// its name.
    pub fn frame(&self, name: &str, is_second: bool) -> Option<Texture> {
        let second = if is_second { self.texture(&format!("{name}+")) } else { None };
        second.or_else(|| self.texture(name))
    }

    /// Draws `texture` with the middle of its bottom edge at `feet`.
    pub fn draw(&mut self, texture: Texture, feet: Point) {
        let (centre, bottom) = self.to_pixel(feet);
        let (width, height) = texture.size();
        let left = centre - width / 2;
        let top = bottom - height;

        if let Some(wrap_width) = self.wrap_width {
            let (wrap_width, _) = self.to_pixel(Point::new(wrap_width, 0));
            let left = left.rem_euclid(wrap_width);
            self.scene.sprite(texture.clone(), (left - wrap_width, top));
            self.scene.sprite(texture, (left, top));
        } else {
            self.scene.sprite(texture, (left, top));
        }
    }

    pub fn draw_named(&mut self, name: &str, is_second_frame: bool, feet: Point) {
        if let Some(texture) = self.frame(name, is_second_frame) {
            self.draw(texture, feet);
        }
    }

    pub fn draw_centred(&mut self, texture: Texture, centre: Point) {
        self.scene.centred_sprite(texture, Bounds::new(self.to_pixel(centre), (0, 0)));
    }
}

fn art_pixels_per_tile(is_large: bool) -> i32 {
    if is_large { 16 } else { 4 }
}
