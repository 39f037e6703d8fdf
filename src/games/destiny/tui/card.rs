//! A character's twelve stats.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::Character;
use crate::games::destiny::play::words;
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::popups::Page;
use crate::tui::screen::Context;

/// Returns how many rows it took.
pub fn draw(canvas: &mut Canvas, area: Rect, of: &Character) -> u16 {
    let (mut rest, theme) = (area, canvas.theme);
    let stats = [
        [("Health", of.health), ("Mana", of.mana)],
        [("Basic defence", of.basic_defence), ("Starting mana", of.starting_mana)],
        [("Special defence", of.special_defence), ("Mana a charge", of.charge)],
    ];
    for pair in stats {
        let spans = pair.map(|(label, value)| {
            [
                Span::styled(format!("{label} "), theme.dim),
                Span::styled(format!("{value:<0$}", 19 - label.len()), theme.number),
            ]
        });
        canvas.text(take_top(&mut rest, 1), Line::from_iter(spans.into_iter().flatten()));
    }
    let is_narrow = area.width < 48;
    take_top(&mut rest, u16::from(!is_narrow));
    for (kind, it) in ["Basic", "Special", "Ultimate"].into_iter().zip(of.moves()) {
        let name = vec![
            Span::styled(format!("{kind:<9}"), theme.dim),
            Span::styled(&it.name, theme.title),
        ];
        let verb = if it.effect.heals() { "healing" } else { "damage" };
        let numbers = Line::from(vec![
            Span::raw(if is_narrow { " " } else { "         " }),
            Span::styled(it.power.to_string(), theme.number),
            Span::raw(format!(" {verb}, {} mana, {}", it.cost, words::reach(it))),
        ]);
        canvas.text(take_top(&mut rest, 1), name);
        canvas.text(take_top(&mut rest, 1), numbers);
    }
    rest.y - area.y
}

/// Shows them in a popup.
pub fn open(cx: &mut Context, of: Character) {
    cx.open(Page::narrow("Stats", 56, move |sheet, _| {
        let (mut rest, theme) = (sheet.area(), sheet.theme);
        sheet.text(
            take_top(&mut rest, 1),
            vec![Span::styled(&of.name, theme.title), format!(", {}", words::name(of.tier)).into()],
        );
        sheet.text(take_top(&mut rest, 2), Span::styled(&of.about, theme.dim));
        let rows = draw(sheet, rest, &of);
        take_top(&mut rest, rows);
        for (&passive, &strength) in &of.passives {
            sheet.text(
                take_top(&mut rest, 1),
                Span::styled(
                    format!("{}: {}", words::name(passive), words::passive(passive, strength)),
                    theme.good,
                ),
            );
        }
        rest.y
    }));
}
