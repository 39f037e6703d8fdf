//! Draws a [`Tile`] in the tile set that the player chose.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::canvas::{Canvas, centred};
use super::{ColourDepth, TileSet};
use crate::gfx::colour::{darker, is_light};
use crate::gfx::tile::{Tile, TileScale};

/// A tile that is fewer pixels high than this has no sprite.
pub const MIN_SPRITE_HEIGHT: i32 = 4;

impl Tile {
    /// Draws the tile on a patch of ground that fills `area`, as a legend does. The tile might be
    /// hard to see against a panel.
    pub fn draw_on_ground(&self, canvas: &mut Canvas, area: Rect) {
        let mut scene = canvas.new_scene(area);
        let bounds = scene.bounds();
        if canvas.appearance.tiles != TileSet::Pixel || bounds.height < MIN_SPRITE_HEIGHT {
            canvas.fill(area, Style::new().bg(canvas.theme.ground[0]));
            return self.draw_as_text(canvas, area);
        }

        scene.fill(bounds, canvas.theme.earth);
        if let Some(texture) = self.texture(TileScale::for_tile(bounds.height.min(bounds.width))) {
            scene.centred_sprite(texture, bounds);
        }
        canvas.draw_scene(scene);
    }

    /// Draws the tile's emoji or its symbol in `area`, which is at least two columns wide.
    pub fn draw_as_text(&self, canvas: &mut Canvas, area: Rect) {
        let colour = Color::from_u32(self.colour);
        let style = match canvas.appearance.terminal.colours {
            ColourDepth::None => Style::new(),
            _ if is_light(canvas.theme.ground[0]) => Style::new().fg(darker(colour)).bold(),
            _ => Style::new().fg(colour).bold(),
        };

        match self.emoji {
            Some(emoji) if canvas.appearance.tiles == TileSet::Emoji => {
                canvas.text(centred(area, 2, 1), emoji);
            }
            Some(_) => {
                canvas.text(centred(area, 2, 1), Span::styled(format!("{} ", self.symbol), style));
            }
            // A tile that has no emoji is a wall, which is solid and so fills the whole area.
            None if canvas.appearance.tiles == TileSet::Emoji => {
                canvas.fill(area, Style::new().bg(colour));
                self.fill_with_symbol(canvas, area, style.fg(darker(colour)));
            }
            None => self.fill_with_symbol(canvas, area, style),
        }
    }

    fn fill_with_symbol(&self, canvas: &mut Canvas, area: Rect, style: Style) {
        let symbols = self.symbol.repeat(area.width.into());
        for row in area.rows() {
            canvas.text(row, Span::styled(symbols.as_str(), style));
        }
    }
}
