//! Draws a character's sprite. Each character has only one picture, and the poses are made by
//! shifting and tinting its pixels.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::games::destiny::engine::{Character, Disable, Tier};
use crate::gfx::{Scene, Sheet, Sprite, palette_symbol, sheet};
use crate::tui::canvas::{Canvas, centred};
use crate::tui::{ColourDepth, TileSet};

static SPRITES: Sheet = sheet!("../assets/art/fighters.txt");

/// The width and height of a sprite in pixels, which is also its width in columns.
pub const SPRITE_SIZE: u16 = 12;
/// The height of a sprite in rows. Each row of the terminal holds two pixels.
pub const SPRITE_ROWS: u16 = SPRITE_SIZE / 2;

/// The sprite for an imported character that does not name one.
const FALLBACK_SPRITE: &str = "blot";
/// How many columns a leaning figure may reach beyond each side of its area.
const OVERHANG: u16 = 4;

/// One frame of a character's animations.
#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Stand,
    /// The body is one pixel lower. An idle character alternates between this and `Stand`.
    Breathe,
    /// Lunges forward.
    Attack,
    /// Leans back, and flashes red.
    Flinch,
    /// Is tinted in the colour of the status.
    Disabled(Disable),
    /// Lies flat and grey.
    Dead,
    /// Is all black, for a hero that the player has not met.
    Silhouette,
}

/// A character to draw, and how to draw them.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub character: &'a Character,
    pub pose: Pose,
    pub faces_left: bool,
}

pub fn tier_colour(tier: Tier) -> Color {
    let rgb = match tier {
        Tier::Common | Tier::Peon | Tier::Minion | Tier::MiniBoss | Tier::Boss => 0xd0d0d0,
        Tier::Uncommon => 0x87d75f,
        Tier::Rare => 0x5fafff,
        Tier::SuperRare => 0xd787ff,
        Tier::UltraRare => 0xff5f87,
        Tier::Legendary => 0xffaf00,
        Tier::Divine => 0x87ffff,
    };
    Color::from_u32(rgb)
}

/// Returns a style with these colours whatever the theme, or a plain style if the terminal has no
/// colours. Sprites need a dark background even in a light theme, and so does the text around them.
pub fn fixed_style(canvas: &Canvas, fg: Color, bg_rgb: u32) -> Style {
    if canvas.appearance.terminal.colours == ColourDepth::None {
        Style::new()
    } else {
        Style::new().fg(fg).bg(Color::from_u32(bg_rgb))
    }
}

/// Draws as many figures as fit side by side, centred in `area`. A `None` leaves a gap.
pub fn draw_row(canvas: &mut Canvas, area: Rect, figures: &[Option<Figure>]) {
    const SPACING: u16 = SPRITE_SIZE + 1;
    let count = (figures.len() as u16).min(area.width / SPACING);
    let row = centred(area, count * SPACING, area.height);
    if row.is_empty() {
        return;
    }

    for (index, figure) in (0..count).zip(figures) {
        if let Some(figure) = figure {
            figure.draw(canvas, Rect { x: row.x + index * SPACING, width: SPRITE_SIZE, ..row });
        }
    }
}

impl<'a> Figure<'a> {
    /// Returns a figure that stands and faces right.
    pub fn new(character: &'a Character) -> Self {
        Self { character, pose: Pose::Stand, faces_left: false }
    }

    pub fn with_pose(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    /// Draws the figure at the top left of `area`, at the largest whole scale that its height
    /// allows.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        // An imported character may lack a sprite for their second skin, or have no sprite at all.
        let name = self.character.sprite.as_str();
        let candidates = [name, name.trim_end_matches('+'), FALLBACK_SPRITE];
        let Some(sprite) = candidates.into_iter().find_map(|name| SPRITES.get(name)) else {
            return;
        };

        let scale = i32::from(area.height * 2 / SPRITE_SIZE).max(1);
        let bounds =
            Rect { x: area.x.saturating_sub(OVERHANG), width: area.width + 2 * OVERHANG, ..area };
        // `x` and `y` are in pixels from the top left of `bounds`.
        let posed = Sprite::from_fn((bounds.width.into(), i32::from(bounds.height) * 2), |x, y| {
            let mut x = (i32::from(bounds.x) + x - i32::from(area.x)).div_euclid(scale);
            if self.faces_left {
                x = i32::from(SPRITE_SIZE) - 1 - x;
            }
            let (source_x, source_y) = self.pose.source_pixel(x, y / scale);
            sprite.pixel(source_x, source_y)
        });

        if canvas.appearance.tiles == TileSet::Ascii {
            canvas.draw_scene(ascii_scene(bounds, &posed, self.pose));
        } else {
            let tinted = |x, y| posed.pixel(x, y).map(|colour| self.pose.tint(colour));
            canvas.draw_coarse_sprite(bounds, &Sprite::from_fn(posed.size(), tinted));
        }
    }
}

