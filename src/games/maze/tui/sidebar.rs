//! Draws the sidebar next to the board: the counters, the Top 5 and the event log. A tall window
//! has the legend too. Otherwise that is only in the help.

use std::fmt::Display;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::layout::{COMPACT_SIDEBAR_WIDTH, Layout, NORMAL_TILE_WIDTH, SMALL_TILE_WIDTH};
use super::log::EventLog;
use super::stage::Situation;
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

/// The rows that must be left below the Top 5 in order to have the tall buttons.
const MIN_HEIGHT_FOR_TALL_CONTROLS: u16 = 18;
/// The rows that the legend must leave for the log and for two dividers.
const MIN_HEIGHT_BESIDE_LEGEND: u16 = 6;
const MAX_LEGEND_TILE_WIDTH: u16 = 8;
/// The columns that the legend's names need.
const MIN_LEGEND_WIDTH: u16 = 24;
/// A blank row is left under the log only if the log still has this many.
const MIN_LOG_HEIGHT: u16 = 2;
/// The fewest columns between two counters in one row.
const COUNTER_GAP: usize = 2;
/// The height of the area for buttons. It holds three rows of buttons, each one row high.
const CONTROLS_HEIGHT: u16 = 3;
/// The height of the area for buttons when each of them is three rows high.
const TALL_CONTROLS_HEIGHT: u16 = 9;

/// The text-mode symbol and the name of each thing in the legend.
const LEGEND: [(char, &str); 6] =
    [('@', "You"), ('>', "Exit"), ('$', "Treasure"), ('+', "Heal"), ('^', "Trap"), ('M', "Mutant")];

/// The parts of the sidebar that a screen can make interactive.
pub struct SidebarAreas {
    /// The space for buttons at the bottom of the sidebar. It is at least three rows high.
    pub controls: Rect,
    /// One more row for buttons, under `controls`. A compact sidebar has none.
    pub tools: Rect,
    /// The rows of the Top 5 that were drawn, best first.
    pub score_rows: Vec<Rect>,
}

/// Draws the full-size sidebar.
pub fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    situation: &Situation,
    log: &EventLog,
) -> SidebarAreas {
    // A board with no border has nowhere to put its caption, so that goes here.
    let caption = if layout.has_border { "" } else { &situation.caption };
    let (title, note) = caption.split_once(", ").unwrap_or((caption, ""));
    let area = layout.sidebar;
    let mut rest = canvas.border(area, fit(title, area.width - 4).trim_end());
    if !note.is_empty() {
        canvas.text(padded(take_top(&mut rest, 1)), Span::styled(note, canvas.theme.title));
    }
    draw_counters(canvas, &mut rest, situation);

    canvas.divider(take_top(&mut rest, 1), &situation.table.title());
    let score_rows = draw_top_5(canvas, padded(take_top(&mut rest, TOP_5_HEIGHT)), situation);

    let has_tall_controls = rest.height >= MIN_HEIGHT_FOR_TALL_CONTROLS;
    let tools = take_bottom(&mut rest, 1);
    take_bottom(&mut rest, 1);
    let controls = take_bottom(
        &mut rest,
        if has_tall_controls { TALL_CONTROLS_HEIGHT } else { CONTROLS_HEIGHT },
    );

    // The legend's sprites are the board's if those fit.
    let tile_rows = (layout.tile.pixels.1 / layout.tile.cell_size.1) as u16;
    let tile_width = (2 * tile_rows).clamp(NORMAL_TILE_WIDTH, MAX_LEGEND_TILE_WIDTH);
    let legend_height = 2 * legend_row_height(tile_width);
    if rest.height >= legend_height + MIN_HEIGHT_BESIDE_LEGEND {
        canvas.divider(take_top(&mut rest, 1), "Legend");
        draw_legend(canvas, take_top(&mut rest, legend_height), tile_width);
    }

    // The log gets whatever space is left.
    canvas.divider(take_top(&mut rest, 1), "");
    if rest.height > MIN_LOG_HEIGHT {
        take_bottom(&mut rest, 1);
    }
    log.draw(canvas, padded(rest));
    SidebarAreas { controls, tools, score_rows }
}

