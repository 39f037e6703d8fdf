//! Popups that ask a yes-or-no question, or show an error.

use crate::play::capitalise;
use crate::tui::Key;
use crate::tui::canvas::{take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::{Frame, Popup};
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};

const WIDTH: u16 = 48;
/// The width for a message of more than [`LONG_MESSAGE_BYTES`].
const LONG_MESSAGE_WIDTH: u16 = 76;
const LONG_MESSAGE_BYTES: usize = 200;

/// Asks `question`, with a button labelled `verb` and another to cancel.
///
/// The result gets `value` if the player agrees. If they cancel, it never gets a value.
pub fn confirm<T>(cx: &mut Context, verb: &'static str, question: String, value: T) -> Pending<T>
where
    T: Clone + Send + Sync + 'static,
{
    ask(cx, verb, &[Key::Enter, Key::Char('y')], question, value)
}

/// Like [`confirm`], for deleting something. Enter does not agree, because the player may have
/// pressed it twice when they opened the popup.
pub fn confirm_deletion<T>(cx: &mut Context, question: String, value: T) -> Pending<T>
where
    T: Clone + Send + Sync + 'static,
{
    ask(cx, "Delete", &[Key::Char('y')], question, value)
}

/// Shows an error, with a button to close it. The message gets a capital letter and a full stop.
pub fn alert(cx: &mut Context, title: &str, error: impl ToString) {
    cx.open(Dialog { title: title.into(), message: capitalise(error) + ".", yes_button: None });
}

fn ask<T>(
    cx: &mut Context,
    label: &'static str,
    keys: &'static [Key],
    question: String,
    value: T,
) -> Pending<T>
where
    T: Clone + Send + Sync + 'static,
{
    let result = Pending::requested();
    let sender = result.clone();
    let on_press = Box::new(move || sender.set(value.clone()));
    let yes_button = Some(YesButton { label, keys, on_press });
    cx.open(Dialog { title: format!("{label}?"), message: question, yes_button });
    result
}

/// A popup with a message and one or two buttons.
struct Dialog {
    title: String,
    message: String,
    /// `None` if the message is not a question.
    yes_button: Option<YesButton>,
}

/// The button that agrees to a question.
struct YesButton {
    label: &'static str,
    keys: &'static [Key],
    /// Supplies the result. Using a closure keeps the result's type out of [`Dialog`], so that the
    /// popup is compiled only once.
    on_press: Box<dyn Fn() + Send>,
}

/// The commands of a dialog.
#[derive(Clone, Copy, PartialEq)]
enum Command {
    Yes,
    Close,
}

impl Screen for Dialog {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        match &self.yes_button {
            Some(yes) => vec![
                bind(Command::Yes, yes.label, yes.keys).with_hint("yes"),
                bind(Command::Close, "Cancel", &[Key::Esc, Key::Char('n'), Key::Char('q')])
                    .with_hint("no"),
            ],
            None => vec![bind(Command::Close, "OK", &[Key::Enter, Key::Esc]).with_hint("close")],
        }
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let theme = frame.theme;
        let is_long = self.message.len() > LONG_MESSAGE_BYTES;
        let width = frame.area().width.min(if is_long { LONG_MESSAGE_WIDTH } else { WIDTH });
        let message_rows = wrap(&self.message, width - Popup::SIDE_COLUMNS).len() as u16;

        let buttons = [Command::Yes, Command::Close];
        let mut popup = frame.popup(&self.title, (width, 1 + message_rows), &[&buttons]);
        take_top(&mut popup.content, 1);
        frame.paragraph(popup.content, &self.message, theme.text);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if command == Command::Yes
            && let Some(yes) = &self.yes_button
        {
            (yes.on_press)();
        }
        cx.close();
    }
}
