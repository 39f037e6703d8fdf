//! Sprites that are drawn as text, a letter of `assets/palette.txt` to a pixel.
//!
//! A sheet has `[name]` above the rows of each sprite. `[name] other ab cd` is the sprite `other`
//! with `b` in the place of `a`, and `d` in that of `c`.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use ratatui::style::Color;

static PALETTE: LazyLock<BTreeMap<u8, PaletteEntry>> = LazyLock::new(|| {
    let entry = |line: &str| {
        let [letter, colour, symbol] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let colour = Color::from_u32(u32::from_str_radix(colour, 16).ok()?);
        Some((letter.bytes().next()?, PaletteEntry { colour, symbol: symbol.chars().next()? }))
    };
    include_str!("../../assets/palette.txt").lines().filter_map(entry).collect()
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaletteEntry {
    pub colour: Color,
    /// What stands for it with ASCII tiles.
    pub symbol: char,
}

#[derive(Default)]
pub struct Sprite(Vec<Vec<Option<PaletteEntry>>>);

pub struct Sheet {
    text: &'static str,
    sprites: OnceLock<BTreeMap<&'static str, Sprite>>,
}

impl Sprite {
    pub fn size(&self) -> (i32, i32) {
        (self.0.first().map_or(0, Vec::len) as i32, self.0.len() as i32)
    }

    pub fn pixel(&self, x: i32, y: i32) -> Option<PaletteEntry> {
        *self.0.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?
    }
}

impl Sheet {
    pub const fn new(text: &'static str) -> Self {
        Self { text, sprites: OnceLock::new() }
    }

    pub fn get(&self, name: &str) -> Option<&Sprite> {
        let headings =
            || self.text.lines().filter_map(|line| line.strip_prefix('[')?.split_once(']'));
        self.sprites
            .get_or_init(|| headings().map(|(name, rest)| (name, self.read(name, rest))).collect())
            .get(name)
    }

    /// What is written under a heading.
    pub fn rows(&self, name: &str) -> impl Iterator<Item = &'static str> + use<> {
        let heading = format!("[{name}]");
        let rest = self.text.lines().skip_while(move |&line| line != heading).skip(1);
        rest.take_while(|line| !line.is_empty())
    }

    fn read(&self, name: &str, variation: &str) -> Sprite {
        let mut words = variation.split_whitespace();
        let rows = self.rows(words.next().unwrap_or(name));
        let swapped = |letter: u8| {
            words
                .clone()
                .find(|pair| pair.as_bytes()[0] == letter)
                .and_then(|pair| pair.bytes().last())
                .unwrap_or(letter)
        };

        Sprite(
            rows.map(|row| row.bytes().map(|it| PALETTE.get(&swapped(it)).copied()).collect())
                .collect(),
        )
    }
}
