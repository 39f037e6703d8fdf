//! From the colours that screens draw in to those that a terminal has.

use ratatui::style::Color;

use crate::tui::Colours;

/// A colour as a terminal is told it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TermColour {
    #[default]
    Default,
    /// One of the sixteen, in the order of their codes.
    Ansi(u8),
    Indexed(u8),
    Rgb(u8, u8, u8),
}

const NAMED: [Color; 16] = [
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

/// The levels of each primary in the colour cube of a 256-colour terminal.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

impl TermColour {
    pub fn of(colour: Color, depth: Colours) -> Self {
        match (colour, depth) {
            (Color::Reset, _) | (_, Colours::None) => Self::Default,
            (Color::Rgb(red, green, blue), Colours::True) => Self::Rgb(red, green, blue),
            (Color::Rgb(red, green, blue), Colours::Indexed) => {
                Self::Indexed(of_256([red, green, blue]))
            }
            (Color::Rgb(red, green, blue), Colours::Ansi) => Self::Ansi(of_16([red, green, blue])),
            (named, _) => (0..)
                .zip(NAMED)
                .find(|&(_, it)| it == named)
                .map_or(Self::Default, |(code, _)| Self::Ansi(code)),
        }
    }
}

/// The nearer of the nearest colour in the cube and the nearest grey.
fn of_256(rgb: [u8; 3]) -> u8 {
    let steps = rgb.map(|level| if level < 48 { 0 } else { (level.max(75) - 35) / 40 });
    let mean = rgb.iter().map(|&level| u32::from(level)).sum::<u32>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    let error = |other: [u8; 3]| {
        (0..3).map(|it| u32::from(rgb[it].abs_diff(other[it])).pow(2)).sum::<u32>()
    };
    if error([8 + 10 * grey; 3]) < error(steps.map(|step| LEVELS[usize::from(step)])) {
        232 + grey
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    }
}

/// By hue and not by distance, since every terminal shows the sixteen in shades of its own.
fn of_16(rgb: [u8; 3]) -> u8 {
    let (high, low) = (rgb.into_iter().fold(0, u8::max), rgb.into_iter().fold(255, u8::min));
    if high - low < 30 {
        return match high {
            ..84 => 0,
            84..170 => 8,
            170..235 => 7,
            235.. => 15,
        };
    }
    let is_lit = |primary: usize| u8::from(rgb[primary] - low >= (high - low) / 3 * 2) << primary;
    is_lit(0) | is_lit(1) | is_lit(2) | if high > 220 { 8 } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_of_the_cube_and_every_grey_maps_to_itself() {
        for index in 0..216 {
            let rgb = [index / 36, index / 6 % 6, index % 6].map(|step| LEVELS[step]);
            assert_eq!(usize::from(of_256(rgb)), 16 + index);
        }
        assert!((0..24).all(|grey| of_256([8 + 10 * grey; 3]) == 232 + grey));
    }

    #[test]
    fn sixteen_colours_keep_the_hue() {
        let ansi = |hex| TermColour::of(Color::from_u32(hex), Colours::Ansi);
        assert_eq!(
            [0xffd700, 0x5fd7ff, 0xaf0000, 0x1c1c1c].map(ansi),
            [11, 14, 1, 0].map(TermColour::Ansi)
        );
    }
}
