//! Helo's logo, and the scenes that a player can choose to have behind the menus.

use super::picture::{Picture, picture};

/// The large logo, and a small one for narrow windows.
pub static LOGOS: [Picture; 2] =
    [picture!("../../assets/logo.png"), picture!("../../assets/logo-small.png")];

/// A scene behind the menus. It repeats sideways to fill a window of any width.
pub struct Backdrop {
    pub name: &'static str,
    /// True if only a player with premium can choose it.
    pub is_premium: bool,
    /// The scene drawn at three sizes, smallest first, each with its height in pixels.
    pub sizes: [(u16, Picture); 3],
}

/// Makes a [`Backdrop`] from the three files in `assets/backdrops/` that have its name.
macro_rules! backdrop {
    ($name:literal, is_premium: $is_premium:literal) => {
        Backdrop {
            name: $name,
            is_premium: $is_premium,
            sizes: [
                (48, picture!(concat!("../../assets/backdrops/", $name, "-48.png"))),
                (72, picture!(concat!("../../assets/backdrops/", $name, "-72.png"))),
                (104, picture!(concat!("../../assets/backdrops/", $name, "-104.png"))),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_decodes_to_its_size() {
        for (height, picture) in BACKDROPS.iter().flat_map(|backdrop| &backdrop.sizes) {
            assert_eq!(picture.bitmap().height, *height);
        }
        assert_eq!(LOGOS[0].bitmap().height, 14);
        assert_eq!(LOGOS[1].bitmap().height, 8);
    }
}
