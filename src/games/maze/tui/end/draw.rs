//! Draws the end popup. The routes are on the real board if that fits, and otherwise on minimaps.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::minimap::{self, Minimap};
use super::{AGAIN, Command, EndPopup, NEW, QUIT, RETRY, UNDO};
use crate::games::maze::engine::{Ending, Event, Maze, Position};
use crate::games::maze::play::{Summary, messages};
use crate::games::maze::tui::TOP_5_HEIGHT;
use crate::games::maze::tui::board::{self, Route};
use crate::games::maze::tui::tile_size::TileSize;
use crate::model::Game;
use crate::store::Filter;
use crate::tui::canvas::{Canvas, take_bottom, take_left, take_top, wrap};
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

/// The rows that are kept for the result. A daily map has one more, for its share line.
const MIN_RESULT_HEIGHT: u16 = 4;
/// The narrowest that a minimap's column can be, so that its title fits.
const MIN_MINIMAP_COLUMN_WIDTH: u16 = 20;
/// The narrowest that the Top 5 can be.
const MIN_TABLE_WIDTH: u16 = 18;
/// The blank columns after each minimap.
const COLUMN_GAP: u16 = 2;

/// A space at which text is not wrapped.
const NO_BREAK_SPACE: char = '\u{a0}';

/// The columns beside the real board, for the result and the Top 5.
const TEXT_WIDTH: u16 = 34;
/// The rows that say what the routes are.
const KEY_HEIGHT: u16 = 3;
/// The rows that the real board needs. In the lowest window it takes the row above the buttons.
const MIN_BOARD_HEIGHT: u16 = 20;
/// The largest that the real board gets.
const MAX_BOARD: Size = Size::new(90, 42);

