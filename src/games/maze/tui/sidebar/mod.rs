//! Draws the sidebar next to the board: the counters, the Top 5 and the event log. A tall window
//! has the legend too. Otherwise that is only in the help.

mod counters;

use counters::{draw_compact_counters, draw_counters};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::content::{Note, Ranking, StageContent};
use super::layout::{COMPACT_SIDEBAR_WIDTH, Layout, NORMAL_TILE_WIDTH, SMALL_TILE_WIDTH};
use super::log::EventLog;
use super::tiles;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top};
use crate::tui::{TileSet, scores};

/// The rows that must be left below the counters in order to have the tall buttons.
const MIN_HEIGHT_FOR_TALL_CONTROLS: u16 = 24;
/// The rows that the legend must leave for the log and for two dividers.
const MIN_HEIGHT_BESIDE_LEGEND: u16 = 6;
const MAX_LEGEND_TILE_WIDTH: u16 = 8;
/// The columns that the legend's names need.
const MIN_LEGEND_WIDTH: u16 = 24;
/// A blank row is left under the log only if the log still has this many.
const MIN_LOG_HEIGHT: u16 = 2;
/// The height of the area for buttons. It holds three rows of buttons, each one row high.
const CONTROLS_HEIGHT: u16 = 3;
/// The height of the area for buttons when each of them is three rows high.
const TALL_CONTROLS_HEIGHT: u16 = 9;

/// The text-mode symbol and the name of each thing in the legend.
const LEGEND: [(char, &str); 6] =
    [('@', "You"), ('>', "Exit"), ('$', "Treasure"), ('+', "Heal"), ('^', "Trap"), ('M', "Mutant")];

/// The parts of the sidebar that a screen can make interactive.
#[derive(Default)]
pub struct SidebarAreas {
    /// The space for buttons at the bottom of the sidebar. It is at least three rows high.
    pub controls: Rect,
    /// One more row for buttons, under `controls`. A compact sidebar has none.
    pub tools: Rect,
    /// The rows of the Top 5 that were drawn, best first.
    pub score_rows: Vec<Rect>,
    /// The space that was left for the standings of a race.
    pub standings: Rect,
}

/// Draws the full-size sidebar.
pub fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    content: &StageContent,
    log: &EventLog,
) -> SidebarAreas {
    // A board with no border has nowhere to put its caption, so that goes here.
    let caption = if layout.has_border { "" } else { &content.caption };
    let (title, note) = caption.split_once(", ").unwrap_or((caption, ""));
    let area = layout.sidebar;
    let mut rest = canvas.border(area, fit(title, area.width - 4).trim_end());
    if !note.is_empty() {
        canvas.text(padded(take_top(&mut rest, 1)), Span::styled(note, canvas.theme.title));
    }
    draw_counters(canvas, &mut rest, content);

    let has_tall_controls = rest.height >= MIN_HEIGHT_FOR_TALL_CONTROLS;
    let tools = take_bottom(&mut rest, 1);
    take_bottom(&mut rest, 1);
    let controls = take_bottom(
        &mut rest,
        if has_tall_controls { TALL_CONTROLS_HEIGHT } else { CONTROLS_HEIGHT },
    );

    let mut areas = SidebarAreas { controls, tools, ..SidebarAreas::default() };
    if let Some(note) = &content.note {
        canvas.divider(take_top(&mut rest, 1), fit(&note.title, area.width - 6).trim_end());
        canvas.paragraph(padded(rest), &note.text, canvas.theme.text);
        return areas;
    }

    canvas.divider(take_top(&mut rest, 1), &ranking_title(content));
    draw_ranking(canvas, &mut rest, 1, content, &mut areas);

    // The legend's sprites are the board's if those fit.
    let tile_rows = (layout.tile.pixels.1 / layout.tile.cell_size.1) as u16;
    let tile_width = (2 * tile_rows).clamp(NORMAL_TILE_WIDTH, MAX_LEGEND_TILE_WIDTH);
    let legend_height = 2 * legend_row_height(tile_width);
    if rest.height >= legend_height + MIN_HEIGHT_BESIDE_LEGEND {
        canvas.divider(take_top(&mut rest, 1), "Legend");
        draw_legend(canvas, take_top(&mut rest, legend_height), tile_width);
    }

    // The log gets whatever space is left.
    // In a race, Leave is the button that gives up.
    let verb = if matches!(content.ranking, Ranking::Standings(_)) { "Exit" } else { "Leave" };
    let leaving = content.score_for_leaving.map(|score| format!("{verb} now: {score} points"));
    canvas.divider(take_top(&mut rest, 1), &leaving.unwrap_or_default());
    if rest.height > MIN_LOG_HEIGHT {
        take_bottom(&mut rest, 1);
    }
    draw_log(canvas, padded(rest), content, log);
    areas
}

