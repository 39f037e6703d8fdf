//! Beside the board: the counters, the Top 5, the legend and the latest events.

use std::fmt::Display;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::layout::COMPACT_SIDEBAR;
use super::log::Log;
use super::stage::Scene;
use super::tiles;
use crate::games::maze::engine::View;
use crate::model::Game;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top};
use crate::tui::scores;
use crate::tui::theme::Theme;

/// So few steps left are shown as a warning.
const LATE: u32 = 20;

const LEGEND: [(char, &str); 6] =
    [('@', "You"), ('>', "Exit"), ('$', "Treasure"), ('+', "Heal"), ('^', "Trap"), ('M', "Mutant")];

/// Draws the sidebar, and returns the room for buttons and the rows of the Top 5.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    tile: u16,
    scene: &Scene,
    log: &Log,
) -> (Rect, Vec<Rect>) {
    let theme = canvas.theme;
    let padded = |area: Rect| area.inner(Margin::new(1, 0));
    let mut rest = canvas.border(area, "");
    let is_roomy = rest.height >= 30;

    let [time, steps, life, treasures, difficulty, seed] = counters(scene, theme, 10);
    let ghost = scene.ghost.map(|ghost| {
        let style = if ghost.lead(scene.maze) > 0 { theme.good } else { theme.dim };
        (Line::styled(ghost.standing(scene.maze), style), Line::default())
    });
    let shields = shields(scene, theme);
    let clock = Line::from_iter(time.into_iter().chain([Span::raw("  ")]).chain(steps));
    for (left, right) in
        [(clock, treasures), (life, difficulty), (seed, shields.unwrap_or_default())]
            .into_iter()
            .chain(ghost)
    {
        let row = padded(take_top(&mut rest, 1));
        canvas.text(row, left);
        canvas.text(row, right.right_aligned());
    }

    canvas.divider(take_top(&mut rest, 1), &scene.table.title());
    let table = padded(take_top(&mut rest, 5));
    let score_rows = scores::draw_table(canvas, table, scene.scores, &scene.table, scene.own_score);

    canvas.divider(take_top(&mut rest, 1), "Legend");
    if is_roomy {
        large_legend(canvas, take_top(&mut rest, tile.max(4) + 2), tile.max(4));
    } else {
        small_legend(canvas, take_top(&mut rest, 3), tile.min(4));
    }

    let pad_height = if rest.height >= 18 { 9 } else { 3 };
    let controls = take_bottom(&mut rest, pad_height);
    if rest.height > 4 {
        canvas.divider(take_bottom(&mut rest, 1), "");
    }
    canvas.divider(take_top(&mut rest, 1), "Events");
    for (row, (text, tone)) in padded(rest).rows().zip(log.latest(rest.height)) {
        canvas.text(row, Span::styled(fit(text, row.width), tone.style(theme)));
    }
    (controls, score_rows)
}

/// Like [`draw`], with only the counters unless there is width to spare.
pub fn draw_compact(canvas: &mut Canvas, mut annex: Rect, scene: &Scene) -> (Rect, Vec<Rect>) {
    let area = take_left(&mut annex, COMPACT_SIDEBAR);
    let mut rest = area;
    take_left(&mut rest, 1);
    take_top(&mut rest, 1);
    let lead = scene
        .ghost
        .map(|it| counter("Ghost lead", -it.lead(scene.maze), canvas.theme.number, canvas.theme));
    for line in
        counters(scene, canvas.theme, 8).into_iter().chain(shields(scene, canvas.theme).or(lead))
    {
        let row = take_top(&mut rest, 1);
        let is_too_long = line.width() > row.width.into();
        canvas.text(row, if is_too_long { fit(&line.to_string(), row.width).into() } else { line });
    }
    take_bottom(&mut rest, 1);
    let controls = Rect { x: area.x, width: area.width, ..take_bottom(&mut rest, 3) };
    if annex.is_empty() {
        return (controls, Vec::new());
    }

    take_left(&mut annex, 1);
    let mut rest = canvas.border(annex, &scene.table.title());
    let table = take_top(&mut rest, 5);
    let score_rows = scores::draw_table(canvas, table, scene.scores, &scene.table, scene.own_score);
    canvas.divider(take_top(&mut rest, 1), "Legend");
    large_legend(canvas, rest, 2);
    (controls, score_rows)
}

fn counter(label: &str, value: impl Display, style: Style, theme: &Theme) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("{label} "), theme.dim),
        Span::styled(value.to_string(), style),
    ])
}

fn counters(scene: &Scene, theme: &Theme, bar: u32) -> [Line<'static>; 6] {
    let (view, number) = (scene.maze.view(), theme.number);
    let time = if view.time_left() <= LATE { number.patch(theme.bad) } else { number };
    // Padding keeps what follows the time still, so that a move repaints little.
    let digits = view.rules().time_limit().to_string().len();
    let treasures = format!("{}/{}", view.treasures(), view.all_treasures());
    [
        counter("Time", format!("{:<digits$}", view.time_left()), time, theme),
        counter("Steps", view.steps(), number, theme),
        life(view, theme, bar),
        counter("Treasures", treasures, number.patch(theme.gold), theme),
        counter("Difficulty", scene.record.setup().mutants(), number, theme),
        counter("Seed", scene.record.seed(), number, theme),
    ]
}

fn shields(scene: &Scene, theme: &Theme) -> Option<Line<'static>> {
    let held = scene.maze.view().shields();
    (held > 0).then(|| counter("Shields", held, theme.number, theme))
}

fn life(view: View, theme: &Theme, bar: u32) -> Line<'static> {
    let (life, most) = (view.life(), view.rules().life());
    let style = if life <= view.rules().mutant_damage() { theme.bad } else { theme.good };
    let (full, digits) = ((life * bar).div_ceil(most), most.to_string().len());
    let mut line = counter("Life", format!("{life:<digits$} "), theme.number, theme);
    line.push_span(Span::styled("■".repeat(full as usize), style));
    line.push_span(Span::styled("·".repeat((bar - full) as usize), theme.border));
    line
}

/// One row of tiles, each over its name.
fn small_legend(canvas: &mut Canvas, area: Rect, size: u16) {
    let mut rest = centred(area, 36, area.height);
    for (symbol, name) in LEGEND {
        let column = take_left(&mut rest, name.len().max(4) as u16);
        legend_entry(canvas, column, size, symbol, name);
        take_left(&mut rest, 1);
    }
}

/// Two rows of tiles as large as the board's.
fn large_legend(canvas: &mut Canvas, mut area: Rect, size: u16) {
    for entries in LEGEND.chunks(3) {
        let mut row = take_top(&mut area, size / 2 + 1);
        for &(symbol, name) in entries {
            legend_entry(
                canvas,
                take_left(&mut row, (area.width / 3).max(name.len() as u16 + 1)),
                size,
                symbol,
                name,
            );
        }
    }
}

fn legend_entry(canvas: &mut Canvas, mut area: Rect, size: u16, symbol: char, name: &str) {
    let label = take_bottom(&mut area, 1);
    canvas.text(label, Line::styled(name, canvas.theme.dim).centered());
    // A symbol is one row high, and belongs next to its name.
    let size = if canvas.appearance.tiles == crate::tui::TileSet::Pixel { size } else { 2 };
    if let Some(tile) = tiles::of_symbol(symbol, canvas.appearance) {
        tile.draw_alone(canvas, centred(take_bottom(&mut area, size / 2), size, size / 2));
    }
}
