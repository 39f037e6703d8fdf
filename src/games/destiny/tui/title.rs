//! The title picture, which the intro and the home page share.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::art::{Figure, Picture, SPRITE_ROWS, SPRITE_SIZE, draw_label};
use crate::games::destiny::engine::Scenery;
use crate::gfx::{Sheet, sheet};
use crate::tui::art;
use crate::tui::canvas::{Canvas, centred, take_bottom};

static LOGO: Sheet = sheet!("../assets/art/logo.txt");

const SUBTITLE: &str = "F I N A L   W I S H";
/// The rows that the small logo and the subtitle need.
const MIN_HEADING_ROWS: u16 = 6;

/// Draws the logo above a city, and as many of `figures` as there is room for on the ground.
pub fn draw(canvas: &mut Canvas, area: Rect, figures: &[Option<Figure>]) {
    let has_room = area.height > MIN_HEADING_ROWS + SPRITE_ROWS;
    let count = if has_room { figures.len().min((area.width / SPRITE_SIZE).into()) } else { 0 };

    let mut sky = area;
    let ground =
        take_bottom(&mut sky, if has_room { (area.height / 2).max(SPRITE_ROWS + 1) } else { 1 });
    let room = Size::new(area.width / count.max(1) as u16, ground.height.max(SPRITE_ROWS + 1));
    let mut picture = Picture::new(canvas, area, room, false);
    picture.draw_backdrop(canvas, Scenery::Spire);
    picture.draw_row(&figures[..count]);
    picture.show(canvas);

    let heading_rows = (sky.height * 2 / 3).max(MIN_HEADING_ROWS);
    let mut heading = centred(sky, area.width, heading_rows);
    let subtitle_row = take_bottom(&mut heading, 1);
    art::logo(canvas, heading, &LOGO);
    draw_label(canvas, subtitle_row, SUBTITLE, Color::from_u32(0xffffaf));
}
