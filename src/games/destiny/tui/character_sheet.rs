//! Shows a character's stats and moves, as part of a page or in a popup.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::{Battle, Character, Position, Side};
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
const POPUP_WIDTH: u16 = 68;

/// Draws the stats and then the moves, and returns the number of rows that they took.
pub fn draw(canvas: &mut Canvas, area: Rect, character: &Character) -> u16 {
    let theme = canvas.theme;
    let mut rest = area;

    let rows = [
        [("Health", character.max_health), ("Mana", character.max_mana)],
        [("Basic defence", character.basic_defence), ("Starting mana", character.starting_mana)],
        [("Special defence", character.special_defence), ("Mana/charge", character.charge)],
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

/// Opens a popup with a character's description, stats, moves, passives and abilities.
pub fn open_popup(cx: &mut Context, character: Character) {
    open_popup_with_notes(cx, character, Vec::new());
}

/// Like [`open_popup`], and also explains the statuses that the character has in a battle.
pub fn open_battle_popup(cx: &mut Context, battle: &Battle, position: Position) {
    let character = battle.character(position).clone();
    let statuses = battle.unit(position).statuses;
    let rules = &battle.setup().rules;
    let explain = |status| {
        format!("{}: {}.", words::variant_name(status), words::describe_status(status, rules))
    };
    open_popup_with_notes(cx, character, statuses.active().map(explain).collect());
}

fn open_popup_with_notes(cx: &mut Context, character: Character, notes: Vec<String>) {
    cx.open(PagePopup::with_width("Stats", POPUP_WIDTH, move |canvas, _| {
        let theme = canvas.theme;
        let mut rest = canvas.area();
        draw_heading(canvas, &mut rest, &character);
        for note in &notes {
            canvas.take_paragraph(&mut rest, note, theme.gold);
        }
        take_top(&mut rest, 1);

        let rows_used = draw(canvas, rest, &character);
        take_top(&mut rest, rows_used);
        draw_behaviour(canvas, &mut rest, &character);

        if let Some(signature) = &character.signature
            && !character.abilities.contains(signature)
        {
            let effect = words::describe_ability(signature, &character.name);
            let text = format!("Can learn {}. {effect}", signature.name);
            canvas.take_paragraph(&mut rest, &text, theme.dim);
        }
        rest.y
    }));
}

/// Like [`open_foes_popup`], for the foes that are in `battle` now.
pub fn open_battle_foes_popup(cx: &mut Context, battle: &Battle) {
    let foes = battle.positions(Side::Enemy).map(|foe| battle.character(foe).clone());
    open_foes_popup(cx, foes.collect());
}

/// Opens a popup that says how to deal with each of `foes`.
pub fn open_foes_popup(cx: &mut Context, foes: Vec<Character>) {
    cx.open(PagePopup::new("Foes", move |canvas, _| {
        let mut rest = canvas.area();
        for foe in &foes {
            draw_heading(canvas, &mut rest, foe);
            let reach = words::range_and_effect(&foe.ultimate);
            let ultimate = format!("Ultimate: {} ({reach}).", foe.ultimate.name);
            canvas.take_paragraph(&mut rest, &ultimate, canvas.theme.text);
            draw_behaviour(canvas, &mut rest, foe);
            take_top(&mut rest, 1);
        }
        rest.y.saturating_sub(1)
    }));
}

/// Draws a character's name, tier, elements and description at the top of `rest`.
fn draw_heading(canvas: &mut Canvas, rest: &mut Rect, character: &Character) {
    let theme = canvas.theme;
    let mut heading = format!("{}, {}", character.name, words::variant_name(character.tier));
    let elements = words::describe_elements(character);
    if !elements.is_empty() {
        heading += &format!(", {elements}");
    }
    canvas.take_paragraph(rest, &heading, theme.title);
    if !character.description.is_empty() {
        canvas.take_paragraph(rest, &words::describe_character(character), theme.dim);
    }
}

/// Draws a character's habit, passives and abilities at the top of `rest`.
fn draw_behaviour(canvas: &mut Canvas, rest: &mut Rect, character: &Character) {
    let theme = canvas.theme;
    if let Some(habit) = words::describe_habit(character) {
        canvas.take_paragraph(rest, &habit, theme.gold);
    }
    for line in words::describe_traits(character) {
        canvas.take_paragraph(rest, &line, theme.good);
    }
}
