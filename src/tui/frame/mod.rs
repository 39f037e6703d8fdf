//! What a screen draws on: a canvas that also knows the screen's commands.
//!
//! Drawing a button for a command also makes that area clickable, so what the player sees and what
//! they can click cannot get out of step.

mod untyped;

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use ratatui::layout::{Alignment, Rect};
pub use untyped::{ClickTarget, Popup, UntypedFrame};

use super::TerminalCursor;
use super::any_command::{AnyCommand, ScreenCommand};
use super::canvas::Canvas;
use crate::play::Account;

/// What a screen with commands of type `C` draws on. It has all the methods of a [`Canvas`] too.
///
/// This is a thin wrapper that checks the type of the commands. The work is done by an
/// [`UntypedFrame`], so that it is compiled once and not for every screen.
pub struct Frame<'a, C> {
    /// The player, as last read from the store.
    pub account: &'a Account,
    untyped: UntypedFrame<'a>,
    command_type: PhantomData<C>,
}

impl<'a, C: ScreenCommand> Frame<'a, C> {
    pub fn new(untyped: UntypedFrame<'a>) -> Self {
        Self { account: untyped.account, untyped, command_type: PhantomData }
    }

    /// Unwraps the frame, once the screen has been drawn.
    pub fn into_untyped(self) -> UntypedFrame<'a> {
        self.untyped
    }

    /// Returns the frame inside, so that a widget can draw itself with code that is not generic.
    pub(super) fn untyped(&mut self) -> &mut UntypedFrame<'a> {
        &mut self.untyped
    }

    /// Returns true if there is no popup over the screen.
    pub fn is_top(&self) -> bool {
        self.untyped.is_top
    }

    /// Lets the tabs be drawn over `row`. They appear only once the player has been to the arcade.
    pub fn reserve_tab_strip(&mut self, row: Rect) {
        self.untyped.tab_strip = Some(row);
    }

    /// Puts the terminal's cursor where the player is looking. Only the top screen's cursor counts.
    pub fn set_cursor(&mut self, cursor: TerminalCursor) {
        self.untyped.cursor = Some(cursor);
    }

    /// Makes a click in `area` give `command`. It draws nothing. Where clickable areas overlap, the
    /// one that was added last wins.
    pub fn click_area(&mut self, area: Rect, command: C) {
        self.untyped.click_area(area, AnyCommand::new(command));
    }

    /// Draws a button that fills `area`, with the label from the command's binding. The button can
    /// be clicked, or reached with Tab. Nothing is drawn if the command cannot be given now.
    pub fn button(&mut self, area: Rect, command: C) {
        self.untyped.button(area, AnyCommand::new(command));
    }

    /// Like [`button`](Self::button), but Tab skips it. Use this where the keyboard has a better
    /// way to give the command.
    pub fn mouse_only_button(&mut self, area: Rect, command: C) {
        self.untyped.mouse_only_button(area, AnyCommand::new(command));
    }

    /// Keeps the focus away from every button that has been drawn so far.
    pub fn remove_tab_stops(&mut self) {
        self.untyped.remove_tab_stops();
    }

    /// Draws a row of buttons, each as wide as its label needs. Commands that cannot be given now
    /// are left out.
    pub fn buttons(&mut self, row: Rect, commands: &[C], alignment: Alignment) {
        self.untyped.buttons(row, erase(commands), alignment);
    }

    /// Draws the key bar in the middle of `row`: the keys of the bindings that have a hint, as many
    /// as fit. Nothing is drawn while there is a popup over the screen.
    pub fn key_bar(&mut self, row: Rect) {
        self.untyped.key_bar(row);
    }

    /// Draws an empty popup in the middle of the window, with a border, a title and a key bar.
    ///
    /// `size` is the popup's whole width and the number of rows of content. A small window may give
    /// it less. `buttons` lists the commands in each row of buttons. Fill in [`Popup::content`],
    /// and then call [`Popup::draw_buttons`].
    pub fn popup(&mut self, title: &str, size: (u16, u16), buttons: &[&[C]]) -> Popup {
        let (width, content_rows) = size;
        let mut button_rows = Vec::new();
        for row in buttons {
            button_rows.push(erase(row));
        }
        self.untyped.popup(title, width, content_rows, button_rows)
    }
}

/// Erases the type of each command. This is compiled once for each screen, so it is a plain loop,
/// which makes less code than a chain of iterators.
fn erase<C: ScreenCommand>(commands: &[C]) -> Vec<AnyCommand> {
    let mut erased = Vec::with_capacity(commands.len());
    for &command in commands {
        erased.push(AnyCommand::new(command));
    }
    erased
}

impl Popup {
    /// The columns that a popup's border and padding take from its width.
    pub const SIDE_COLUMNS: u16 = 4;

    /// Draws the popup's buttons. Call this last, so that Tab reaches the content before them.
    pub fn draw_buttons<C>(self, frame: &mut Frame<C>) {
        frame.untyped.popup_buttons(self);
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
