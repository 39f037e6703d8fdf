//! A texture: a sprite together with how it is to be drawn.

use std::sync::LazyLock;

use ratatui::style::Color;

use super::Sprite;
use super::colour::{darker, to_rgb};

/// A sprite of one pixel, which is tinted to make a texture of any plain colour.
static ONE_PIXEL: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::new((1, 1), vec![Some(Color::White)]));

/// A change to the colours of a sprite.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Tint {
    #[default]
    None,
    /// Every opaque pixel gets this colour.
    Solid(Color),
    /// Pixels of the colour `from` become `to`, and the others stay as they are.
    Replace { from: Color, to: Color },
    /// Pixels of the colour `from` become `to`, and the others change by as much. Shading is kept,
    /// unless `to` is one of the terminal's named colours, which have no shades.
    Shift { from: Color, to: Color },
}

impl Tint {
    #[inline]
    fn apply(self, colour: Color) -> Color {
        match self {
            Self::None => colour,
            Self::Replace { from, to } => {
                if colour == from {
                    to
                } else {
                    colour
                }
            }
            Self::Shift { from, to: Color::Rgb(red, green, blue) } => {
                let colour = to_rgb(colour);
                let from = to_rgb(from);
                let shift = |channel: usize, to: u8| {
                    let change = i32::from(to) - i32::from(from[channel]);
                    (i32::from(colour[channel]) + change).clamp(0, 255) as u8
                };
                Color::Rgb(shift(0, red), shift(1, green), shift(2, blue))
            }
            Self::Solid(to) | Self::Shift { to, .. } => to,
        }
    }
}

/// A sprite, at some size, perhaps flipped and recoloured.
#[derive(Clone, Hash)]
pub struct Texture {
    sprite: Sprite,
    /// The size at which the sprite is drawn, which is never zero.
    size: (i32, i32),
    is_mirrored: bool,
    is_upside_down: bool,
    tint: Tint,
    /// How many times the colours are made [`darker`], after the tint.
    darkness: u8,
}

impl Texture {
    /// Returns a texture that draws `sprite` just as it is.
    pub fn new(sprite: &Sprite) -> Self {
        Self {
            size: sprite.size(),
            sprite: sprite.clone(),
            is_mirrored: false,
            is_upside_down: false,
            tint: Tint::None,
            darkness: 0,
        }
    }

    /// Returns a texture that is one pixel of `colour`.
    pub fn plain(colour: Color) -> Self {
        Self::new(&ONE_PIXEL).tinted(Tint::Solid(colour))
    }

    /// Enlarges the texture by a whole factor, which keeps its pixels square and sharp.
    pub fn scaled(self, factor: i32) -> Self {
        let (width, height) = self.size;
        self.stretched((width * factor, height * factor))
    }

    /// Swaps left and right, if `is_mirrored`.
    pub fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    /// Swaps top and bottom, if `is_upside_down`.
    pub fn upside_down(self, is_upside_down: bool) -> Self {
        Self { is_upside_down, ..self }
    }

    pub fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Makes the texture one step darker, if `is_darkened`.
    pub fn darkened(self, is_darkened: bool) -> Self {
        Self { darkness: self.darkness.saturating_add(is_darkened.into()), ..self }
    }

    /// Returns the size at which the texture is drawn.
    pub fn size(&self) -> (i32, i32) {
        self.size
    }

    /// Sets the size at which the texture is drawn. Unless that is a whole multiple, some of its
    /// pixels come out larger than others.
    pub fn stretched(self, (width, height): (i32, i32)) -> Self {
        Self { size: (width.max(1), height.max(1)), ..self }
    }

    /// Returns which column of the sprite is drawn `x` pixels to the right of the texture's left
    /// edge. The texture repeats in both directions.
    pub(super) fn sprite_column(&self, x: i32) -> i32 {
        sprite_coordinate(x, self.size.0, self.sprite.size().0, self.is_mirrored)
    }

    /// Like [`sprite_column`](Self::sprite_column), for rows.
    pub(super) fn sprite_row(&self, y: i32) -> i32 {
        sprite_coordinate(y, self.size.1, self.sprite.size().1, self.is_upside_down)
    }

    /// Replaces the contents of `colours` with one row of the sprite, as the texture colours it.
    pub(super) fn colour_row(&self, row: i32, colours: &mut Vec<Option<Color>>) {
        colours.clear();
        colours.extend_from_slice(self.sprite.row(row));
        if self.tint == Tint::None && self.darkness == 0 {
            return;
        }
        for colour in colours.iter_mut().flatten() {
            *colour = self.tint.apply(*colour);
            for _ in 0..self.darkness {
                *colour = darker(*colour);
            }
        }
    }
}

/// Converts a distance along a repeating texture to a row or a column of its sprite.
#[inline]
fn sprite_coordinate(
    distance: i32,
    drawn_length: i32,
    sprite_length: i32,
    is_flipped: bool,
) -> i32 {
    let coordinate = distance.rem_euclid(drawn_length) * sprite_length / drawn_length;
    if is_flipped { sprite_length - 1 - coordinate } else { coordinate }
}
