//! A profile's picture, and making one from a PNG file.

use std::io::Cursor;

use png::{ColorType, Decoder, Transformations};
use serde::{Deserialize, Serialize};

use super::Cause;

/// The pixels each way of an imported picture.
pub const SIDE: usize = 16;
/// The most pixels in a PNG that is imported.
const MOST_PIXELS: usize = 4096 * 4096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Portrait {
    /// One of the program's own pictures, by name.
    Gallery(String),
    /// Rows of `rrggbb`, with `------` for a transparent pixel.
    Imported(String),
}

/// A decoded PNG: its width, and its pixels in reading order as red, green, blue and alpha.
pub fn decode_png(png: &[u8]) -> Result<(usize, Vec<[u8; 4]>), Cause> {
    let unreadable =
        |why: png::DecodingError| Cause::damaged(format!("it is not a readable PNG ({why})"));
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let size = reader.output_buffer_size().filter(|&bytes| bytes <= MOST_PIXELS * 4);
    let mut bytes =
        vec![0; size.ok_or_else(|| Cause::damaged("it is larger than 4096 x 4096 pixels"))?];
    let info = reader.next_frame(&mut bytes).map_err(unreadable)?;
    let bytes = &bytes[..info.buffer_size()];
    let pixels = match info.color_type {
        ColorType::Rgba => bytes.as_chunks().0.to_vec(),
        _ => bytes.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect(),
    };
    Ok((info.width as usize, pixels))
}

impl Portrait {
    /// The square in the middle of a PNG, averaged down to size.
    pub(super) fn from_png(png: &[u8]) -> Result<Self, Cause> {
        let (width, pixels) = decode_png(png)?;
        let height = pixels.len() / width.max(1);
        let side = width.min(height);
        let span = |index: usize, length: usize| {
            let start = (length - side) / 2 + index * side / SIDE;
            start..((length - side) / 2 + (index + 1) * side / SIDE).max(start + 1)
        };
        let pixel = |x, y| {
            let block = span(y, height).flat_map(|y| span(x, width).map(move |x| y * width + x));
            let (mut sums, mut opaque, mut all) = ([0; 3], 0, 0);
            for &[red, green, blue, alpha] in block.filter_map(|index| pixels.get(index)) {
                all += 1;
                if alpha >= 128 {
                    opaque += 1;
                    sums.iter_mut()
                        .zip([red, green, blue])
                        .for_each(|(sum, level)| *sum += usize::from(level));
                }
            }
            match opaque * 2 > all {
                true => sums.map(|sum| format!("{:02x}", sum / opaque)).concat(),
                false => "------".into(),
            }
        };
        let row = |y| (0..SIDE).map(|x| pixel(x, y)).collect::<Vec<_>>().join(" ") + "\n";
        Ok(Self::Imported((0..SIDE).map(row).collect()))
    }
}
