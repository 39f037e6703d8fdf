//! A sprite: a picture whose pixels are each opaque or transparent.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use ratatui::style::Color;

/// A picture. Cloning one is cheap, because the clones share their pixels.
#[derive(Clone)]
pub struct Sprite(Arc<SpriteData>);

struct SpriteData {
    width: i32,
    height: i32,
    /// Row by row, from the top left. `None` is transparent.
    pixels: Vec<Option<Color>>,
    /// A hash of the other fields. Only images need it, so it is worked out on first use.
    fingerprint: OnceLock<u64>,
}

impl Sprite {
    /// Makes a sprite from its pixels, row by row. It is always at least one pixel each way, and
    /// any pixels that are missing are transparent.
    pub fn new((width, height): (i32, i32), mut pixels: Vec<Option<Color>>) -> Self {
        let width = width.max(1);
        let height = height.max(1);
        pixels.resize((width * height) as usize, None);
        Self(Arc::new(SpriteData { width, height, pixels, fingerprint: OnceLock::new() }))
    }

    /// Makes a sprite in which each pixel has the colour `pixel(x, y)`.
    pub fn from_fn((width, height): (i32, i32), pixel: impl Fn(i32, i32) -> Option<Color>) -> Self {
        let mut pixels = Vec::with_capacity((width * height).max(0) as usize);
        for y in 0..height {
            for x in 0..width {
                pixels.push(pixel(x, y));
            }
        }
        Self::new((width, height), pixels)
    }

    /// Returns the width and the height, in pixels.
    pub fn size(&self) -> (i32, i32) {
        (self.0.width, self.0.height)
    }

    /// Returns the colour of a pixel, or `None` if it is transparent or outside the sprite.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        let is_inside = (0..self.0.width).contains(&x) && (0..self.0.height).contains(&y);
        if is_inside { self.row(y)[x as usize] } else { None }
    }

    /// Returns the colour that stands for the whole sprite when it is drawn in letters. That is the
    /// first one in its middle row.
    pub fn main_colour(&self) -> Option<Color> {
        self.row(self.0.height / 2).iter().find_map(|&pixel| pixel)
    }

    /// Returns the pixels of row `y`, which must exist.
    pub(super) fn row(&self, y: i32) -> &[Option<Color>] {
        &self.0.pixels[(y * self.0.width) as usize..][..self.0.width as usize]
    }
}

/// Sprites that look the same have the same hash, however they were made. That is how a renderer
/// knows that a terminal already has a picture.
impl Hash for Sprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let SpriteData { width, pixels, fingerprint, .. } = &*self.0;
        fingerprint.get_or_init(|| hash_of(&(width, pixels))).hash(state);
    }
}

/// Returns a hash that is the same for equal values, in every thread.
pub(super) fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
