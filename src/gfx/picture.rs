//! PNG files that are compiled in, and decoded when they are first drawn.

use std::sync::OnceLock;

use ratatui::style::Color;

use crate::store::decode_png;

/// A picture in the program.
pub struct Picture {
    png: &'static [u8],
    bitmap: OnceLock<Bitmap>,
}

/// Compiles in a PNG file. Its path is relative to the source file that names it.
macro_rules! picture {
    ($file:expr) => {
        $crate::gfx::Picture::new(include_bytes!($file))
    };
}
pub(crate) use picture;

impl Picture {
    pub const fn new(png: &'static [u8]) -> Self {
        Self { png, bitmap: OnceLock::new() }
    }

    pub fn bitmap(&self) -> &Bitmap {
        self.bitmap.get_or_init(|| Bitmap::decode(self.png).unwrap_or_default())
    }
}

#[derive(Default)]
pub struct Bitmap {
    pub width: u16,
    pub height: u16,
    pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    fn decode(png: &[u8]) -> Option<Self> {
        let (width, pixels) = decode_png(png).ok()?;
        Some(Self {
            width: width.try_into().ok()?,
            height: pixels.len().checked_div(width)?.try_into().ok()?,
            pixels,
        })
    }

    /// The colour of a pixel, unless it is transparent or outside the picture.
    pub fn pixel(&self, x: u16, y: u16) -> Option<Color> {
        let index =
            (x < self.width).then(|| usize::from(y) * usize::from(self.width) + usize::from(x))?;
        let [red, green, blue, alpha] = *self.pixels.get(index)?;
        (alpha >= 128).then_some(Color::Rgb(red, green, blue))
    }
}
