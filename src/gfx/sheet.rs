//! Sprite sheets that are written as text, with one letter of `assets/palette.txt` for each pixel.
//!
//! Each sprite has a heading, then its rows, and then an empty line. A heading can instead define a
//! recoloured copy of another sprite. Here `ember` is `flame` with `R` for `r` and `w` for `y`:
//!
//! ```text
//! [flame]
//! .r.
//! ryr
//!
//! [ember] flame rR yw
//! ```
//!
//! A character that is not in the palette, such as `.`, is transparent.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use ratatui::style::Color;

/// The palette, by letter.
static PALETTE: LazyLock<BTreeMap<u8, PaletteEntry>> = LazyLock::new(|| {
    include_str!("../../assets/palette.txt").lines().filter_map(parse_palette_line).collect()
});

/// Parses a line such as `r ff5f5f *`. Returns `None` for any other line, such as a comment.
fn parse_palette_line(line: &str) -> Option<(u8, PaletteEntry)> {
    let words: Vec<&str> = line.split(' ').collect();
    let [letter, hex_colour, symbol] = words[..] else { return None };

    let letter = letter.bytes().next()?;
    let colour = Color::from_u32(u32::from_str_radix(hex_colour, 16).ok()?);
    let symbol = symbol.chars().next()?;
    Some((letter, PaletteEntry { colour, symbol }))
}

/// How one letter of the palette is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaletteEntry {
    pub colour: Color,
    /// The character that is drawn instead of a pixel when the tile set is ASCII.
    pub symbol: char,
}

/// A small picture from a [`Sheet`].
#[derive(Default)]
pub struct Sprite {
    /// The pixels, from the top left. `None` is transparent.
    rows: Vec<Vec<Option<PaletteEntry>>>,
}

impl Sprite {
    /// Returns the width and the height, in pixels.
    pub fn size(&self) -> (i32, i32) {
        let width = self.rows.first().map_or(0, Vec::len);
        (width as i32, self.rows.len() as i32)
    }

    /// Returns a pixel, or `None` if it is transparent or outside the sprite.
    pub fn pixel(&self, x: i32, y: i32) -> Option<PaletteEntry> {
        let row = self.rows.get(usize::try_from(y).ok()?)?;
        *row.get(usize::try_from(x).ok()?)?
    }
}

/// A set of named sprites. Its text is parsed when a sprite is first needed.
pub struct Sheet {
    text: &'static str,
    sprites: OnceLock<BTreeMap<&'static str, Sprite>>,
}

impl Sheet {
    pub const fn new(text: &'static str) -> Self {
        Self { text, sprites: OnceLock::new() }
    }

    pub fn get(&self, name: &str) -> Option<&Sprite> {
        self.sprites.get_or_init(|| self.parse_sprites()).get(name)
    }

    /// Returns the lines of text under the heading `[name]`, up to the next empty line.
    pub fn rows(&self, name: &str) -> impl Iterator<Item = &'static str> + use<> {
        let heading = format!("[{name}]");
        let after_heading = self.text.lines().skip_while(move |&line| line != heading).skip(1);
        after_heading.take_while(|line| !line.is_empty())
    }

    fn parse_sprites(&self) -> BTreeMap<&'static str, Sprite> {
        let mut sprites = BTreeMap::new();
        for line in self.text.lines() {
            if let Some(heading) = line.strip_prefix('[')
                && let Some((name, recolouring)) = heading.split_once(']')
            {
                sprites.insert(name, self.parse_sprite(name, recolouring));
            }
        }
        sprites
    }

    /// Parses one sprite. `recolouring` is the rest of its heading, which is usually empty.
    fn parse_sprite(&self, name: &str, recolouring: &str) -> Sprite {
        let mut words = recolouring.split_whitespace();
        let source_name = words.next().unwrap_or(name);
        let swaps: Vec<&str> = words.collect();

        let pixel_of = |letter| PALETTE.get(&swap_letter(letter, &swaps)).copied();
        let rows = self.rows(source_name).map(|row| row.bytes().map(pixel_of).collect());
        Sprite { rows: rows.collect() }
    }
}

/// Applies the first of `swaps` that matches `letter`. A swap is an old letter and then a new one.
fn swap_letter(letter: u8, swaps: &[&str]) -> u8 {
    for swap in swaps {
        if let [old, .., new] = *swap.as_bytes()
            && old == letter
        {
            return new;
        }
    }
    letter
}
