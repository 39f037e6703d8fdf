//! A list of settings, each of which the player can step up or down: `Volume  ◄ 60 ►`.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{List, ListCommand};
use crate::tui::any_command::AnyCommand;
use crate::tui::canvas::fit;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::{Frame, UntypedFrame};
use crate::tui::theme::Theme;
use crate::tui::{Key, ScreenCommand};

const MAX_LABEL_WIDTH: u16 = 17;
/// The width of `"◄ "`.
const LEFT_ARROW_WIDTH: u16 = 2;
const VALUE_WIDTH: u16 = 13;
/// The width of `" ► "`, and of the area round each arrow that can be clicked.
const ARROW_BUTTON_WIDTH: u16 = 3;
/// The width of a value with both its arrows.
const CONTROL_WIDTH: u16 = LEFT_ARROW_WIDTH + VALUE_WIDTH + ARROW_BUTTON_WIDTH;

/// The text of one row.
pub struct Stepper {
    pub label: String,
    pub value: String,
    /// Shown dimly after the value, if there is room.
    pub note: String,
}

impl Stepper {
    fn line(&self, label_width: u16, row_width: u16, theme: &Theme) -> Line<'static> {
        let note_width = row_width.saturating_sub(label_width + CONTROL_WIDTH);
        Line::from(vec![
            Span::raw(fit(&format!(" {}", self.label), label_width)),
            Span::styled("◄ ", theme.title),
            Span::styled(fit(&self.value, VALUE_WIDTH), theme.number),
            Span::styled(" ► ", theme.title),
            Span::styled(fit(&self.note, note_width), theme.dim),
        ])
    }
}

/// What the player can do to the list. A screen wraps this in a variant of its own command type.
#[derive(Clone, Copy, PartialEq)]
pub enum StepperCommand {
    /// Moves the selection.
    List(ListCommand),
    /// Steps a value up (1) or down (-1). With no `row`, it is the selected row's value.
    Change { row: Option<usize>, step: isize },
}

/// The selection and the scroll position of a list of [`Stepper`]s. The screen keeps the values.
#[derive(Default)]
pub struct Steppers {
    list: List,
}

impl Steppers {
    /// Returns the list's bindings. `wrap` turns its commands into the screen's.
    pub fn commands<C>(wrap: impl Fn(StepperCommand) -> C) -> Vec<Binding<C>> {
        let change = |step| wrap(StepperCommand::Change { row: None, step });
        let mut commands = Vec::from(List::commands(|command| wrap(StepperCommand::List(command))));
        commands.push(bind(change(-1), "", &[Key::Left]).with_hint("change"));
        commands.push(bind(change(1), "", &[Key::Right, Key::Enter]).with_hint("change"));
        commands
    }

    /// Returns the index of the selected row.
    pub fn selected(&self) -> usize {
        self.list.selected
    }

    /// Moves the selection in a list of `length` rows. If the screen should change a value, returns
    /// the index of its row and the step, 1 or -1. Clicking the selected row steps its value up.
    pub fn handle(&mut self, command: StepperCommand, length: usize) -> Option<(usize, isize)> {
        match command {
            StepperCommand::List(command) => {
                let is_second_click = self.list.handle(command, length);
                is_second_click.then_some((self.list.selected, 1))
            }
            StepperCommand::Change { row, step } => {
                self.list.handle(ListCommand::Select(row.unwrap_or(self.list.selected)), length);
                Some((self.list.selected, step))
            }
        }
    }

    /// Draws the rows, and makes their arrows clickable. `wrap` turns the list's commands into the
    /// screen's.
    pub fn draw<C: ScreenCommand>(
        &mut self,
        frame: &mut Frame<C>,
        area: Rect,
        steppers: &[Stepper],
        wrap: fn(StepperCommand) -> C,
    ) {
        self.draw_untyped(frame.untyped(), area, steppers, &|command| {
            AnyCommand::new(wrap(command))
        });
    }

    /// The body of [`draw`](Self::draw). It is not generic, so it is compiled only once.
    fn draw_untyped(
        &mut self,
        frame: &mut UntypedFrame,
        area: Rect,
        steppers: &[Stepper],
        wrap: &dyn Fn(StepperCommand) -> AnyCommand,
    ) {
        // In a narrow window the labels are cut short, so that the values and arrows stay in view.
        let spare_width = area.width.saturating_sub(CONTROL_WIDTH + List::SCROLL_BUTTON_WIDTH);
        let label_width = spare_width.clamp(1, MAX_LABEL_WIDTH);

        let theme = frame.canvas.theme;
        let visible_rows = self.list.draw_untyped(
            frame,
            area,
            steppers.len(),
            &|command| wrap(StepperCommand::List(command)),
            &|index, width| steppers[index].line(label_width, width, theme),
        );

        let left_arrow_x = label_width - 1;
        let right_arrow_x = label_width + LEFT_ARROW_WIDTH + VALUE_WIDTH;
        for (index, row) in visible_rows {
            for (x, step) in [(left_arrow_x, -1), (right_arrow_x, 1)] {
                let arrow =
                    Rect { x: row.x + x, width: ARROW_BUTTON_WIDTH, ..row }.intersection(row);
                frame.click_area(arrow, wrap(StepperCommand::Change { row: Some(index), step }));
            }
        }
    }
}
