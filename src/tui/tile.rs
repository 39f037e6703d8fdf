//! Draws a [`Tile`] in the tile set that the player chose.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::canvas::{Canvas, centred};
use super::{Colours, TileSet};
use crate::gfx::tile::Tile;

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
