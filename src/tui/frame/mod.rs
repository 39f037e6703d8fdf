//! A canvas that knows a screen's commands. Whatever is drawn for a command can be clicked.

mod untyped;

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use ratatui::layout::{Alignment, Rect};
pub use untyped::{Popup, Target, UntypedFrame};

use super::any_command::{AnyCommand, ScreenCommand};
use super::canvas::Canvas;
use crate::play::Account;

/// What a screen with commands of type `C` draws on. It has all the methods of a [`Canvas`] too.
pub struct Frame<'a, C> {
    pub account: &'a Account,
    untyped: UntypedFrame<'a>,
    command_type: PhantomData<C>,
}

impl<'a, C: ScreenCommand> Frame<'a, C> {
    pub fn new(untyped: UntypedFrame<'a>) -> Self {
        Self { account: untyped.account, untyped, command_type: PhantomData }
    }

    pub fn finish(self) -> UntypedFrame<'a> {
        self.untyped
    }

    /// Lets the tabs be drawn over `row`, once the arcade has been entered.
    pub fn leave_room_for_tabs(&mut self, row: Rect) {
        self.untyped.tab_strip = Some(row);
    }

    /// Returns true if no popup lies over the screen.
    pub fn is_top(&self) -> bool {
        self.untyped.is_top
    }

    pub fn has_focus(&self, command: C) -> bool {
        self.untyped.has_focus(&AnyCommand::new(command))
    }

    /// Makes `area` give `command` when it is clicked.
    pub fn click_area(&mut self, area: Rect, command: C) {
        self.untyped.targets.push(Target {
            area,
            command: AnyCommand::new(command),
            takes_focus: false,
        });
    }

    /// Like [`click_area`](Self::click_area), and Tab stops there too.
    pub fn tab_stop(&mut self, area: Rect, command: C) {
        self.untyped.targets.push(Target {
            area,
            command: AnyCommand::new(command),
            takes_focus: true,
        });
    }

    /// Draws the button of `command` over all of `area`, if the command can be given now.
    pub fn button(&mut self, area: Rect, command: C) {
        self.untyped.button(Target { area, command: AnyCommand::new(command), takes_focus: true });
    }

    /// A button that Tab passes over, because the keyboard has a better way to do the same.
    pub fn mouse_button(&mut self, area: Rect, command: C) {
        self.untyped.button(Target { area, command: AnyCommand::new(command), takes_focus: false });
    }

    /// Draws a row of buttons, leaving out those that cannot be given now.
    pub fn buttons(&mut self, row: Rect, commands: &[C], alignment: Alignment) {
        self.untyped.buttons(row, erase(commands), alignment);
    }

    /// Shows as many of the hinted keys as fit, in the middle of `row`.
    pub fn key_bar(&mut self, row: Rect) {
        self.untyped.key_bar(row);
    }

    /// Draws a popup whose `size` is its width and its rows of content, or less in a small window.
    /// `buttons` has the commands of each row of buttons, which [`Popup::finish`] draws.
    pub fn popup(&mut self, title: &str, size: (u16, u16), buttons: &[&[C]]) -> Popup {
        let mut rows = Vec::new();
        for row in buttons {
            rows.push(erase(row));
        }
        self.untyped.popup(title, size, rows)
    }
}

fn erase<C: ScreenCommand>(commands: &[C]) -> Vec<AnyCommand> {
    let mut erased = Vec::with_capacity(commands.len());
    for &command in commands {
        erased.push(AnyCommand::new(command));
    }
    erased
}

impl Popup {
    /// Draws the popup's buttons.
    pub fn finish<C>(self, frame: &mut Frame<C>) {
        frame.untyped.finish_popup(self);
    }
}

impl<'a, C> Deref for Frame<'a, C> {
    type Target = Canvas<'a>;

    fn deref(&self) -> &Canvas<'a> {
        &self.untyped.canvas
    }
}

impl<C> DerefMut for Frame<'_, C> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.untyped.canvas
    }
}
