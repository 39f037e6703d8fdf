//! Draws backdrops, logos and title pages.

use ratatui::layout::Rect;

use super::ColourDepth;
use super::canvas::{Canvas, centred, take_bottom, take_top};
use super::frame::{Frame, UntypedFrame};
use crate::gfx::backdrops::{Backdrop, LOGOS};
use crate::gfx::{Bitmap, Picture};
use crate::tui::ScreenCommand;

/// A skyline in ASCII, which replaces the backdrop on a terminal with no colour.
const ASCII_SKYLINE: &str = include_str!("../../assets/backdrops/wasteland.txt");
/// How far down a backdrop, and the window, the horizon is.
const HORIZON_PERCENT: u32 = 56;
/// A backdrop is enlarged by a whole factor: one for each this many pixels of the window's height.
const PIXELS_PER_SCALE_STEP: u16 = 80;
/// The rows that a title page leaves for its menu.
const MENU_ROWS: u16 = 9;
/// How much of a title page's height is the ground, in the middle of which the menu goes.
const GROUND_PERCENT: u16 = 38;
/// The fewest rows that a title page keeps for its logo.
const MIN_SKY_ROWS: u16 = 4;

/// Draws a title page with the player's backdrop, Helo's logo and the key bar. Returns the nine
/// rows in which the caller should draw its menu.
pub fn title_page<C: ScreenCommand>(frame: &mut Frame<C>) -> Rect {
    custom_title_page(frame, backdrop, LOGOS.each_ref())
}

/// Like [`title_page`], with a game's own background and its large and small logos.
pub fn custom_title_page<C: ScreenCommand>(
    frame: &mut Frame<C>,
    draw_background: fn(&mut Canvas),
    logos: [&Picture; 2],
) -> Rect {
    draw_title_page(frame.untyped(), draw_background, logos)
}

fn draw_title_page(
    frame: &mut UntypedFrame,
    draw_background: fn(&mut Canvas),
    logos: [&Picture; 2],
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
    logo(&mut frame.canvas, centred(sky, sky.width * 4 / 5, sky.height), logos);
    centred(ground, ground.width, MENU_ROWS)
}

/// Draws a logo in the middle of `area`, enlarged by the greatest whole factor that fits. The small
/// version is used if the large one does not fit at all.
pub fn logo(canvas: &mut Canvas, area: Rect, [large, small]: [&Picture; 2]) {
    let bitmap = if max_scale(large.bitmap(), area) > 0 { large.bitmap() } else { small.bitmap() };
    let scale = max_scale(bitmap, area).max(1);
    let logo_area = centred(area, bitmap.width * scale, (bitmap.height * scale).div_ceil(2));
    canvas.pixels(logo_area, |x, y| bitmap.pixel(x / scale, y / scale));
}

/// Returns the greatest whole factor by which `bitmap` can be enlarged in `area`, or 0 if it does
/// not fit.
fn max_scale(bitmap: &Bitmap, area: Rect) -> u16 {
    let across = area.width / bitmap.width.max(1);
    let down = area.height * 2 / bitmap.height.max(1);
    across.min(down)
}

/// Clears the window, and fills it with the backdrop that the player chose, if any.
pub fn backdrop(canvas: &mut Canvas) {
    canvas.fill(canvas.area(), canvas.theme.text);
    let Some(backdrop) = canvas.appearance.backdrop else { return };
    if canvas.appearance.terminal.colours == ColourDepth::None {
        draw_ascii_skyline(canvas);
    } else {
        draw_backdrop_picture(canvas, backdrop);
    }
}

/// Draws the skyline upwards from the horizon, and repeats it across the window.
fn draw_ascii_skyline(canvas: &mut Canvas) {
    let window = canvas.area();
    let rows_above_horizon = (0..horizon(window.height)).rev();
    for (y, line) in rows_above_horizon.zip(ASCII_SKYLINE.lines().rev()) {
        let repeated: String = line.chars().cycle().take(window.width.into()).collect();
        canvas.text(Rect { y, height: 1, ..window }, repeated);
    }
}

/// Draws the size of the picture that is nearest to the window's height. The picture repeats
/// sideways, and its top and bottom rows are extended if the window is taller.
fn draw_backdrop_picture(canvas: &mut Canvas, backdrop: &Backdrop) {
    let window = canvas.area();
    let pixel_height = window.height * 2;
    let scale = (pixel_height / PIXELS_PER_SCALE_STEP).max(1);

    let wanted_height = pixel_height / scale;
    let nearest = backdrop.sizes.iter().min_by_key(|(height, _)| height.abs_diff(wanted_height));
    let Some((_, picture)) = nearest else { return };
    let bitmap = picture.bitmap();
    if bitmap.width == 0 {
        return;
    }

    // Line up the picture's middle with the window's, and its horizon with the window's.
    let half_window_width = window.width / scale / 2;
    let left = bitmap.width - half_window_width % bitmap.width + bitmap.width / 2;
    let picture_horizon = horizon(bitmap.height);
    let window_horizon = horizon(pixel_height) / scale;
    canvas.pixels(window, |x, y| {
        let row = (y / scale + picture_horizon).saturating_sub(window_horizon);
        bitmap.pixel((left + x / scale) % bitmap.width, row.min(bitmap.height - 1))
    });
}

/// Returns how far the horizon is from the top of something that is `height` high.
fn horizon(height: u16) -> u16 {
    (u32::from(height) * HORIZON_PERCENT / 100) as u16
}
