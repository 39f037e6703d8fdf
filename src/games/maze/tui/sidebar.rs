//! Draws the sidebar next to the board: the counters, the Top 5, the legend and the event log.

use std::fmt::Display;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::layout::{COMPACT_SIDEBAR_WIDTH, NORMAL_TILE_WIDTH, SMALL_TILE_WIDTH};
use super::log::EventLog;
use super::stage::Scene;
use super::{TOP_5_HEIGHT, tiles};
use crate::games::maze::engine::View;
use crate::model::Game;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top};
use crate::tui::theme::Theme;
use crate::tui::{TileSet, scores};

/// The time is shown as a warning once this many steps, or fewer, are left.
const LOW_TIME: u32 = 20;

/// The width of the life bar, in columns.
const LIFE_BAR_WIDTH: u32 = 10;
const COMPACT_LIFE_BAR_WIDTH: u32 = 8;

/// The rows that the sidebar needs inside its border in order to have the two-row legend.
const MIN_HEIGHT_FOR_LARGE_LEGEND: u16 = 30;
/// The rows that must be left below the legend in order to have the tall buttons.
const MIN_HEIGHT_FOR_TALL_CONTROLS: u16 = 18;
/// The rows that must be left for the log in order to have a divider below it too.
const MIN_HEIGHT_FOR_LOG_DIVIDER: u16 = 5;
/// The height of the area for buttons. It holds three rows of buttons, each one row high.
const CONTROLS_HEIGHT: u16 = 3;
/// The height of the area for buttons when each of them is three rows high.
const TALL_CONTROLS_HEIGHT: u16 = 9;

/// The width and the height of the one-row legend.
const SMALL_LEGEND_WIDTH: u16 = 36;
const SMALL_LEGEND_HEIGHT: u16 = 3;

/// The text-mode symbol and the name of each thing in the legend.
const LEGEND: [(char, &str); 6] =
    [('@', "You"), ('>', "Exit"), ('$', "Treasure"), ('+', "Heal"), ('^', "Trap"), ('M', "Mutant")];

/// The parts of the sidebar that a screen can make interactive.
pub struct SidebarAreas {
    /// The space for buttons at the bottom of the sidebar. It is at least three rows high.
    pub controls: Rect,
    /// The rows of the Top 5 that were drawn, best first.
    pub score_rows: Vec<Rect>,
}

/// Draws the full-size sidebar. `tile_width` is the width of the board's tiles.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    tile_width: u16,
    scene: &Scene,
    log: &EventLog,
) -> SidebarAreas {
    let mut rest = canvas.border(area, "");
    let has_large_legend = rest.height >= MIN_HEIGHT_FOR_LARGE_LEGEND;

    draw_counters(canvas, &mut rest, scene);

    canvas.divider(take_top(&mut rest, 1), &scene.table.title());
    let score_rows = draw_top_5(canvas, padded(take_top(&mut rest, TOP_5_HEIGHT)), scene);

    canvas.divider(take_top(&mut rest, 1), "Legend");
    if has_large_legend {
        let tile_width = tile_width.max(NORMAL_TILE_WIDTH);
        let height = 2 * legend_row_height(tile_width);
        draw_large_legend(canvas, take_top(&mut rest, height), tile_width);
    } else {
        let tile_width = tile_width.min(NORMAL_TILE_WIDTH);
        draw_small_legend(canvas, take_top(&mut rest, SMALL_LEGEND_HEIGHT), tile_width);
    }

    let has_tall_controls = rest.height >= MIN_HEIGHT_FOR_TALL_CONTROLS;
    let controls_height = if has_tall_controls { TALL_CONTROLS_HEIGHT } else { CONTROLS_HEIGHT };
    let controls = take_bottom(&mut rest, controls_height);

    // The log gets whatever space is left.
    if rest.height >= MIN_HEIGHT_FOR_LOG_DIVIDER {
        canvas.divider(take_bottom(&mut rest, 1), "");
    }
    canvas.divider(take_top(&mut rest, 1), "Events");
    log.draw(canvas, padded(rest));

    SidebarAreas { controls, score_rows }
}

/// Draws the sidebar of a compact window. It has the counters in one column and, if `area` is wide
/// enough, the Top 5 and the legend in a second.
pub fn draw_compact(canvas: &mut Canvas, mut area: Rect, scene: &Scene) -> SidebarAreas {
    let first_column = take_left(&mut area, COMPACT_SIDEBAR_WIDTH);
    let mut rest = first_column;
    take_left(&mut rest, 1);
    take_top(&mut rest, 1);
    draw_compact_counters(canvas, &mut rest, scene);

    take_bottom(&mut rest, 1);
    let control_rows = take_bottom(&mut rest, CONTROLS_HEIGHT);
    let controls = Rect { x: first_column.x, width: first_column.width, ..control_rows };
    if area.is_empty() {
        return SidebarAreas { controls, score_rows: Vec::new() };
    }

    take_left(&mut area, 1);
    let mut rest = canvas.border(area, &scene.table.title());
    let score_rows = draw_top_5(canvas, take_top(&mut rest, TOP_5_HEIGHT), scene);
    canvas.divider(take_top(&mut rest, 1), "Legend");
    draw_large_legend(canvas, rest, SMALL_TILE_WIDTH);

    SidebarAreas { controls, score_rows }
}

