//! The title picture, which the intro and the home page share.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::figure::{SPRITE_ROWS, fixed_style};
use super::scene;
use crate::games::destiny::engine::Scenery;
use crate::gfx::{Sheet, sheet};
use crate::tui::art;
use crate::tui::canvas::{Canvas, centred, take_bottom};

static LOGO: Sheet = sheet!("../assets/art/logo.txt");

const SUBTITLE: &str = " F I N A L   W I S H ";
/// The rows that the small logo and the subtitle need.
const MIN_HEADING_ROWS: u16 = 6;

/// Draws the logo above a city. Returns the area in which a row of figures would stand on the
/// ground, which is empty if there is no room for them.
pub fn draw(canvas: &mut Canvas, area: Rect) -> Rect {
    let mut sky = area;
    let ground = take_bottom(&mut sky, 1);
    scene::draw(canvas, area, Scenery::Spire, ground.y);

    let has_room_for_figures = sky.height >= MIN_HEADING_ROWS + SPRITE_ROWS;
    let figures_area = take_bottom(&mut sky, if has_room_for_figures { SPRITE_ROWS } else { 0 });

    let heading_rows = (sky.height * 2 / 3).max(MIN_HEADING_ROWS);
    let mut heading = centred(sky, area.width, heading_rows);
    let subtitle_area = centred(take_bottom(&mut heading, 1), SUBTITLE.len() as u16, 1);
    art::logo(canvas, heading, &LOGO);

    let subtitle_style = fixed_style(canvas, Color::from_u32(0xffffaf), 0x080808).bold();
    canvas.fill(subtitle_area, subtitle_style);
    canvas.text(subtitle_area, SUBTITLE.trim_end());
    figures_area
}
