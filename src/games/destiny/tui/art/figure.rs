//! Draws a character in one frame of their animations.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::sheets::FIGHTERS;
use super::{ArtScale, Picture};
use crate::games::destiny::engine::{Character, Disable};
use crate::gfx::colour::{is_light, mix};
use crate::gfx::{Bounds, Pixel, Sprite, palette_symbol};
use crate::tui::canvas::Canvas;

/// The width and height of a small sprite in pixels, which is also its width in columns.
pub const SPRITE_SIZE: u16 = 12;
/// The height of a small sprite in rows. Each row of the terminal holds two pixels.
pub const SPRITE_ROWS: u16 = SPRITE_SIZE / 2;

/// The sprite for an imported character that does not name one.
const FALLBACK_SPRITE: &str = "blot";
const SHADOW_COLOUR: Color = Color::from_u32(0x1e1a28);

/// One frame of a character's three animations, or a frame that is recoloured.
#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Stand,
    /// An idle character alternates between this and `Stand`.
    Breathe,
    /// The first frame of an attack. A foe holds it while they have an attack wound up.
    Prepare,
    Strike,
    /// The first frame of a flinch.
    Recoil,
    Recover,
    /// Is tinted in the colour of the status.
    Disabled(Disable),
    /// Slumps, and is grey.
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

impl<'a> Figure<'a> {
    /// Returns a figure that stands and faces right.
    pub fn new(character: &'a Character) -> Self {
        Self { character, pose: Pose::Stand, faces_left: false }
    }

    pub fn with_pose(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    /// Draws the figure alone in the middle of `area`, as large as fits.
    pub fn draw_portrait(self, canvas: &mut Canvas, area: Rect) {
        let size_of = |is_small| self.sprite(ArtScale { is_small, factor: 1 }).map(Sprite::size);
        let (Some(large), Some(small)) = (size_of(false), size_of(true)) else { return };
        let choose = |room| ArtScale::fitting(room, large, small);
        let mut picture = Picture::with_scale(canvas, area, area.as_size(), choose);

        let height = picture.scale.length(large.1, small.1);
        // A figure who is too tall loses their feet, and not their head.
        let top = (picture.bounds().height - height).max(0) / 2;
        picture.draw_body(self, (picture.bounds().width / 2, top + height));
        picture.show(canvas);
    }

    fn sprite(self, scale: ArtScale) -> Option<&'static Sprite> {
        // An imported character may lack a sprite for their second skin, or have no sprite at all.
        let name = self.character.sprite.as_str();
        let candidates = [name, name.trim_end_matches('+'), FALLBACK_SPRITE];
        candidates.into_iter().find_map(|name| scale.sprite(&FIGHTERS, name, self.pose.frame()))
    }
}

impl Picture {
    /// Draws a figure and their shadow, with the middle of their feet at `feet`. Returns the pixels
    /// of their sprite.
    pub fn draw_figure(&mut self, figure: Figure, feet: Pixel) -> Bounds {
        if !self.scale.is_small {
            self.draw_decoration(self.scale.enlarge(&shadow()), feet);
        }
        self.draw_body(figure, feet)
    }

    fn draw_body(&mut self, figure: Figure, (x, y): Pixel) -> Bounds {
        let Some(sprite) = figure.sprite(self.scale) else { return Bounds::default() };
        let (width, height) = self.scale.enlarge(sprite).size();
        let bounds = Bounds::new((x - width / 2, y - height), (width, height));
        if self.is_ascii {
            self.draw_in_letters(figure, sprite, bounds.top_left());
            return bounds;
        }

        let tinted = if figure.pose.tint_colours().is_some() {
            &Sprite::from_fn(sprite.size(), |x, y| Some(figure.pose.tint(sprite.pixel(x, y)?)))
        } else {
            sprite
        };
        self.scene
            .sprite(self.scale.enlarge(tinted).mirrored(figure.faces_left), bounds.top_left());
        bounds
    }

    /// Draws a sprite with one ASCII character for each upper and lower pair of its pixels.
    fn draw_in_letters(&mut self, figure: Figure, sprite: &Sprite, (left, top): Pixel) {
        let symbol_of = |colour| match figure.pose {
            Pose::Silhouette => '.',
            _ => palette_symbol(colour).unwrap_or('#'),
        };
        let (width, height) = sprite.size();
        for y in (0..height).step_by(2) {
            for x in 0..width {
                let column = if figure.faces_left { width - 1 - x } else { x };
                let (symbol, colour) = match (sprite.pixel(column, y), sprite.pixel(column, y + 1))
                {
                    // Eyes are drawn as `o`, and stay visible even when they are in the lower half.
                    (Some(upper), Some(lower)) if symbol_of(lower) == 'o' => ('o', upper),
                    (Some(upper), Some(_)) => (symbol_of(upper), upper),
                    (Some(upper), None) => ('\'', upper),
                    (None, Some(lower)) => (',', lower),
                    (None, None) => continue,
                };
                let style = Style::new().fg(figure.pose.tint(colour));
                self.scene.label((left + x, top + y), symbol, style);
            }
        }
    }
}

/// Returns a flat oval.
fn shadow() -> Sprite {
    const WIDTH: i32 = 22;
    /// How many pixels each row is shorter at each end.
    const INSETS: [i32; 4] = [4, 0, 1, 5];
    Sprite::from_fn((WIDTH, INSETS.len() as i32), |x, y| {
        let inset = INSETS[y as usize];
        (inset..WIDTH - inset).contains(&x).then_some(SHADOW_COLOUR)
    })
}

impl Pose {
    /// Returns the end of the name of this pose's sprite.
    pub(super) fn frame(self) -> &'static str {
        match self {
            Self::Stand | Self::Silhouette | Self::Disabled(Disable::Petrified) => "idle1",
            Self::Breathe => "idle2",
            Self::Prepare => "attack1",
            Self::Strike => "attack2",
            Self::Recoil | Self::Disabled(Disable::Frozen) => "flinch1",
            Self::Recover | Self::Dead | Self::Disabled(Disable::Stunned) => "flinch2",
        }
    }

    /// Returns what dark and light colours are mixed with in this pose, and by what percentage.
    fn tint_colours(self) -> Option<(u32, u32, u8)> {
        match self {
            Self::Stand | Self::Breathe | Self::Prepare | Self::Strike | Self::Recover => None,
            Self::Silhouette => Some((0x080808, 0x080808, 100)),
            Self::Recoil => Some((0xff5f5f, 0xffffff, 40)),
            Self::Disabled(Disable::Frozen) => Some((0x1460b4, 0xafffff, 70)),
            Self::Disabled(Disable::Stunned) => Some((0x875f10, 0xffff87, 55)),
            Self::Disabled(Disable::Petrified) | Self::Dead => Some((0x4e4e58, 0xa8a8a8, 88)),
        }
    }

    fn tint(self, colour: Color) -> Color {
        let Some((dark, light, percent)) = self.tint_colours() else { return colour };
        mix(colour, Color::from_u32(if is_light(colour) { light } else { dark }), percent)
    }
}
