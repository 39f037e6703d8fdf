//! Draws a profile's picture, which is either from the built-in gallery or imported by the player.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::gfx::{Sheet, Sprite, sheet};
use crate::store::{PORTRAIT_SIDE, Portrait};
use crate::tui::canvas::{Canvas, centred};
use crate::tui::wrap_index;

/// The columns that a picture takes.
pub const WIDTH: u16 = PORTRAIT_SIDE as u16;
/// The rows that a picture takes. Each holds two rows of pixels.
pub const HEIGHT: u16 = WIDTH / 2;

static AVATARS: Sheet = sheet!("../../../assets/art/avatars.txt");

/// The name of each built-in picture, which is also the name of its sprite.
const GALLERY: [&str; 8] =
    ["wanderer", "scout", "robot", "knight", "cat", "mutant", "ghost", "treasure"];

/// Returns the picture that a guest or a new profile has.
pub fn default() -> Portrait {
    from_gallery(0)
}

/// Returns the next picture in the gallery if `step` is 1, or the previous one if it is -1. After
/// an imported picture comes the gallery's first.
pub fn cycle(portrait: &Portrait, step: isize) -> Portrait {
    let Some(index) = gallery_index(portrait) else { return default() };
    from_gallery(wrap_index(index, step, GALLERY.len()))
}

/// Returns the name to show for a picture.
pub fn name(portrait: &Portrait) -> &'static str {
    gallery_index(portrait).map_or("your own", |index| GALLERY[index])
}

/// Draws a picture in the middle of `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, portrait: &Portrait) {
    let area = centred(area, WIDTH, HEIGHT);
    match portrait {
        // The text has one word for each pixel. A word that is not a hex colour is transparent.
        Portrait::Imported(text) => {
            let parse_colour = |hex| u32::from_str_radix(hex, 16).ok().map(Color::from_u32);
            let pixels = text.split_whitespace().map(parse_colour).collect();
            canvas.fill(area, Style::new().bg(canvas.theme.ground[1]));
            canvas.draw_coarse_sprite(area, &Sprite::new((WIDTH.into(), WIDTH.into()), pixels));
        }
        Portrait::Gallery(_) => {
            let name = GALLERY[gallery_index(portrait).unwrap_or(0)];
            canvas.draw_centred(area, |room| AVATARS.covering(name, room));
        }
    }
}

fn from_gallery(index: usize) -> Portrait {
    Portrait::Gallery(GALLERY[index].into())
}

/// Returns where a picture is in the gallery, unless it was imported or its name is unknown.
fn gallery_index(portrait: &Portrait) -> Option<usize> {
    let Portrait::Gallery(wanted) = portrait else { return None };
    GALLERY.iter().position(|name| wanted == name)
}
