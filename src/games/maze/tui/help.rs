//! The help page: the goal, the scoring, the legend, the keys and where the player's files are.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::layout::{NORMAL_TILE_WIDTH, SMALL_TILE_WIDTH};
use super::{game, tiles};
use crate::games::maze::engine::Rules;
use crate::games::maze::play::messages::{self, LegendEntry};
use crate::play::ASSIST_WARNING;
use crate::tui::TileSet;
use crate::tui::canvas::{Canvas, centred, take_left, take_top};
use crate::tui::popups::PagePopup;
use crate::tui::screen::Context;
use crate::tui::widgets::help::{draw_keys, take_grid};

/// The width of a picture in the legend. A small sprite may be a column wider than it is high.
const PICTURE_WIDTH: u16 = NORMAL_TILE_WIDTH + 1;

/// The paragraph after the list of keys.
const KEYS_NOTE: &str = "Here d and l both move right; in text mode they are down and left.";

/// The paragraphs at the end of the page.
const NOTES: [&str; 5] = [
    "Tab and Enter reach every button, and Esc closes a popup. With the mouse, point at a cell \
     to see the way there, and click to walk it. A walk stops when a mutant is within reach.",
    "In the arcade, Ctrl-N and Ctrl-P go to the next and the previous tab.",
    "Perfect is the best score that the game allows, and par the best without its mutants. A win \
     earns one star, 85% of par two, and 97% three. On a level, those are shares of perfect.",
    "Danger shades the cells where a mutant can strike next. Zoom shows more of a large map.",
    ASSIST_WARNING,
];

/// A page that is narrower than this is in a compact window.
const MIN_WIDTH_FOR_LARGE_TILES: u16 = 76;

/// Opens the help, with the numbers of `rules` filled in.
pub fn open(cx: &mut Context, rules: Rules) {
    let storage_locations = cx.storage_locations.clone();
    cx.open(PagePopup::new("Help", move |canvas, is_compact| {
        draw_page(canvas, is_compact, &rules, &storage_locations)
    }));
}

/// Draws the scoring and the legend, for the help of a race.
pub fn draw_for_race(canvas: &mut Canvas, rest: &mut Rect) {
    let rules = Rules::default();
    canvas.take_paragraph(rest, &messages::scoring(&rules), canvas.theme.text);
    take_top(rest, 1);
    // Among letters, a rival's name takes the place of their ghost.
    let ghost = (canvas.appearance.tiles == TileSet::Pixel).then_some("a rival");
    draw_legend(canvas, rest, &rules, rest.width < MIN_WIDTH_FOR_LARGE_TILES, ghost);
}

/// Draws the whole page from the top of `canvas`, and returns how many rows it used.
fn draw_page(
    canvas: &mut Canvas,
    is_compact: bool,
    rules: &Rules,
    storage_locations: &[String],
) -> u16 {
    let theme = canvas.theme;
    // Each part takes the rows that it needs from the top of `rest`.
    let mut rest = canvas.area();

    canvas.take_paragraph(&mut rest, &messages::goal(rules), theme.number);
    canvas.take_paragraph(&mut rest, &messages::scoring(rules), theme.text);
    take_top(&mut rest, 1);

    draw_legend(canvas, &mut rest, rules, is_compact, Some("your best game here"));
    draw_keys(canvas, &mut rest, game::all_bindings());
    canvas.take_paragraph(&mut rest, KEYS_NOTE, theme.text);

    for location in storage_locations {
        canvas.take_paragraph(&mut rest, location, theme.dim);
    }
    for note in NOTES {
        take_top(&mut rest, 1);
        canvas.take_paragraph(&mut rest, note, theme.text);
    }
    rest.y
}

/// Draws each tile, with its name and what it does next to it. `ghost` says who the ghost is,
/// if there is one.
fn draw_legend(
    canvas: &mut Canvas,
    rest: &mut Rect,
    rules: &Rules,
    is_compact: bool,
    ghost: Option<&str>,
) {
    let theme = canvas.theme;
    let mut legend = messages::legend(rules);
    if let Some(ghost) = ghost {
        legend.push(LegendEntry { symbol: '&', name: "Ghost", description: ghost.into() });
    }

    // Large tiles have a blank row after each entry. Small ones only have one after the legend.
    let has_large_tiles = canvas.appearance.tiles == TileSet::Pixel && !is_compact;
    let tile_width = if has_large_tiles { PICTURE_WIDTH } else { SMALL_TILE_WIDTH };
    let entry_height = if has_large_tiles { 3 } else { 2 };

    for (entry, mut area) in legend.iter().zip(take_grid(rest, legend.len(), entry_height)) {
        // One blank column separates the tile from the text.
        let tile_column = Rect { width: PICTURE_WIDTH, ..take_left(&mut area, PICTURE_WIDTH + 1) };
        if let Some(tile) = tiles::for_symbol(entry.symbol, canvas.appearance) {
            tile.draw_on_ground(canvas, centred(tile_column, tile_width, tile_width / 2));
        }
        canvas.text(take_top(&mut area, 1), Span::styled(entry.name, theme.title));
        canvas.text(area, Span::styled(&entry.description, theme.dim));
    }
    if !has_large_tiles {
        take_top(rest, 1);
    }
}
