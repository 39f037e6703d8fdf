//! The help of a real-time game: its goal, its legend and the controls.

use ratatui::text::{Line, Span};

use super::commands::commands;
use crate::kits::realtime::def::RealTimeGame;
use crate::tui::canvas::{take_left, take_top};
use crate::tui::commands::controls;
use crate::tui::popups::Page;
use crate::tui::screen::Context;

pub fn open<G: RealTimeGame>(cx: &mut Context) {
    cx.open(Page::new("Help", |sheet, _| {
        let (mut rest, theme) = (sheet.area(), sheet.theme);
        let rows = sheet.paragraph(rest, G::def().goal, theme.number);
        take_top(&mut rest, rows + 1);
        let rows = G::draw_legend(sheet, rest);
        take_top(&mut rest, rows + 1);
        for controls in controls(&sheet.appearance.rebind(commands::<G>(true)))
            .chunks((rest.width / 25).max(1).into())
        {
            let mut row = take_top(&mut rest, 1);
            for (label, keys) in controls {
                sheet.text(
                    take_left(&mut row, 25),
                    Line::from(vec![format!("{label:<8}").into(), Span::styled(keys, theme.title)]),
                );
            }
        }
        rest.y + sheet.paragraph(rest, G::def().controls.advice, theme.dim)
    }));
}
