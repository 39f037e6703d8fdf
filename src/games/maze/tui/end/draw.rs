//! Draws the end popup. The routes are on the real board if that fits, and otherwise on minimaps.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::minimap::{self, Minimap};
use super::{AGAIN, Command, EndPopup, NEW, NEXT_LEVEL, QUIT, RETRY, UNDO};
use crate::games::maze::engine::Position;
use crate::games::maze::play::{Summary, table_for_record};
use crate::games::maze::tui::TOP_5_HEIGHT;
use crate::games::maze::tui::board::{self, Route};
use crate::kits::grid::TileSize;
use crate::model::Game;
use crate::play::ScoreTable;
use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::frame::Frame;
use crate::tui::scores;
use crate::tui::theme::Theme;

/// The usual width of the popup, in columns. All its buttons fit in one row of this width.
const WIDTH: u16 = 80;
/// The width of the popup in a window that is at least [`WIDE_WINDOW`] columns wide.
const WIDE_WIDTH: u16 = 92;
const WIDE_WINDOW: u16 = 100;
/// The columns that the popup's border and padding take up, on both sides together.
const FRAME_WIDTH: u16 = 4;
/// The rows that the popup's border, its buttons and the titles of the minimaps take up.
const FRAME_HEIGHT: u16 = 4;

/// The rows that are kept for the result.
const MIN_RESULT_HEIGHT: u16 = 6;
/// The narrowest that a minimap's column can be, so that its title fits.
const MIN_MINIMAP_COLUMN_WIDTH: u16 = 20;
/// The narrowest that the Top 5 can be.
const MIN_TABLE_WIDTH: u16 = 18;
/// The blank columns after each minimap.
const COLUMN_GAP: u16 = 2;

/// The columns beside the real board, for the result and the Top 5.
const TEXT_WIDTH: u16 = 34;
/// The rows that the real board needs. In the lowest window it takes the row above the buttons.
const MIN_BOARD_HEIGHT: u16 = 20;
/// The largest that the real board gets.
const MAX_BOARD: Size = Size::new(90, 42);

/// The buttons in a single row.
const BUTTONS: &[&[Command]] = &[&[
    AGAIN,
    NEXT_LEVEL,
    RETRY,
    Command::Share,
    Command::Review,
    Command::Replay,
    UNDO,
    NEW,
    Command::Close,
    QUIT,
]];
/// The buttons in several rows, for a narrow window. Only a daily map needs the last.
const NARROW_BUTTONS: [&[Command]; 3] = [
    &[AGAIN, NEXT_LEVEL, RETRY, NEW, Command::Close],
    &[Command::Review, Command::Replay, UNDO, QUIT],
    &[Command::Share],
];

impl EndPopup {
    pub(super) fn draw_popup(&self, frame: &mut Frame<Command>) {
        let window = frame.area();
        // A board is about square.
        let height = (window.height - FRAME_HEIGHT).clamp(MIN_BOARD_HEIGHT, MAX_BOARD.height);
        let width = window.width.saturating_sub(FRAME_WIDTH + COLUMN_GAP + TEXT_WIDTH);
        let room = Size::new(width.min(MAX_BOARD.width).min(height * 5 / 2), height);

        match TileSize::fitting(frame, self.session.game().view().size(), room) {
            Some(tile) if tile.sprites.is_some() && !frame.is_compact() => {
                self.draw_with_board(frame, room, tile)
            }
            _ => self.draw_with_minimaps(frame),
        }
    }

