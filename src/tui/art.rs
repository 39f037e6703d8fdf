//! Pictures: the PNG files under `assets/`, compiled in and decoded when first drawn.

use std::sync::OnceLock;

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::Colours;
use super::canvas::{Canvas, centred, take_bottom, take_top};
use super::frame::Frame;
use crate::store::decode_png;

/// A picture in the program.
pub struct Picture {
    png: &'static [u8],
    bitmap: OnceLock<Bitmap>,
}

/// Compiles in a PNG file. Its path is relative to the source file that names it.
macro_rules! picture {
    ($file:expr) => {
        $crate::tui::art::Picture::new(include_bytes!($file))
    };
}
pub(crate) use picture;

impl Picture {
    pub const fn new(png: &'static [u8]) -> Self {
        Self { png, bitmap: OnceLock::new() }
    }

    pub fn bitmap(&self) -> &Bitmap {
        self.bitmap.get_or_init(|| Bitmap::decode(self.png).unwrap_or_default())
    }
}

#[derive(Default)]
pub struct Bitmap {
    pub width: u16,
    pub height: u16,
    pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    fn decode(png: &[u8]) -> Option<Self> {
        let (width, pixels) = decode_png(png).ok()?;
        Some(Self {
            width: width.try_into().ok()?,
            height: pixels.len().checked_div(width)?.try_into().ok()?,
            pixels,
        })
    }

    /// The colour of a pixel, unless it is transparent or outside the picture.
    pub fn pixel(&self, x: u16, y: u16) -> Option<Color> {
        let index =
            (x < self.width).then(|| usize::from(y) * usize::from(self.width) + usize::from(x))?;
        let [red, green, blue, alpha] = *self.pixels.get(index)?;
        (alpha >= 128).then_some(Color::Rgb(red, green, blue))
    }
}

static LOGO: Picture = picture!("../../assets/logo.png");
static SMALL_LOGO: Picture = picture!("../../assets/logo-small.png");

/// One scene at three sizes, each with its height in pixels. All repeat sideways.
pub struct Backdrop {
    pub name: &'static str,
    pub is_premium: bool,
    sizes: [(u16, Picture); 3],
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
/// The skyline for a terminal with no colour.
const SKYLINE: &str = include_str!("../../assets/backdrops/wasteland.txt");
/// How far down the horizon lies, in hundredths.
const HORIZON: u32 = 56;

fn horizon(height: u16) -> u16 {
    (u32::from(height) * HORIZON / 100) as u16
}

/// Fills the window with the backdrop, at whichever size needs least stretching.
pub fn backdrop(canvas: &mut Canvas) {
    let area = canvas.area();
    canvas.fill(area, canvas.theme.text);
    let Some(scene) = canvas.appearance.backdrop else { return };
    if canvas.appearance.terminal.colours == Colours::None {
        for (above, line) in (1..).zip(SKYLINE.lines().rev()) {
            let Some(y) = horizon(area.height).checked_sub(above) else { break };
            let repeated: String = line.chars().cycle().take(area.width.into()).collect();
            canvas.text(Rect { y, height: 1, ..area }, repeated);
        }
        return;
    }
    let (width, height) = (area.width, area.height * 2);
    let scale = (height / 80).max(1);
    let nearest = scene.sizes.iter().min_by_key(|(natural, _)| natural.abs_diff(height / scale));
    let Some(bitmap) = nearest.map(|(_, it)| it.bitmap()).filter(|it| it.width > 0) else { return };
    let left = bitmap.width - width / scale / 2 % bitmap.width + bitmap.width / 2;
    canvas.pixels(area, |x, y| {
        let row = (y / scale + horizon(bitmap.height)).saturating_sub(horizon(height) / scale);
        bitmap.pixel((left + x / scale) % bitmap.width, row.min(bitmap.height - 1))
    });
}

/// Draws the backdrop, the logo in its sky and the key bar. Returns nine rows on the ground.
pub fn title_page<C: Copy + PartialEq>(frame: &mut Frame<C>) -> Rect {
    poster(frame, backdrop, [&LOGO, &SMALL_LOGO])
}

/// Like [`title_page`], with another scene and a logo in two sizes.
pub fn poster<C: Copy + PartialEq>(
    frame: &mut Frame<C>,
    scene: fn(&mut Canvas),
    logos: [&Picture; 2],
) -> Rect {
    const ROWS: u16 = 9;
    let (mut rest, height, style) = (frame.area(), frame.area().height, frame.theme.text);
    scene(frame);
    let key_bar = take_bottom(&mut rest, 1);
    frame.fill(key_bar, style);
    frame.key_bar(key_bar);
    frame.leave_room_for_tabs(take_top(&mut rest, 1));

    let ground = take_bottom(&mut rest, (height * 38 / 100).max(ROWS));
    let sky = take_top(&mut rest, (height / 3).max(4));
    logo(frame, centred(sky, sky.width * 4 / 5, sky.height), logos);
    centred(ground, ground.width, ROWS)
}

/// Draws the largest logo that fits, in the middle of `area`.
pub fn logo(canvas: &mut Canvas, area: Rect, [large, small]: [&Picture; 2]) {
    let room = |bitmap: &Bitmap| {
        (area.width / bitmap.width.max(1)).min(area.height * 2 / bitmap.height.max(1))
    };
    let bitmap = if room(large.bitmap()) > 0 { large.bitmap() } else { small.bitmap() };
    let scale = room(bitmap).max(1);
    let place = centred(area, bitmap.width * scale, (bitmap.height * scale).div_ceil(2));
    canvas.pixels(place, |x, y| bitmap.pixel(x / scale, y / scale));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_decodes_to_its_size() {
        for (height, picture) in BACKDROPS.iter().flat_map(|it| &it.sizes) {
            assert_eq!(picture.bitmap().height, *height);
        }
        assert_eq!((LOGO.bitmap().height, SMALL_LOGO.bitmap().height), (14, 8));
    }
}
