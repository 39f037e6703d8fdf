//! The help page of a real-time game: its goal, a legend of its pictures, and its controls.

use ratatui::layout::Rect;

use super::commands::{PlayState, bindings};
use crate::kits::realtime::def::RealTimeGame;
use crate::tui::canvas::{Canvas, take_top};

use crate::tui::popups::PagePopup;
use crate::tui::screen::Context;
use crate::tui::widgets::help::draw_keys;

pub fn open<G: RealTimeGame>(cx: &mut Context) {
    let has_releases = cx.has_key_releases;
    cx.open(PagePopup::new("Help", move |canvas, _| draw::<G>(canvas, has_releases)));
}

/// Draws the page, and returns how many rows it needs.
fn draw<G: RealTimeGame>(canvas: &mut Canvas, has_releases: bool) -> u16 {
    let theme = canvas.theme;
    let mut rest = canvas.area();

    let goal_rows = canvas.paragraph(rest, G::def().goal, theme.number);
    take_top(&mut rest, goal_rows + 1);

    let legend_rows = G::draw_legend(canvas, rest);
    take_top(&mut rest, legend_rows + 1);

    draw_keys(canvas, &mut rest, bindings::<G>(PlayState::Running, has_releases));
    let advice_rows = canvas.paragraph(rest, G::def().controls.help, theme.dim);
    rest.y + advice_rows
}

/// Draws the legend and the advice on steering, for the help of a race.
pub fn draw_for_race<G: RealTimeGame>(canvas: &mut Canvas, rest: &mut Rect) {
    canvas.take_paragraph(rest, G::def().controls.help, canvas.theme.text);
    take_top(rest, 1);
    let legend_rows = G::draw_legend(canvas, *rest);
    take_top(rest, legend_rows);
}
