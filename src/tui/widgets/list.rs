//! A list of rows to choose from, which scrolls when they do not all fit.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::any_command::AnyCommand;
use crate::tui::canvas::{fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::{Frame, UntypedFrame};
use crate::tui::{Key, ScreenCommand};

/// How far Page Up and Page Down move the selection.
const PAGE_ROWS: isize = 10;

/// What the player can do to a list. A screen wraps this in a variant of its own command type.
#[derive(Clone, Copy, PartialEq)]
pub enum ListCommand {
    /// Moves the selection down by this many rows, or up if the number is negative.
    MoveBy(isize),
    /// Selects the row with this index, which has been clicked.
    Select(usize),
}

/// The selection and the scroll position of a list. The screen keeps the items themselves.
#[derive(Default)]
pub struct List {
    /// The index of the selected row.
    pub selected: usize,
    first_visible: usize,
}

impl List {
    /// The width of the buttons that appear beside a list that scrolls.
    pub(super) const SCROLL_BUTTON_WIDTH: u16 = 3;

    /// Returns the list's bindings. `wrap` turns a list's command into one of the screen's.
    pub fn commands<C>(wrap: impl Fn(ListCommand) -> C) -> [Binding<C>; 4] {
        let move_by = |rows| wrap(ListCommand::MoveBy(rows));
        [
            bind(move_by(-1), "▲", &[Key::Up, Key::WheelUp]).with_hint("choose"),
            bind(move_by(1), "▼", &[Key::Down, Key::WheelDown]).with_hint("choose"),
            bind(move_by(-PAGE_ROWS), "", &[Key::PageUp]),
            bind(move_by(PAGE_ROWS), "", &[Key::PageDown]),
        ]
    }

    /// Moves the selection in a list of `length` rows. Returns true if the row that was already
    /// selected has been clicked, which usually means that it should be opened.
    pub fn handle(&mut self, command: ListCommand, length: usize) -> bool {
        let is_second_click = command == ListCommand::Select(self.selected);
        let wanted = match command {
            ListCommand::MoveBy(rows) => self.selected.saturating_add_signed(rows),
            ListCommand::Select(index) => index,
        };
        self.selected = wanted.min(length.saturating_sub(1));
        is_second_click
    }

    /// Draws a list of `length` rows, scrolled so that the selected one is in view.
    ///
    /// `line(index, width)` returns the contents of a row, and `wrap` turns a list's command into
    /// one of the screen's. Returns the index and the area of each row that is in view.
    pub fn draw<C: ScreenCommand>(
        &mut self,
        frame: &mut Frame<C>,
        area: Rect,
        length: usize,
        wrap: impl Fn(ListCommand) -> C,
        line: impl Fn(usize, u16) -> Line<'static>,
    ) -> Vec<(usize, Rect)> {
        let wrap = |command| AnyCommand::new(wrap(command));
        self.draw_untyped(frame.untyped(), area, length, &wrap, &line)
    }

    /// The body of [`draw`](Self::draw). It is not generic, so it is compiled only once.
    pub(super) fn draw_untyped(
        &mut self,
        frame: &mut UntypedFrame,
        area: Rect,
        length: usize,
        wrap: &dyn Fn(ListCommand) -> AnyCommand,
        line: &dyn Fn(usize, u16) -> Line<'static>,
    ) -> Vec<(usize, Rect)> {
        let height = usize::from(area.height.max(1));
        self.selected = self.selected.min(length.saturating_sub(1));
        let min_first_visible = (self.selected + 1).saturating_sub(height);
        self.first_visible = self.first_visible.clamp(min_first_visible, self.selected);

        let mut rows_area = area;
        if length > height {
            let mut buttons = area;
            rows_area =
                take_left(&mut buttons, area.width.saturating_sub(Self::SCROLL_BUTTON_WIDTH));
            frame.mouse_only_button(take_top(&mut buttons, 1), wrap(ListCommand::MoveBy(-1)));
            frame.mouse_only_button(take_bottom(&mut buttons, 1), wrap(ListCommand::MoveBy(1)));
        }

        let visible: Vec<_> = (self.first_visible..length).zip(rows_area.rows()).collect();
        for &(index, row) in &visible {
            let mut line = line(index, row.width);
            if index == self.selected {
                line = Line::styled(fit(&line.to_string(), row.width), frame.canvas.theme.selected);
            }
            frame.canvas.text(row, line);
            frame.click_area(row, wrap(ListCommand::Select(index)));
        }
        visible
    }
}
