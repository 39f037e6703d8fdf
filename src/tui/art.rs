//! Draws the backdrop, logos and title pages.

use ratatui::layout::Rect;

use super::Colours;
use super::canvas::{Canvas, centred, take_bottom, take_top};
use super::frame::Frame;
use crate::gfx::backdrops::LOGOS;
use crate::gfx::{Bitmap, Picture};
use crate::tui::ScreenCommand;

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
pub fn title_page<C: ScreenCommand>(frame: &mut Frame<C>) -> Rect {
    poster(frame, backdrop, LOGOS.each_ref())
}

/// Like [`title_page`], with another scene and a logo in two sizes.
pub fn poster<C: ScreenCommand>(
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
