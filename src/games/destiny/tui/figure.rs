//! A character's sprite, in the poses that its animations are made of.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use crate::games::destiny::engine::{Character, Disable, Tier};
use crate::gfx::sheet::{PaletteEntry, Sheet};
use crate::tui::canvas::Canvas;
use crate::tui::{Colours, TileSet};

static SHEET: Sheet = Sheet::new(include_str!("../assets/sprites.txt"));
/// A sprite's side in pixels. It takes so many columns, and half as many rows.
pub const SIDE: u16 = 12;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pose {
    #[default]
    Stand,
    /// The other half of standing idle.
    Breathe,
    Attack,
    Flinch,
    Held(Disable),
    Fallen,
    Silhouette,
}

#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub of: &'a Character,
    pub pose: Pose,
    pub faces_left: bool,
}

pub fn tier_colour(tier: Tier) -> Color {
    const COLOURS: [u32; 7] =
        [0xd0d0d0, 0x87d75f, 0x5fafff, 0xd787ff, 0xff5f87, 0xffaf00, 0x87ffff];
    Color::from_u32(COLOURS.get(tier as usize).copied().unwrap_or(COLOURS[0]))
}

/// Writing on the dark that sprites stand on, whatever the theme.
pub fn on_dark(canvas: &Canvas, fg: Color, bg: u32) -> Style {
    if canvas.appearance.terminal.colours == Colours::None {
        Style::new()
    } else {
        Style::new().fg(fg).bg(Color::from_u32(bg))
    }
}

impl<'a> Figure<'a> {
    pub fn of(of: &'a Character) -> Self {
        Self { of, pose: Pose::Stand, faces_left: false }
    }

    pub fn posed(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    /// Draws it from the top left of `area`, as large as the height allows. A lunge goes past the sides.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let name = &self.of.sprite;
        // A host's character may name no sprite that there is.
        let Some(sprite) =
            [name, name.trim_end_matches('+'), "blot"].into_iter().find_map(|it| SHEET.get(it))
        else {
            return;
        };
        let (scale, side) = (i32::from(area.height * 2 / SIDE).max(1), i32::from(SIDE));
        let room = Rect { x: area.x.saturating_sub(4), width: area.width + 8, ..area };
        let fg = |x: u16, y: u16| {
            let (x, y) = (
                (i32::from(room.x + x) - i32::from(area.x)).div_euclid(scale),
                i32::from(y) / scale,
            );
            let (x, y) = self.source(if self.faces_left { side - 1 - x } else { x }, y);
            sprite.pixel(x, y).map(|it| self.tinted(it))
        };
        if canvas.appearance.tiles != TileSet::Ascii {
            return canvas.pixels(room, |x, y| fg(x, y).map(|it| it.colour));
        }
        for at in room.positions() {
            let (x, y) = (at.x - room.x, (at.y - room.y) * 2);
            let (symbol, colour) = match (fg(x, y), fg(x, y + 1)) {
                (Some(top), Some(bottom)) => {
                    (if bottom.symbol == 'o' { 'o' } else { top.symbol }, top.colour)
                }
                (Some(top), None) => ('\'', top.colour),
                (None, Some(bottom)) => (',', bottom.colour),
                (None, None) => continue,
            };
            canvas.put(Position::new(at.x, at.y), symbol, colour);
        }
    }

    /// The pixel of the sprite that the pose brings to a place.
    fn source(self, x: i32, y: i32) -> (i32, i32) {
        let lean = (i32::from(SIDE) - 1 - y) / 4;
        match self.pose {
            Pose::Breathe if y < 9 => (x, y - 1),
            Pose::Attack => (x - 2 - lean, y),
            Pose::Flinch => (x + lean, y),
            Pose::Fallen => (x, (y - 8) * 3),
            _ => (x, y),
        }
    }

    fn tinted(self, fg: PaletteEntry) -> PaletteEntry {
        let is_bright = matches!(fg.colour, Color::Rgb(_, 0xaf.., _));
        let shade = |dark, bright| Color::from_u32(if is_bright { bright } else { dark });
        match self.pose {
            Pose::Flinch => PaletteEntry { colour: shade(0xff5f5f, 0xffffff), ..fg },
            Pose::Held(Disable::Frozen) => PaletteEntry { colour: shade(0x5fafff, 0xafffff), ..fg },
            Pose::Held(Disable::Petrified) | Pose::Fallen => {
                PaletteEntry { colour: shade(0x6c6c6c, 0xa8a8a8), ..fg }
            }
            Pose::Held(Disable::Stunned) => {
                PaletteEntry { colour: shade(0xaf8700, 0xffff87), ..fg }
            }
            Pose::Silhouette => PaletteEntry { colour: Color::from_u32(0x080808), symbol: '.' },
            _ => fg,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::destiny::engine::{Content, ENDLESS};

    #[test]
    fn everyone_has_a_sprite_and_no_two_are_near_in_shape() {
        let codex = Content::built_in();
        let foes =
            codex.story().into_iter().chain(codex.level(ENDLESS)).flat_map(|it| it.waves.concat());
        let ids: BTreeSet<_> = foes.chain(codex.heroes().iter().map(|it| it.id.clone())).collect();
        let pixels = |id: &str| {
            Vec::from_iter((0..144).map(|it| SHEET.get(id).unwrap().pixel(it % 12, it / 12)))
        };
        for id in &ids {
            assert_eq!(SHEET.get(id).unwrap().size(), (12, 12), "{id}");
            for other in ids.iter().filter(|&it| it > id) {
                let differing = pixels(id)
                    .iter()
                    .zip(pixels(other))
                    .filter(|(a, b)| a.is_some() != b.is_some())
                    .count();
                assert!(differing >= 12, "{id} and {other} differ in {differing} pixels");
            }
            if codex.character(id).unwrap().skin.is_some() {
                assert_ne!(pixels(id), pixels(&format!("{id}+")));
            }
        }
    }
}
