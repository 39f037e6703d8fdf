//! PNG files that are embedded in the program, and decoded when they are first drawn.

use std::sync::OnceLock;

use ratatui::style::Color;

use crate::store::decode_png;

/// A pixel with less alpha than this is transparent. Terminals cannot blend, so the rest are
/// opaque.
const MIN_OPAQUE_ALPHA: u8 = 128;

/// An embedded PNG file. Use [`picture!`] to make one.
pub struct Picture {
    png: &'static [u8],
    bitmap: OnceLock<Bitmap>,
}

/// Makes a [`Picture`] by embedding a PNG file. The path is relative to the calling source file.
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

    /// Returns the decoded pixels. A file that cannot be decoded gives an empty bitmap.
    pub fn bitmap(&self) -> &Bitmap {
        self.bitmap.get_or_init(|| Bitmap::decode(self.png).unwrap_or_default())
    }
}

/// The decoded pixels of a [`Picture`].
#[derive(Default)]
pub struct Bitmap {
    pub width: u16,
    pub height: u16,
    /// Red, green, blue and alpha, row by row from the top left.
    pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    fn decode(png: &[u8]) -> Option<Self> {
        let (width, pixels) = decode_png(png).ok()?;
        let height = pixels.len().checked_div(width)?;
        Some(Self { width: width.try_into().ok()?, height: height.try_into().ok()?, pixels })
    }

    /// Returns the colour of a pixel, or `None` if it is transparent or outside the picture.
    pub fn pixel(&self, x: u16, y: u16) -> Option<Color> {
        if x >= self.width {
            return None;
        }
        let index = usize::from(y) * usize::from(self.width) + usize::from(x);
        let [red, green, blue, alpha] = *self.pixels.get(index)?;
        (alpha >= MIN_OPAQUE_ALPHA).then_some(Color::Rgb(red, green, blue))
    }
}
