//! The part of the help screen that shows the player, the enemies and the powers.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::sprites::{Figure, PowerIcon};
use crate::games::magic::engine::{Breed, Power};
use crate::kits::realtime::world_canvas::{Viewport, WorldCanvas};
use crate::model::realtime::Point;
use crate::play::capitalise;
use crate::tui::canvas::{Canvas, take_left, take_top};

/// The size of a figure's entry in cells, including a blank column before the next entry.
const ENTRY_WIDTH: u16 = 19;
const ENTRY_HEIGHT: u16 = 3;
const MAX_ENTRIES_PER_ROW: u16 = 4;
/// The columns at the left of an entry that hold its picture.
const PICTURE_WIDTH: u16 = 7;
const PICTURE_CENTRE: Point = Point::new(7 * Point::PIXEL / 2, 5 * Point::PIXEL / 2);

/// Draws the legend at the top of `area`, and returns how many rows it took.
pub fn draw_legend(canvas: &mut Canvas, area: Rect) -> u16 {
    let mut remaining = area;

    let player = Figure::player(canvas.appearance);
    let [easy, medium, hard] = Breed::ALL.map(Figure::enemy);
    let entries_per_row = (area.width / (ENTRY_WIDTH - 1)).clamp(1, MAX_ENTRIES_PER_ROW);
    for figures in [&player, easy, medium, hard].chunks(entries_per_row.into()) {
        let mut row = take_top(&mut remaining, ENTRY_HEIGHT);
        for figure in figures {
            draw_figure_entry(canvas, take_left(&mut row, ENTRY_WIDTH), figure);
        }
    }

    for &power in Power::ALL {
        draw_power_entry(canvas, take_top(&mut remaining, 1), power);
    }
    remaining.y - area.y
}

/// Draws a figure, with its name and description to the right.
fn draw_figure_entry(canvas: &mut Canvas, mut area: Rect, figure: &Figure) {
    let theme = canvas.theme;
    let picture_area = take_left(&mut area, PICTURE_WIDTH);
    let name_area = take_top(&mut area, 1);

    WorldCanvas::show(canvas, Viewport::for_legend(picture_area), |picture| {
        figure.draw(picture, PICTURE_CENTRE, figure.colour);
    });
    canvas.text(name_area, Span::styled(format!(" {}", figure.name), theme.title));
    canvas.text(area, Span::styled(format!(" {}", figure.description), theme.dim));
}

fn draw_power_entry(canvas: &mut Canvas, area: Rect, power: Power) {
    let theme = canvas.theme;
    let icon = PowerIcon::of(power);
    let line = Line::from(vec![
        Span::styled(icon.pickup_text(), icon.style(theme)),
        Span::styled(format!(" {:<10}", capitalise(power.name())), theme.title),
        Span::styled(icon.description, theme.dim),
    ]);
    canvas.text(area, line);
}
