//! Draws the numbers that describe a game, such as the life and the time left.

use std::fmt::Display;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::padded;
use crate::games::maze::engine::View;
use crate::games::maze::tui::content::StageContent;
use crate::model::Game;
use crate::tui::canvas::{Canvas, fit, take_left, take_top};
use crate::tui::theme::Theme;

/// The time is shown as a warning once this many steps, or fewer, are left.
const LOW_TIME: u32 = 20;

/// The width of the life bar, in columns.
const LIFE_BAR_WIDTH: u32 = 10;
const COMPACT_LIFE_BAR_WIDTH: u32 = 8;
/// The fewest columns between two counters in one row.
const COUNTER_GAP: usize = 2;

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
    fn new(content: &StageContent, theme: &Theme, life_bar_width: u32) -> Self {
        let view = content.maze.view();
        let number = theme.number;

        let time_style =
            if view.time_left() <= LOW_TIME { number.patch(theme.bad) } else { number };
        // Padding the time keeps the text after it from shifting, so a move repaints fewer cells.
        let time_digits = view.rules().time_limit().to_string().len();
        let time = format!("{:<time_digits$}", view.time_left());
        let treasures = format!("{}/{}", view.treasures(), view.all_treasures());
        let seed = content.seed.map_or("hidden".into(), |seed| seed.to_string());

        Self {
            time: counter("Time", time, time_style, theme),
            steps: counter("Steps", view.steps(), number, theme),
            life: life_counter(view, theme, life_bar_width),
            treasures: counter("Treasures", treasures, number.patch(theme.gold), theme),
            difficulty: counter("Difficulty", content.difficulty, theme.dim, theme),
            seed: counter("Seed", seed, theme.dim, theme),
            shields: (view.shields() > 0)
                .then(|| counter("Shields", view.shields(), number, theme)),
        }
    }
}

/// Draws the counters, two in a row where they fit, in rows that it takes from the top of `rest`.
pub fn draw_counters(canvas: &mut Canvas, rest: &mut Rect, content: &StageContent) {
    let theme = canvas.theme;
    let Counters { time, steps, life, treasures, difficulty, seed, shields } =
        Counters::new(content, theme, LIFE_BAR_WIDTH);
    let ghost_lead = content.ghost.map(|ghost| {
        let style = if ghost.player_lead(content.maze) > 0 { theme.good } else { theme.dim };
        Line::styled(ghost.describe_lead(content.maze), style)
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
pub fn draw_compact_counters(canvas: &mut Canvas, rest: &mut Rect, content: &StageContent) {
    let theme = canvas.theme;
    let Counters { time, steps, life, treasures, difficulty, seed, shields } =
        Counters::new(content, theme, COMPACT_LIFE_BAR_WIDTH);

    // There is space for only one optional counter, and the shields matter most.
    let ghost_lead = content
        .ghost
        .map(|ghost| counter("Ghost lead", -ghost.player_lead(content.maze), theme.number, theme));
    let leaving =
        content.score_for_leaving.map(|score| counter("Leave now", score, theme.number, theme));
    let optional = shields.or(ghost_lead).or(leaving);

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
