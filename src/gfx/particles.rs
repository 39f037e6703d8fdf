//! Particles: small sprites that are thrown out from a point, and fall.

use super::{Bounds, Pixel, Scene, Texture};

/// How far each particle goes sideways and upwards, in hundredths of the burst's reach. A burst
/// takes as many as it needs from the start, so any number of them is well spread out.
const THROWS: [(i32, i32); 8] =
    [(-70, 90), (70, 80), (10, 130), (-110, 40), (110, 50), (-30, 120), (40, 110), (-90, 70)];

/// A group of particles. Their places follow from the time alone, so a burst has no state.
pub struct Burst {
    pub texture: Texture,
    pub origin: Pixel,
    /// How many particles there are, up to eight.
    pub count: usize,
    /// Roughly how far they fly, in pixels.
    pub reach: i32,
}

impl Burst {
    /// Draws the particles as they are when `percent` of their flight is over.
    pub fn draw(&self, scene: &mut Scene, percent: i32) {
        let (origin_x, origin_y) = self.origin;
        // The height follows a parabola, which peaks at 100 about two thirds of the way through.
        let height = percent * (130 - percent) / 42;
        for &(sideways, upwards) in THROWS.iter().take(self.count) {
            let x = origin_x + self.reach * sideways * percent / 10_000;
            let y = origin_y - self.reach * upwards * height / 10_000;
            scene.centred_sprite(self.texture.clone(), Bounds::new((x, y), (0, 0)));
        }
    }
}
