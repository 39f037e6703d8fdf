//! Draws one Top 5.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::play::ScoreTable;
use crate::store::{Score, Scores};
use crate::tui::canvas::{Canvas, fit};
use crate::tui::theme::Theme;

/// The number of scores that a table shows.
pub const TABLE_ROWS: u16 = 5;
/// The columns that a row keeps for the spaces round the player's name, and the text after it.
const ROW_END_WIDTH: u16 = 7;
/// If the player's name would have fewer columns than this, it is left out.
const MIN_NAME_WIDTH: u16 = 3;

/// Draws the five rows of `table`, and highlights `own_score` if it is one of them. A sixth row,
/// or an empty one, explains the marks. Nothing is drawn if `scores` is `None`.
///
/// Returns the area of each row that has a score.
pub fn draw_table(
    canvas: &mut Canvas,
    area: Rect,
    scores: Option<&Scores>,
    table: &ScoreTable,
    own_score: Option<&Score>,
) -> Vec<Rect> {
    let Some(scores) = scores else { return Vec::new() };
    let theme = canvas.theme;
    let top_scores = table.rows(scores);

    for (index, row) in area.rows().enumerate().take(TABLE_ROWS.into()) {
        let line = match top_scores.get(index) {
            Some(&score) => {
                let line = score_line(table, index + 1, score, row.width, theme);
                if Some(score) == own_score {
                    Line::styled(fit(&line.to_string(), row.width), theme.selected)
                } else {
                    line
                }
            }
            None if index == 0 => Line::styled("No scores yet.", theme.dim),
            None => Line::styled("·", theme.border),
        };
        canvas.text(row, line);
    }

    // The key takes the last row, unless a score needs that.
    let key = key_to_table(table, &top_scores, area.width);
    if !key.is_empty() && usize::from(area.height) > top_scores.len() {
        let row = Rect { y: area.y + (area.height - 1).min(TABLE_ROWS), height: 1, ..area };
        canvas.text(row, Span::styled(fit(&key, row.width), theme.dim));
    }
    area.rows().take(top_scores.len()).collect()
}

/// Returns the rows that [`draw_table`] needs at this width: five, or six if it is full and has a
/// key.
pub fn table_height(scores: Option<&Scores>, table: &ScoreTable, width: u16) -> u16 {
    let top_scores = scores.map(|scores| table.rows(scores)).unwrap_or_default();
    let has_key = !key_to_table(table, &top_scores, width).is_empty();
    TABLE_ROWS.max(top_scores.len() as u16 + u16::from(has_key))
}

/// Explains the ends of the rows. It is empty if the table is too narrow to show those.
fn key_to_table(table: &ScoreTable, top_scores: &[&Score], width: u16) -> String {
    let has_row_ends =
        (1..).zip(top_scores).any(|(rank, score)| has_room_for_row_end(table, rank, score, width));
    if has_row_ends { table.key_to_rows(top_scores, width.into()) } else { String::new() }
}

fn has_room_for_row_end(table: &ScoreTable, rank: usize, score: &Score, width: u16) -> bool {
    table.row_start(rank, score).len() + usize::from(MIN_NAME_WIDTH + ROW_END_WIDTH) <= width.into()
}

/// Returns one row of a table. The player's name is included if it fits, and then the difficulty.
pub fn score_line(
    table: &ScoreTable,
    rank: usize,
    score: &Score,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let mut line = Line::from(table.row_start(rank, score));
    let spare = width.saturating_sub(line.width() as u16);
    let name = score.name.as_str();
    if has_room_for_row_end(table, rank, score, width) {
        line.push_span(Span::styled(format!(" {} ", fit(name, spare - ROW_END_WIDTH)), theme.gold));
        line.push_span(Span::styled(table.row_end(score), theme.dim));
    } else if spare > MIN_NAME_WIDTH {
        line.push_span(Span::styled(format!(" {}", fit(name, spare - 1)), theme.gold));
    }
    line
}
