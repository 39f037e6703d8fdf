//! Helo's logo, and the scenes that a player can choose to have behind the menus.

use super::picture::{Picture, picture};

/// The large logo, and a small one for narrow windows.
pub static LOGOS: [Picture; 2] =
    [picture!("../../assets/logo.png"), picture!("../../assets/logo-small.png")];

/// One scene at three sizes, each with its height in pixels. All repeat sideways.
pub struct Backdrop {
    pub name: &'static str,
    pub is_premium: bool,
    pub sizes: [(u16, Picture); 3],
}

macro_rules! backdrop {
    ($name:literal, $is_premium:literal) => {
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

pub static BACKDROPS: [Backdrop; 4] = [
    backdrop!("wasteland", false),
    backdrop!("salt-flats", false),
    backdrop!("night", true),
    backdrop!("fallout", true),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_decodes_to_its_size() {
        for (height, picture) in BACKDROPS.iter().flat_map(|it| &it.sizes) {
            assert_eq!(picture.bitmap().height, *height);
        }
        assert_eq!((LOGOS[0].bitmap().height, LOGOS[1].bitmap().height), (14, 8));
    }
}
