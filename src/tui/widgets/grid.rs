//! Tiles to choose from, which scroll by rows when there are too many.

use ratatui::layout::{Rect, Size};

use crate::tui::Key;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{centred, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;

/// What can be done to a grid.
#[derive(Clone, Copy, PartialEq)]
pub enum GridCommand {
    Across(isize),
    Down(isize),
    Page(isize),
    Tile(usize),
}

#[derive(Default)]
pub struct Grid {
    pub selected: usize,
    first_row: usize,
    /// The columns and the rows that were last in view.
    shape: (usize, usize),
}

impl Grid {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    pub fn commands<C>(command: impl Fn(GridCommand) -> C) -> Vec<Binding<C>> {
        vec![
            bind(command(GridCommand::Across(-1)), "", &[Key::Left]).hinted("move"),
            bind(command(GridCommand::Down(-1)), "", &[Key::Up, Key::WheelUp]).hinted("move"),
            bind(command(GridCommand::Down(1)), "", &[Key::Down, Key::WheelDown]).hinted("move"),
            bind(command(GridCommand::Across(1)), "", &[Key::Right]).hinted("move"),
            bind(command(GridCommand::Page(-1)), "▲", &[Key::PageUp]),
            bind(command(GridCommand::Page(1)), "▼", &[Key::PageDown]),
        ]
    }

    pub fn take(&mut self, nudge: GridCommand, length: usize) {
        let (columns, rows) = (self.shape.0.max(1) as isize, self.shape.1.max(1) as isize);
        let wanted = match nudge {
            GridCommand::Across(by) => self.selected.saturating_add_signed(by),
            GridCommand::Down(by) => {
                self.selected.checked_add_signed(by * columns).unwrap_or(self.selected)
            }
            GridCommand::Page(by) => {
                self.first_row = self.first_row.saturating_add_signed(by * rows);
                self.selected.saturating_add_signed(by * columns * rows)
            }
            GridCommand::Tile(index) => index,
        };
        self.selected = wanted.min(length.saturating_sub(1));
    }

    /// Makes the tiles that are in view clickable, and returns them for drawing.
    pub fn lay_out<C: ScreenCommand>(
        &mut self,
        frame: &mut Frame<C>,
        area: Rect,
        (tile, length): (Size, usize),
        command: impl Fn(GridCommand) -> C,
    ) -> Vec<(usize, Rect)> {
        let columns = usize::from(area.width.saturating_sub(1) / tile.width).max(1);
        let (all_rows, row) = (length.div_ceil(columns), self.selected / columns);
        let rows = usize::from(area.height / tile.height).min(all_rows).max(1);
        self.shape = (columns, rows);
        self.first_row = self
            .first_row
            .min(all_rows.saturating_sub(rows))
            .clamp((row + 1).saturating_sub(rows), row);

        let block = centred(
            area,
            columns as u16 * tile.width + u16::from(all_rows > rows),
            rows as u16 * tile.height,
        );
        let mut bar = Rect { x: block.right() - 1, width: 1, ..block };
        let reach = (bar.height / 2).min(3);
        if self.first_row > 0 {
            frame.mouse_button(take_top(&mut bar, reach), command(GridCommand::Page(-1)));
        }
        if self.first_row + rows < all_rows {
            frame.mouse_button(take_bottom(&mut bar, reach), command(GridCommand::Page(1)));
        }
        let place = |(spot, index): (usize, usize)| {
            let (x, y) =
                ((spot % columns) as u16 * tile.width, (spot / columns) as u16 * tile.height);
            let place =
                Rect::new(block.x + x, block.y + y, tile.width - 1, tile.height).intersection(area);
            frame.click_area(place, command(GridCommand::Tile(index)));
            (index, place)
        };
        (self.first_row * columns..length).take(rows * columns).enumerate().map(place).collect()
    }
}