    fn title(&self) -> &'static str {
        if self.is_win() { "Escaped" } else { "Game Over" }
    }

    /// Draws the board on the left, and the result, the key and the Top 5 on the right.
    fn draw_with_board(&self, frame: &mut Frame<Command>, board_size: Size, tile: TileSize) {
        let theme = frame.theme;
        let summary = self.jobs.summary();
        let width = FRAME_WIDTH + board_size.width + COLUMN_GAP + TEXT_WIDTH;
        let popup = frame.popup(self.title(), (width, board_size.height), BUTTONS);
        let mut rest = popup.content;
        let board_area = take_left(&mut rest, board_size.width);
        take_left(&mut rest, COLUMN_GAP);

        for line in self.result_lines(&summary, theme, rest.width) {
            frame.text(take_top(&mut rest, 1), line);
        }
        if self.offers_profile {
            self.draw_offer(frame, take_top(&mut rest, 1), Alignment::Left);
        }

        let routes = self.routes(&summary, theme);
        // The blank rows are left out if the Top 5 needs them.
        let gap = u16::from(rest.height >= routes.len() as u16 + TOP_5_HEIGHT + 3);
        take_top(&mut rest, gap);
        let mut lines = Vec::new();
        for (label, positions, style) in routes {
            frame.text(take_top(&mut rest, 1), vec![Span::styled("━━ ", style), Span::raw(label)]);
            lines.push(Route { positions, colour: style.fg.unwrap_or_default() });
        }
        board::draw_with_routes(frame, board_area, tile, &self.session, &lines);

        take_top(&mut rest, gap);
        if rest.height > 1 {
            frame.text(
                take_top(&mut rest, 1),
                Span::styled(self.table(&summary).title(), theme.title),
            );
            self.draw_top_5(frame, rest, &summary);
        }
        popup.draw_buttons(frame);
    }

    /// Returns the label, the positions and the style of the player's route, and then of the
    /// perfect one if it may be shown.
    fn routes(&self, summary: &Summary, theme: &Theme) -> Vec<(String, Vec<Position>, Style)> {
        let maze = self.session.game();
        let record = self.session.record();
        let label = format!("Yours, {} steps", maze.view().steps());
        let mut routes = vec![(label, minimap::played_route(record), theme.number)];
        if let Some(moves) = summary.perfect_route(maze) {
            let label = format!("Perfect, {} steps", moves.len());
            routes.push((label, minimap::route_of_moves(record, moves), theme.good));
        }
        routes
    }

    /// Draws the result at the top. Under it are a minimap for each route, and the Top 5.
    fn draw_with_minimaps(&self, frame: &mut Frame<Command>) {
        let window = frame.area();
        let width = if window.width >= WIDE_WINDOW { WIDE_WIDTH } else { WIDTH.min(window.width) };
        let content_width = width - FRAME_WIDTH;

        let summary = self.jobs.summary();
        let result_lines = self.result_lines(&summary, frame.theme, content_width);
        // Space is kept for the lines that the jobs have yet to supply, so that the popup does not
        // change size when they arrive. The offer of a profile, or a blank row, follows.
        let result_height = (result_lines.len() as u16).max(MIN_RESULT_HEIGHT) + 1;

        // A compact window has no space for the minimaps, and shows only the Top 5.
        let max_minimap_size = Size::new(
            (content_width - 2 * COLUMN_GAP - MIN_TABLE_WIDTH) / 2,
            window.height.saturating_sub(result_height + FRAME_HEIGHT),
        );
        let minimap = (!frame.is_compact()).then(|| Minimap::new(&self.session, max_minimap_size));
        let details_height = match &minimap {
            Some(minimap) => 1 + minimap.height().max(TOP_5_HEIGHT),
            None => TOP_5_HEIGHT,
        };

        let narrow_rows = if self.session.daily().is_some() { 3 } else { 2 };
        let buttons = if width < WIDTH { &NARROW_BUTTONS[..narrow_rows] } else { BUTTONS };
        let mut popup = frame.popup(self.title(), (width, result_height + details_height), buttons);

        let mut result_area = take_top(&mut popup.content, result_height);
        for line in result_lines {
            frame.text(take_top(&mut result_area, 1), line.centered());
        }
        if self.offers_profile {
            self.draw_offer(frame, take_top(&mut result_area, 1), Alignment::Center);
        }
        match &minimap {
            Some(minimap) => self.draw_columns(frame, popup.content, minimap, &summary),
            None => self.draw_top_5(frame, popup.content, &summary),
        }
        popup.draw_buttons(frame);
    }

    /// Draws the player's route, the perfect one if it may be shown, and the Top 5, side by side.
    fn draw_columns(
        &self,
        canvas: &mut Canvas,
        mut rest: Rect,
        minimap: &Minimap,
        summary: &Summary,
    ) {
        let width = minimap.width().max(MIN_MINIMAP_COLUMN_WIDTH);
        for (label, positions, style) in self.routes(summary, canvas.theme) {
            let area = take_column(canvas, &mut rest, width, &label);
            minimap.draw(canvas, area, &positions, style);
        }

        let remaining_width = rest.width;
        let area = take_column(canvas, &mut rest, remaining_width, &self.table(summary).title());
        self.draw_top_5(canvas, area, summary);
    }

    /// Returns the table that the game could enter. Practice cannot enter the daily one.
    fn table(&self, summary: &Summary) -> ScoreTable {
        if summary.is_daily_practice() {
            table_for_record(self.session.record())
        } else {
            self.session.table()
        }
    }

    fn draw_top_5(&self, canvas: &mut Canvas, area: Rect, summary: &Summary) {
        let scores = summary.scores().or(self.scores_before.get());
        scores::draw_table(canvas, area, scores, &self.table(summary), summary.score());
    }
}

/// Takes a column from the left of `rest` and draws its title. Returns the area under the title.
fn take_column(canvas: &mut Canvas, rest: &mut Rect, width: u16, title: &str) -> Rect {
    let mut column = take_left(rest, width);
    take_left(rest, COLUMN_GAP);
    canvas.text(take_top(&mut column, 1), Span::styled(title, canvas.theme.title));
    column
}
