//! A thing that can be drawn in each tile set, and the characters that a player can be.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::art::Picture;
use super::canvas::{Canvas, centred};
use super::{Colours, TileSet};

/// One thing, in all the ways that it can be drawn.
pub struct Tile {
    /// Its sprites of 4, 6 and 8 pixels square, side by side.
    pub sheet: Picture,
    /// Only emoji that every terminal makes two columns wide.
    pub emoji: Option<&'static str>,
    pub symbol: &'static str,
    pub colour: u32,
}

/// Makes a [`Tile`] from the path of its sprites.
macro_rules! tile {
    ($sprite:literal, $emoji:expr, $symbol:literal, $colour:literal) => {
        $crate::tui::tile::Tile {
            sheet: $crate::tui::art::picture!($sprite),
            emoji: $emoji,
            symbol: $symbol,
            colour: $colour,
        }
    };
}
pub(crate) use tile;

pub struct Character {
    pub name: &'static str,
    pub is_premium: bool,
    pub tile: Tile,
}

pub static CHARACTERS: [Character; 5] = [
    Character {
        name: "wanderer",
        is_premium: false,
        tile: tile!("../../assets/sprites/player.png", Some("🏃"), "@", 0x5fd7ff),
    },
    Character {
        name: "scout",
        is_premium: false,
        tile: tile!("../../assets/sprites/scout.png", Some("👧"), "@", 0xffffd7),
    },
    Character {
        name: "robot",
        is_premium: false,
        tile: tile!("../../assets/sprites/robot.png", Some("🤖"), "@", 0xd0d0d0),
    },
    Character {
        name: "knight",
        is_premium: true,
        tile: tile!("../../assets/sprites/knight.png", Some("💂"), "@", 0x00afff),
    },
    Character {
        name: "cat",
        is_premium: true,
        tile: tile!("../../assets/sprites/cat.png", Some("🐱"), "@", 0xffafd7),
    },
];

impl Tile {
    /// Draws it over `area`, which is 2, 4, 6 or 8 columns wide and half as many rows high.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (tiles, glyph) = (canvas.appearance.tiles, centred(area, 2, 1));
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

    /// Draws it on a patch of ground, since it may not show against a panel.
    pub fn draw_alone(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, Style::new().bg(canvas.theme.ground[0]));
        self.draw(canvas, area);
    }

    /// The style of its symbol.
    fn style(&self, canvas: &Canvas) -> Style {
        match canvas.appearance.terminal.colours {
            Colours::None => Style::new(),
            _ => Style::new().fg(Color::from_u32(self.colour)).bold(),
        }
    }
}
