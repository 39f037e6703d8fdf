//! The pages that are only for reading: the help, the player's build, and their statistics.

use ratatui::layout::{Rect, Size};

use super::{art, game};
use crate::games::expedition::engine::Hero;
use crate::games::expedition::engine::content::{EnemyKind, Entry, Region, TERRAIN};
use crate::games::expedition::play::{Stats, describe, words};
use crate::gfx::tile::TileScale;
use crate::play::ASSIST_WARNING;
use crate::tui::TileSet;
use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::popups::{PagePopup, open_stats};
use crate::tui::screen::Context;
use crate::tui::widgets::help::draw_keys;

/// The size of a picture in the help, in cells.
const PICTURE_SIZE: Size = Size::new(6, 3);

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
    // With images, each region has its own picture of a pit. The help shows the first region's.
    let pit = format!("{} pit", Region::of_floor(1).id);
    for (info, sprite) in [
        (&terrain.pit, if canvas.uses_images() { pit.as_str() } else { "pit" }),
        (&terrain.trap, "trap"),
        (&terrain.barrel, "barrel"),
        (&terrain.acid, "acid"),
        (&terrain.rubble, "rubble"),
        (&terrain.belt, "belt right"),
    ] {
        draw_pictured_entry(canvas, rest, sprite, &info.name, &info.text);
    }
    take_top(rest, 1);
    for kind in EnemyKind::all().iter().filter(|kind| kind.cost > 0) {
        if canvas.appearance.tiles == TileSet::Pixel {
            draw_pictured_entry(canvas, rest, &kind.id, &kind.name, &kind.text);
        } else {
            draw_entry(canvas, rest, &format!("{} {}", kind.symbol, kind.name), &kind.text);
        }
    }
}

/// Like [`draw_entry`], with the board's `sprite` at its left if the board has sprites.
fn draw_pictured_entry(canvas: &mut Canvas, rest: &mut Rect, sprite: &str, name: &str, text: &str) {
    if canvas.appearance.tiles != TileSet::Pixel {
        return draw_entry(canvas, rest, name, text);
    }
    let mut beside = *rest;
    let mut column = take_left(&mut beside, PICTURE_SIZE.width + 1);
    column.width = column.width.min(PICTURE_SIZE.width);
    let mut scene = canvas.new_scene(take_top(&mut column, PICTURE_SIZE.height));
    let bounds = scene.bounds();
    scene.fill(bounds, canvas.theme.earth);
    let scale = TileScale::for_tile(bounds.height.min(bounds.width));
    if let Some(texture) = art::sprite(sprite, scale) {
        scene.centred_sprite(texture, bounds);
    }
    canvas.draw_scene(scene);

    draw_entry(canvas, &mut beside, name, text);
    take_top(rest, (beside.y - rest.y).max(PICTURE_SIZE.height + 1));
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
