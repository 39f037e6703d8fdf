//! A canvas that knows a screen's commands: whatever is drawn for one can be clicked.

use std::ops::{Deref, DerefMut};

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use super::Key;
use super::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use super::commands::{Binding, hints};
use crate::play::Account;

/// An area that gives a command when it is clicked.
pub struct Target<C> {
    pub area: Rect,
    pub command: C,
    pub takes_focus: bool,
}

pub struct Frame<'a, C> {
    canvas: Canvas<'a>,
    pub account: &'a Account,
    bindings: Vec<Binding<C>>,
    focus: Option<C>,
    is_top: bool,
    targets: Vec<Target<C>>,
    tab_strip: Option<Rect>,
}

impl<'a, C: Copy + PartialEq> Frame<'a, C> {
    pub fn new(
        canvas: Canvas<'a>,
        account: &'a Account,
        bindings: Vec<Binding<C>>,
        focus: Option<C>,
        is_top: bool,
    ) -> Self {
        Self { canvas, account, bindings, focus, is_top, targets: Vec::new(), tab_strip: None }
    }

    /// What can be clicked, and where the tabs may go.
    pub fn finish(self) -> (Vec<Target<C>>, Option<Rect>) {
        (self.targets, self.tab_strip)
    }

    /// Lets the tabs be drawn over `row`, once the arcade has been entered.
    pub fn leave_room_for_tabs(&mut self, row: Rect) {
        self.tab_strip = Some(row);
    }

    /// Whether no popup lies over the screen.
    pub fn is_top(&self) -> bool {
        self.is_top
    }

    pub fn has_focus(&self, command: C) -> bool {
        self.is_top && self.focus == Some(command)
    }

    /// Makes `area` give `command` when it is clicked.
    pub fn click_area(&mut self, area: Rect, command: C) {
        self.targets.push(Target { area, command, takes_focus: false });
    }

    /// Like [`click_area`](Self::click_area), and Tab stops there too.
    pub fn tab_stop(&mut self, area: Rect, command: C) {
        self.targets.push(Target { area, command, takes_focus: true });
    }

    fn binding(&self, command: C) -> Option<&Binding<C>> {
        self.bindings.iter().find(|binding| binding.command == command)
    }

    /// Draws the button of `command` over all of `area`, if the command can be given now.
    pub fn button(&mut self, area: Rect, command: C) {
        if self.face(area, command) {
            self.tab_stop(area, command);
        }
    }

    /// A button that Tab passes over, because the keyboard has a better way to do the same.
    pub fn mouse_button(&mut self, area: Rect, command: C) {
        if self.face(area, command) {
            self.click_area(area, command);
        }
    }

    fn face(&mut self, area: Rect, command: C) -> bool {
        let Some(binding) = self.binding(command) else { return false };
        let (label, theme) = (binding.label, self.theme);
        let style = match binding.keys.contains(&Key::Enter) {
            _ if self.has_focus(command) => theme.focus,
            true => theme.primary,
            false => theme.button,
        };
        self.fill(area, style);
        let middle = centred(area, area.width, 1);
        if theme.has_brackets && label.chars().count() + 2 <= area.width.into() {
            self.text(middle, format!("[{}]", " ".repeat(area.width.saturating_sub(2).into())));
        }
        self.text(centred(middle, label.chars().count() as u16, 1), label);
        true
    }

    /// Draws a row of buttons, leaving out those that cannot be given now.
    pub fn buttons(&mut self, row: Rect, commands: &[C], alignment: Alignment) {
        let width =
            |&command: &C| Some((command, self.binding(command)?.label.chars().count() as u16 + 2));
        let buttons: Vec<_> = commands.iter().filter_map(width).collect();
        let total = buttons.iter().map(|(_, width)| width + 1).sum::<u16>().saturating_sub(1);
        let mut rest = row;
        let spare = row.width.saturating_sub(total);
        take_left(
            &mut rest,
            match alignment {
                Alignment::Left => 0,
                Alignment::Center => spare / 2,
                Alignment::Right => spare,
            },
        );
        for (command, width) in buttons {
            self.button(take_left(&mut rest, width), command);
            take_left(&mut rest, 1);
        }
    }

    /// Shows as many of the hinted keys as fit, in the middle of `row`.
    pub fn key_bar(&mut self, row: Rect) {
        let mut line = Line::default();
        for (keys, word) in hints(&self.bindings).into_iter().filter(|_| self.is_top) {
            let keys = Span::styled(format!(" {keys}"), self.theme.title);
            let word = Span::styled(format!(" {word} "), self.theme.dim);
            if line.width() + keys.width() + word.width() <= row.width.into() {
                line.extend([keys, word]);
            }
        }
        self.text(centred(row, line.width() as u16, 1), line);
    }

    /// Draws a popup with `rows` of content above its `buttons`, and returns the content's area.
    /// It is smaller than that if the window is.
    pub fn popup(&mut self, title: &str, (width, rows): (u16, u16), buttons: &[&[C]]) -> Popup<C> {
        let height = rows + 3 + buttons.len() as u16;
        let area = centred(self.area(), width, height);
        let mut content = self.panel(area, title).inner(Margin::new(1, 0));
        self.key_bar(take_bottom(&mut area.inner(Margin::new(1, 0)), 1));
        let mut bottom = take_bottom(&mut content, buttons.len() as u16);
        // The blank row above the buttons is the first thing to go in a small window.
        take_bottom(&mut content, u16::from(area.height == height));
        Popup {
            content,
            buttons: buttons.iter().map(|row| (take_top(&mut bottom, 1), row.to_vec())).collect(),
        }
    }
}

/// A popup whose buttons are still to be drawn. They come last, so Tab meets the content first.
pub struct Popup<C> {
    pub content: Rect,
    buttons: Vec<(Rect, Vec<C>)>,
}

impl<C: Copy + PartialEq> Popup<C> {
    pub fn finish(self, frame: &mut Frame<C>) {
        for (row, commands) in self.buttons {
            frame.buttons(row, &commands, Alignment::Center);
        }
    }
}

impl<'a, C> Deref for Frame<'a, C> {
    type Target = Canvas<'a>;

    fn deref(&self) -> &Canvas<'a> {
        &self.canvas
    }
}

impl<C> DerefMut for Frame<'_, C> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.canvas
    }
}