/// Draws the log or, while the player is pointing at a cell, what the way there would cost.
pub fn draw_log(canvas: &mut Canvas, area: Rect, content: &StageContent, log: &EventLog) {
    match &content.path_cost {
        Some(cost) => _ = canvas.paragraph(area, cost, canvas.theme.number),
        None => log.draw(canvas, area),
    }
}

/// Draws the sidebar of a compact window. It has the counters in one column and, if `area` is wide
/// enough, the Top 5 and the legend in a second.
pub fn draw_compact(canvas: &mut Canvas, mut area: Rect, content: &StageContent) -> SidebarAreas {
    let first_column = take_left(&mut area, COMPACT_SIDEBAR_WIDTH);
    let mut rest = first_column;
    take_left(&mut rest, 1);
    take_top(&mut rest, 1);
    take_bottom(&mut rest, 1);
    let control_rows = take_bottom(&mut rest, CONTROLS_HEIGHT);
    let controls = Rect { x: first_column.x, width: first_column.width, ..control_rows };
    let mut areas = SidebarAreas { controls, ..SidebarAreas::default() };

    take_left(&mut area, 1);
    match &content.note {
        // With no second column, a note takes the place of the counters.
        Some(Note { text, .. }) if area.is_empty() => {
            let with_top_row = Rect { y: first_column.y, height: rest.height + 1, ..rest };
            canvas.paragraph(with_top_row, text, canvas.theme.text);
            return areas;
        }
        Some(Note { title, text }) => {
            let inside = canvas.border(area, fit(title, area.width - 4).trim_end());
            canvas.paragraph(inside, text, canvas.theme.text);
        }
        None if area.is_empty() => {}
        None => {
            let mut inside = canvas.border(area, &ranking_title(content));
            draw_ranking(canvas, &mut inside, 0, content, &mut areas);
            if inside.width >= MIN_LEGEND_WIDTH {
                canvas.divider(take_top(&mut inside, 1), "Legend");
                draw_legend(canvas, inside, SMALL_TILE_WIDTH);
            }
        }
    }
    draw_compact_counters(canvas, &mut rest, content);
    areas
}

/// Returns `area` without its first and last column.
fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

fn ranking_title(content: &StageContent) -> String {
    match &content.ranking {
        Ranking::Top5(table) => table.title(),
        Ranking::Standings(_) => "Standings".into(),
    }
}

/// Draws the Top 5 at the top of `rest`, or leaves space there for the standings. There are
/// `padding` columns at each side.
fn draw_ranking(
    canvas: &mut Canvas,
    rest: &mut Rect,
    padding: u16,
    content: &StageContent,
    areas: &mut SidebarAreas,
) {
    match &content.ranking {
        Ranking::Top5(table) => {
            let height = scores::table_height(content.scores, table, rest.width - 2 * padding);
            let area = take_top(rest, height).inner(Margin::new(padding, 0));
            areas.score_rows =
                scores::draw_table(canvas, area, content.scores, table, content.own_score);
        }
        Ranking::Standings(rows) => areas.standings = take_top(rest, *rows),
    }
}

/// Draws the legend as two rows of three entries.
fn draw_legend(canvas: &mut Canvas, mut area: Rect, tile_width: u16) {
    let column_width = area.width / 3;
    for entries in LEGEND.chunks(3) {
        let mut row = take_top(&mut area, legend_row_height(tile_width));
        for &(symbol, name) in entries {
            let entry_area = take_left(&mut row, column_width.max(name.len() as u16 + 1));
            draw_legend_entry(canvas, entry_area, tile_width, symbol, name);
        }
    }
}

/// Returns the height of a tile together with the name under it.
fn legend_row_height(tile_width: u16) -> u16 {
    tile_width / 2 + 1
}

/// Draws the tile for `symbol`, with `name` under it.
fn draw_legend_entry(
    canvas: &mut Canvas,
    mut area: Rect,
    tile_width: u16,
    symbol: char,
    name: &str,
) {
    let name_row = take_bottom(&mut area, 1);
    canvas.text(name_row, Line::styled(name, canvas.theme.dim).centered());

    // An ASCII symbol or an emoji is only one row high, so a small tile keeps it next to its name.
    let width =
        if canvas.appearance.tiles == TileSet::Pixel { tile_width } else { SMALL_TILE_WIDTH };
    let height = width / 2;
    if let Some(tile) = tiles::for_symbol(symbol, canvas.appearance) {
        // A small sprite may be a column wider than it is high.
        let width = width + u16::from(width >= NORMAL_TILE_WIDTH);
        tile.draw_on_ground(canvas, centred(take_bottom(&mut area, height), width, height));
    }
}
