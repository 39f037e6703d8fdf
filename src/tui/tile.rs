//! Draws a [`Tile`] in the tile set that the player chose.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::canvas::{Canvas, centred};
use super::{ColourDepth, TileSet};
use crate::gfx::tile::Tile;

/// The x position in a tile's sheet of its largest sprite, which is 8 pixels square.
pub const LARGE_SPRITE_X: u16 = 10;

/// Returns the x position in a tile's sheet of the sprite that is `size` pixels square, if there is
/// one. The sheet has sprites of 4, 6 and 8 pixels side by side.
fn sprite_x(size: u16) -> Option<u16> {
    match size {
        4 => Some(0),
        6 => Some(4),
        8 => Some(LARGE_SPRITE_X),
        _ => None,
    }
}

impl Tile {
    /// Draws the tile over `area`, which is 2, 4, 6 or 8 columns wide and half as many rows high.
    ///
    /// A tile that has no emoji uses its sprite in the emoji set too. Where there is no sprite of
    /// the right size, the tile's symbol is drawn instead.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match (canvas.appearance.tiles, self.emoji, sprite_x(area.width)) {
            (TileSet::Emoji, Some(emoji), _) => canvas.text(centred(area, 2, 1), emoji),
            (TileSet::Pixel | TileSet::Emoji, _, Some(left)) => {
                canvas.pixels(area, |x, y| self.sheet.bitmap().pixel(left + x, y));
            }
            _ => self.draw_symbol(canvas, area),
        }
    }

    /// Draws the tile on a patch of ground. Use this outside the board, because the tile may be
    /// hard to see against a panel.
    pub fn draw_on_ground(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, Style::new().bg(canvas.theme.ground[0]));
        self.draw(canvas, area);
    }

    fn draw_symbol(&self, canvas: &mut Canvas, area: Rect) {
        let style = match canvas.appearance.terminal.colours {
            ColourDepth::None => Style::new(),
            _ => Style::new().fg(Color::from_u32(self.colour)).bold(),
        };
        // A tile that has no emoji is a wall, which is solid and so fills the whole area.
        if self.emoji.is_none() {
            let symbols = self.symbol.repeat(area.width.into());
            for row in area.rows() {
                canvas.text(row, Span::styled(symbols.as_str(), style));
            }
        } else {
            canvas.text(centred(area, 2, 1), Span::styled(format!("{} ", self.symbol), style));
        }
    }
}
