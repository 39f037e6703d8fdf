//! Draws backdrops, logos and title pages.

use ratatui::layout::Rect;

use super::ColourDepth;
use super::canvas::{Canvas, centred, take_bottom, take_top};
use super::frame::{Frame, UntypedFrame};
use crate::gfx::Sheet;
use crate::gfx::backdrops::{LOGO, horizon};
use crate::tui::ScreenCommand;

/// A skyline in ASCII, which replaces the backdrop on a terminal with no colour.
const ASCII_SKYLINE: &str = include_str!("../../assets/skyline.txt");

/// The rows that a title page leaves for its menu.
const MENU_ROWS: u16 = 9;
/// How much of a title page's height is the ground, in the middle of which the menu goes.
const GROUND_PERCENT: u16 = 38;
/// The fewest rows that a title page keeps for its logo.
const MIN_SKY_ROWS: u16 = 4;

/// Draws a title page with the player's backdrop, Helo's logo and the key bar. Returns the nine
/// rows in which the caller should draw its menu.
pub fn title_page<C: ScreenCommand>(frame: &mut Frame<C>) -> Rect {
    custom_title_page(frame, backdrop, &LOGO)
}

/// Like [`title_page`], with a game's own background and the sheet that has its logo.
pub fn custom_title_page<C: ScreenCommand>(
    frame: &mut Frame<C>,
    draw_background: fn(&mut Canvas),
    logo_sheet: &Sheet,
) -> Rect {
    draw_title_page(frame.untyped(), draw_background, logo_sheet)
}

fn draw_title_page(
    frame: &mut UntypedFrame,
    draw_background: fn(&mut Canvas),
    logo_sheet: &Sheet,
) -> Rect {
    draw_background(&mut frame.canvas);
    let window = frame.canvas.area();
    let mut rest = window;

    let key_bar = take_bottom(&mut rest, 1);
    frame.canvas.fill(key_bar, frame.canvas.theme.text);
    frame.key_bar(key_bar);
    frame.tab_strip = Some(take_top(&mut rest, 1));

    let ground = take_bottom(&mut rest, (window.height * GROUND_PERCENT / 100).max(MENU_ROWS));
    let sky = take_top(&mut rest, (window.height / 3).max(MIN_SKY_ROWS));
    logo(&mut frame.canvas, sky, logo_sheet);
    centred(ground, ground.width, MENU_ROWS)
}

/// Draws the sprite `logo` of `sheet` in the middle of `area`, as large as fits in four fifths of
/// its width. Helo's logo is drawn if the sheet has none.
pub fn logo(canvas: &mut Canvas, area: Rect, sheet: &Sheet) {
    canvas.draw_centred(area, |(width, height)| {
        let room = (width * 4 / 5, height);
        sheet.fitting("logo", room).or_else(|| LOGO.fitting("logo", room))
    });
}

/// Draws the player's backdrop and the key bar. Returns the area above the key bar.
pub fn backdrop_with_key_bar<C: ScreenCommand>(frame: &mut Frame<C>) -> Rect {
    backdrop(frame);
    let mut rest = frame.area();
    let key_bar = take_bottom(&mut rest, 1);
    let style = frame.theme.text;
    frame.fill(key_bar, style);
    frame.key_bar(key_bar);
    rest
}

/// Clears the window, and fills it with the backdrop that the player chose, if any.
pub fn backdrop(canvas: &mut Canvas) {
    canvas.fill(canvas.area(), canvas.theme.text);
    let Some(backdrop) = canvas.appearance.backdrop else { return };
    if canvas.appearance.terminal.colours == ColourDepth::None {
        draw_ascii_skyline(canvas);
    } else {
        let mut scene = canvas.new_scene(canvas.area());
        backdrop.draw(&mut scene);
        canvas.draw_scene(scene);
    }
}

/// Draws the skyline upwards from the horizon, and repeats it across the window.
fn draw_ascii_skyline(canvas: &mut Canvas) {
    let window = canvas.area();
    let rows_above_horizon = (0..horizon(window.height.into()) as u16).rev();
    for (y, line) in rows_above_horizon.zip(ASCII_SKYLINE.lines().rev()) {
        let repeated: String = line.chars().cycle().take(window.width.into()).collect();
        canvas.text(Rect { y, height: 1, ..window }, repeated);
    }
}
