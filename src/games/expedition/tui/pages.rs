//! The pages that are only for reading: the help, the player's build, and their statistics.

use ratatui::layout::Rect;

use super::game;
use crate::games::expedition::engine::Hero;
use crate::games::expedition::engine::content::{EnemyKind, Entry, TERRAIN};
use crate::games::expedition::play::{Stats, describe, words};
use crate::play::ASSIST_WARNING;
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::popups::{PagePopup, open_stats};
use crate::tui::screen::Context;
use crate::tui::widgets::help::draw_keys;

const NOTES: [&str; 3] = [
    "Point at anything with the mouse, or with Look and the arrows, to see what it is and what it \
     will do. A move that would kill you needs a second press.",
    "Click a cell next to you to go there, and click yourself to wait. Once the floor is clear, a \
     click walks to any cell.",
    ASSIST_WARNING,
];

pub fn open_help(cx: &mut Context) {
    cx.open(PagePopup::new("Help", |canvas, _| {
        let theme = canvas.theme;
        let mut rest = canvas.area();
        for paragraph in words::RULES {
            canvas.take_paragraph(&mut rest, paragraph, theme.text);
            take_top(&mut rest, 1);
        }
        draw_keys(canvas, &mut rest, game::all_bindings());
        for note in NOTES {
            take_top(&mut rest, 1);
            canvas.take_paragraph(&mut rest, note, theme.text);
        }

        take_top(&mut rest, 1);
        draw_terrain_and_enemies(canvas, &mut rest);
        rest.y
    }));
}

/// Draws the part of the help that holds in a race too.
pub fn draw_race_help(canvas: &mut Canvas, rest: &mut Rect) {
    let [_goal, rules @ ..] = words::RULES;
    for paragraph in rules {
        canvas.take_paragraph(rest, paragraph, canvas.theme.text);
        take_top(rest, 1);
    }
    draw_terrain_and_enemies(canvas, rest);
}

fn draw_terrain_and_enemies(canvas: &mut Canvas, rest: &mut Rect) {
    let terrain = &*TERRAIN;
    for info in [
        &terrain.pit,
        &terrain.trap,
        &terrain.barrel,
        &terrain.acid,
        &terrain.rubble,
        &terrain.belt,
    ] {
        draw_entry(canvas, rest, &info.name, &info.text);
    }
    take_top(rest, 1);
    for kind in EnemyKind::all().iter().filter(|kind| kind.cost > 0) {
        draw_entry(canvas, rest, &format!("{} {}", kind.symbol, kind.name), &kind.text);
    }
}

pub fn open_build(cx: &mut Context, hero: &Hero) {
    let parts = describe::build(hero);
    cx.open(PagePopup::new("Your bag", move |canvas, _| {
        let mut rest = canvas.area();
        for part in &parts {
            draw_entry(canvas, &mut rest, &part.name, &part.text);
        }
        rest.y
    }));
}

pub fn open_statistics(cx: &mut Context) {
    open_stats(cx, |store| Ok(Stats::load(store)?.lines()));
}

/// Draws a name and its text. The text goes beside the name if there is room, and otherwise after
/// it.
fn draw_entry(canvas: &mut Canvas, rest: &mut Rect, name: &str, text: &str) {
    const NAME_WIDTH: u16 = 16;
    let indent = if rest.width >= 3 * NAME_WIDTH { NAME_WIDTH } else { 0 };
    let text = if indent > 0 { text.to_owned() } else { format!("{name} {text}") };
    let text_area = Rect { x: rest.x + indent, width: rest.width - indent, ..*rest };
    let height = canvas.paragraph(text_area, &text, canvas.theme.text);
    canvas.paragraph(take_top(rest, height), name, canvas.theme.title);
}