/// Describes a figure with one ASCII character for each upper and lower pair of its pixels.
fn ascii_scene(area: Rect, sprite: &Sprite, pose: Pose) -> Scene {
    let symbol_of = |colour| match pose {
        Pose::Silhouette => '.',
        _ => palette_symbol(colour).unwrap_or('#'),
    };
    let mut scene = Scene::new(area, Scene::HALF_BLOCKS);
    let (width, height) = sprite.size();
    for y in (0..height).step_by(2) {
        for x in 0..width {
            let (symbol, colour) = match (sprite.pixel(x, y), sprite.pixel(x, y + 1)) {
                // Eyes are drawn as `o`, and stay visible even when they are in the lower half.
                (Some(top), Some(bottom)) if symbol_of(bottom) == 'o' => ('o', top),
                (Some(top), Some(_)) => (symbol_of(top), top),
                (Some(top), None) => ('\'', top),
                (None, Some(bottom)) => (',', bottom),
                (None, None) => continue,
            };
            scene.label((x, y), symbol, Style::new().fg(pose.tint(colour)));
        }
    }
    scene
}

impl Pose {
    /// Returns the pixel of the sprite that appears at `(x, y)` in this pose.
    fn source_pixel(self, x: i32, y: i32) -> (i32, i32) {
        /// The rows from this one down are the legs, which stay still while a character breathes.
        const LEGS_TOP: i32 = 9;
        // Leaning moves the head by two pixels, and the feet not at all.
        let lean = (i32::from(SPRITE_SIZE) - 1 - y) / 4;
        match self {
            Self::Breathe if y < LEGS_TOP => (x, y - 1),
            Self::Attack => (x - 2 - lean, y),
            Self::Flinch => (x + lean, y),
            // The sprite is squashed into its bottom four rows.
            Self::Dead => (x, (y - 8) * 3),
            _ => (x, y),
        }
    }

    /// Recolours a pixel. A tint has a dark and a bright shade, so that the details stay visible.
    fn tint(self, colour: Color) -> Color {
        let (dark, bright) = match self {
            Self::Stand | Self::Breathe | Self::Attack => return colour,
            Self::Silhouette => (0x080808, 0x080808),
            Self::Flinch => (0xff5f5f, 0xffffff),
            Self::Disabled(Disable::Frozen) => (0x5fafff, 0xafffff),
            Self::Disabled(Disable::Petrified) | Self::Dead => (0x6c6c6c, 0xa8a8a8),
            Self::Disabled(Disable::Stunned) => (0xaf8700, 0xffff87),
        };
        let is_bright = matches!(colour, Color::Rgb(_, green, _) if green >= 0xaf);
        Color::from_u32(if is_bright { bright } else { dark })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::destiny::engine::{Content, ENDLESS};

    fn pixels(name: &str) -> Vec<Option<Color>> {
        let sprite = SPRITES.get(name).unwrap();
        (0..12 * 12).map(|index| sprite.pixel(index % 12, index / 12)).collect()
    }

    /// Counts the pixels that are transparent in one sprite and not in the other.
    fn shape_difference(first: &str, second: &str) -> usize {
        let pairs = pixels(first).into_iter().zip(pixels(second));
        pairs.filter(|(first, second)| first.is_some() != second.is_some()).count()
    }

    #[test]
    fn every_character_has_a_sprite_with_a_distinct_shape() {
        let content = Content::built_in();
        let mut ids: BTreeSet<_> = content.heroes().iter().map(|hero| hero.id.clone()).collect();
        for level in content.story_levels().into_iter().chain(content.level(ENDLESS)) {
            ids.extend(level.waves.concat());
        }

        for id in &ids {
            assert_eq!(SPRITES.get(id).unwrap().size(), (12, 12), "{id}");
            for other in ids.iter().filter(|&other| other > id) {
                let difference = shape_difference(id, other);
                assert!(difference >= 12, "{id} and {other} differ in {difference} pixels");
            }
            if content.character(id).unwrap().skin.is_some() {
                assert_ne!(pixels(id), pixels(&format!("{id}+")));
            }
        }
    }
}
