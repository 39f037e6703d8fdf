//! Encodes an image as sixel.
//!
//! Sixel cuts an image into *bands* that are six pixels high. One character holds a column of a
//! band, with a bit for each pixel that is to get the current colour. A band is gone over once for
//! each colour in it.
//!
//! The encoders in other crates first reduce a photograph's colours, which takes ten times as long.

use std::fmt::Write;

use super::indexed::{IndexedImage, TRANSPARENT};

const BAND_HEIGHT: usize = 6;
/// The character for a column with no bits set. The other 63 follow it.
const EMPTY_COLUMN: u8 = b'?';
/// A shorter run than this takes no more bytes when it is written out in full.
const MIN_RUN: usize = 4;

/// Returns the escape sequence that draws `image` at the cursor.
pub fn encode(image: &IndexedImage) -> String {
    let IndexedImage { width, height, palette, indices } = image;

    // The 1 leaves pixels that get no colour as they are, and `"1;1` makes pixels square.
    let mut output = format!("\x1bP0;1q\"1;1;{width};{height}");
    for (index, rgb) in palette.iter().enumerate().skip(1) {
        let [red, green, blue] = rgb.map(|level| (u32::from(level) * 100 + 127) / 255);
        // Writing to a `String` cannot fail.
        _ = write!(output, "#{index};2;{red};{green};{blue}");
    }

    // For each colour, a column of bits for each `x`. It is all zero between bands.
    let mut columns = vec![0; palette.len() * width];
    for (number, band) in indices.chunks(BAND_HEIGHT * width).enumerate() {
        if number > 0 {
            output.push('-');
        }
        write_band(&mut output, band, *width, &mut columns);
    }
    output + "\x1b\\"
}

fn write_band(output: &mut String, band: &[u8], width: usize, columns: &mut [u8]) {
    let mut counts = [0_usize; 256];
    for (y, row) in band.chunks(width).enumerate() {
        for (x, &index) in row.iter().enumerate() {
            columns[usize::from(index) * width + x] |= 1 << y;
            counts[usize::from(index)] += 1;
        }
    }

    // The commonest colour goes under every opaque pixel, which is usually one long run. The other
    // colours are then drawn over it.
    let transparent = usize::from(TRANSPARENT);
    let used = (0..counts.len()).filter(|&index| index != transparent && counts[index] > 0);
    if let Some(commonest) = used.clone().max_by_key(|&index| counts[index]) {
        let all_rows = (1 << (band.len() / width)) - 1;
        let opaque: Vec<u8> = columns[..width].iter().map(|clear| all_rows & !clear).collect();
        write_colour(output, commonest, &opaque);

        for index in used.filter(|&index| index != commonest) {
            // `$` goes back to the left of the band.
            output.push('$');
            write_colour(output, index, &columns[index * width..][..width]);
        }
    }
    columns.fill(0);
}

/// Writes the columns of one colour in one band. `!12~` stands for twelve times `~`.
fn write_colour(output: &mut String, index: usize, columns: &[u8]) {
    _ = write!(output, "#{index}");
    let length = columns.iter().rposition(|&column| column != 0).map_or(0, |last| last + 1);
    for run in columns[..length].chunk_by(|left, right| left == right) {
        let symbol = char::from(EMPTY_COLUMN + run[0]);
        if run.len() >= MIN_RUN {
            _ = write!(output, "!{}{symbol}", run.len());
        } else {
            for _ in run {
                output.push(symbol);
            }
        }
    }
}
