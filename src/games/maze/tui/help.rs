//! The help: the goal, the legend, the scoring, the controls and where the files are.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{game, tiles};
use crate::games::maze::engine::Rules;
use crate::games::maze::play::words;
use crate::tui::TileSet;
use crate::tui::canvas::{Canvas, centred, take_left, take_top};
use crate::tui::commands::controls;
use crate::tui::popups::Page;
use crate::tui::screen::Context;

const NOTES: [&str; 5] = [
    "Tab and Enter reach every button, and Esc closes a popup. With the mouse, click a button or \
     a cell next to you.",
    "In the arcade, Ctrl-N and Ctrl-P go to the next and the previous tab.",
    "Par is the best score on the map without its mutants. A win earns one star, 85% of par two, \
     and 97% three.",
    "Danger shades the cells where a mutant can strike next. Zoom shows more of a large map.",
    words::ASSIST_WARNING,
];

pub fn open(cx: &mut Context, rules: Rules) {
    let storage_locations = cx.storage_locations.clone();
    cx.open(Page::new("Help", move |sheet, is_compact| {
        write(sheet, is_compact, &rules, &storage_locations)
    }));
}

fn write(sheet: &mut Canvas, is_compact: bool, rules: &Rules, storage_locations: &[String]) -> u16 {
    let (mut rest, theme) = (sheet.area(), sheet.theme);
    let paragraph = |sheet: &mut Canvas, rest: &mut Rect, text: &str, style| {
        let rows = sheet.paragraph(*rest, text, style);
        take_top(rest, rows);
    };
    paragraph(sheet, &mut rest, &words::goal(rules), theme.number);
    paragraph(sheet, &mut rest, &words::scoring(rules), theme.text);
    take_top(&mut rest, 1);

    let mut legend = words::legend(rules);
    legend.push(('&', "Ghost", "your best game here".into()));
    let size = if sheet.appearance.tiles == TileSet::Pixel && !is_compact { 4 } else { 2 };
    grid(
        &mut rest,
        (25, if size == 4 { 3 } else { 2 }),
        &legend,
        |mut area, (symbol, name, effect)| {
            let picture = take_left(&mut area, 5);

            if let Some(tile) = tiles::of_symbol(*symbol, sheet.appearance) {
                tile.draw_alone(sheet, centred(Rect { width: 4, ..picture }, size, size / 2));
            }
            sheet.text(take_top(&mut area, 1), Span::styled(*name, theme.title));
            sheet.text(area, Span::styled(effect, theme.dim));
        },
    );
    take_top(&mut rest, u16::from(size == 2));

    grid(
        &mut rest,
        (25, 1),
        &controls(&sheet.appearance.rebind(game::commands())),
        |area, (label, keys)| {
            sheet.text(
                area,
                Line::from(vec![format!("{label:<8}").into(), Span::styled(keys, theme.title)]),
            );
        },
    );
    paragraph(
        sheet,
        &mut rest,
        "Here d and l both move right; in text mode they are down and left.",
        theme.text,
    );
    storage_locations.iter().for_each(|line| paragraph(sheet, &mut rest, line, theme.dim));
    for note in NOTES {
        take_top(&mut rest, 1);
        paragraph(sheet, &mut rest, note, theme.text);
    }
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
