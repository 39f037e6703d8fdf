//! Shows a player's missions, on the title screen and after a game.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::kits::realtime::extras::MissionList;
use crate::tui::canvas::{Canvas, centred, fit};
use crate::tui::theme::Theme;

const PANEL_WIDTH: u16 = 50;

/// Returns a line of `columns` for each mission, with how far along it is at the right.
pub fn lines(list: &MissionList, theme: &Theme, columns: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (text, count) in &list.missions {
        let text = fit(text, columns.saturating_sub(count.len() as u16));
        lines.push(Line::from(vec![Span::raw(text), Span::styled(count.clone(), theme.gold)]));
    }
    lines
}

pub fn draw_panel(canvas: &mut Canvas, area: Rect, list: &MissionList) {
    let panel = centred(area, PANEL_WIDTH, area.height);
    let inside = canvas.panel(panel, &list.heading).inner(Margin::new(1, 0));
    for (row, line) in inside.rows().zip(lines(list, canvas.theme, inside.width)) {
        canvas.text(row, line);
    }
}
