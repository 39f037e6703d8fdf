//! The colours of all the art, which are listed in `assets/palette.txt`. Each has a letter.

use std::sync::LazyLock;

use ratatui::style::Color;

/// One colour of the palette.
#[derive(Clone, Copy)]
struct Entry {
    colour: Color,
    /// The character that is drawn instead of a pixel when the tile set is ASCII.
    symbol: char,
}

/// The palette, indexed by the ASCII code of each letter.
static PALETTE: LazyLock<[Option<Entry>; 128]> = LazyLock::new(|| {
    let mut palette = [None; 128];
    for (letter, entry) in include_str!("../../assets/palette.txt").lines().filter_map(parse_line) {
        palette[usize::from(letter)] = Some(entry);
    }
    palette
});

/// Parses a line such as `r ff5f5f *`. Returns `None` for any other line, such as a comment.
fn parse_line(line: &str) -> Option<(u8, Entry)> {
    let mut words = line.split(' ');
    let letter = words.next()?.bytes().next().filter(u8::is_ascii_alphanumeric)?;
    let colour = Color::from_u32(u32::from_str_radix(words.next()?, 16).ok()?);
    let symbol = words.next()?.chars().next()?;
    Some((letter, Entry { colour, symbol }))
}

/// Returns the colour that a letter stands for, or `None` if it is not in the palette.
#[inline]
pub fn palette_colour(letter: u8) -> Option<Color> {
    Some(PALETTE.get(usize::from(letter))?.as_ref()?.colour)
}

/// Returns the character that stands for one of the palette's colours in ASCII art.
pub fn palette_symbol(colour: Color) -> Option<char> {
    PALETTE.iter().flatten().find(|entry| entry.colour == colour).map(|entry| entry.symbol)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn there_are_at_most_64_colours_and_no_two_are_the_same() {
        let colours: Vec<_> = (0..128).filter_map(palette_colour).collect();
        assert!((1..=64).contains(&colours.len()));
        assert_eq!(colours.iter().collect::<HashSet<_>>().len(), colours.len());
    }
}
