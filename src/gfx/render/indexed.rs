//! A pixmap as a palette and one byte a pixel, which is the form that sixel and PNG both take.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::style::Color;

use crate::gfx::colour::{Rgb, squared_distance, to_rgb};
use crate::gfx::pixmap::Pixmap;

/// The index that stands for a transparent pixel.
pub const TRANSPARENT: u8 = 0;

pub struct IndexedImage {
    pub width: usize,
    pub height: usize,
    /// At most 256 colours. The first is only a placeholder for [`TRANSPARENT`].
    pub palette: Vec<Rgb>,
    /// Each pixel's index in the palette, row by row.
    pub indices: Vec<u8>,
}

impl IndexedImage {
    /// Converts a pixmap. Once the palette is full, each further colour is replaced by the nearest
    /// one. Only a player's own picture can have that many.
    pub fn new(pixmap: &Pixmap) -> Self {
        let width = pixmap.bounds.width as usize;
        let height = pixmap.bounds.height as usize;
        let mut palette = vec![[0; 3]];
        let mut indices = Vec::with_capacity(width * height);
        let mut known: HashMap<Color, u8> = HashMap::new();

        // Enlarged art has many equal rows, and long runs of one colour.
        let mut previous_row: &[Option<Color>] = &[];
        for row in pixmap.rows() {
            if row == previous_row {
                indices.extend_from_within(indices.len() - width..);
                continue;
            }
            for run in row.chunk_by(|left, right| left == right) {
                let index = match run[0] {
                    Some(colour) => {
                        *known.entry(colour).or_insert_with(|| add(&mut palette, colour))
                    }
                    None => TRANSPARENT,
                };
                indices.resize(indices.len() + run.len(), index);
            }
            previous_row = row;
        }
        Self { width, height, palette, indices }
    }

    /// Returns the image as a PNG file, in Base64.
    pub fn to_base64_png(&self) -> String {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        // This is the alpha of the first colour. All the others are opaque.
        encoder.set_trns(&[0][..]);
        // Pixel art compresses best as it is. Filters are for photographs.
        encoder.set_deflate_compression(png::DeflateCompression::Level(4));
        encoder.set_filter(png::Filter::NoFilter);

        // Writing to memory fails only for an empty image, and a pixmap is never empty.
        _ = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.indices));
        BASE64_STANDARD.encode(file)
    }
}

/// Adds `colour` to `palette` if there is room. Returns its index, or that of the nearest colour.
fn add(palette: &mut Vec<Rgb>, colour: Color) -> u8 {
    let rgb = to_rgb(colour);
    if let Ok(index) = u8::try_from(palette.len()) {
        palette.push(rgb);
        return index;
    }
    let distance = |&index: &u8| squared_distance(palette[usize::from(index)], rgb);
    (1..=u8::MAX).min_by_key(distance).unwrap_or(u8::MAX)
}
