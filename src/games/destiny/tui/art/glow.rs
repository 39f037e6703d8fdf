//! The light round the die of a roll, and round the hero who comes out of it.

use std::f32::consts::TAU;

use ratatui::style::Color;

use super::{ArtScale, Picture};
use crate::gfx::{Pixel, Sprite, noise};

/// The rays turn by one ray's width in this many frames.
const FRAMES_PER_TURN: u32 = 4;
/// How far the light reaches, in pixels of large art and of small art.
const LARGE_RADIUS: i32 = 40;
const SMALL_RADIUS: i32 = 18;
/// The radius of the disc and of the ring, as a share of that.
const DISC_SHARE: f32 = 0.45;
const RING_SHARE: f32 = 0.6;
/// A sparkle lasts for three frames, and then appears somewhere else.
const SPARKLE_FRAMES: u32 = 3;

/// A disc of light, with more round it for a rarer hero.
pub struct Glow<'a> {
    /// The colour of the disc comes first. The rays take all of them in turn.
    pub colours: &'a [Color],
    pub has_ring: bool,
    pub rays: u32,
    pub sparkles: u32,
}

impl Glow<'_> {
    /// Returns the light as it is on a step of its animation.
    fn sprite(&self, scale: ArtScale, step: u32) -> Sprite {
        let radius = scale.length(LARGE_RADIUS, SMALL_RADIUS) / scale.factor;
        let turn = (step % FRAMES_PER_TURN) as f32 / FRAMES_PER_TURN as f32;
        Sprite::from_fn((2 * radius, 2 * radius), |x, y| {
            let across = (x - radius) as f32 + 0.5;
            let down = (y - radius) as f32 + 0.5;
            let distance = across.hypot(down) / radius as f32;
            // This goes up by one from each ray to the next.
            let ray = (down.atan2(across) / TAU + 1.0) * self.rays as f32 + turn;

            // Leaving out every other pixel makes light look fainter.
            let is_chequer = (x + y) % 2 == 0;
            let is_ring = self.has_ring && (distance - RING_SHARE).abs() * (radius as f32) < 0.6;
            let is_ray = self.rays > 0 && ray.fract() < 0.35 && distance < 1.0;
            if is_ring || (distance < DISC_SHARE && is_chequer) {
                self.colours.first().copied()
            } else if is_ray && (distance < 0.75 || is_chequer) {
                self.colours.get(ray as usize % self.colours.len()).copied()
            } else {
                None
            }
        })
    }
}

impl Picture {
    pub fn draw_glow(&mut self, glow: &Glow, centre: Pixel, step: u32) {
        self.draw_decoration(self.scale.enlarge(&glow.sprite(self.scale, step)), centre);

        let reach = 2 * self.scale.length(LARGE_RADIUS, SMALL_RADIUS);
        for index in 0..glow.sparkles {
            let age = step + index;
            let random = noise(index as i32, (age / SPARKLE_FRAMES) as i32);
            let x = centre.0 - reach + (random % (2 * reach) as u32) as i32;
            let y = ((random >> 16) % self.bounds().height.max(1) as u32) as i32;
            self.draw_effect("sparkle", &(1 + age % SPARKLE_FRAMES).to_string(), (x, y), false);
        }
    }
}