/// Returns `area` without its first and last column.
fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// Draws the Top 5, and returns the area of each of its rows.
fn draw_top_5(canvas: &mut Canvas, area: Rect, scene: &Scene) -> Vec<Rect> {
    scores::draw_table(canvas, area, scene.scores, &scene.table, scene.own_score)
}

/// The numbers that describe a game, each with its label.
struct Counters {
    time: Line<'static>,
    steps: Line<'static>,
    life: Line<'static>,
    treasures: Line<'static>,
    difficulty: Line<'static>,
    seed: Line<'static>,
    /// This is only shown while the player has a shield.
    shields: Option<Line<'static>>,
}

impl Counters {
    fn new(scene: &Scene, theme: &Theme, life_bar_width: u32) -> Self {
        let view = scene.maze.view();
        let number = theme.number;

        let time_style =
            if view.time_left() <= LOW_TIME { number.patch(theme.bad) } else { number };
        // Padding the time keeps the text after it from shifting, so a move repaints fewer cells.
        let time_digits = view.rules().time_limit().to_string().len();
        let time = format!("{:<time_digits$}", view.time_left());
        let treasures = format!("{}/{}", view.treasures(), view.all_treasures());

        Self {
            time: counter("Time", time, time_style, theme),
            steps: counter("Steps", view.steps(), number, theme),
            life: life_counter(view, theme, life_bar_width),
            treasures: counter("Treasures", treasures, number.patch(theme.gold), theme),
            difficulty: counter("Difficulty", scene.record.setup().mutants(), number, theme),
            seed: counter("Seed", scene.record.seed(), number, theme),
            shields: (view.shields() > 0)
                .then(|| counter("Shields", view.shields(), number, theme)),
        }
    }
}

/// Draws the counters in two columns, in rows that it takes from the top of `rest`.
fn draw_counters(canvas: &mut Canvas, rest: &mut Rect, scene: &Scene) {
    let theme = canvas.theme;
    let counters = Counters::new(scene, theme, LIFE_BAR_WIDTH);
    let mut time_and_steps = counters.time;
    time_and_steps.push_span("  ");
    time_and_steps.extend(counters.steps);

    let mut draw_row = |left: Line, right: Line| {
        let row = padded(take_top(rest, 1));
        canvas.text(row, left);
        canvas.text(row, right.right_aligned());
    };
    draw_row(time_and_steps, counters.treasures);
    draw_row(counters.life, counters.difficulty);
    draw_row(counters.seed, counters.shields.unwrap_or_default());

    if let Some(ghost) = scene.ghost {
        let style = if ghost.player_lead(scene.maze) > 0 { theme.good } else { theme.dim };
        draw_row(Line::styled(ghost.describe_lead(scene.maze), style), Line::default());
    }
}

/// Draws one counter in each row, in rows that it takes from the top of `rest`.
fn draw_compact_counters(canvas: &mut Canvas, rest: &mut Rect, scene: &Scene) {
    let theme = canvas.theme;
    let Counters { time, steps, life, treasures, difficulty, seed, shields } =
        Counters::new(scene, theme, COMPACT_LIFE_BAR_WIDTH);

    // There is space for only one optional counter, and the shields matter more than the ghost.
    let ghost_lead = scene
        .ghost
        .map(|ghost| counter("Ghost lead", -ghost.player_lead(scene.maze), theme.number, theme));
    let optional = shields.or(ghost_lead);

    for line in [time, steps, life, treasures, difficulty, seed].into_iter().chain(optional) {
        let row = take_top(rest, 1);
        if line.width() > row.width.into() {
            canvas.text(row, fit(&line.to_string(), row.width));
        } else {
            canvas.text(row, line);
        }
    }
}

/// Returns a dim label followed by a value in `value_style`.
fn counter(label: &str, value: impl Display, value_style: Style, theme: &Theme) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("{label} "), theme.dim),
        Span::styled(value.to_string(), value_style),
    ])
}

/// Returns the player's life as a number and a bar. The bar warns when one attack would be fatal.
fn life_counter(view: View, theme: &Theme, bar_width: u32) -> Line<'static> {
    let life = view.life();
    let max_life = view.rules().life();
    let digits = max_life.to_string().len();
    let filled = (life * bar_width).div_ceil(max_life);
    let bar_style = if life <= view.rules().mutant_damage() { theme.bad } else { theme.good };

    let mut line = counter("Life", format!("{life:<digits$} "), theme.number, theme);
    line.push_span(Span::styled("■".repeat(filled as usize), bar_style));
    line.push_span(Span::styled("·".repeat((bar_width - filled) as usize), theme.border));
    line
}

/// Draws the legend as one row of six entries.
fn draw_small_legend(canvas: &mut Canvas, area: Rect, tile_width: u16) {
    let mut rest = centred(area, SMALL_LEGEND_WIDTH, area.height);
    for (symbol, name) in LEGEND {
        let entry_area = take_left(&mut rest, (name.len() as u16).max(NORMAL_TILE_WIDTH));
        draw_legend_entry(canvas, entry_area, tile_width, symbol, name);
        take_left(&mut rest, 1);
    }
}

/// Draws the legend as two rows of three entries.
fn draw_large_legend(canvas: &mut Canvas, mut area: Rect, tile_width: u16) {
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
        tile.draw_on_ground(canvas, centred(take_bottom(&mut area, height), width, height));
    }
}
