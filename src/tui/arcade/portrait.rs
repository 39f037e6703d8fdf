//! Draws a profile's picture.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::gfx::{Picture, picture};
use crate::store::{PORTRAIT_SIDE, Portrait};
use crate::tui::canvas::{Canvas, centred};

/// The columns and rows that a picture takes.
pub const SIZE: (u16, u16) = (PORTRAIT_SIDE as u16, PORTRAIT_SIDE as u16 / 2);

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

fn place(portrait: &Portrait) -> Option<usize> {
    GALLERY.iter().position(|(name, _)| matches!(portrait, Portrait::Gallery(it) if it == name))
}

pub fn first() -> Portrait {
    Portrait::Gallery(GALLERY[0].0.into())
}

/// The picture so many places on in the gallery.
pub fn turned(portrait: &Portrait, by: isize) -> Portrait {
    let index =
        place(portrait).map_or(0, |index| (index as isize + by).rem_euclid(GALLERY.len() as isize));
    Portrait::Gallery(GALLERY[index as usize].0.into())
}

pub fn name(portrait: &Portrait) -> &'static str {
    place(portrait).map_or("your own", |index| GALLERY[index].0)
}

pub fn draw(canvas: &mut Canvas, area: Rect, portrait: &Portrait) {
    let area = centred(area, SIZE.0, SIZE.1);
    canvas.fill(area, Style::new().bg(canvas.theme.ground[1]));
    match portrait {
        Portrait::Imported(text) => {
            let colour = |hex| u32::from_str_radix(hex, 16).ok().map(Color::from_u32);
            let pixels: Vec<_> = text.split_whitespace().map(colour).collect();
            canvas.pixels(area, |x, y| *pixels.get(usize::from(y * SIZE.0 + x))?);
        }
        // The largest sprite of a sheet starts at its eleventh column.
        Portrait::Gallery(_) => {
            let sheet = GALLERY[place(portrait).unwrap_or(0)].1.bitmap();
            canvas.pixels(area, |x, y| sheet.pixel(10 + x / 2, y / 2));
        }
    }
}
