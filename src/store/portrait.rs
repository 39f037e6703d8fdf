//! A profile's picture, and how one is made from a PNG file.

use std::io::Cursor;
use std::ops::Range;

use png::{ColorType, Decoder, DecodingError, Transformations};
use serde::{Deserialize, Serialize};

use super::Cause;

/// The width and the height of an imported picture, in pixels.
pub const PORTRAIT_SIDE: usize = 16;

/// The size limit for a decoded PNG, in bytes. It allows 4096 x 4096 pixels of four bytes each.
const MAX_DECODED_SIZE: usize = 4096 * 4096 * 4;
/// A pixel whose alpha is at least this counts as opaque. Any other counts as transparent.
const MIN_OPAQUE_ALPHA: u8 = 128;
/// How a transparent pixel is written in an imported picture.
const TRANSPARENT: &str = "------";

/// A pixel's red, green, blue and alpha.
type Rgba = [u8; 4];

/// A profile's picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Portrait {
    /// The name of one of the built-in pictures.
    Gallery(String),
    /// The player's own picture, as text. Each line is a row of pixels separated by spaces. A pixel
    /// is `rrggbb` in hexadecimal, or `------` if it is transparent.
    Imported(String),
}

impl Portrait {
    /// Crops a PNG to the square in its middle, and scales that square to the size of a portrait.
    pub(super) fn from_png(png: &[u8]) -> Result<Self, Cause> {
        let (width, pixels) = decode_png(png)?;
        let height = pixels.len() / width.max(1);
        let crop_side = width.min(height);

        let mut text = String::new();
        for y in 0..PORTRAIT_SIDE {
            let mut row = Vec::new();
            for x in 0..PORTRAIT_SIDE {
                let source_rows = source_range(y, height, crop_side);
                let source_columns = source_range(x, width, crop_side);
                row.push(match average_colour(&pixels, width, source_rows, source_columns) {
                    Some(rgb) => hex::encode(rgb),
                    None => TRANSPARENT.into(),
                });
            }
            text += &row.join(" ");
            text.push('\n');
        }
        Ok(Self::Imported(text))
    }
}

/// Returns the rows (or columns) of the source image that make up row (or column) `index` of the
/// portrait. `source_length` is the image's height (or width). The range is never empty.
fn source_range(index: usize, source_length: usize, crop_side: usize) -> Range<usize> {
    let margin = (source_length - crop_side) / 2;
    let start = margin + index * crop_side / PORTRAIT_SIDE;
    let end = margin + (index + 1) * crop_side / PORTRAIT_SIDE;
    start..end.max(start + 1)
}

/// Returns the average colour of the opaque pixels in a block of an image, or `None` unless more
/// than half of the block is opaque.
fn average_colour(
    pixels: &[Rgba],
    width: usize,
    rows: Range<usize>,
    columns: Range<usize>,
) -> Option<[u8; 3]> {
    let mut sums = [0; 3];
    let mut opaque_count = 0;
    let mut total_count = 0;
    for y in rows {
        for x in columns.clone() {
            let Some(&[red, green, blue, alpha]) = pixels.get(y * width + x) else { continue };
            total_count += 1;
            if alpha >= MIN_OPAQUE_ALPHA {
                opaque_count += 1;
                sums[0] += usize::from(red);
                sums[1] += usize::from(green);
                sums[2] += usize::from(blue);
            }
        }
    }
    if opaque_count * 2 <= total_count {
        return None;
    }
    Some(sums.map(|sum| (sum / opaque_count) as u8))
}

/// Decodes a PNG. Returns its width, and its pixels row by row from the top left.
fn decode_png(png: &[u8]) -> Result<(usize, Vec<Rgba>), Cause> {
    let unreadable =
        |error: DecodingError| Cause::damaged(format!("it is not a readable PNG ({error})"));

    // With these transformations, the output is always 8-bit RGBA or 8-bit grey with alpha.
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(unreadable)?;

    let mut buffer = match reader.output_buffer_size() {
        Some(size) if size <= MAX_DECODED_SIZE => vec![0; size],
        _ => return Err(Cause::damaged("it is larger than 4096 x 4096 pixels")),
    };
    let frame = reader.next_frame(&mut buffer).map_err(unreadable)?;
    let bytes = &buffer[..frame.buffer_size()];

    let pixels = if frame.color_type == ColorType::Rgba {
        let (pixels, _) = bytes.as_chunks();
        pixels.to_vec()
    } else {
        let (grey_pixels, _) = bytes.as_chunks();
        grey_pixels.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
    };
    Ok((frame.width as usize, pixels))
}
