//! Buttons, the key bar and popups, for commands of any type.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::play::Account;
use crate::tui::Key;
use crate::tui::any_command::AnyCommand;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, hints};

/// An area that gives a command when it is clicked.
pub struct Target {
    pub area: Rect,
    pub command: AnyCommand,
    /// True if the Tab key stops here.
    pub takes_focus: bool,
}

/// The state behind a [`Frame`](super::Frame), which documents the methods.
pub struct UntypedFrame<'a> {
    pub canvas: Canvas<'a>,
    pub account: &'a Account,
    pub bindings: Vec<Binding<AnyCommand>>,
    pub focus: Option<AnyCommand>,
    /// False if a popup lies over the screen.
    pub is_top: bool,
    /// What can be clicked, in the order of drawing.
    pub targets: Vec<Target>,
    /// Where the tabs may be drawn.
    pub tab_strip: Option<Rect>,
}

/// A popup whose buttons are still to be drawn. They come last, so Tab reaches the content first.
pub struct Popup {
    pub content: Rect,
    pub(super) button_rows: Vec<(Rect, Vec<AnyCommand>)>,
}

impl UntypedFrame<'_> {
    pub(super) fn has_focus(&self, command: &AnyCommand) -> bool {
        self.is_top && self.focus.as_ref() == Some(command)
    }

    fn binding(&self, command: &AnyCommand) -> Option<&Binding<AnyCommand>> {
        self.bindings.iter().find(|binding| binding.command == *command)
    }

    pub(super) fn button(&mut self, target: Target) {
        let Some(binding) = self.binding(&target.command) else { return };
        let label = binding.label;
        let theme = self.canvas.theme;
        let style = if self.has_focus(&target.command) {
            theme.focus
        } else if binding.keys.contains(&Key::Enter) {
            theme.primary
        } else {
            theme.button
        };
        let area = target.area;
        let middle = centred(area, area.width, 1);
        let label_width = label.chars().count() as u16;
        self.canvas.fill(area, style);
        if theme.has_brackets && label_width + 2 <= area.width {
            self.canvas.text(middle, format!("[{}]", " ".repeat(usize::from(area.width - 2))));
        }
        self.canvas.text(centred(middle, label_width, 1), label);
        self.targets.push(target);
    }

    pub(super) fn buttons(&mut self, row: Rect, commands: Vec<AnyCommand>, alignment: Alignment) {
        let mut buttons = Vec::new();
        for command in commands {
            if let Some(binding) = self.binding(&command) {
                buttons.push((command, binding.label.chars().count() as u16 + 2));
            }
        }
        let total = buttons.iter().map(|(_, width)| width + 1).sum::<u16>().saturating_sub(1);
        let spare = row.width.saturating_sub(total);
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        let mut rest = row;
        take_left(&mut rest, indent);
        for (command, width) in buttons {
            self.button(Target { area: take_left(&mut rest, width), command, takes_focus: true });
            take_left(&mut rest, 1);
        }
    }

    pub(super) fn key_bar(&mut self, row: Rect) {
        if !self.is_top {
            return;
        }
        let mut line = Line::default();
        for (keys, word) in hints(&self.bindings) {
            let keys = Span::styled(format!(" {keys}"), self.canvas.theme.title);
            let word = Span::styled(format!(" {word} "), self.canvas.theme.dim);
            if line.width() + keys.width() + word.width() <= row.width.into() {
                line.extend([keys, word]);
            }
        }
        self.canvas.text(centred(row, line.width() as u16, 1), line);
    }

    pub(super) fn popup(
        &mut self,
        title: &str,
        (width, rows): (u16, u16),
        buttons: Vec<Vec<AnyCommand>>,
    ) -> Popup {
        let height = rows + 3 + buttons.len() as u16;
        let area = centred(self.canvas.area(), width, height);
        let mut content = self.canvas.panel(area, title).inner(Margin::new(1, 0));
        self.key_bar(take_bottom(&mut area.inner(Margin::new(1, 0)), 1));
        let mut bottom = take_bottom(&mut content, buttons.len() as u16);
        // The blank row above the buttons is the first thing to go in a small window.
        take_bottom(&mut content, u16::from(area.height == height));
        let button_rows = buttons.into_iter().map(|row| (take_top(&mut bottom, 1), row)).collect();
        Popup { content, button_rows }
    }

    pub(super) fn finish_popup(&mut self, popup: Popup) {
        for (row, commands) in popup.button_rows {
            self.buttons(row, commands, Alignment::Center);
        }
    }
}
