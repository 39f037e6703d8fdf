//! Rows to choose from, which scroll when there are too many.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::Key;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;

/// What can be done to a list.
#[derive(Clone, Copy, PartialEq)]
pub enum ListCommand {
    By(isize),
    Row(usize),
}

#[derive(Default)]
pub struct List {
    pub selected: usize,
    first: usize,
}

impl List {
    pub fn commands<C>(command: impl Fn(ListCommand) -> C) -> [Binding<C>; 4] {
        [
            bind(command(ListCommand::By(-1)), "▲", &[Key::Up, Key::WheelUp]).hinted("choose"),
            bind(command(ListCommand::By(1)), "▼", &[Key::Down, Key::WheelDown]).hinted("choose"),
            bind(command(ListCommand::By(-10)), "", &[Key::PageUp]),
            bind(command(ListCommand::By(10)), "", &[Key::PageDown]),
        ]
    }

    /// Moves the selection. Returns true if the selected row was clicked again, which opens it.
    pub fn pick(&mut self, pick: ListCommand, length: usize) -> bool {
        let is_again = pick == ListCommand::Row(self.selected);
        let wanted = match pick {
            ListCommand::By(rows) => self.selected.saturating_add_signed(rows),
            ListCommand::Row(row) => row,
        };
        self.selected = wanted.min(length.saturating_sub(1));
        is_again
    }

    /// Draws `length` rows, each made by `line` for its index and the width that it has.
    /// Returns those that are in view.
    pub fn draw<C: ScreenCommand>(
        &mut self,
        frame: &mut Frame<C>,
        area: Rect,
        length: usize,
        command: impl Fn(ListCommand) -> C,
        line: impl Fn(usize, u16) -> Line<'static>,
    ) -> Vec<(usize, Rect)> {
        let height = usize::from(area.height.max(1));
        self.selected = self.selected.min(length.saturating_sub(1));
        self.first = self.first.clamp((self.selected + 1).saturating_sub(height), self.selected);
        let mut bar = area;
        let rows =
            take_left(&mut bar, area.width.saturating_sub(if length > height { 3 } else { 0 }));
        if length > height {
            frame.mouse_button(take_top(&mut bar, 1), command(ListCommand::By(-1)));
            frame.mouse_button(take_bottom(&mut bar, 1), command(ListCommand::By(1)));
        }
        let shown: Vec<_> = (self.first..length).zip(rows.rows()).collect();
        for &(index, row) in &shown {
            let mut line = line(index, row.width);
            if index == self.selected {
                line = Line::styled(fit(&line.to_string(), row.width), frame.theme.selected);
            }
            frame.text(row, line);
            frame.click_area(row, command(ListCommand::Row(index)));
        }
        shown
    }
}
