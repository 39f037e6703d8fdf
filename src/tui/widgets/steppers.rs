//! A list of named values, each of which can be turned up or down.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{List, ListCommand};
use crate::tui::Key;
use crate::tui::ScreenCommand;
use crate::tui::canvas::fit;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;

const LABEL: u16 = 17;
const VALUE: u16 = 13;

pub struct Stepper {
    pub label: String,
    pub value: String,
    pub note: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StepperCommand {
    ListCommand(ListCommand),
    /// Turns the dial in this row, or else the selected one.
    By(Option<usize>, isize),
}

#[derive(Default)]
pub struct Steppers {
    list: List,
}

impl Steppers {
    pub fn commands<C>(command: impl Fn(StepperCommand) -> C) -> Vec<Binding<C>> {
        let mut commands =
            Vec::from(List::commands(|pick| command(StepperCommand::ListCommand(pick))));
        commands
            .push(bind(command(StepperCommand::By(None, -1)), "", &[Key::Left]).hinted("change"));
        commands.push(
            bind(command(StepperCommand::By(None, 1)), "", &[Key::Right, Key::Enter])
                .hinted("change"),
        );
        commands
    }

    pub fn selected(&self) -> usize {
        self.list.selected
    }

    /// Moves the selection, and returns which dial is to be turned and how far, if one is.
    pub fn take(&mut self, turn: StepperCommand, count: usize) -> Option<(usize, isize)> {
        match turn {
            StepperCommand::ListCommand(pick) => {
                self.list.pick(pick, count).then_some((self.list.selected, 1))
            }
            StepperCommand::By(row, by) => {
                self.list.pick(ListCommand::Row(row.unwrap_or(self.list.selected)), count);
                Some((self.list.selected, by))
            }
        }
    }

    pub fn draw<C: ScreenCommand>(
        &mut self,
        frame: &mut Frame<C>,
        area: Rect,
        steppers: &[Stepper],
        command: fn(StepperCommand) -> C,
    ) {
        // In a narrow window the label gives way, and the arrows stay.
        let (theme, label_width) =
            (frame.theme, LABEL.min(area.width.saturating_sub(VALUE + 8)).max(1));
        let line = |index: usize, width: u16| {
            let Stepper { label, value, note } = &steppers[index];
            Line::from(vec![
                Span::raw(fit(&format!(" {label}"), label_width)),
                Span::styled("◄ ", theme.title),
                Span::styled(fit(value, VALUE), theme.number),
                Span::styled(" ► ", theme.title),
                Span::styled(fit(note, width.saturating_sub(label_width + VALUE + 5)), theme.dim),
            ])
        };
        for (index, row) in self.list.draw(
            frame,
            area,
            steppers.len(),
            |pick| command(StepperCommand::ListCommand(pick)),
            line,
        ) {
            for (x, by) in [(label_width - 1, -1), (label_width + VALUE + 2, 1)] {
                let arrow = Rect { x: row.x + x, width: 3, ..row }.intersection(row);
                frame.click_area(arrow, command(StepperCommand::By(Some(index), by)));
            }
        }
    }
}
