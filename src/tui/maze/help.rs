//! The help: the goal, the legend, the scoring, the controls and where the files are.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{game, tiles};
use crate::engine::maze::Rules;
use crate::play::maze::words;
use crate::tui::TileSet;
use crate::tui::canvas::{Canvas, centred, take_left, take_top};
use crate::tui::commands::controls;
use crate::tui::context::Context;
use crate::tui::screens::Page;

const NOTES: &str = "Tab and Enter reach every button, and Esc closes a popup. With the mouse, click \
                     a button or a cell next to you. Here d and l both move right; in text mode \
                     they are down and left.";

pub fn open(cx: &mut Context, rules: Rules) {
    let whereabouts = cx.whereabouts.clone();
    cx.open(Page::new("Help", move |sheet| write(sheet, &rules, &whereabouts)));
}

fn write(sheet: &mut Canvas, rules: &Rules, whereabouts: &[String]) -> u16 {
    let (mut rest, theme) = (sheet.area(), sheet.theme);
    let paragraph = |sheet: &mut Canvas, rest: &mut Rect, text: &str, style| {
        let rows = sheet.paragraph(*rest, text, style);
        take_top(rest, rows);
    };
    paragraph(sheet, &mut rest, &words::goal(rules), theme.number);
    paragraph(sheet, &mut rest, &words::scoring(rules), theme.text);
    take_top(&mut rest, 1);

    let legend = &words::legend(rules)[..6];
    grid(&mut rest, (24, 2), legend, |mut area, (symbol, name, effect)| {
        let picture = take_left(&mut area, 5);
        let size = if sheet.look.tiles() == TileSet::Pixel { 4 } else { 2 };
        if let Some(tile) = tiles::of_symbol(*symbol) {
            tile.draw(sheet, centred(Rect { width: 4, ..picture }, size, size / 2));
        }
        sheet.text(take_top(&mut area, 1), Span::styled(*name, theme.title));
        sheet.text(area, Span::styled(effect, theme.dim));
    });
    take_top(&mut rest, 1);

    grid(&mut rest, (24, 1), &controls(&game::commands()), |area, (label, keys)| {
        sheet.text(
            area,
            Line::from(vec![format!("{label:<8}").into(), Span::styled(keys, theme.title)]),
        );
    });
    paragraph(sheet, &mut rest, NOTES, theme.text);
    take_top(&mut rest, 1);
    whereabouts.iter().for_each(|line| paragraph(sheet, &mut rest, line, theme.dim));
    rest.y
}

/// Lays `items` out in as many columns as fit, at the top of `rest`.
fn grid<T>(
    rest: &mut Rect,
    (width, height): (u16, u16),
    items: &[T],
    mut draw: impl FnMut(Rect, &T),
) {
    for items in items.chunks((rest.width / width).max(1).into()) {
        let mut row = take_top(rest, height);
        items.iter().for_each(|item| draw(take_left(&mut row, width), item));
    }
}
