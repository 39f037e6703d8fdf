//! Draws a profile's picture, which is either from the built-in gallery or imported by the player.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::gfx::{Picture, picture};
use crate::store::{PORTRAIT_SIDE, Portrait};
use crate::tui::canvas::{Canvas, centred};
use crate::tui::tile::LARGE_SPRITE_X;

/// The columns that a picture takes.
pub const WIDTH: u16 = PORTRAIT_SIDE as u16;
/// The rows that a picture takes. Each holds two rows of pixels.
pub const HEIGHT: u16 = WIDTH / 2;

/// The name and the sprite sheet of each built-in picture.
static GALLERY: [(&str, Picture); 8] = [
    ("wanderer", picture!("../../../assets/sprites/player.png")),
    ("scout", picture!("../../../assets/sprites/scout.png")),
    ("robot", picture!("../../../assets/sprites/robot.png")),
    ("knight", picture!("../../../assets/sprites/knight.png")),
    ("cat", picture!("../../../assets/sprites/cat.png")),
    ("mutant", picture!("../../../assets/sprites/mutant.png")),
    ("ghost", picture!("../../../assets/sprites/ghost.png")),
    ("treasure", picture!("../../../assets/sprites/treasure.png")),
];

/// Returns the picture that a guest or a new profile has.
pub fn default() -> Portrait {
    from_gallery(0)
}

/// Returns the next picture in the gallery if `step` is 1, or the previous one if it is -1. After
/// an imported picture comes the gallery's first.
pub fn cycle(portrait: &Portrait, step: isize) -> Portrait {
    let Some(index) = gallery_index(portrait) else { return default() };
    let next_index = (index as isize + step).rem_euclid(GALLERY.len() as isize);
    from_gallery(next_index as usize)
}

/// Returns the name to show for a picture.
pub fn name(portrait: &Portrait) -> &'static str {
    gallery_index(portrait).map_or("your own", |index| GALLERY[index].0)
}

/// Draws a picture in the middle of `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, portrait: &Portrait) {
    let area = centred(area, WIDTH, HEIGHT);
    canvas.fill(area, Style::new().bg(canvas.theme.ground[1]));
    match portrait {
        // The text has one word for each pixel. A word that is not a hex colour is transparent.
        Portrait::Imported(text) => {
            let parse_colour = |hex| u32::from_str_radix(hex, 16).ok().map(Color::from_u32);
            let pixels: Vec<_> = text.split_whitespace().map(parse_colour).collect();
            canvas.pixels(area, |x, y| pixels.get(usize::from(y * WIDTH + x)).copied().flatten());
        }
        // The sheet's largest sprite is drawn at twice its size.
        Portrait::Gallery(_) => {
            let (_, sheet) = &GALLERY[gallery_index(portrait).unwrap_or(0)];
            let bitmap = sheet.bitmap();
            canvas.pixels(area, |x, y| bitmap.pixel(LARGE_SPRITE_X + x / 2, y / 2));
        }
    }
}

fn from_gallery(index: usize) -> Portrait {
    let (name, _) = GALLERY[index];
    Portrait::Gallery(name.into())
}

/// Returns where a picture is in the gallery, unless it was imported or its name is unknown.
fn gallery_index(portrait: &Portrait) -> Option<usize> {
    let Portrait::Gallery(wanted) = portrait else { return None };
    GALLERY.iter().position(|(name, _)| wanted == name)
}
