//! How each thing in the maze looks, in each tile set.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::engine::maze::Cell;
use crate::tui::art::{Picture, picture};
use crate::tui::canvas::{Canvas, centred};
use crate::tui::{Colours, TileSet};

/// One thing, in all the ways that it can be drawn.
pub struct Tile {
    /// Its sprites of 4, 6 and 8 pixels square, side by side.
    sheet: Picture,
    /// Only emoji that every terminal makes two columns wide.
    emoji: Option<&'static str>,
    symbol: &'static str,
    colour: u32,
}

macro_rules! tiles {
    ($($name:ident: $sprite:literal, $emoji:expr, $symbol:literal, $colour:literal;)+) => {$(
        pub static $name: Tile = Tile {
            sheet: picture!(concat!("sprites/", $sprite, ".png")),
            emoji: $emoji,
            symbol: $symbol,
            colour: $colour,
        };
    )+};
}

tiles! {
    PLAYER: "player", Some("🏃"), "@", 0x5fd7ff;
    GHOST: "ghost", Some("👻"), "&", 0xafafd7;
    MUTANT: "mutant", Some("👾"), "M", 0x87d700;
    TREASURE: "treasure", Some("💰"), "$", 0xffd700;
    MEDICAL: "medical", Some("💊"), "+", 0xffffff;
    TRAP: "trap", Some("💥"), "^", 0xff5f00;
    EXIT: "exit", Some("🚪"), ">", 0xd787ff;
    LOCKED: "locked", Some("🔒"), "X", 0xd787ff;
    ENTRANCE: "entrance", Some("⛺"), "<", 0x9e9e9e;
    WALL: "wall", None, "#", 0xaf875f;
}

/// The tile of a cell. Open ground has none.
pub fn of(cell: Cell) -> Option<&'static Tile> {
    match cell {
        Cell::Empty => None,
        Cell::Entrance => Some(&ENTRANCE),
        Cell::Exit => Some(&EXIT),
        Cell::Wall => Some(&WALL),
        Cell::Treasure => Some(&TREASURE),
        Cell::Medical => Some(&MEDICAL),
        Cell::Trap => Some(&TRAP),
    }
}

/// The tile that a symbol of text mode stands for.
pub fn of_symbol(symbol: char) -> Option<&'static Tile> {
    match symbol {
        '@' => Some(&PLAYER),
        'M' => Some(&MUTANT),
        '&' => Some(&GHOST),
        other => of(Cell::from_symbol(other)?),
    }
}

impl Tile {
    /// Draws it over `area`, which is 2, 4, 6 or 8 columns wide and half as many rows high.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (tiles, glyph) = (canvas.look.tiles(), centred(area, 2, 1));
        let sprite_start =
            [(4, 0), (6, 4), (8, 10)].into_iter().find(|&(size, _)| size == area.width);
        match (tiles, sprite_start, self.emoji) {
            (TileSet::Pixel | TileSet::Emoji, Some((_, start)), None)
            | (TileSet::Pixel, Some((_, start)), _) => {
                canvas.pixels(area, |x, y| self.sheet.bitmap().pixel(start + x, y));
            }
            (TileSet::Emoji, _, Some(emoji)) => canvas.text(glyph, emoji),
            // A wall is solid, so it fills its tile.
            (_, _, None) => {
                let row = Span::styled(self.symbol.repeat(area.width.into()), self.style(canvas));
                area.rows().for_each(|it| canvas.text(it, row.clone()));
            }
            _ => canvas.text(glyph, Span::styled(format!("{} ", self.symbol), self.style(canvas))),
        }
    }

    /// The style of its symbol.
    pub fn style(&self, canvas: &Canvas) -> Style {
        match canvas.look.colours() {
            Colours::None => Style::new(),
            _ => Style::new().fg(Color::from_u32(self.colour)).bold(),
        }
    }

    pub fn symbol(&self) -> &'static str {
        self.symbol
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use unicode_width::UnicodeWidthStr;

    use super::*;

    fn all() -> Vec<&'static Tile> {
        let cells = Cell::ALL.iter().filter_map(|&cell| of(cell));
        cells.chain([&PLAYER, &GHOST, &MUTANT]).collect()
    }

    #[test]
    fn sprites_differ_in_shape_at_every_size() {
        for (size, start) in [(4, 0), (6, 4), (8, 10)] {
            let outline = |tile: &&Tile| {
                let pixels = (0..size * size)
                    .map(|it| tile.sheet.bitmap().pixel(start + it % size, it / size));
                pixels.map(|pixel| pixel.is_some()).collect::<Vec<_>>()
            };
            assert_eq!(
                all().iter().map(outline).collect::<BTreeSet<_>>().len(),
                all().len(),
                "{size}"
            );
        }
    }

    #[test]
    fn emoji_are_one_wide_character_each() {
        for emoji in all().iter().chain([&&LOCKED]).filter_map(|tile| tile.emoji) {
            assert_eq!((emoji.chars().count(), emoji.width()), (1, 2));
        }
    }
}
