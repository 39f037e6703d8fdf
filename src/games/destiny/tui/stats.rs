//! Shows a character's stats and moves, as part of a page or in a popup.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::Character;
use crate::games::destiny::play::words;
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::popups::PagePopup;
use crate::tui::screen::Context;

/// The columns taken by one stat: its label, a space and its value.
const STAT_WIDTH: usize = 20;
/// Below this width, the blank row and the indentation are left out.
const MIN_SPACIOUS_WIDTH: u16 = 48;
/// The columns taken by "Basic", "Special" or "Ultimate" in front of a move's name.
const MOVE_LABEL_WIDTH: usize = 9;
const POPUP_WIDTH: u16 = 56;

/// Draws the stats and then the moves, and returns the number of rows that they took.
pub fn draw(canvas: &mut Canvas, area: Rect, character: &Character) -> u16 {
    let theme = canvas.theme;
    let mut rest = area;

    let rows = [
        [("Health", character.max_health), ("Mana", character.max_mana)],
        [("Basic defence", character.basic_defence), ("Starting mana", character.starting_mana)],
        [("Special defence", character.special_defence), ("Mana a charge", character.charge)],
    ];
    for row in rows {
        let mut line = Line::default();
        for (label, value) in row {
            let value_width = STAT_WIDTH - label.len() - 1;
            line.push_span(Span::styled(format!("{label} "), theme.dim));
            line.push_span(Span::styled(format!("{value:<value_width$}"), theme.number));
        }
        canvas.text(take_top(&mut rest, 1), line);
    }

    let is_spacious = area.width >= MIN_SPACIOUS_WIDTH;
    if is_spacious {
        take_top(&mut rest, 1);
    }
    let indent = " ".repeat(if is_spacious { MOVE_LABEL_WIDTH } else { 1 });

    for (label, own_move) in ["Basic", "Special", "Ultimate"].into_iter().zip(character.moves()) {
        let heading = vec![
            Span::styled(format!("{label:<MOVE_LABEL_WIDTH$}"), theme.dim),
            Span::styled(&own_move.name, theme.title),
        ];
        canvas.text(take_top(&mut rest, 1), heading);

        let result = if own_move.effect.heals() { "healing" } else { "damage" };
        let range = words::range_and_effect(own_move);
        let details = vec![
            Span::raw(&indent),
            Span::styled(own_move.power.to_string(), theme.number),
            Span::raw(format!(" {result}, {} mana, {range}", own_move.cost)),
        ];
        canvas.text(take_top(&mut rest, 1), details);
    }
    rest.y - area.y
}

/// Opens a popup with a character's description, stats, moves and passives.
pub fn open_popup(cx: &mut Context, character: Character) {
    cx.open(PagePopup::with_width("Stats", POPUP_WIDTH, move |canvas, _| {
        let theme = canvas.theme;
        let mut rest = canvas.area();

        let heading = vec![
            Span::styled(&character.name, theme.title),
            Span::raw(format!(", {}", words::variant_name(character.tier))),
        ];
        canvas.text(take_top(&mut rest, 1), heading);
        canvas.text(take_top(&mut rest, 2), Span::styled(&character.description, theme.dim));

        let rows_used = draw(canvas, rest, &character);
        take_top(&mut rest, rows_used);

        for (&passive, &strength) in &character.passives {
            let name = words::variant_name(passive);
            let text = format!("{name}: {}", words::describe_passive(passive, strength));
            canvas.text(take_top(&mut rest, 1), Span::styled(text, theme.good));
        }
        rest.y
    }));
}
