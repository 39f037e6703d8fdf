//! The scene behind the menu: a grid that runs off to a glowing horizon.

use ratatui::layout::Position;
use ratatui::style::Color;

use crate::tui::Colours;
use crate::tui::canvas::Canvas;

/// From the top of the sky down to the horizon.
const SKY: [u32; 8] =
    [0x080808, 0x080808, 0x080808, 0x00005f, 0x5f005f, 0x870087, 0xd70087, 0xff5f87];
const GROUND: u32 = 0x080808;
const LINES: u32 = 0x0087af;

pub fn draw(canvas: &mut Canvas) {
    let area = canvas.area();
    canvas.fill(area, canvas.theme.text);
    let (width, height) = (i32::from(area.width), i32::from(area.height) * 2);
    let horizon = height * 9 / 20;
    let is_line = |x: i32, y: i32| {
        // Lines that are evenly spaced on the ground close up toward the horizon.
        let depth = y - horizon;
        let across = |x: i32| (2 * x - width).div_euclid(2 * depth + 18);
        across(x) != across(x + 1) || (depth + 1).isqrt().pow(2) == depth + 1
    };
    if canvas.appearance.preference("backdrop") == "none" {
    } else if canvas.appearance.terminal.colours == Colours::None {
        let is_drawn = |at: &Position| {
            i32::from(at.y) * 2 >= horizon && is_line(at.x.into(), i32::from(at.y) * 2)
        };
        area.positions().filter(is_drawn).for_each(|at| canvas.put(at, '.', Color::Reset));
    } else {
        canvas.pixels(area, |x, y| {
            let (x, y) = (i32::from(x), i32::from(y));
            let depth = y * y * 2 * SKY.len() as i32 / (horizon * horizon).max(1);
            // Neighbouring bands are dithered into each other.
            let band = (depth + (x + y) % 2) / 2;
            Some(Color::from_u32(match y < horizon {
                true if band < 3 && (x * x * 7 + y * y * 13 + x * y) % 97 == 0 => 0x8787af,
                true => SKY[(band as usize).min(SKY.len() - 1)],
                false if is_line(x, y) => LINES,
                false => GROUND,
            }))
        });
    }
}
