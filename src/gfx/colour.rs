//! Arithmetic on colours.

use ratatui::style::Color;

/// A colour's red, green and blue.
pub type Rgb = [u8; 3];

/// Returns a colour's red, green and blue. An image cannot use the terminal's named colours, so
/// they get the values that they have in xterm.
pub fn to_rgb(colour: Color) -> Rgb {
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Reset | Color::Black | Color::Indexed(_) => [0, 0, 0],
        Color::Red => [205, 0, 0],
        Color::Green => [0, 205, 0],
        Color::Yellow => [205, 205, 0],
        Color::Blue => [0, 0, 238],
        Color::Magenta => [205, 0, 205],
        Color::Cyan => [0, 205, 205],
        Color::Gray => [229, 229, 229],
        Color::DarkGray => [127, 127, 127],
        Color::LightRed => [255, 0, 0],
        Color::LightGreen => [0, 255, 0],
        Color::LightYellow => [255, 255, 0],
        Color::LightBlue => [92, 92, 255],
        Color::LightMagenta => [255, 0, 255],
        Color::LightCyan => [0, 255, 255],
        Color::White => [255, 255, 255],
    }
}

/// Returns `colour` at a little over half its brightness. The 16 named colours have no darker
/// shades, and are returned unchanged.
pub fn darker(colour: Color) -> Color {
    let darken = |level: u8| (u16::from(level) * 9 / 16) as u8;
    match colour {
        Color::Rgb(red, green, blue) => Color::Rgb(darken(red), darken(green), darken(blue)),
        other => other,
    }
}

/// Returns the colour that is `percent` of the way from `from` to `to`.
pub fn mix(from: Color, to: Color, percent: u8) -> Color {
    let from = to_rgb(from).map(i32::from);
    let to = to_rgb(to).map(i32::from);
    let level = |channel: usize| {
        (from[channel] + (to[channel] - from[channel]) * i32::from(percent) / 100) as u8
    };
    Color::Rgb(level(0), level(1), level(2))
}

/// Returns true if dark text would be easier to read on `colour` than light text.
pub fn is_light(colour: Color) -> bool {
    let [red, green, blue] = to_rgb(colour).map(u32::from);
    // The eye is most sensitive to green, and least to blue.
    (3 * red + 6 * green + blue) / 10 >= 150
}

/// Returns the square of the distance between two colours.
pub fn squared_distance(first: Rgb, second: Rgb) -> u32 {
    first.iter().zip(second).map(|(first, second)| u32::from(first.abs_diff(second)).pow(2)).sum()
}
