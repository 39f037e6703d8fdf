//! A grid of tiles to choose from, which scrolls by rows when they do not all fit.

use ratatui::layout::{Rect, Size};

use crate::tui::any_command::AnyCommand;
use crate::tui::canvas::{centred, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::{Frame, UntypedFrame};
use crate::tui::{Key, ScreenCommand};

/// The width of the buttons that appear beside a grid that scrolls.
const SCROLL_BUTTON_WIDTH: u16 = 1;
const MAX_SCROLL_BUTTON_HEIGHT: u16 = 3;

/// What the player can do to a grid. A screen wraps this in a variant of its own command type.
/// Negative numbers go left or up.
#[derive(Clone, Copy, PartialEq)]
pub enum GridCommand {
    /// Moves the selection right by this many tiles, continuing on the next row.
    MoveAcross(isize),
    /// Moves the selection down by this many rows.
    MoveDown(isize),
    /// Scrolls down by this many pages, and moves the selection with it.
    ScrollPages(isize),
    /// Selects the tile with this index, which has been clicked.
    Select(usize),
}

/// The selection and the scroll position of a grid. The screen keeps the items, and draws them.
#[derive(Default)]
pub struct Grid {
    /// The index of the selected tile.
    pub selected: usize,
    first_visible_row: usize,
    /// The number of columns when the grid was last laid out.
    columns: usize,
    /// The number of rows that were in view when the grid was last laid out.
    visible_rows: usize,
}

impl Grid {
    /// Creates a grid in which the tile with the index `selected` is selected.
    pub fn with_selected(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// Returns the grid's bindings. `wrap` turns a grid's command into one of the screen's.
    pub fn commands<C>(wrap: impl Fn(GridCommand) -> C) -> Vec<Binding<C>> {
        vec![
            bind(wrap(GridCommand::MoveAcross(-1)), "", &[Key::Left]).with_hint("move"),
            bind(wrap(GridCommand::MoveDown(-1)), "", &[Key::Up, Key::WheelUp]).with_hint("move"),
            bind(wrap(GridCommand::MoveDown(1)), "", &[Key::Down, Key::WheelDown])
                .with_hint("move"),
            bind(wrap(GridCommand::MoveAcross(1)), "", &[Key::Right]).with_hint("move"),
            bind(wrap(GridCommand::ScrollPages(-1)), "▲", &[Key::PageUp]),
            bind(wrap(GridCommand::ScrollPages(1)), "▼", &[Key::PageDown]),
        ]
    }

    /// Moves the selection in a grid of `length` tiles.
    pub fn handle(&mut self, command: GridCommand, length: usize) {
        let columns = self.columns.max(1) as isize;
        let page_rows = self.visible_rows.max(1) as isize;
        let wanted = match command {
            GridCommand::MoveAcross(tiles) => self.selected.saturating_add_signed(tiles),
            GridCommand::MoveDown(rows) => {
                self.selected.checked_add_signed(rows * columns).unwrap_or(self.selected)
            }
            GridCommand::ScrollPages(pages) => {
                let rows = pages * page_rows;
                self.first_visible_row = self.first_visible_row.saturating_add_signed(rows);
                self.selected.saturating_add_signed(rows * columns)
            }
            GridCommand::Select(index) => index,
        };
        self.selected = wanted.min(length.saturating_sub(1));
    }

    /// Arranges `length` tiles in the middle of `area`, scrolled so that the selected one is in
    /// view.
    ///
    /// This draws any scroll buttons and makes the tiles clickable. It returns the index and the
    /// area of each tile that is in view, for the caller to draw. `tile_size` includes one blank
    /// column on the right, and `wrap` turns a grid's command into one of the screen's.
    pub fn lay_out<C: ScreenCommand>(
        &mut self,
        frame: &mut Frame<C>,
        area: Rect,
        tile_size: Size,
        length: usize,
        wrap: impl Fn(GridCommand) -> C,
    ) -> Vec<(usize, Rect)> {
        let wrap = |command| AnyCommand::new(wrap(command));
        self.lay_out_untyped(frame.untyped(), area, tile_size, length, &wrap)
    }

    /// The body of [`lay_out`](Self::lay_out). It is not generic, so it is compiled only once.
    fn lay_out_untyped(
        &mut self,
        frame: &mut UntypedFrame,
        area: Rect,
        tile_size: Size,
        length: usize,
        wrap: &dyn Fn(GridCommand) -> AnyCommand,
    ) -> Vec<(usize, Rect)> {
        let width_for_tiles = area.width.saturating_sub(SCROLL_BUTTON_WIDTH);
        self.columns = usize::from(width_for_tiles / tile_size.width).max(1);
        let total_rows = length.div_ceil(self.columns);
        self.visible_rows = usize::from(area.height / tile_size.height).min(total_rows).max(1);
        self.scroll_to_selection(total_rows);

        let button_width = if total_rows > self.visible_rows { SCROLL_BUTTON_WIDTH } else { 0 };
        let width = self.columns as u16 * tile_size.width + button_width;
        let grid_area = centred(area, width, self.visible_rows as u16 * tile_size.height);
        self.draw_scroll_buttons(frame, grid_area, total_rows, wrap);

        let first_visible = self.first_visible_row * self.columns;
        let visible = (first_visible..length).take(self.visible_rows * self.columns);
        let mut tiles = Vec::with_capacity(visible.len());
        for (slot, index) in visible.enumerate() {
            let x = grid_area.x + (slot % self.columns) as u16 * tile_size.width;
            let y = grid_area.y + (slot / self.columns) as u16 * tile_size.height;
            let tile_area =
                Rect::new(x, y, tile_size.width - 1, tile_size.height).intersection(area);
            frame.click_area(tile_area, wrap(GridCommand::Select(index)));
            tiles.push((index, tile_area));
        }
        tiles
    }

    /// Scrolls as little as is needed to show the selected tile and no empty rows.
    fn scroll_to_selection(&mut self, total_rows: usize) {
        let selected_row = self.selected / self.columns;
        let last_page_start = total_rows.saturating_sub(self.visible_rows);
        let min_first_row = (selected_row + 1).saturating_sub(self.visible_rows);
        self.first_visible_row =
            self.first_visible_row.min(last_page_start).clamp(min_first_row, selected_row);
    }

    /// Draws a button at the grid's right edge for each direction in which there are more rows.
    fn draw_scroll_buttons(
        &self,
        frame: &mut UntypedFrame,
        grid_area: Rect,
        total_rows: usize,
        wrap: &dyn Fn(GridCommand) -> AnyCommand,
    ) {
        let x = grid_area.right() - SCROLL_BUTTON_WIDTH;
        let mut column = Rect { x, width: SCROLL_BUTTON_WIDTH, ..grid_area };
        let height = (column.height / 2).min(MAX_SCROLL_BUTTON_HEIGHT);
        if self.first_visible_row > 0 {
            frame.mouse_only_button(
                take_top(&mut column, height),
                wrap(GridCommand::ScrollPages(-1)),
            );
        }
        if self.first_visible_row + self.visible_rows < total_rows {
            frame.mouse_only_button(
                take_bottom(&mut column, height),
                wrap(GridCommand::ScrollPages(1)),
            );
        }
    }
}