/// Draws the sidebar of a compact window. It has the counters in one column and, if `area` is wide
/// enough, the Top 5 and the legend in a second.
pub fn draw_compact(canvas: &mut Canvas, mut area: Rect, situation: &Situation) -> SidebarAreas {
    let first_column = take_left(&mut area, COMPACT_SIDEBAR_WIDTH);
    let mut rest = first_column;
    take_left(&mut rest, 1);
    take_top(&mut rest, 1);
    draw_compact_counters(canvas, &mut rest, situation);

    take_bottom(&mut rest, 1);
    let control_rows = take_bottom(&mut rest, CONTROLS_HEIGHT);
    let controls = Rect { x: first_column.x, width: first_column.width, ..control_rows };
    if area.is_empty() {
        return SidebarAreas { controls, tools: Rect::ZERO, score_rows: Vec::new() };
    }

    take_left(&mut area, 1);
    let mut rest = canvas.border(area, &situation.table.title());
    let score_rows = draw_top_5(canvas, take_top(&mut rest, TOP_5_HEIGHT), situation);
    if rest.width >= MIN_LEGEND_WIDTH {
        canvas.divider(take_top(&mut rest, 1), "Legend");
        draw_legend(canvas, rest, SMALL_TILE_WIDTH);
    }

    SidebarAreas { controls, tools: Rect::ZERO, score_rows }
}

/// Returns `area` without its first and last column.
fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// Draws the Top 5, and returns the area of each of its rows.
fn draw_top_5(canvas: &mut Canvas, area: Rect, situation: &Situation) -> Vec<Rect> {
    scores::draw_table(canvas, area, situation.scores, &situation.table, situation.own_score)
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
    fn new(situation: &Situation, theme: &Theme, life_bar_width: u32) -> Self {
        let view = situation.maze.view();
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
            difficulty: counter("Difficulty", situation.record.setup().mutants(), theme.dim, theme),
            seed: counter("Seed", situation.record.seed(), theme.dim, theme),
            shields: (view.shields() > 0)
                .then(|| counter("Shields", view.shields(), number, theme)),
        }
    }
}

/// Draws the counters, two in a row where they fit, in rows that it takes from the top of `rest`.
fn draw_counters(canvas: &mut Canvas, rest: &mut Rect, situation: &Situation) {
    let theme = canvas.theme;
    let Counters { time, steps, life, treasures, difficulty, seed, shields } =
        Counters::new(situation, theme, LIFE_BAR_WIDTH);
    let ghost_lead = situation.ghost.map(|ghost| {
        let style = if ghost.player_lead(situation.maze) > 0 { theme.good } else { theme.dim };
        Line::styled(ghost.describe_lead(situation.maze), style)
    });

    let pairs = [(life, None), (time, Some(steps)), (treasures, shields), (difficulty, Some(seed))];
    for (left, right) in pairs.into_iter().chain(ghost_lead.map(|line| (line, None))) {
        let mut row = padded(take_top(rest, 1));
        let left_width = left.width();
        canvas.text(row, left);

        let Some(right) = right else { continue };
        // The second column starts in the middle, unless one of the two is too long for that.
        let width = usize::from(row.width);
        let indent =
            (width / 2).min(width.saturating_sub(right.width())).max(left_width + COUNTER_GAP);
        if indent + right.width() <= width {
            take_left(&mut row, indent as u16);
        } else {
            row = padded(take_top(rest, 1));
        }
        canvas.text(row, right);
    }
}

/// Draws one counter in each row, in rows that it takes from the top of `rest`.
fn draw_compact_counters(canvas: &mut Canvas, rest: &mut Rect, situation: &Situation) {
    let theme = canvas.theme;
    let Counters { time, steps, life, treasures, difficulty, seed, shields } =
        Counters::new(situation, theme, COMPACT_LIFE_BAR_WIDTH);

    // There is space for only one optional counter, and the shields matter more than the ghost.
    let ghost_lead = situation.ghost.map(|ghost| {
        counter("Ghost lead", -ghost.player_lead(situation.maze), theme.number, theme)
    });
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
