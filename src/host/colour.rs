//! Converts the colours that screens draw in to the nearest ones that a terminal can show.

use ratatui::style::Color;

use crate::gfx::colour::squared_distance;
use crate::tui::ColourDepth;

/// A colour in one of the forms that an escape sequence can give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum TermColour {
    /// The terminal's own foreground or background colour.
    #[default]
    Default,
    /// One of the 16 ANSI colours, as an index into [`ANSI_COLOURS`].
    Ansi(u8),
    /// An entry in the 256-colour palette.
    Indexed(u8),
    Rgb(u8, u8, u8),
}

/// The ANSI colours in the order of their codes. The lowest three bits of a code are red, green
/// and blue, and the fourth is [`ANSI_BRIGHT`].
const ANSI_COLOURS: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];

/// Added to one of the first eight ANSI colours, this gives its bright version.
pub const ANSI_BRIGHT: u8 = 8;

/// The index at which a 6 x 6 x 6 cube of colours starts in the 256-colour palette.
const CUBE_START: u8 = 16;
/// The value of red, green or blue at each step along an edge of the cube.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// The index at which a ramp of greys starts in the 256-colour palette.
const GREY_START: u8 = 232;
const GREY_COUNT: u8 = 24;

impl TermColour {
    /// Returns the best match for `colour` on a terminal with the given colour depth.
    pub fn nearest(colour: Color, depth: ColourDepth) -> Self {
        match (colour, depth) {
            (Color::Reset, _) | (_, ColourDepth::None) => Self::Default,
            (Color::Rgb(red, green, blue), ColourDepth::True) => Self::Rgb(red, green, blue),
            (Color::Rgb(red, green, blue), ColourDepth::Indexed) => {
                Self::Indexed(nearest_indexed([red, green, blue]))
            }
            (Color::Rgb(red, green, blue), ColourDepth::Ansi) => {
                Self::Ansi(nearest_ansi([red, green, blue]))
            }
            (named, _) => match ANSI_COLOURS.iter().position(|&ansi| ansi == named) {
                Some(code) => Self::Ansi(code as u8),
                None => Self::Default,
            },
        }
    }
}

/// Returns the index of the nearest colour in the 256-colour palette's cube or its ramp of greys.
fn nearest_indexed(rgb: [u8; 3]) -> u8 {
    let red = nearest_cube_step(rgb[0]);
    let green = nearest_cube_step(rgb[1]);
    let blue = nearest_cube_step(rgb[2]);
    let cube_rgb = [cube_level(red), cube_level(green), cube_level(blue)];

    let grey_step = nearest_grey_step(rgb);
    let grey_rgb = [grey_level(grey_step); 3];

    if squared_distance(rgb, grey_rgb) < squared_distance(rgb, cube_rgb) {
        GREY_START + grey_step
    } else {
        CUBE_START + 36 * red + 6 * green + blue
    }
}

/// Returns the index of the nearest of the [`CUBE_LEVELS`]. Each range ends halfway to the next.
fn nearest_cube_step(level: u8) -> u8 {
    match level {
        ..48 => 0,
        48..115 => 1,
        // From here on the levels are 40 apart.
        115.. => 2 + (level - 115) / 40,
    }
}

fn cube_level(step: u8) -> u8 {
    CUBE_LEVELS[usize::from(step)]
}

/// Returns the step on the ramp of greys that is nearest to the mean of red, green and blue.
fn nearest_grey_step([red, green, blue]: [u8; 3]) -> u8 {
    let mean = (u32::from(red) + u32::from(green) + u32::from(blue)) / 3;
    // This is the inverse of `grey_level`, rounded to the nearest step.
    let step = mean.saturating_sub(3) / 10;
    (step as u8).min(GREY_COUNT - 1)
}

/// Returns the value that red, green and blue all have at a step on the ramp of greys.
fn grey_level(step: u8) -> u8 {
    8 + 10 * step
}

/// Returns the code of the ANSI colour with the most similar hue. Comparing distances would not
/// work, because every terminal has its own shades for these 16 colours.
fn nearest_ansi([red, green, blue]: [u8; 3]) -> u8 {
    const BLACK: u8 = 0;
    const DARK_GREY: u8 = 8;
    const LIGHT_GREY: u8 = 7;
    const WHITE: u8 = 15;
    /// A colour whose channels differ by less than this counts as a grey.
    const MIN_CHROMA: u8 = 30;
    /// A colour with a channel above this counts as bright.
    const BRIGHT_THRESHOLD: u8 = 220;

    let highest = red.max(green).max(blue);
    let lowest = red.min(green).min(blue);
    let chroma = highest - lowest;
    if chroma < MIN_CHROMA {
        return match highest {
            ..84 => BLACK,
            84..170 => DARK_GREY,
            170..235 => LIGHT_GREY,
            235.. => WHITE,
        };
    }

    // A channel is switched on if it is at least two thirds of the way from lowest to highest.
    let bit = |level: u8| u8::from(level - lowest >= chroma / 3 * 2);
    let hue = bit(red) | (bit(green) << 1) | (bit(blue) << 2);
    if highest > BRIGHT_THRESHOLD { hue + ANSI_BRIGHT } else { hue }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_of_the_cube_and_every_grey_maps_to_itself() {
        for index in 0..216 {
            let rgb = [index / 36, index / 6 % 6, index % 6].map(|step| CUBE_LEVELS[step]);
            assert_eq!(usize::from(nearest_indexed(rgb)), 16 + index);
        }
        for step in 0..24 {
            assert_eq!(nearest_indexed([8 + 10 * step; 3]), 232 + step);
        }
    }

    #[test]
    fn sixteen_colours_keep_the_hue() {
        for (hex, code) in [(0xffd700, 11), (0x5fd7ff, 14), (0xaf0000, 1), (0x1c1c1c, 0)] {
            let nearest = TermColour::nearest(Color::from_u32(hex), ColourDepth::Ansi);
            assert_eq!(nearest, TermColour::Ansi(code));
        }
    }
}
