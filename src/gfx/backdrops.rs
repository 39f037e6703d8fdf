//! Helo's logo, and the landscapes that a player can choose to have behind the menus.

use super::{Bounds, Scene, Sheet, Texture, sheet};

/// Helo's logo, which is the sprite `logo`.
pub static LOGO: Sheet = sheet!("../../assets/art/logo.txt");

/// How far down a backdrop the horizon is.
const HORIZON_PERCENT: i32 = 56;

/// A landscape behind the menus. It repeats sideways to fill a window of any width.
pub struct Backdrop {
    pub name: &'static str,
    /// True if only a player with premium can choose it.
    pub is_premium: bool,
    /// The layers, drawn three times over for views of different heights, smallest first.
    sizes: [(i32, Sheet); 3],
}

/// Makes a [`Backdrop`] from the three files in `assets/backdrops/` that have its name.
macro_rules! backdrop {
    ($name:literal, is_premium: $is_premium:literal) => {
        Backdrop {
            name: $name,
            is_premium: $is_premium,
            sizes: [
                (48, sheet!(concat!("../../assets/backdrops/", $name, "-48.txt"))),
                (96, sheet!(concat!("../../assets/backdrops/", $name, "-96.txt"))),
                (240, sheet!(concat!("../../assets/backdrops/", $name, "-240.txt"))),
            ],
        }
    };
}

/// Every backdrop that a player can choose.
pub static BACKDROPS: [Backdrop; 4] = [
    backdrop!("wasteland", is_premium: false),
    backdrop!("salt-flats", is_premium: false),
    backdrop!("night", is_premium: true),
    backdrop!("fallout", is_premium: true),
];

/// The name of each layer from back to front, and how much of it is above the horizon, in percent.
const LAYERS: [(&str, i32); 6] =
    [("sky", 100), ("clouds", 100), ("far", 100), ("middle", 100), ("ground", 0), ("near", 50)];

/// Returns how far the horizon is from the top of a view that is `height` high.
pub fn horizon(height: i32) -> i32 {
    (height * HORIZON_PERCENT + 50) / 100
}

impl Backdrop {
    /// Fills `scene` with the landscape.
    pub fn draw(&self, scene: &mut Scene) {
        let view = scene.bounds();
        let (sheet, scale) = self.size_for(view.height);
        let horizon_y = horizon(view.height);

        for (name, percent_above) in LAYERS {
            let Some(sprite) = sheet.get(name) else { continue };
            let texture = Texture::new(sprite).scaled(scale);
            let (width, height) = sprite.size();
            let top = horizon_y - height * percent_above / 100 * scale;
            let strip = Bounds { y: top, height: height * scale, ..view };

            // A tall window gets more of the sky's top row, and of the ground's bottom row.
            if name == "sky"
                && let Some(colour) = sprite.pixel(0, 0)
            {
                scene.fill(Bounds { height: top, ..view }, colour);
            }
            if name == "ground"
                && let Some(colour) = sprite.pixel(0, height - 1)
            {
                scene.fill(Bounds { y: strip.bottom(), ..view }, colour);
            }
            scene.tile_from(texture, strip, (view.width / 2 - width / 2 * scale, top));
        }
    }

    /// Returns the layers that suit a view of `view_height` pixels, and how much to enlarge them.
    fn size_for(&self, view_height: i32) -> (&Sheet, i32) {
        // Up to a quarter of the art may be cut off.
        let suitable = self.sizes.iter().rfind(|(height, _)| 3 * height <= 4 * view_height);
        let (height, sheet) = suitable.unwrap_or(&self.sizes[0]);
        (sheet, ((view_height + height / 2) / height).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_backdrop_has_every_layer_at_every_size() {
        for backdrop in &BACKDROPS {
            for (height, sheet) in &backdrop.sizes {
                for (name, _) in LAYERS {
                    assert!(sheet.get(name).is_some(), "{name} of {}-{height}", backdrop.name);
                }
            }
        }
    }
}
