//! Draws buttons, the key bar and popups, for commands of any type.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::play::Account;
use crate::tui::any_command::AnyCommand;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, key_bar_entries};
use crate::tui::{Key, TerminalCursor};

/// The columns that a button needs besides its label: a space or a bracket on each side.
const BUTTON_PADDING: u16 = 2;
/// The columns between two buttons in a row.
const BUTTON_GAP: u16 = 1;
/// The rows that a popup needs besides its content and buttons: two of border, and a blank one.
const POPUP_EXTRA_ROWS: u16 = 3;

/// An area that gives a command when it is clicked.
pub struct ClickTarget {
    pub area: Rect,
    pub command: AnyCommand,
    /// True if the Tab key stops here.
    pub takes_focus: bool,
}

/// A popup whose border has been drawn, and whose content and buttons have not.
pub struct Popup {
    /// The area for the caller to draw in.
    pub content: Rect,
    /// The area and the commands of each row of buttons.
    button_rows: Vec<(Rect, Vec<AnyCommand>)>,
}

/// The part of a [`Frame`](super::Frame) that does not depend on the type of the commands. Methods
/// that have no comment here are described there.
pub struct UntypedFrame<'a> {
    pub canvas: Canvas<'a>,
    pub account: &'a Account,
    /// The commands that the player can give now.
    pub bindings: Vec<Binding<AnyCommand>>,
    /// The command of the button or text field that has the keyboard's focus.
    pub focus: Option<AnyCommand>,
    /// False if there is a popup over the screen.
    pub is_top: bool,
    /// What can be clicked, in the order of drawing.
    pub targets: Vec<ClickTarget>,
    /// The row that the screen has reserved for the tabs.
    pub tab_strip: Option<Rect>,
    pub cursor: Option<TerminalCursor>,
}

impl UntypedFrame<'_> {
    /// Returns true if the button or text field of `command` should be drawn as having the focus.
    pub fn has_focus(&self, command: &AnyCommand) -> bool {
        self.is_top && self.focus.as_ref() == Some(command)
    }

    pub fn click_area(&mut self, area: Rect, command: AnyCommand) {
        self.targets.push(ClickTarget { area, command, takes_focus: false });
    }

    /// Like [`click_area`](Self::click_area), and the Tab key stops there too.
    pub fn remove_tab_stops(&mut self) {
        for target in self.targets.iter_mut() {
            target.takes_focus = false;
        }
    }

    pub fn tab_stop(&mut self, area: Rect, command: AnyCommand) {
        self.targets.push(ClickTarget { area, command, takes_focus: true });
    }

    pub fn button(&mut self, area: Rect, command: AnyCommand) {
        self.draw_button(ClickTarget { area, command, takes_focus: true });
    }

    pub fn mouse_only_button(&mut self, area: Rect, command: AnyCommand) {
        self.draw_button(ClickTarget { area, command, takes_focus: false });
    }

    pub(super) fn buttons(&mut self, row: Rect, commands: Vec<AnyCommand>, alignment: Alignment) {
        let mut buttons = Vec::new();
        for command in commands {
            if let Some(binding) = self.binding(&command) {
                let width = binding.label.chars().count() as u16 + BUTTON_PADDING;
                buttons.push((command, width));
            }
        }

        let width_with_gaps: u16 = buttons.iter().map(|(_, width)| width + BUTTON_GAP).sum();
        let spare = row.width.saturating_sub(width_with_gaps.saturating_sub(BUTTON_GAP));
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };

        let mut rest = row;
        take_left(&mut rest, indent);
        for (command, width) in buttons {
            self.button(take_left(&mut rest, width), command);
            take_left(&mut rest, BUTTON_GAP);
        }
    }

    pub fn key_bar(&mut self, row: Rect) {
        if !self.is_top {
            return;
        }
        let mut line = Line::default();
        let mut width = 0;
        for (keys, word) in key_bar_entries(&self.bindings) {
            // Enter presses the button that has the focus, whatever else it is bound to.
            let word =
                if keys == "Enter" && self.has_other_button_focused() { "choose" } else { word };
            let keys = Span::styled(format!(" {keys}"), self.canvas.theme.title);
            let word = Span::styled(format!(" {word} "), self.canvas.theme.dim);
            let new_width = width + keys.width() + word.width();
            if new_width <= row.width.into() {
                line.extend([keys, word]);
                width = new_width;
            }
        }
        self.canvas.text(centred(row, width as u16, 1), line);
    }

    pub(super) fn popup(
        &mut self,
        title: &str,
        width: u16,
        content_rows: u16,
        buttons: Vec<Vec<AnyCommand>>,
    ) -> Popup {
        let button_row_count = buttons.len() as u16;
        let wanted_height = content_rows + POPUP_EXTRA_ROWS + button_row_count;
        let area = centred(self.canvas.area(), width, wanted_height);
        let mut content = self.canvas.panel(area, title).inner(Margin::new(1, 0));

        let bottom_border = take_bottom(&mut area.inner(Margin::new(1, 0)), 1);
        self.key_bar(bottom_border);

        let mut button_area = take_bottom(&mut content, button_row_count);
        // The blank row above the buttons is left out if the window is too short.
        if area.height == wanted_height {
            take_bottom(&mut content, 1);
        }
        let mut button_rows = Vec::with_capacity(buttons.len());
        for commands in buttons {
            button_rows.push((take_top(&mut button_area, 1), commands));
        }
        Popup { content, button_rows }
    }

    /// Draws the buttons that `popup` has left room for.
    pub(super) fn popup_buttons(&mut self, popup: Popup) {
        for (row, commands) in popup.button_rows {
            self.buttons(row, commands, Alignment::Center);
        }
    }

    /// Returns true if the focus is on a button whose key is not Enter.
    fn has_other_button_focused(&self) -> bool {
        let focused = self.focus.as_ref().and_then(|command| self.binding(command));
        focused.is_some_and(|binding| !binding.keys.contains(&Key::Enter))
    }

    /// Returns the binding of `command`, if the command can be given now.
    fn binding(&self, command: &AnyCommand) -> Option<&Binding<AnyCommand>> {
        self.bindings.iter().find(|binding| binding.command == *command)
    }

    fn draw_button(&mut self, target: ClickTarget) {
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
        let middle_row = centred(area, area.width, 1);
        let label_width = label.chars().count() as u16;
        self.canvas.fill(area, style);
        if theme.has_brackets && label_width + BUTTON_PADDING <= area.width {
            let spaces = " ".repeat(usize::from(area.width - BUTTON_PADDING));
            self.canvas.text(middle_row, format!("[{spaces}]"));
        }
        self.canvas.text(centred(middle_row, label_width, 1), label);
        self.targets.push(target);
    }
}