/// The buttons in a single row.
const BUTTONS: &[&[Command]] = &[&[AGAIN, RETRY, Command::Replay, UNDO, NEW, Command::Close, QUIT]];
/// The buttons in three rows, for a narrow window.
const NARROW_BUTTONS: &[&[Command]] =
    &[&[AGAIN, RETRY], &[Command::Replay, UNDO, NEW], &[Command::Close, QUIT]];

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
        let is_win = self.session.game().outcome().is_some_and(|outcome| outcome.is_win());
        if is_win { "Escaped" } else { "Game over" }
    }

    /// Draws the board on the left. On the right are the result, what the routes are, and the Top 5.
    fn draw_with_board(&self, frame: &mut Frame<Command>, board_size: Size, tile: TileSize) {
        let theme = frame.theme;
        let summary = self.jobs.summary();
        let width = FRAME_WIDTH + board_size.width + COLUMN_GAP + TEXT_WIDTH;
        let popup = frame.popup(self.title(), (width, board_size.height), BUTTONS);
        let mut rest = popup.content;
        let board_area = take_left(&mut rest, board_size.width);
        take_left(&mut rest, COLUMN_GAP);

        let result_lines = self.result_lines(&summary, theme, rest.width);
        let mut table = take_bottom(&mut rest, 1 + TOP_5_HEIGHT);
        frame
            .text(take_top(&mut table, 1), Span::styled(self.session.table().title(), theme.title));
        self.draw_top_5(frame, table, &summary);

        if usize::from(rest.height - KEY_HEIGHT) > result_lines.len() {
            take_bottom(&mut rest, 1);
        }
        let mut key = take_bottom(&mut rest, KEY_HEIGHT);
        frame.text(
            take_top(&mut key, 1),
            Span::styled("Routes, on the map as it began", theme.title),
        );
        let mut routes = Vec::new();
        for (label, positions, style) in self.routes(&summary, theme) {
            frame.text(take_top(&mut key, 1), vec![Span::styled("━━ ", style), Span::raw(label)]);
            routes.push(Route { positions, colour: style.fg.unwrap_or_default() });
        }
        board::draw_with_routes(frame, board_area, tile, &self.session, &routes);

        for (row, line) in rest.rows().zip(result_lines) {
            frame.text(row, line.left_aligned());
        }
        popup.draw_buttons(frame);
    }

    /// Returns the label, the positions and the style of the player's route, and then of the best
    /// one if it may be shown.
    fn routes(&self, summary: &Summary, theme: &Theme) -> Vec<(String, Vec<Position>, Style)> {
        let maze = self.session.game();
        let record = self.session.record();
        let label = format!("Yours, {} steps", maze.view().steps());
        let mut routes = vec![(label, minimap::played_route(record), theme.number)];
        if let Some(moves) = summary.best_route(maze) {
            let label = format!("Best, {} steps", moves.len());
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
        // change size when they arrive. One blank row follows the result.
        let min_result_height = MIN_RESULT_HEIGHT + u16::from(self.session.daily().is_some());
        let result_height = (result_lines.len() as u16).max(min_result_height) + 1;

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

        let buttons = if width < WIDTH { NARROW_BUTTONS } else { BUTTONS };
        let mut popup = frame.popup(self.title(), (width, result_height + details_height), buttons);

        let result_area = take_top(&mut popup.content, result_height);
        for (row, line) in result_area.rows().zip(result_lines) {
            frame.text(row, line);
        }
        match &minimap {
            Some(minimap) => self.draw_columns(frame, popup.content, minimap, &summary),
            None => self.draw_top_5(frame, popup.content, &summary),
        }
        popup.draw_buttons(frame);
    }

    /// Returns the text at the top of the popup, wrapped into centred lines of at most `width`.
    fn result_lines(&self, summary: &Summary, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let maze = self.session.game();
        let mut lines = Vec::new();
        let mut add = |text: &str, style: Style| {
            for line in wrap(text, width) {
                lines.push(Line::styled(line.replace(NO_BREAK_SPACE, " "), style).centered());
            }
        };

        if let Some(ending) = maze.view().ending() {
            let text = messages::event(Event::Ended(ending), maze.view().rules()) + ".";
            let style = if ending == Ending::Escaped { theme.good } else { theme.bad };
            add(&text, style.bold());
        }
        if let Some(breakdown) = messages::score_breakdown(maze) {
            // In a narrow window, the line must not break at the minus sign inside its brackets.
            let minus = format!("{NO_BREAK_SPACE}-{NO_BREAK_SPACE}");
            add(&breakdown.replace(" - ", &minus), theme.number);
        }
        let par = par_line(summary, maze);
        let coins =
            if summary.coins() > 0 { format!("Coins +{}", summary.coins()) } else { String::new() };
        if width > TEXT_WIDTH || coins.is_empty() {
            add(format!("{par}  {coins}").trim_end(), theme.gold);
        } else {
            add(&par, theme.gold);
            add(&coins, theme.gold);
        }
        if let Some(text) = summary.rank_line() {
            let is_in_top_5 = summary.rank(Filter::AllTime).is_some();
            add(&text, if is_in_top_5 { theme.title } else { theme.dim });
        }
        if let Some(text) = summary.share_line(&self.session) {
            add(&text, theme.text);
        }
        lines
    }

    /// Draws the player's route, the best route if it may be shown, and the Top 5, side by side.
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
        let area = take_column(canvas, &mut rest, remaining_width, &self.session.table().title());
        self.draw_top_5(canvas, area, summary);
    }

    fn draw_top_5(&self, canvas: &mut Canvas, area: Rect, summary: &Summary) {
        let scores = summary.scores().or(self.scores_before.get());
        scores::draw_table(canvas, area, scores, &self.session.table(), summary.score());
    }
}

/// Returns the line with the stars and the comparison with par.
fn par_line(summary: &Summary, maze: &Maze) -> String {
    let mut line = String::new();
    if let Some(stars @ 1..) = summary.stars(maze) {
        line += &"★ ".repeat(stars);
        line += &"☆ ".repeat(Summary::MAX_STARS - stars);
        line += " ";
    }
    line + summary.par_line(maze).as_deref().unwrap_or("Working out par…")
}

/// Takes a column from the left of `rest` and draws its title. Returns the area under the title.
fn take_column(canvas: &mut Canvas, rest: &mut Rect, width: u16, title: &str) -> Rect {
    let mut column = take_left(rest, width);
    take_left(rest, COLUMN_GAP);
    canvas.text(take_top(&mut column, 1), Span::styled(title, canvas.theme.title));
    column
}
