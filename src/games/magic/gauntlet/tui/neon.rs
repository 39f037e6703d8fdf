//! Turns [outlines](super::outline) into sprites of glowing lines.
//!
//! A pixel's colour depends on its distance from the nearest line: a pale core, then the shape's
//! own colour, and then two darker rings that are the glow.

use std::f32::consts::TAU;

use ratatui::style::Color;

use super::outline::{Fill, Geometry, Outline};
use super::sprite_cache;
use crate::gfx::Sprite;
use crate::gfx::colour::mix;
use crate::model::realtime::Point;

// How far each band of a line reaches from its middle, in pixels of the sprite.
const CORE_WIDTH: f32 = 0.5;
const LINE_WIDTH: f32 = 1.0;
const GLOW_WIDTH: f32 = 1.9;
const HALO_WIDTH: f32 = 3.2;

/// An outline with a size, a direction and a colour.
#[derive(Clone, Copy, Hash)]
pub struct Neon<'a> {
    pub name: &'a str,
    /// Half its length and half its width, in the engine's units.
    pub half_size: (i32, i32),
    /// In 64ths of a turn.
    pub angle: u32,
    pub colour: Color,
}

/// How finely a shape is drawn.
#[derive(Clone, Copy, Hash)]
pub struct Resolution {
    /// How many pixels of the sprite one pixel of the world has, in hundredths.
    pub percent: i32,
    /// False for half blocks, whose pixels are too large for a glow.
    pub has_glow: bool,
}

impl Resolution {
    /// Converts a length from the engine's units to pixels of the sprite.
    pub fn pixels(self, units: i32) -> f32 {
        units as f32 * self.percent as f32 / 100.0 / Point::PIXEL as f32
    }
}

impl<'a> Neon<'a> {
    pub fn new(name: &'a str, radius: i32, colour: Color) -> Self {
        Self { name, half_size: (radius, radius), angle: 0, colour }
    }

    /// Turns the shape to the nearest of 16 directions. More would each need a sprite of their own.
    pub fn facing(self, direction: Point) -> Self {
        Self { angle: (angle_of(direction) + 2) / 4 * 4 % Point::FULL_TURN, ..self }
    }

    pub fn turned(self, angle: u32) -> Self {
        Self { angle: angle % Point::FULL_TURN, ..self }
    }

    pub fn outline(self) -> Option<&'static Outline> {
        Outline::named(self.name)
    }

    /// Returns the sprite, whose middle is that of the shape.
    pub fn sprite(self, resolution: Resolution) -> Option<Sprite> {
        let outline = self.outline()?;
        Some(sprite_cache::get_or_draw(&(self, resolution), || self.draw(outline, resolution)))
    }

    fn draw(self, outline: &Outline, resolution: Resolution) -> Sprite {
        let half_size = [self.half_size.0, self.half_size.1].map(|units| resolution.pixels(units));
        let radians = self.angle as f32 * TAU / Point::FULL_TURN as f32;
        let geometry = Geometry::new(outline, half_size, radians);
        let margin = if resolution.has_glow { HALO_WIDTH } else { 0.0 };
        let [half_width, half_height] =
            geometry.extent().map(|length| (length + margin).ceil() as i32);

        Sprite::from_fn((2 * half_width + 1, 2 * half_height + 1), |x, y| {
            let point = [(x - half_width) as f32, (y - half_height) as f32];
            let fill = if geometry.contains(point) { outline.fill } else { Fill::None };
            let distance = geometry.distance_to_line(point);
            let distance = if outline.fill == Fill::Beam { f32::MAX } else { distance };
            if resolution.has_glow {
                glowing_pixel(self.colour, distance, fill, (x, y))
            } else {
                plain_pixel(self.colour, distance, fill)
            }
        })
    }
}

/// Returns the direction of a vector, in 64ths of a turn. It is much faster than the engine's way.
pub fn angle_of(direction: Point) -> u32 {
    let turns = (direction.y() as f32).atan2(direction.x() as f32) / TAU;
    ((turns * Point::FULL_TURN as f32).round() as i32).rem_euclid(Point::FULL_TURN as i32) as u32
}

fn glowing_pixel(colour: Color, distance: f32, fill: Fill, (x, y): (i32, i32)) -> Option<Color> {
    let paler = |percent| Some(mix(colour, Color::White, percent));
    let darker = |percent| Some(mix(colour, Color::Black, percent));
    let is_chequer = (x + y) % 2 == 0;
    match fill {
        Fill::Beam => {
            if is_chequer {
                paler(25)
            } else {
                darker(25)
            }
        }
        Fill::Hot if distance > LINE_WIDTH => paler(90),
        Fill::Hot => Some(colour),
        _ if distance <= CORE_WIDTH => paler(30),
        Fill::Solid => Some(colour),
        _ if distance <= LINE_WIDTH => darker(15),
        _ if distance <= GLOW_WIDTH => darker(60),
        Fill::Dark => darker(78),
        _ if distance <= HALO_WIDTH && is_chequer => darker(76),
        Fill::Dotted if x % 4 == 0 && (x / 2 + y) % 4 == 0 => darker(50),
        _ => None,
    }
}

fn plain_pixel(colour: Color, distance: f32, fill: Fill) -> Option<Color> {
    match fill {
        _ if distance <= CORE_WIDTH => Some(colour),
        Fill::Hot => Some(mix(colour, Color::White, 100)),
        Fill::Solid | Fill::Beam => Some(colour),
        _ => None,
    }
}
