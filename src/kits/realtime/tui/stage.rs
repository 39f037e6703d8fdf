//! A real-time game on show: its world in a panel, with its gauges in the border.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::world_canvas::{Viewport, WorldCanvas};
use crate::model::realtime::Point;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{centred, take_bottom, take_left, take_top};
use crate::tui::frame::Frame;

/// The room that is left for a screen's own things.
pub struct Areas {
    /// For buttons, at its right.
    pub header: Rect,
    pub world: Rect,
    pub aim: Viewport,
}

/// `reserved` is how many columns of the header the screen needs for itself.
pub fn draw<G: RealTimeGame, C: ScreenCommand>(
    frame: &mut Frame<C>,
    game: &G,
    ghost: Option<Point>,
    reserved: u16,
) -> Areas {
    let (window, theme, world) = (frame.area(), frame.theme, game.view_size());
    let (columns, rows) =
        ((world.x() / Point::PIXEL) as u16, (world.y() / Point::PIXEL) as u16 / 2);
    let scale =
        ((window.width - 2) / columns.max(1)).min((window.height - 3) / rows.max(1)).clamp(1, 3);
    let mut rest = centred(window, (columns * scale + 2).max(40), rows * scale + 4);
    if rest != window && rest.width < window.width {
        G::draw_backdrop(frame);
        frame.darken(window);
    } else {
        frame.fill(window, theme.text);
    }
    frame.fill(rest, theme.text);
    let (header, has_key_row) = (take_top(&mut rest, 1), rest.height > rows * scale + 2);
    let key_bar = take_bottom(&mut rest, has_key_row.into());
    frame.key_bar(key_bar);
    let tabs = take_left(&mut { header }, header.width.saturating_sub(reserved));
    if !frame.is_compact() {
        frame.leave_room_for_tabs(tabs);
    }

    let inside = frame.border(rest, "");
    let mut border = rest.inner(Margin::new(2, 0));
    let [top, bottom] = game.gauges(theme, border.width);
    for (row, line) in [(take_top(&mut border, 1), top), (take_bottom(&mut border, 1), bottom)] {
        frame.text(row, line.centered());
    }
    if G::def().title.len() + 2 <= tabs.width.into() {
        frame.text(tabs, Span::styled(format!(" {}", G::def().title.to_uppercase()), theme.title));
    }
    let aim = Viewport::new(
        centred(inside, columns * scale, rows * scale),
        scale.into(),
        world,
        game.focus(),
    );
    game.draw(&mut WorldCanvas::new(frame.reborrow(), aim), ghost);
    Areas { header: header.inner(Margin::new(1, 0)), world: inside, aim }
}
