//! A list of named values, each of which can be turned up or down.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{List, Pick};
use crate::tui::Key;
use crate::tui::canvas::fit;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;

const LABEL: u16 = 17;
const VALUE: u16 = 13;

pub struct Dial {
    pub label: String,
    pub value: String,
    pub note: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Pick(Pick),
    /// Turns the dial in this row, or else the selected one.
    By(Option<usize>, isize),
}

#[derive(Default)]
pub struct Dials {
    list: List,
}

impl Dials {
    pub fn commands<C>(command: impl Fn(Turn) -> C) -> Vec<Binding<C>> {
        let mut commands = Vec::from(List::commands(|pick| command(Turn::Pick(pick))));
        commands.push(bind(command(Turn::By(None, -1)), "", &[Key::Left]).hinted("change"));
        commands
            .push(bind(command(Turn::By(None, 1)), "", &[Key::Right, Key::Enter]).hinted("change"));
        commands
    }

    pub fn selected(&self) -> usize {
        self.list.selected
    }

    /// Moves the selection, and returns which dial is to be turned and how far, if one is.
    pub fn take(&mut self, turn: Turn, count: usize) -> Option<(usize, isize)> {
        match turn {
            Turn::Pick(pick) => self.list.pick(pick, count).then_some((self.list.selected, 1)),
            Turn::By(row, by) => {
                self.list.pick(Pick::Row(row.unwrap_or(self.list.selected)), count);
                Some((self.list.selected, by))
            }
        }
    }

    pub fn draw<C: Copy + PartialEq>(
        &mut self,
        frame: &mut Frame<C>,
        area: Rect,
        dials: &[Dial],
        command: fn(Turn) -> C,
    ) {
        // In a narrow window the label gives way, and the arrows stay.
        let (theme, label_width) =
            (frame.theme, LABEL.min(area.width.saturating_sub(VALUE + 8)).max(1));
        let line = |index: usize, width: u16| {
            let Dial { label, value, note } = &dials[index];
            Line::from(vec![
                Span::raw(fit(&format!(" {label}"), label_width)),
                Span::styled("◄ ", theme.title),
                Span::styled(fit(value, VALUE), theme.number),
                Span::styled(" ► ", theme.title),
                Span::styled(fit(note, width.saturating_sub(label_width + VALUE + 5)), theme.dim),
            ])
        };
        for (index, row) in
            self.list.draw(frame, area, dials.len(), |pick| command(Turn::Pick(pick)), line)
        {
            for (x, by) in [(label_width - 1, -1), (label_width + VALUE + 2, 1)] {
                let arrow = Rect { x: row.x + x, width: 3, ..row }.intersection(row);
                frame.click_area(arrow, command(Turn::By(Some(index), by)));
            }
        }
    }
}
